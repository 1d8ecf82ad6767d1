"""The bound on a search. It counts work and never time, so a proof ends alike on every machine."""

from collections.abc import Callable
from dataclasses import dataclass


class Exhausted(Exception):
    """One part of the proof has used up its share. The others go on with what it found."""


class Cancelled(Exception):
    pass


@dataclass
class Budget:
    left: float
    """In units that take about a microsecond."""
    cancelled: Callable[[], bool]

    def spend(self, work: float) -> None:
        self.left -= work
        if self.cancelled():
            raise Cancelled
        if self.left < 0:
            raise Exhausted
