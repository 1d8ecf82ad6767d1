"""The state of conversations: who is talking, what the box asks, and what stands behind it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.data import Record
from engine.dialogue.machine import Cursor, Line


@dataclass
class Talk:
    """A conversation that a rule has started, or that is the whole scene."""

    dialogue: str
    node: str = ""
    me: int = 0  # actors' ids, or 0
    other: int = 0
    cursor: Cursor = ()  # empty until it has begun
    ran: bool = False  # the cursor is at a command, which has been started
    during: str = ""  # the cut-scene that it holds up
    screens: list[Record] = field(default_factory=list)  # still seen, but put away until it is over


@dataclass(eq=False)
class Prompt:
    """What the dialogue box shows. Each is a new object, even if it says the same again."""

    line: Line | None  # with options, the one before them
    options: tuple[Line, ...] = ()
    focus: int = 0
    answered: bool = False


class Heard(NamedTuple):
    line: Line
    chosen: bool  # it was an option
