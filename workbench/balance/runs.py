"""What a worker is asked, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engine.core.context import Place
from engine.core.pack import Pack


@dataclass(frozen=True)
class Question:
    battle: str
    side: str
    hard: bool = False
    skill: str = "good"  # one of SKILLS, or NOBODY


@dataclass(frozen=True)
class WaveRun:
    """As things stood once the wave was over, or the battle was lost."""

    lives: int
    gold: int  # in hand
    earned: int  # since the wave before was over
    leaked: dict[str, int]  # how many of each enemy of this wave


@dataclass(frozen=True)
class Built:
    """One level of a tower in one battle."""

    count: int  # how often it was built or upgraded to
    gold: int
    damage: int  # done while towers were at this level


LevelKey = tuple[str, tuple[int, ...]]
"""A tower's name, and which upgrade to take at each step from there."""


@dataclass(frozen=True)
class Fault:
    """Why a battle could not be played to its end."""

    place: Place
    message: str


@dataclass(frozen=True)
class Run:
    """One battle, played by a bot."""

    seed: int
    won: bool = False
    lives: int = 0
    stars: int = 0
    ticks: int = 0
    waves: tuple[WaveRun, ...] = ()  # those that began
    deaths: tuple[dict[tuple[int, int], int], ...] = ()  # for each wave, kills by the middle of a SPOT
    built: dict[LevelKey, Built] = field(default_factory=dict)
    fault: Fault | None = None


SPOT = 16
"""The side, in the map's pixels, of the squares in which deaths are counted."""


Work = Callable[[Pack, Callable[[], bool]], object]
"""It is given a pack and a way to ask whether it has been interrupted. It and its result can be pickled."""


@dataclass(frozen=True)
class Order:
    """What a worker is to do."""

    documents: dict[tuple[str, str], bytes | None]  # pickled, by kind and name. None is as in the last order
    work: Work
