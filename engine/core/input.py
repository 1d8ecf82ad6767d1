"""What the player does. A tick's whole input is the set of buttons held during it."""

from collections import deque
from typing import TypeAlias

Held: TypeAlias = frozenset[str]

BUTTONS = ("left", "right", "up", "down", "jump", "action", "start")
NOTHING: Held = frozenset()
KEYS = {
    "left": ("left", "a"),
    "right": ("right", "d"),
    "up": ("up", "w"),
    "down": ("down", "s"),
    "jump": ("space", "z"),
    "action": ("x", "e"),
    "start": ("return", "enter"),
}
_BUTTON_OF = {key: button for button, keys in KEYS.items() for key in keys}


class Keyboard:
    """Turns a host's key events into one input per tick, so that even a tap between two ticks counts."""

    def __init__(self) -> None:
        self._down: set[str] = set()
        self._changes: dict[str, deque[bool]] = {button: deque(maxlen=4) for button in BUTTONS}
        self._held: set[str] = set()

    def key(self, name: str, down: bool) -> bool:
        """Report a key by its lower-case name. False if the game has no use for it."""
        if (button := _BUTTON_OF.get(name)) is None:
            return False
        was = not self._down.isdisjoint(KEYS[button])
        (self._down.add if down else self._down.discard)(name)
        if was == self._down.isdisjoint(KEYS[button]):
            self._changes[button].append(not was)
        return True

    def release_all(self) -> None:
        for name in list(self._down):
            self.key(name, False)

    def next_input(self) -> Held:
        for button, changes in self._changes.items():
            if changes:
                (self._held.add if changes.popleft() else self._held.discard)(button)
        return frozenset(self._held)
