"""A battle's figures over several seeds."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from engine.content.problems import Problem
from workbench.balance.runs import LevelKey, Question, Run


def mean(values: Iterable[float]) -> float:
    """Of none it is 0."""
    found = list(values)
    return sum(found) / len(found) if found else 0.0


@dataclass(frozen=True)
class WaveFigures:
    """Means over the runs. One that was lost earlier counts for no lives, and is left out of the rest."""

    reached: float  # the share of runs, from 0 to 1
    lives: float
    fewest: int  # lives
    most: int
    gold: float
    earned: float
    leaked: dict[str, float]  # by enemy, the most first


@dataclass(frozen=True)
class TowerFigures:
    """Means for one level of a tower."""

    key: LevelKey
    label: str
    count: float
    gold: float
    damage: float


@dataclass(frozen=True)
class Forecast:
    question: Question
    seeds: int = 0  # how many runs there will be
    runs: tuple[Run, ...] = ()  # those played so far, in the order of their seeds
    problems: tuple[Problem, ...] = ()  # why there are no figures
    starting_lives: int = 0
    wave_count: int = 0
    labels: dict[LevelKey, str] = field(default_factory=dict)  # of every level that the side has

    @property
    def win_rate(self) -> float:
        """From 0 to 1."""
        return mean(run.won for run in self.runs)

    @property
    def lives(self) -> float:
        return mean(run.lives for run in self.runs)

    @property
    def stars(self) -> float:
        return mean(run.stars for run in self.runs)

    @cached_property
    def waves(self) -> list[WaveFigures]:
        """One for each wave of the attack, once there is a run."""
        return [self._wave(number) for number in range(self.wave_count if self.runs else 0)]

    def _wave(self, number: int) -> WaveFigures:
        played = [run.waves[number] for run in self.runs if number < len(run.waves)]
        lives = [run.waves[number].lives if number < len(run.waves) else run.lives for run in self.runs]
        leaked = sum((Counter(wave.leaked) for wave in played), Counter[str]())
        return WaveFigures(
            len(played) / len(self.runs),
            mean(lives),
            min(lives),
            max(lives),
            mean(wave.gold for wave in played),
            mean(wave.earned for wave in played),
            {enemy: count / len(played) for enemy, count in leaked.most_common()},
        )

    def deaths(self, wave: int | None = None) -> dict[tuple[int, int], float]:
        """Kills in a run, by the point of the map in the middle of each SPOT. Waves count from 0."""
        total = Counter[tuple[int, int]]()
        for run in self.runs:
            for spots in run.deaths if wave is None else run.deaths[wave : wave + 1]:
                total.update(spots)
        return {spot: count / len(self.runs) for spot, count in total.items()}

    @cached_property
    def towers(self) -> list[TowerFigures]:
        """Every level that the side has, built or not, each before its upgrades."""
        found = []
        for key, label in self.labels.items() if self.runs else ():
            built = [run.built[key] for run in self.runs if key in run.built]
            sums = (sum(getattr(each, name) for each in built) for name in ("count", "gold", "damage"))
            found.append(TowerFigures(key, label, *(total / len(self.runs) for total in sums)))
        return found
