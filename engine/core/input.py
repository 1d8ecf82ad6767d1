"""What the player does, as one small value for each tick."""

from collections import deque
from typing import NamedTuple

from engine.core.data import Record
from engine.core.keys import CHARACTERS, PAD

CLICK = "{click}"
"""Held while the main mouse button is. No action can have this name."""
ERASE = "\b"
FULL_TILT = 127
FARTHEST = 2**15 - 1  # for the pointer
_MOST_TYPED = 64


def action_of(name: str, player: int) -> str:
    """An action as it is held by the first or the second player."""
    return name if player == 1 else f"{name}{{{player}}}"


class Stroke(NamedTuple):
    """A press of a key that writes, and what it wrote. A host may know only one of the two."""

    key: str
    typed: str = ""


class Input(NamedTuple):
    held: frozenset[str] = frozenset()
    pointer: tuple[int, int] | None = None  # in the game's own pixels, once the mouse has been over it
    sticks: tuple[int, int, int, int] = (0, 0, 0, 0)  # each player's aim, x then y, up to FULL_TILT
    typed: str = ""
    cheat: str = ""  # a code that has just been completed
    over: str = ""  # the widget or slot under the pointer, in a scene that works that out outside the tick
    ground: tuple[int, int] | None = None  # the point of its map that is there, while that matters
    intent: str = ""  # for a story, as `Intent` writes one
    saved: str = ""  # as JSON, a saved game that the player has just made or picked
    load: bool = False  # the game goes on from that


NOTHING = Input()
Layout = dict[str, dict[str, list[str]]]
"""Keys by device and action. The devices are `keys1`, `keys2`, `pad1` and `pad2`, numbered by player."""


def layout_of(game: Record) -> Layout:
    """As designed. A pad's buttons are the same for both players, each on their own pad."""
    layout: Layout = {device: {} for device in ("keys1", "keys2", "pad1", "pad2")}
    for action in game["actions"]:
        for player, keys in enumerate((action["keys"], action["second"]), 1):
            buttons = dict.fromkeys(key for key in (*action["keys"], *keys) if key in PAD)
            layout[f"keys{player}"][action["name"]] = [key for key in keys if key not in PAD]
            layout[f"pad{player}"][action["name"]] = list(buttons)
    return layout


class Controls:
    """Turns a host's events into one input per tick, so that even a tap between two ticks counts."""

    def __init__(self, game: Record) -> None:
        self._down: set[tuple[str, int]] = set()
        self._wanted: set[str] = set()
        self._changes: dict[str, deque[bool]] = {}
        self._next = NOTHING
        self._strokes: deque[Stroke] = deque(maxlen=_MOST_TYPED)
        self.bind(game)

    def bind(self, game: Record) -> None:
        self.use(layout_of(game))

    def use(self, layout: Layout) -> None:
        self._actions: dict[tuple[str, int], list[str]] = {("MouseLeft", 0): [CLICK]}
        for device, actions in layout.items():
            player = int(device[-1])
            for action, keys in actions.items():
                for key in keys:
                    source = key, player if key in PAD else 0
                    self._actions.setdefault(source, []).append(action_of(action, player))
        self._update()

    def uses(self, key: str) -> bool:
        return (key, 0) in self._actions

    def key(self, name: str, down: bool, pad: int = 0) -> None:
        """A key or button, by its name in `keys`. Pads are numbered from 1, like their players."""
        if down and (name in CHARACTERS or name == "Space"):
            self._strokes.append(Stroke(name))
        (self._down.add if down else self._down.discard)((name, pad))
        self._update()

    def _update(self) -> None:
        wanted = {action for source in self._down for action in self._actions.get(source, ())}
        for action in wanted ^ self._wanted:
            self._changes.setdefault(action, deque(maxlen=4)).append(action in wanted)
        self._wanted = wanted

    @property
    def click_waits(self) -> bool:
        """Whether the next input begins a click."""
        return bool((changes := self._changes.get(CLICK)) and changes[0])

    def point(self, x: int, y: int) -> None:
        x, y = (max(-FARTHEST, min(each, FARTHEST)) for each in (x, y))
        self._next = self._next._replace(pointer=(x, y))

    def aim(self, pad: int, x: int, y: int) -> None:
        a, b, c, d = self._next.sticks
        self._next = self._next._replace(sticks=(x, y, c, d) if pad == 1 else (a, b, x, y))

    def type(self, text: str) -> None:
        text = "".join(character for character in text if character == ERASE or character.isprintable())
        self._next = self._next._replace(typed=(self._next.typed + text)[:_MOST_TYPED])

    def spell(self, text: str) -> None:
        """Text that goes into no entry, but may be part of a cheat code."""
        for character in text:
            has_key = self._strokes and not self._strokes[-1].typed
            self._strokes.append(Stroke(self._strokes.pop().key if has_key else "", character))

    def take_strokes(self) -> list[Stroke]:
        strokes = list(self._strokes)
        self._strokes.clear()
        return strokes

    def release_all(self) -> None:
        self._down.clear()
        self._next = self._next._replace(sticks=NOTHING.sticks)
        self._update()

    def next_input(self) -> Input:
        held = set(self._next.held)
        for action, changes in self._changes.items():
            if changes:
                (held.add if changes.popleft() else held.discard)(action)
        now = self._next._replace(held=frozenset(held))
        self._next = now._replace(typed="")
        return now
