"""Where play can stand, apart from its variables, and what can be done there."""

from typing import Any, NamedTuple

from engine.core.projection import Cell
from engine.dialogue.machine import Cursor
from engine.scenes.story.state import Dealing


class Spot(NamedTuple):
    """Its kind is one of these:

    free      the player may walk, interact and take exits
    talk      a story's conversation waits at a line or options; `about` is the offer and those that wait
    chat      so does one outside any story, and `then` follows it
    scene     a scene that is not played, but known by its outcomes
    start     enter     rest     link      the game goes on by itself; a link is for the outcome `about`
    blur      a number too large to know has come back, and is any of those `about`
    end       fault     unknown    nothing follows; `about` says why
    """

    kind: str
    node: str = ""
    map: str = ""
    cell: Cell = (0, 0)
    dealing: Dealing | None = None
    cursor: Cursor = ()
    about: Any = None
    then: "Spot | None" = None
    begun: bool = True
    """Whether a story or a dialogue scene has been entered."""


class Move(NamedTuple):
    """`auto`, or a story's intent, or an `outcome` or a `chore` of a scene that is not played.

    An `other` is no move of the player's: it is the `Change` that another player makes.
    """

    kind: str
    about: Any = None


class Change(NamedTuple):
    """What one move does to the variables of a story's room."""

    story: str
    writes: tuple[tuple[Any, Any], ...]


ROOM = "room"
"""The kind of mark that a move with a `Change` leaves. It has that, and the writes of another's that it answers."""


START, END, AUTO = Spot("start", begun=False), Spot("end"), Move("auto")
TALKS = "talk", "chat"
WAITS = "free", "scene"
"""Where a move that changes nothing is of no account."""
STEPS = "interact", "exit", "resume", "outcome", "chore", "other"
"""The moves by which a way's length is counted."""
