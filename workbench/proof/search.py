"""The exact search of a slice: all states that can be reached, and those from which some others can."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property, reduce
from heapq import heappop, heappush
from operator import and_
from typing import NamedTuple, TypeAlias

from workbench.proof.budget import Budget, Exhausted
from workbench.proof.gauges import Key
from workbench.proof.sets import Arrow, Sets, States
from workbench.proof.sieve import Sieve
from workbench.proof.slices import Edge, Slice
from workbench.proof.spots import STEPS, Change, Move, Spot

Region: TypeAlias = dict[Hashable, States]
"""Some states at each of some spots or marks. No set in one is empty."""


class Ring(NamedTuple):
    """All states of one spot that were known to lead to a goal, once an arrow had added some."""

    states: States
    arrow: Arrow | None  # at the goal itself, none
    age: int


class Rings:
    """How to come to a goal from each state that can: its arrow leads to a state of a lesser age."""

    def __init__(self, goal: Region) -> None:
        self.region, self._goal, self._age = dict(goal), goal, 0
        self._rings: dict[int, list[Ring]] = defaultdict(list)

    def add(self, arrow: Arrow, states: States) -> bool:
        known = self.region.get(arrow.source)
        if not states.satisfiable() or (known is not None and (states := known | states) == known):
            return False
        self._age += 1
        self.region[arrow.source] = states
        self._rings[arrow.source].append(Ring(states, arrow, self._age))
        return True

    def of(self, spot: int, bits: list[tuple[int, bool]] | None) -> Ring | None:
        if bits is None:
            return None
        if spot in self._goal and self._goal[spot].eval(bits):
            return Ring(self._goal[spot], None, 0)
        rings = self._rings[spot]
        at = bisect_left(rings, True, key=lambda ring: ring.states.eval(bits))
        return rings[at] if at < len(rings) else None


class Search:
    def __init__(self, part: Slice, budget: Budget) -> None:
        self.part, self.spots, self.sets = part, part.chart.spots, Sets(part, budget)
        self.possible: Region = {each.source: self.sets.all for each in self.sets.arrows}
        """At least all that can be reached."""
        self.possible |= {each.to: self.sets.all for each in self.sets.arrows} | {0: self.sets.start}
        self.is_exact = False
        """Whether it is no more than that."""
        self.leaving: dict[Hashable, list[Arrow]] = defaultdict(list)
        self._entering: dict[Hashable, list[Arrow]] = defaultdict(list)
        self._ranks: dict[int, tuple[int, int]] = {}
        for rank, arrow in enumerate(self.sets.arrows):
            is_rest = self.spots[arrow.source].kind == "rest"
            self._ranks[id(arrow)] = 0 if is_rest else self.sets.turns[arrow.source, arrow.move], rank
            self.leaving[arrow.source].append(arrow)
            self._entering[arrow.to].append(arrow)

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve(self.part, self.sets.budget)

    @cached_property
    def _open(self) -> dict[Hashable, list[Edge]]:
        found = defaultdict[Hashable, list[Edge]](list)
        for edge in self._sieve.open:
            found[edge.source, edge.move, edge.to].append(edge)
        return found

    def may_take(self, arrow: Arrow) -> bool:
        return self.is_exact or arrow[:3] in self._open

    def helping(self, arrows: list[Arrow], ignored: Collection[Key] = ()) -> set[tuple[int, Move]]:
        """The moves that can help play to come to one of some arrows that it `may_take`."""
        part_of = self.part.part_of
        cone = self.part.cone((part_of[each[:2]] for each in arrows), ignored)
        moves: Iterable[tuple[int, Move]] = part_of
        if not self.is_exact:
            moves = self._sieve.leading_to(edge for each in arrows for edge in self._open[each[:3]])
        return {each for each in moves if part_of[each] in cone}

    def _sweep(
        self,
        seeds: Iterable[Hashable],
        arrows_of: Mapping[Hashable, list[Arrow]],
        follow: Callable[[Arrow], Hashable | None],
        sign: int,
        goal: int | None = None,
    ) -> None:
        """Follow arrows until none adds anything. `follow` gives the spot that one has added to.

        Walking about is exhausted before anything is done, and one conversation before the next, in the order in
        which they wait for each other. That keeps the sets regular, and so their diagrams small.
        """
        heap: list[tuple[int, int, int, Arrow]] = []
        waiting: set[int] = set()
        lap, now = 0, -len(self.sets.arrows)

        def wake(spot: Hashable) -> None:
            for arrow in arrows_of.get(spot, ()):
                if id(arrow) not in waiting:
                    waiting.add(id(arrow))
                    turn, rank = self._ranks[id(arrow)]
                    heappush(
                        heap, (lap + (sign * turn < now) if turn else -1, sign * turn, sign * rank, arrow)
                    )

        for spot in seeds:
            wake(spot)
        while heap:
            when, turn, _, arrow = heappop(heap)
            waiting.remove(id(arrow))
            if turn:
                lap, now = when, turn
            if (spot := follow(arrow)) is not None:
                if spot == goal:
                    return
                wake(spot)

    def spread(self, budget: Budget) -> None:
        """Make `possible` exact, if the budget allows. That takes far more than to search backward from a goal.

        Once the player is found to make a change in some state of the room, others can make it there too.
        """
        reached: Region = {0: self.sets.start}
        rooms, waiting = self.sets.rooms, defaultdict(list, self.leaving)
        for arrow in self.sets.arrows:
            if arrow.move.kind == "other":
                rooms[arrow.move.about] = self.sets.none
                waiting[arrow.move.about].append(arrow)

        def follow(arrow: Arrow) -> Hashable | None:
            known = reached.get(arrow.to, self.sets.none)
            states = self.sets.after(arrow, reached.get(arrow.source, self.sets.none))
            if isinstance(arrow.to, Change):
                states = rooms[arrow.to] = known | states.exists(self.sets.private)
            if (states := known | states) == known:
                return None
            reached[arrow.to] = states
            return arrow.to

        with suppress(Exhausted), self.sets.spending(budget):
            self._sweep([0], waiting, follow, 1)
            self.possible = {spot: each for spot, each in reached.items() if not isinstance(spot, Change)}
            self.is_exact = True
        if not self.is_exact:
            rooms.clear()

    def kept_to(self, within: Region) -> Region:
        """The states that can be reached without ever leaving a region."""
        reached: Region = {0: self.sets.start}

        def follow(arrow: Arrow) -> Hashable | None:
            known = reached.get(arrow.to, self.sets.none)
            states = self.sets.after(arrow, reached[arrow.source]) & within.get(arrow.to, self.sets.none)
            if (states := known | states) == known:
                return None
            reached[arrow.to] = states
            return arrow.to

        self._sweep([0], self.leaving, follow, 1)
        return reached

    def allowed(self, other: Slice) -> set[Hashable]:
        """The targets of another slice's edges, but for those that an exact search of this one rules out.

        What a conversation that stays in one place does not write is as it was when the player was free there.
        """
        found: set[Hashable] = set()
        moving, numbers = set(other.moving), self.part.chart.numbers
        for number, edges in enumerate(other.parts):
            spots = [self.spots[each.source] for each in edges]
            if (
                not self.is_exact
                or number in moving
                or any(each.kind not in ("free", "talk") for each in spots)
            ):
                found.update(each.to for each in edges)
                continue
            states = self.possible.get(
                numbers.get(Spot("free", spots[0].node, spots[0].map, spots[0].cell)), self.sets.none
            )
            for edge in edges:
                fixed = (
                    each
                    for each in edge.guard
                    if each[0] not in other.writes[number] and each[0][0] != "left"
                )
                if edge.to not in found and self.sets.allows(states, tuple(fixed)):
                    found.add(edge.to)
        return found

    def of_kind(self, *kinds: str) -> Region:
        found = self.possible.items()
        return {
            spot: each for spot, each in found if isinstance(spot, int) and self.spots[spot].kind in kinds
        }

    def _into(self, arrow: Arrow, rings: Rings, within: Region) -> States:
        if arrow.source not in within or arrow.to not in rings.region:
            return self.sets.none
        return self.sets.before(arrow, rings.region[arrow.to]) & within[arrow.source]

    def _rings(self, goal: Region, within: Region, last: Arrow | None) -> Rings:
        rings = Rings(goal)
        if last:
            states, rings.region = self._into(last, rings, within), {}
            rings.add(last, states)
        return rings

    def toward(
        self,
        goal: Region,
        within: Region,
        surely: bool = False,
        by: Callable[[Arrow], bool] = bool,
        last: Arrow | None = None,
        whole: bool = True,
    ) -> Rings:
        """With `surely`, a number that is not known must lead there whatever it is. `last` is the only way in.

        Unless `whole`, it stops once the start is among them.
        """
        rings = self._rings(goal, within, last)

        def follow(arrow: Arrow) -> Hashable | None:
            if rings.region.get(arrow.source) == within.get(arrow.source):
                return None
            if surely and self.spots[arrow.source].kind == "blur":
                states = reduce(
                    and_, (self._all_into(each, rings, within) for each in self.leaving[arrow.source])
                )
            else:
                states = self._into(arrow, rings, within)
            return arrow.source if rings.add(arrow, states) else None

        entering = {spot: [*filter(by, arrows)] for spot, arrows in self._entering.items()}
        self._sweep(list(rings.region), entering, follow, -1, None if whole else 0)
        return rings

    def from_start(
        self, goal: Region, moves: set[tuple[int, Move]], within: Region, last: Arrow | None = None
    ) -> Rings:
        return self.toward(goal, within, by=lambda each: each[:2] in moves, last=last, whole=False)

    def may_reach(self, goal: Region, moves: set[tuple[int, Move]]) -> bool:
        """Even with any amount of money and the like. To rule a goal out this way is much cheaper."""
        sets = self.sets
        rings = Rings({spot: states.exists(sets.busy) for spot, states in goal.items()})

        def follow(arrow: Arrow) -> Hashable | None:
            return (
                arrow.source
                if rings.add(arrow, self._into(arrow, rings, self.possible).exists(sets.busy))
                else None
            )

        entering = {
            spot: [each for each in arrows if each[:2] in moves] for spot, arrows in self._entering.items()
        }
        self._sweep(list(goal), entering, follow, -1, 0)
        return 0 in rings.region

    def _all_into(self, arrow: Arrow, rings: Rings, within: Region) -> States:
        missed = ~rings.region.get(arrow.to, self.sets.none)
        return within[arrow.source] & ~self.sets.before(arrow, missed)

    def shortest(self, goal: Region, within: Region, last: Arrow | None = None) -> Rings:
        """The same, one step farther at a time, until the start is among them."""
        rings = self._rings(goal, within, last)
        spots = deque(rings.region)
        while spots:
            layer = dict.fromkeys(spots)
            while spots:
                for arrow in self._entering[spots.popleft()]:
                    if arrow.move.kind not in STEPS and rings.add(arrow, self._into(arrow, rings, within)):
                        spots += [arrow.source] * (arrow.source not in spots)
                        layer[arrow.source] = None
            if 0 in rings.region:
                break
            steps = [each for spot in layer for each in self._entering[spot] if each.move.kind in STEPS]
            found = [(arrow, self._into(arrow, rings, within)) for arrow in steps]
            spots += dict.fromkeys(arrow.source for arrow, states in found if rings.add(arrow, states))
        return rings


def without(region: Region, other: Region) -> Region:
    rest = {spot: states & ~other[spot] if spot in other else states for spot, states in region.items()}
    return {spot: states for spot, states in rest.items() if states.satisfiable()}
