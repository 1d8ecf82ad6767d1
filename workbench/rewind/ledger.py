"""Who changed each variable, and when."""

from bisect import bisect_right
from collections.abc import Mapping
from operator import attrgetter
from typing import NamedTuple

from engine.core.data import Value
from engine.core.trace import NO_CAUSE, Cause

MOST = 20_000
"""Changes of one variable. Past that, the older half is forgotten."""
WATCH, EDIT, ENTERING = Cause((), "you, in the watch"), Cause((), "an edit"), Cause((), "entering the scene")
_tick = attrgetter("tick")


class Write(NamedTuple):
    tick: int
    value: Value
    cause: Cause


class Ledger:
    def __init__(self) -> None:
        self.writes: dict[str, list[Write]] = {}
        self._causes: dict[Cause, Cause] = {}

    def note(
        self,
        tick: int,
        before: Mapping[str, Value],
        after: Mapping[str, Value],
        traced: Mapping[tuple[str, Cause], Value],
        otherwise: Cause = NO_CAUSE,
    ) -> None:
        """What the traced writes do not explain, such as going back to a checkpoint, is put down to `otherwise`."""
        explained = dict(before)
        for (name, cause), value in traced.items():
            explained[name] = value
            self._add(name, tick, value, cause if cause.place else otherwise)
        for name, value in after.items():
            if explained.get(name, value) != value:
                self._add(name, tick, value, otherwise)

    def _add(self, name: str, tick: int, value: Value, cause: Cause) -> None:
        writes = self.writes.setdefault(name, [])
        writes.append(Write(tick, value, self._causes.setdefault(cause, cause)))
        if len(writes) > MOST:
            del writes[: MOST // 2]

    def until(self, tick: int) -> "Ledger":
        """A copy with nothing later."""
        copy = Ledger()
        copy._causes = self._causes
        copy.writes = {
            name: each[: bisect_right(each, tick, key=_tick)] for name, each in self.writes.items()
        }
        return copy
