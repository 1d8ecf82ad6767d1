"""A battle as it was played: enough to play it again, on the same pack or an edited one."""

from dataclasses import dataclass, field

from engine.core.data import Record
from engine.scenes.battle.sim.records import Command


@dataclass(frozen=True)
class Take:
    battle: str
    side: str
    hard: bool
    seed: int
    wave: int
    gold: int | None
    lives: int | None
    progress: Record  # the context's, before the first rule
    random: int
    begun: bool
    commands: dict[int, list[Command]] = field(default_factory=dict)
    """Those that were obeyed, by the tick after which they were given."""
