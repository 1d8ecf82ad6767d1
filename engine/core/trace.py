"""What ran in one tick, and which variables it set. Only play mode asks for this, and it is no part of the state."""

from typing import NamedTuple

from engine.core.data import Value


class Cause(NamedTuple):
    place: tuple[str | int, ...]
    """In the pack: a list of effects, or `dialogue`, a file, `lines` and a line from 0. Empty outside rules."""
    title: str


NO_CAUSE = Cause((), "")


class Trace:
    def __init__(self) -> None:
        self.begun: dict[tuple[str | int, ...], str] = {}
        """Titles by place. A rule that goes on after a wait is not among them."""
        self.writes: dict[tuple[str, Cause], Value] = {}
        """The last value that each cause gave each variable, in the order of those writes."""
        self._running = [NO_CAUSE]

    def enter(self, place: tuple[str | int, ...], title: str, begins: bool = True) -> None:
        self._running.append(Cause(place, title))
        if begins:
            self.begun[place] = title

    def leave(self) -> None:
        self._running.pop()

    @property
    def idle(self) -> bool:
        return len(self._running) == 1

    def wrote(self, name: str, value: Value) -> None:
        key = name, self._running[-1]
        self.writes.pop(key, None)
        self.writes[key] = value

    def take(self, other: "Trace") -> None:
        """What was worked out on a scratch context has come to pass."""
        self.begun |= other.begun
        for key, value in other.writes.items():
            self.writes.pop(key, None)
            self.writes[key] = value

    def clear(self) -> None:
        self.begun.clear()
        self.writes.clear()
