"""A story's states, the intents that change them, and the receipts that say how.

States are values: nothing changes one, or any of the dictionaries in it, once it has been given out.
"""

from collections.abc import Hashable
from typing import NamedTuple

from engine.core.data import Record, Value
from engine.core.projection import Cell
from engine.dialogue.machine import Cursor, Turn

PLAYER = 0
"""Stands for the player, where a figure's id would."""
_NUMBERS = {"walk": 2, "interact": 1, "exit": 1, "choose": 1, "next": 0, "leave": 0, "resume": 0}


class Pose(NamedTuple):
    cell: Cell
    facing: str


class Dealing(NamedTuple):
    """One interaction of one figure. For a conversation that “talk” starts: the PLAYER, and DIALOGUE/NODE."""

    map: str
    figure: int
    name: str

    @property
    def key(self) -> str:
        """Under which `told` notes that it has been finished."""
        return f"done:{self.map}/{self.figure}/{self.name}"


class Player(NamedTuple):
    """All that is one player's own."""

    map: str
    cell: Cell
    facing: str
    variables: dict[str, Value]
    """Those that are not the room's, in the game's order."""
    inventory: dict[str, int]
    equipment: dict[str, str]
    told: dict[str, int]
    """Yarn's counts, and the interactions and endings that have been had."""
    fired: dict[str, int]
    """The once-only rules that have run."""
    poses: dict[tuple[str, int], Pose]
    """By map and id, the figures that effects have moved or turned."""
    checkpoints: dict[Dealing, Cursor]
    """The conversations that were left midway, the latest last. An empty cursor is one that has yet to begin."""
    dealing: Dealing | None
    """Whose conversation is open."""
    turn: Turn
    """The line or options at which that one waits."""
    random: int
    ended: str
    """The outcome of the ending that has come, after which no intent is taken."""

    def key(self) -> Hashable:
        """Equal for states that are alike but for the player's cell, their facing and the dice."""
        return (
            self.map,
            tuple(self.variables.values()),
            frozenset(self.inventory.items()),
            frozenset(self.equipment.items()),
            frozenset(self.told.items()),
            frozenset(self.fired),
            frozenset((figure, pose.cell) for figure, pose in self.poses.items()),
            frozenset(self.checkpoints.items()),
            self.dealing,
            self.turn,
            self.ended,
        )


class Room(NamedTuple):
    """What players share. Alone, a player has a room of one."""

    variables: dict[str, Value]

    def key(self) -> Hashable:
        return tuple(self.variables.values())


class Intent(NamedTuple):
    """`walk COLUMN ROW`, `interact ID`, `exit ID`, `next`, `choose NUMBER` (from 0), `leave` or `resume`."""

    kind: str
    a: int = 0
    b: int = 0

    def __str__(self) -> str:
        return " ".join(map(str, self[: 1 + _NUMBERS.get(self.kind, 0)]))

    @classmethod
    def parse(cls, text: str) -> "Intent":
        """Raises ValueError."""
        kind, *numbers = text.split(" ")
        if _NUMBERS.get(kind) != len(numbers) or not all(n.isdecimal() and len(n) < 11 for n in numbers):
            raise ValueError(f"“{text}” is not an intent, such as “walk 3 4”, “interact 7” or “next”")
        return cls(kind, *map(int, numbers))


NEXT, LEAVE, RESUME = Intent("next"), Intent("leave"), Intent("resume")


class Refusal(NamedTuple):
    cause: str
    """`ended`, `talking`, `silent`, `choice`, `absent`, `unreachable`, `idle`, `locked` or `unknown`."""
    message: str
    said: str = ""
    """A template for the player, from a locked exit."""


class Receipt(NamedTuple):
    route: tuple[Cell, ...] = ()
    """The cells that the player steps on first, not counting the one that they stood on."""
    cues: tuple[Record, ...] = ()
    """What follows, in order. Each is an effect that is only seen or heard or is the host's, or one of these:

    `walk` with `figure`, `from` and `route`; `pose` with `figure` and `pose`; `arrive` with `map` and `pose`;
    `wait` with `ms`.
    """
    turn: Turn = Turn()
    """What is said then, if a conversation is open."""
    outcome: str = ""
    refusal: Refusal | None = None


class Result(NamedTuple):
    player: Player
    room: Room
    receipt: Receipt
