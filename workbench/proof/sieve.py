"""Which two facts can hold at once. That rules out most of what cannot be reached, for far less than a search.

A fact is a key's value. Each spot has the facts that may hold there, and each fact those that may hold with it. A
move gets through if what it asks for goes together two by two: so does all that can happen, and a little more.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from workbench.proof.budget import Budget
from workbench.proof.gauges import Key
from workbench.proof.slices import Edge, Slice
from workbench.proof.spots import Move

Facts: TypeAlias = int
"""A set of them, with one bit for each."""


class _Step(NamedTuple):
    to: Hashable
    guard: list[int]
    asked: Facts
    writes: list[int]
    written: Facts
    kept: Facts
    edge: Edge


def _numbers(facts: Facts) -> Iterator[int]:
    while facts:
        yield (number := facts.bit_length() - 1)
        facts ^= 1 << number


class Sieve:
    def __init__(self, part: Slice, budget: Budget) -> None:
        self._budget = budget
        starts = [each for each in part.chart.start.items() if each[0] in part.keys]
        self._facts = [*dict.fromkeys([*starts, *(each for edge in part.edges for each in edge.writes)])]
        self._numbers = {each: number for number, each in enumerate(self._facts)}
        self._values: dict[Key, Facts] = defaultdict(int)
        for number, (key, _) in enumerate(self._facts):
            self._values[key] |= 1 << number
        start = self._start = (1 << len(starts)) - 1
        self._at: dict[Hashable, Facts] = {0: start}
        self._with = [start] * len(starts) + [0] * (len(self._facts) - len(starts))
        self._steps: dict[Hashable, list[_Step]] = defaultdict(list)
        for edge in part.edges:
            if all(each in self._numbers for each in edge.guard):
                self._steps[edge.source].append(self._step(edge))
        while self._grows():
            pass
        self.open: dict[Edge, Facts] = {}
        """The edges that get through, each with the facts that may hold as it is taken."""
        self._before = [0] * len(self._facts)  # the values that each may take the place of
        for spot, steps in self._steps.items():
            steps[:] = [each for each in steps if spot in self._at and self._keeps(each)]

    def _step(self, edge: Edge) -> _Step:
        guard, writes = ([self._numbers[each] for each in pairs] for pairs in (edge.guard, edge.writes))
        asked, written = (sum(1 << each for each in set(some)) for some in (guard, writes))
        kept = ~sum(self._values[key] for key, _ in edge.writes)
        return _Step(edge.to, guard, asked, writes, written, kept, edge)

    def _holding(self, facts: Facts, step: _Step) -> Facts | None:
        """Those of a spot's facts that go with a guard, or None if it cannot hold there."""
        for each in step.guard:
            facts &= self._with[each]
        return facts if facts & step.asked == step.asked else None

    def _grows(self) -> bool:
        """Whether taking every step once more, from the start outward, has added anything."""
        at, grown, work = self._at, False, 0
        spots: list[Hashable] = [0]
        met = set(spots)
        for spot in spots:
            work += len(self._steps[spot])
            for step in self._steps[spot]:
                if (facts := self._holding(at[spot], step)) is None:
                    continue
                if step.writes:
                    facts = facts & step.kept | step.written
                    for each in step.writes:
                        if new := facts & ~self._with[each]:
                            grown, work = True, work + new.bit_count()
                            self._join(each, new)
                known = at.get(to := step.to)
                if known is None or (facts := facts | known) != known:
                    at[to], grown = facts, True
                if to not in met:
                    met.add(to)
                    spots.append(to)
        self._budget.spend(work / 2)
        return grown

    def _join(self, fact: int, others: Facts) -> None:
        self._with[fact] |= others
        for each in _numbers(others):
            self._with[each] |= 1 << fact

    def _keeps(self, step: _Step) -> bool:
        if (facts := self._holding(self._at[step.edge.source], step)) is None:
            return False
        self.open[step.edge] = facts
        for each in step.writes:
            self._before[each] |= facts & self._values[self._facts[each][0]]
        return True

    def _barred(self, edges: Iterable[Edge]) -> Facts:
        found = new = 0
        for edge in edges:
            found = new = found | self.open[edge]
        while new:
            more = 0
            for each in _numbers(new):
                more |= self._before[each]
            found, new = found | more, more & ~found
        self._budget.spend(len(self._facts) / 2)
        return (1 << len(self._facts)) - 1 & ~found

    def barred(self, edge: Edge) -> set[tuple[Key, Any]]:
        """The facts after which an open edge can never be taken."""
        return {self._facts[each] for each in _numbers(self._barred([edge]))}

    def needed(self, edge: Edge) -> set[tuple[Key, Any]]:
        """The facts that must have come about for an open edge to be taken."""
        left = (self.open[edge] & each for each in self._values.values())
        return {
            self._facts[each.bit_length() - 1]
            for each in left
            if each.bit_count() == 1 and each > self._start
        }

    def leading_to(self, edges: Iterable[Edge]) -> set[tuple[int, Move]]:
        """The moves that may be made before one of some open edges is taken."""
        barred, moves = self._barred(edges), set[tuple[int, Move]]()
        spots: list[Hashable] = [0]
        met = set(spots)
        for spot in spots:
            for step in self._steps[spot]:
                if not (step.asked | step.written) & barred:
                    moves.add(step.edge[:2])
                    if step.to not in met:
                        met.add(step.to)
                        spots.append(step.to)
        self._budget.spend(len(moves))
        return moves
