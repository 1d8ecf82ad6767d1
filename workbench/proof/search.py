"""The exact search of a slice: all states that can be reached, and those from which some others can."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import reduce
from heapq import heappop, heappush
from operator import and_
from typing import NamedTuple, TypeAlias

from workbench.proof.budget import Budget
from workbench.proof.sets import Arrow, Sets, States
from workbench.proof.slices import Slice
from workbench.proof.spots import STEPS, WAITS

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
        self.reached: Region = {0: self.sets.start}
        self.leaving: dict[Hashable, list[Arrow]] = defaultdict(list)
        self._entering: dict[Hashable, list[Arrow]] = defaultdict(list)
        for arrow in self.sets.arrows:
            self.leaving[arrow.source].append(arrow)
            self._entering[arrow.to].append(arrow)

    def _sweep(
        self,
        seeds: Iterable[Hashable],
        arrows_of: Mapping[Hashable, list[Arrow]],
        follow: Callable[[Arrow], Hashable | None],
        sign: int,
    ) -> None:
        """Follow arrows until none adds anything. `follow` gives the spot that one has added to.

        What a move began is seen through before the next is tried, and a map is exhausted before the next.
        That keeps the sets regular, and so their diagrams small.
        """
        heap: list[tuple[int, int, int, int, Arrow]] = []
        waiting: set[int] = set()
        ranks = {id(arrow): sign * rank for rank, arrow in enumerate(self.sets.arrows)}
        lap, home = 0, -len(self.spots)

        def wake(spot: Hashable) -> None:
            for arrow in arrows_of.get(spot, ()):
                if id(arrow) not in waiting:
                    waiting.add(id(arrow))
                    rank = ranks[id(arrow)]
                    if self.spots[arrow.source].kind not in WAITS:
                        heappush(heap, (-1, 0, 0, rank, arrow))
                    else:
                        there = sign * arrow.source
                        heappush(heap, (lap + (there < home), there, 0, rank, arrow))

        for spot in seeds:
            wake(spot)
        while heap:
            *order, arrow = heappop(heap)
            waiting.remove(id(arrow))
            if order[0] >= 0:
                lap, home = order[:2]
            if (spot := follow(arrow)) is not None:
                wake(spot)

    def spread(self) -> None:
        """Fill `reached`. If the budget runs out, what is in it can still be reached."""

        def follow(arrow: Arrow) -> Hashable | None:
            known = self.reached.get(arrow.to, self.sets.none)
            if (states := known | self.sets.after(arrow, self.reached[arrow.source])) == known:
                return None
            self.reached[arrow.to] = states
            return arrow.to

        self._sweep([0], self.leaving, follow, 1)

    def of_kind(self, *kinds: str) -> Region:
        found = self.reached.items()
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
    ) -> Rings:
        """With `surely`, a number that is not known must lead there whatever it is. `last` is the only way in."""
        rings = self._rings(goal, within, last)

        def follow(arrow: Arrow) -> Hashable | None:
            if not by(arrow) or rings.region.get(arrow.source) == within.get(arrow.source):
                return None
            if surely and self.spots[arrow.source].kind == "blur":
                states = reduce(
                    and_, (self._all_into(each, rings, within) for each in self.leaving[arrow.source])
                )
            else:
                states = self._into(arrow, rings, within)
            return arrow.source if rings.add(arrow, states) else None

        self._sweep(list(rings.region), self._entering, follow, -1)
        return rings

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
