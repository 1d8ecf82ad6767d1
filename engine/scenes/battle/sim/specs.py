"""A battle's fixed numbers. Times are ticks and lengths pixels. `data` is the record in the pack."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from engine.core.data import Record
from engine.scenes.battle.ground import Ground
from engine.scenes.battle.sim.roads import Road, Spans
from engine.scenes.battle.waves import health_in

HERO: Final = ":hero"
SKILL: Final = ":skill"
POWER: Final = ":power"
RULES: Final = ":rules"
"""The sources of damage that are not tower levels."""


@dataclass(frozen=True, eq=False, slots=True)
class Status:
    name: str
    ticks: int
    slow: int
    stun: bool
    fear: bool
    shred: int
    damage: int
    every: int
    against: tuple[int, ...]
    data: Record


@dataclass(frozen=True, eq=False, slots=True)
class Attack:
    """What a shot, blow, trap, skill or power does."""

    source: str  # a level's id, HERO, SKILL, POWER or RULES
    damage: int
    against: tuple[int, ...]  # the percentage that gets through each armour, by its number; 0 is none
    cooldown: int = 1
    radius: int = 0  # of its splash
    ground: bool = True
    air: bool = True
    inflicts: tuple[tuple[Status, int], ...] = ()  # each with its chance in 100
    ambush: bool = False
    spread: bool = False
    heals: int = 0


@dataclass(frozen=True, eq=False, slots=True)
class Body:
    """A soldier, barrier or hero."""

    health: int
    armour: int
    respawn: int


@dataclass(frozen=True, eq=False, slots=True)
class Level:
    id: str  # the tower's name, then the number of each upgrade on the way: "archer", "archer:0", "archer:0:1"
    tower: str
    depth: int  # 0 as it is built
    parent: str  # an id, or empty
    upgrades: tuple[str, ...]
    kind: str
    cost: int
    total: int  # with the levels before it
    range: int
    detect: bool
    targeting: str
    attack: Attack
    body: Body
    data: Record


@dataclass(frozen=True, eq=False, slots=True)
class Breed:
    """A type of enemy."""

    name: str
    health: int
    armour: int
    speed: int  # px/s
    gold: int
    lives: int
    flies: bool
    hides: bool
    climbs: bool
    dodge: int
    damage: int
    against: tuple[int, ...]
    cooldown: int
    tunnels: int  # 0 is never
    surfaces: int
    heals: int
    heal_range: int
    heal_cooldown: int
    growth: int
    immune: frozenset[str]
    data: Record


@dataclass(frozen=True, eq=False, slots=True)
class Champion:
    """A side's hero."""

    body: Body
    speed: int
    attack: Attack
    skill: Attack
    data: Record


class Start(NamedTuple):
    """One enemy setting out."""

    at: int  # ticks into its wave
    breed: Breed
    route: int
    scale: int  # of its health, in percent: see `Setup.health_of`


@dataclass(frozen=True, eq=False, slots=True)
class Wave:
    starts: tuple[Start, ...]  # in order
    length: int  # until its last enemy sets out
    pause: int
    counts: dict[str, int]  # by enemy, in order of appearance


@dataclass(frozen=True, eq=False, slots=True)
class Setup:
    """One battle for one side. Any number of `Battle`s may share it."""

    name: str
    hard: bool
    battle: Record
    combat: Record
    side: Record
    ground: Ground
    roads: tuple[Road, ...]  # one for each of the ground's routes
    levels: dict[str, Level]  # of the side's towers, by id, each before its upgrades
    offers: tuple[str, ...]  # the ids of those that can be built
    breeds: dict[str, Breed]  # of every army
    statuses: dict[str, Status]
    damage_types: dict[str, tuple[int, ...]]  # "" is pure
    attacks: dict[str, Attack]  # by source
    hero: Champion | None
    power: Attack | None
    waves: tuple[Wave, ...]
    gold: int  # at the start, with hard mode's cut
    lives: int
    countdown: int
    health_share: int  # percent: 100 unless it is hard
    gold_share: int
    patience: int
    stars: tuple[int, ...]  # percentages of the lives
    _covers: dict[tuple[int, int, int], tuple[Spans, ...]] = field(default_factory=dict)
    _nearest: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict)
    vicinities: dict[tuple[int, int, int, bool, bool], list[Spans]] = field(default_factory=dict)
    """Remembered by `Lanes.near`."""

    def health_of(self, breed: Breed, scale: int, wave: int) -> int:
        """Waves count from 1."""
        return health_in(breed.health, breed.growth, scale, wave, self.health_share)

    def cover(self, x: int, y: int, radius: int) -> tuple[Spans, ...]:
        """For each road, the stretches that are in a circle."""
        if (found := self._covers.get((x, y, radius))) is None:
            found = self._covers[x, y, radius] = tuple(road.inside(x, y, radius) for road in self.roads)
        return found

    def nearest(self, x: int, y: int) -> tuple[int, int]:
        """The nearest point of any road: the road's number and the pixels left."""
        if (x, y) not in self._nearest:
            (_, pixel), route = min((road.nearest(x, y), route) for route, road in enumerate(self.roads))
            self._nearest[x, y] = route, pixel
        return self._nearest[x, y]

    def post(self, x: int, y: int) -> tuple[int, int]:
        """Where the soldiers, barrier or trap of a tower at a point stand."""
        route, pixel = self.nearest(x, y)
        return self.roads[route].xs[pixel], self.roads[route].ys[pixel]


def through(damage: int, percent: int, shred: int = 0) -> int:
    """What gets through an armour: to the nearest whole number, and none only if none is dealt or allowed."""
    if percent < 100:
        percent += (100 - percent) * shred // 100
    return max(1, (damage * percent + 50) // 100) if damage and percent else 0
