"""Every battle × side, and what stands out."""

from dataclasses import dataclass, field
from typing import Literal

from workbench.balance.figures import Forecast
from workbench.balance.runs import LevelKey

Verdict = Literal["", "unwinnable", "trivial", "faulty"]


@dataclass(frozen=True)
class Cell:
    good: Forecast
    poor: Forecast
    nobody: Forecast  # of the player who builds nothing

    @property
    def done(self) -> bool:
        return all(each.problems or len(each.runs) == each.seeds for each in vars(self).values())

    @property
    def verdict(self) -> Verdict:
        """Unwinnable if the good bot never wins. Trivial if doing nothing wins, or the poor bot never leaks."""
        if any(each.problems for each in vars(self).values()):
            return "faulty"
        if not self.done:
            return ""
        if self.nobody.win_rate or all(
            run.won and run.lives >= self.poor.starting_lives for run in self.poor.runs
        ):
            return "trivial"
        return "" if self.good.win_rate or self.poor.win_rate else "unwinnable"


@dataclass(frozen=True)
class Unused:
    """A tower or upgrade that the good bot built in none of a side's battles, though it built what leads to it."""

    side: str
    key: LevelKey
    label: str


@dataclass(frozen=True)
class Grid:
    cells: dict[tuple[str, str], Cell] = field(default_factory=dict)  # by battle and side

    @property
    def unused(self) -> list[Unused]:
        """Of the sides whose every cell is done."""
        found = []
        for side in dict.fromkeys(side for _, side in self.cells):
            cells = [cell for (_, each), cell in self.cells.items() if each == side]
            if all(cell.done for cell in cells):
                found += unused_in(side, [cell.good for cell in cells])
        return found


def unused_in(side: str, forecasts: list[Forecast]) -> list[Unused]:
    built = {key for each in forecasts for run in each.runs for key in run.built}
    labels = {key: label for each in forecasts if each.runs for key, label in each.labels.items()}
    return [
        Unused(side, (tower, steps), label)
        for (tower, steps), label in labels.items()
        if (tower, steps) not in built and (not steps or (tower, steps[:-1]) in built)
    ]
