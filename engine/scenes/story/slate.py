"""The scratch context on which the core works out one intent. States are copied onto it, and off again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

import numpy as np

from engine.core.context import Context
from engine.core.data import Ints, Value

Dice: TypeAlias = Callable[[int], int]
"""Picks one of so many things that may happen, from 0. “Chance” asks of 2, of which 0 is yes."""
T = TypeVar("T")


@dataclass
class Watch:
    """Gathers what was read and written, as (`variable`, `item`, `slot`, `told` or `fired`, and a name)."""

    reads: set[tuple[str, str]] = field(default_factory=set)
    writes: set[tuple[str, str]] = field(default_factory=set)


class Watched(dict[str, T]):
    def __init__(self, values: dict[str, T], kind: str, watch: Watch) -> None:
        super().__init__(values)
        self.kind, self.watch = kind, watch

    def __getitem__(self, name: str) -> T:
        self.watch.reads.add((self.kind, name))
        return super().__getitem__(name)

    def __contains__(self, name: Any) -> bool:
        if self.kind != "variable":  # they are all always there
            self.watch.reads.add((self.kind, name))
        return super().__contains__(name)

    def get(self, name: str, otherwise: Any = None) -> Any:
        self.watch.reads.add((self.kind, name))
        return super().get(name, otherwise)

    def __setitem__(self, name: str, value: T) -> None:
        self.watch.writes.add((self.kind, name))
        super().__setitem__(name, value)

    def pop(self, name: str, otherwise: Any = None) -> Any:
        self.watch.reads.add((self.kind, name))
        self.watch.writes.add((self.kind, name))
        return super().pop(name, otherwise)


class Slate(Context):
    dice: Dice | None = None
    """Stands in for the seeded generator."""
    watch: Watch | None = None
    heeded: frozenset[str] = frozenset()
    """The variables that have “change” rules, for which to write is also to read."""

    def roll(self, count: int, sides: int) -> Ints:
        if self.dice is None:
            return super().roll(count, sides)
        return np.array([self.dice(sides) if sides > 1 else 0 for _ in range(count)], np.int32)

    def set(self, name: str, value: Value) -> None:
        if self.watch is None:
            super().set(name, value)
            return
        key = "variable", name
        was_read = key in self.watch.reads or name in self.heeded
        super().set(name, value)
        self.watch.writes.add(key)
        if not was_read:
            self.watch.reads.discard(key)
