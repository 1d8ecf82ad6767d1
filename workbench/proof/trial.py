"""A context with no state of its own. What the rules read of it is decided as they read it, and noted.

So one run of the real rules holds for every state that agrees with it on the few things that were read.
"""

from collections.abc import Collection, Hashable, Iterator, MutableMapping
from typing import Any, cast

import numpy as np

from engine.core.data import Ints, Value
from engine.core.pack import Pack
from engine.core.variables import like
from engine.dialogue.program import program_of
from engine.scenes.story.slate import Slate
from workbench.proof.gauges import MOST_SIDES, Gauge, Gauges, Key

DICE, GROUP = "dice", "group"
"""Kinds of key that are no part of the state. Their name is how many ways there are."""
BEYOND = ("beyond",)
"""The value of a number or text that has had too many."""
_MOST_ROLLS = 14


class Unknown(Exception):
    """What follows cannot be told. The message says why."""


class _Table(MutableMapping[str, Any]):
    """One of a context's dictionaries. None and 0 stand for a name that it lacks."""

    def __init__(self, trial: "Trial", kind: str, names: Collection[str] = ()) -> None:
        self._trial, self._kind, self._names = trial, kind, names

    def __getitem__(self, name: str) -> Any:
        if not (value := self._trial.read_of((self._kind, name))):
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: Any) -> None:
        self._trial.write((self._kind, name), 1 if self._kind == "fired" else value)

    def __delitem__(self, name: str) -> None:
        self._trial.write((self._kind, name), 0)

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._names if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _Variables(_Table):
    def __getitem__(self, name: str) -> Any:
        return self._trial.read_of(("variable", name))

    def __contains__(self, name: Any) -> bool:
        return name in self._names


class Trial(Slate):
    def __init__(self, pack: Pack, gauges: Gauges) -> None:
        super().__init__(pack, 0)
        self.coarse, self.dice = gauges.coarse, self.throw
        self.starts: dict[Key, Any] = {("variable", name): each for name, each in self.variables.items()}
        self.starts |= {("item", name): self.inventory.get(name, 0) for name in self.items}
        found = {key: gauges.of(key, start) for key, start in self.starts.items()}
        program = program_of(pack)
        for name, file in program.files.items():
            for number, node in enumerate(file["nodes"]):
                for more in ("", f".{node['headers'].get('subtitle')}"):
                    key = "told", program.visit_key((name, number)) + more
                    found[key] = gauges.of(("visits", node["title"] + more), 0)
        self.ignored = {key for key, gauge in found.items() if not gauge}
        self.gauges: dict[Key, Gauge] = {key: gauge for key, gauge in found.items() if gauge and gauge.folds}
        self._counts = found.keys()
        slots = sorted({item["slot"] for item in self.items.values()} - {""})
        self.variables = cast(Any, _Variables(self, "variable", self.variables))
        self.inventory = cast(Any, _Table(self, "item", self.items))
        self.equipment = cast(Any, _Table(self, "slot", slots))
        self.told, self.fired = cast(Any, _Table(self, "told")), cast(Any, _Table(self, "fired"))
        self.begin(())

    def begin(self, answers: tuple[Any, ...]) -> None:
        """The first things that are read get these values, and the rest those of a new game."""
        self._answers, self._rolls = answers, 0
        self.trail: list[tuple[Key, Any]] = []
        self._now: dict[Key, Any] = {}
        self._written: dict[Key, Any] = {}
        self._far: dict[Key, int] = {}  # read as “this or more”, upward or downward
        self.marks: list[Hashable] = []
        """What was seen, got or reached."""
        self.touched = False
        self.changed, self.outcome, self.leaving, self.talks = [], "", None, []

    def _answer(self, key: Key, usual: Any) -> Any:
        value = self._answers[len(self.trail)] if len(self.trail) < len(self._answers) else usual
        self.trail.append((key, value))
        self.touched = True
        return value

    def read_of(self, key: Key) -> Any:
        if key in self._now:
            return self._now[key]
        if key in self.ignored:
            return self.starts.get(key, 0)
        value = self._now[key] = self._answer(key, self.starts.get(key, 0))
        if value is BEYOND:
            raise Unknown(f"“{str(key[1]).rpartition('/')[2]}” takes too many values to try each")
        if (gauge := self.gauges.get(key)) and value in gauge.edges and gauge.period == 1:
            self._far[key] = 1 if value == gauge.edges[1] else -1
        return value

    def write(self, key: Key, value: Any) -> None:
        if key in self.ignored:
            return
        if (sign := self._far.get(key)) and sign * value <= (gauge := self.gauges[key]).last(sign):
            if value not in gauge.sets or value - self._now[key] in gauge.adds:
                raise Unknown(f"“{key[1]}” can grow without limit, and changes by too much at once")
            del self._far[key]
        self._now[key] = self._written[key] = value
        self.touched = True

    def is_counted(self, told: str) -> bool:
        """Of the rest, only whether they have been told matters."""
        return ("told", told) in self._counts

    def folded(self, key: Key, value: Any) -> Any:
        """The value that stands for one of a real game."""
        if gauge := self.gauges.get(key):
            return gauge.folded(value)
        return min(value, 1) if key[0] == "told" and key not in self._counts else value

    def writes(self) -> tuple[dict[Key, Any], list[tuple[Key, range]]]:
        """What has changed, and the numbers that were too far out to know and may now be any of a range."""
        before = dict(self.trail)
        after = {key: self.folded(key, value) for key, value in self._written.items()}
        unsure = [
            (key, range(after[key], before[key] + sign, sign * self.gauges[key].step))
            for key, sign in self._far.items()
            if after.get(key, before[key]) != before[key]
        ]
        return {key: each for key, each in after.items() if key not in before or before[key] != each}, unsure

    def throw(self, sides: int, kind: str = DICE) -> int:
        self._rolls += 1
        if self._rolls > _MOST_ROLLS:
            raise Unknown(f"more than {_MOST_ROLLS} dice are thrown at once")
        if sides <= MOST_SIDES:
            return int(self._answer((kind, sides), 0))
        if self.coarse and self._answer((DICE, 2), 0):
            raise Unknown(f"chance has more than {MOST_SIDES} outcomes")
        return int(self._answer((DICE, 2), 0)) * (sides - 1)

    def pick(self, ways: int) -> int:
        return int(self._answer((DICE, ways), 0))

    def roll(self, count: int, sides: int) -> Ints:
        return np.array([self.throw(sides) if sides > 1 else 0 for _ in range(count)], np.int32)

    def set(self, name: str, value: Value) -> None:
        key = "variable", name
        value = like(self.starts[key], value)
        if name in self.heeded and name not in self.changed and value != self.read_of(key):
            self.changed.append(name)
        self.write(key, value)

    def give(self, item: str, count: int) -> None:
        if item in self.items:
            self.marks += [("item", item)] * (count > 0)
            self.write(("item", item), total := max(0, self.read_of(("item", item)) + count))
            if not total and (slot := self.items[item]["slot"]) and self.equipment.get(slot) == item:
                del self.equipment[slot]
