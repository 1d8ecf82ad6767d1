"""The plain data that goes into a battle and comes out of it. Waves count from 1, and slots are object ids."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

TARGETINGS: Final = ("first", "last", "strongest", "closest")


class Command(NamedTuple):
    """All that a player can do.

    build, upgrade: `slot`, and the level's id as `name`      sell: `slot`      wave: nothing more
    target: `slot`, and one of TARGETINGS as `name`           hero, power: `x` and `y`
    """

    kind: str
    slot: int = 0
    name: str = ""
    x: int = 0
    y: int = 0


REFUSALS: Final = {
    "over": "The battle is over.",
    "unknown": "There is no such order, slot or choice.",
    "taken": "A tower stands there already.",
    "empty": "No tower stands there.",
    "gold": "There is not enough gold.",
    "wave": "No wave can be called now.",
    "fallen": "The hero has fallen.",
    "cooling": "The power is not ready.",
}
"""What `Battle.refusal` may answer."""


class Event(NamedTuple):
    """Something to show or to sound, at a point. `who` is the id of an enemy, unless this says otherwise.

    kind        who         name            amount
    shot        the tower   level           ticks of flight, 0 if it hits at once; from x, y to `to_x`, `to_y`
    blast       the tower   source          radius: of a splash, pulse or trap
    hit, burn               source, status  damage
    dodge, dive, surface    enemy
    spawn                   enemy
    death, leak             enemy           gold, lives
    heal        any unit                    health
    wound       a guard     enemy           damage: to a soldier, barrier or hero
    fall, return  a guard   source
    build, upgrade, sell    the tower, its level, and the gold
    gold        the tower or 0              gold: income, an early call, or from a rule
    skill, power            source          radius
    wave                                    its number
    end                     the result
    """

    kind: str
    tick: int
    x: int = 0
    y: int = 0
    who: int = 0
    name: str = ""
    amount: int = 0
    to_x: int = 0
    to_y: int = 0


class Origin(NamedTuple):
    """Where an enemy is or was, and what the enemies spawned there take from it. All integers."""

    route: int
    left: int
    wave: int
    scale: int = 100
    generation: int = 0


class Notice(NamedTuple):
    """What a listener hears.

    wave, alarm: `amount` is the wave's number, or the token given to `call_at`
    spawn, hit, death, leak: an enemy; with a hit or death, the source and any tower too. `amount` is the
        damage, gold or lives. Damage from statuses and rules is no hit, but can be a death.
    build, upgrade, sell: a tower; `amount` is the gold
    skill, power: a point; `amount` is the radius
    won, lost, stalled: the result, once
    """

    kind: str
    x: int = 0
    y: int = 0
    amount: int = 0
    enemy: int = 0  # its id
    breed: str = ""
    origin: Origin | None = None
    tower: int = 0  # its id
    source: str = ""  # a level's id, HERO, SKILL, POWER or RULES


class Unit(NamedTuple):
    """An enemy, soldier, hero, barrier or trap, for drawing. No two things of a battle share an id."""

    id: int
    kind: str  # enemy, soldier, hero, barrier or trap
    name: str  # the enemy's, the tower level's id, or HERO
    x: float
    y: float
    heading: float  # radians: 0 is +x, and a quarter turn +y
    walked: float  # px
    health: int
    full: int
    doing: str  # walk, fight, stand, stunned or flee; a trap is armed or spent
    struck: int  # the tick of its latest blow, or -1
    statuses: tuple[str, ...] = ()
    hidden: bool = False  # it hides, and no detector has it in range
    underground: bool = False


class Missile(NamedTuple):
    """A shot in flight, for drawing."""

    id: int
    name: str  # the tower level's id
    x: float
    y: float
    from_x: int
    from_y: int
    to_x: float  # where its target is now
    to_y: float
    progress: float  # 0 to 1
    target: int


class Field(NamedTuple):
    enemies: list[Unit]
    guards: list[Unit]  # the soldiers, hero, barriers and traps that stand
    shots: list[Missile]


class Stall(NamedTuple):
    """Why a battle was given up as one that would never end."""

    enemy: str
    wave: int
    message: str


DEATH_CELL: Final = 8  # px


@dataclass(slots=True)
class WaveTally:
    """What came of one wave's enemies, whenever it happened."""

    lives: int  # as the wave began
    gold: int
    lives_lost: int = 0
    bounty: int = 0
    kills: int = 0
    leaks: dict[str, int] = field(default_factory=dict)  # by enemy
    deaths: dict[tuple[int, int], int] = field(default_factory=dict)  # by x and y over DEATH_CELL
