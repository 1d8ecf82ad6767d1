"""Following the search's rings through the whole chart, one move at a time."""

from collections import deque
from collections.abc import Hashable, Iterator
from typing import NamedTuple, TypeAlias

from workbench.proof.chart import Chart, Leaf, State, leaves
from workbench.proof.search import Region, Ring, Rings, Search
from workbench.proof.sets import Arrow, States
from workbench.proof.spots import Move

_AT_ONCE = 4  # conversations in one search, whose checkpoints may each double its diagrams


class Lost(Exception):
    """From here the goal cannot be reached."""


class Stride(NamedTuple):
    at: int
    move: Move
    leaf: Leaf
    by_chance: bool = False


class Guide:
    def __init__(self, search: Search, rings: Rings) -> None:
        self.search, self._rings = search, rings
        self.chart: Chart = search.part.chart
        self._asides: dict[int, Stride] = {}  # the rest of the last one, by spot

    def _ring(self, at: int, state: State) -> Ring | None:
        return self._rings.of(self.search.part.kept(at), self.search.sets.bits(state))

    def stride(self, at: int, state: State) -> Stride | None:
        """None at the goal. Raises Lost."""
        if self.search.part.is_passed(at):
            return self._aside(at, state)
        if not (ring := self._ring(at, state)):
            raise Lost
        if not (arrow := ring.arrow):
            return None
        found = list(leaves(self.chart.tree(at, arrow.move), state))
        fitting = [each for each in found if each.to >= 0 and self.search.part.kept(each.to) == arrow.to]
        if len(found) == len(fitting) == 1:
            return Stride(at, arrow.move, fitting[0])
        good = [
            leaf
            for leaf in fitting
            if (after := self._ring(leaf.to, state | dict(leaf.writes))) and after.age < ring.age
        ]
        if not good:
            raise Lost
        return Stride(at, arrow.move, good[0], len(good) < len(found))

    def _aside(self, at: int, state: State) -> Stride:
        """The first move on the shortest way out of what the search passed over."""
        known = self._asides.get(at)
        if known and any(each is known.leaf for each in leaves(self.chart.trees[at][known.move], state)):
            return self._asides.pop(at)
        part, before, todo = self.search.part, dict[int, Stride](), deque([(at, state)])
        while todo:
            spot, now = todo.popleft()
            for move, tree in self.chart.trees[spot].items():
                for leaf in leaves(tree, now) if move.kind != "leave" else ():
                    if leaf.to < 0 or leaf.to == at or leaf.to in before:
                        continue
                    stride = before[leaf.to] = Stride(spot, move, leaf)
                    if part.is_passed(leaf.to):
                        todo.append((leaf.to, now | dict(leaf.writes) if leaf.writes else now))
                        continue
                    self._asides = {}
                    while stride.at != at:
                        self._asides[stride.at], stride = stride, before[stride.at]
                    return stride
        raise Lost

    def strides(self) -> list[Stride]:
        """From the start, with chance as kind as it can be."""
        at, state, found = 0, dict(self.chart.start), list[Stride]()
        while stride := self.stride(at, state):
            found.append(stride)
            at = stride.leaf.to
            state.update(stride.leaf.writes)
        return found


Asked: TypeAlias = list[tuple[Arrow, States]]


def _batch(search: Search, arrows: Asked, size: int) -> tuple[list[Arrow], Asked, Region]:
    """The arrows of the first few parts that are asked about, what is asked, and the states that it is asked from."""
    part_of, goal = search.part.part_of, Region()
    parts = list(dict.fromkeys(part_of[arrow[:2]] for arrow, _ in arrows))[:size]
    asked = [each for each in arrows if part_of[each[0][:2]] in parts]
    for arrow, states in asked:
        goal[arrow.source] = states | goal.get(arrow.source, search.sets.none)
    return [arrow for arrow, _ in asked], asked, goal


def _without(arrows: Asked, others: Asked) -> Asked:
    gone = set(map(id, others))
    return [each for each in arrows if id(each) not in gone]


def taken(search: Search, arrows: Asked, seen: set[Hashable]) -> Iterator[Arrow]:
    """Those that can really be taken from some of the states given with them. The marks on the way go in `seen`.

    Each leaves the list once it is decided, and the caller may take more out as it goes.
    """
    arrows[:] = [
        (arrow, states) for arrow, states in arrows if states.satisfiable() and search.may_take(arrow)
    ]
    busy = search.part.busy
    todo = [] if search.is_exact or not busy else arrows
    while todo:
        some, asked, goal = _batch(search, todo, _AT_ONCE)
        todo = _without(todo, asked)
        if not search.may_reach(goal, search.helping(some, busy)):
            arrows[:] = _without(arrows, asked)
    while arrows:
        found = arrows[0]
        if not search.is_exact:
            some, asked, goal = _batch(search, arrows, _AT_ONCE)
            counts = search.helping(some) != search.helping(some, busy)
            if counts:  # what depends on money and the like is costly, so it is asked about alone
                some, asked, goal = _batch(search, arrows, 1)
            if (counts and not search.may_reach(goal, search.helping(some, busy))) or 0 not in (
                rings := search.from_start(goal, search.helping(some), search.possible)
            ).region:
                arrows[:] = _without(arrows, asked)
                continue
            at, state = 0, dict(search.part.chart.start)
            for stride in Guide(search, rings).strides():
                at = search.part.kept(stride.leaf.to)
                state.update(stride.leaf.writes)
                seen.update(stride.leaf.marks)
            bits = search.sets.bits(state) or []
            found = next(each for each in asked if each[0].source == at and each[1].eval(bits))
        arrows[:] = _without(arrows, [found])
        yield found[0]
