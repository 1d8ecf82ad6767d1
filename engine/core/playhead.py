"""How far a timeline has played."""

from dataclasses import dataclass, field

from engine.core.data import Record

SEEDS = 1 << 30


@dataclass
class Playhead:
    name: str
    seed: int
    over_scene: bool = False  # a cut-scene with the scene for its background
    clock: int = 0  # in sixtieths of a millisecond, so that a tick is a whole number of them
    last: int = 0  # the clock a tick ago
    done: int = -1  # every key up to this millisecond has happened
    held: bool = False
    skipping: bool = False
    screens: list[Record] = field(default_factory=list)  # put away until a cut-scene is over
