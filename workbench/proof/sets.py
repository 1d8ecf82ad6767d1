"""Sets of states as binary decision diagrams, in which independent flags add to the size and do not multiply it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import reduce
from operator import and_, or_
from typing import Any, NamedTuple, TypeAlias

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import BooleanOperator

from workbench.proof.budget import Budget, Exhausted
from workbench.proof.chart import Pairs
from workbench.proof.gauges import Key
from workbench.proof.slices import Edge, Slice
from workbench.proof.spots import Move

States: TypeAlias = BCDDFunction
_AND = BooleanOperator.AND
_MOST_NODES = 4_000_000  # of about 32 bytes each
_BUSY = 10  # a key that meets more others than this goes before them all
_SAMPLE = 16  # how many images are charged for by the size of one


class Arrow(NamedTuple):
    """A move's edges between two spots that write the same keys. An image is two products, each then projected."""

    source: int
    move: Move
    to: Hashable
    first: States
    before: States  # the bits that the first product forgets
    second: States
    after: States


def _ordered(edges: list[Edge], known: Iterable[Key]) -> list[Key]:
    """Keys that meet go side by side, since a diagram must remember a key until the last that depends on it."""
    ranks = {key: rank for rank, key in enumerate(known)}
    met: dict[Key, dict[Key, None]] = {key: {} for key in ranks}
    for edge in edges:
        keys = [key for key, _ in (*edge.guard, *edge.writes)]
        for written, _ in edge.writes if len(keys) < 2 * _BUSY else ():
            for key in keys:
                met[key][written] = met[written][key] = None
    busy = {key for key in met if sum(other[0] != "left" for other in met[key]) > _BUSY}
    order = dict.fromkeys(key for key in ranks if key in busy)
    todo = [*reversed(ranks)]
    while todo:
        if (key := todo.pop()) not in order:
            order[key] = None
            todo += sorted(met[key], key=lambda other: (-len(met[other]), -ranks[other]))
    return list(order)


class Sets:
    def __init__(self, part: Slice, budget: Budget) -> None:
        self.budget, start = budget, part.chart.start
        values: dict[Key, dict[Any, None]] = {key: {start[key]: None} for key in start if key in part.keys}
        for key, value in (pair for edge in part.edges for pair in edge.writes):
            values[key][value] = None
        edges = [edge for edge in part.edges if all(value in values[key] for key, value in edge.guard)]
        self._manager = manager = BCDDManager(4 * _MOST_NODES, 1 << 18, 1)
        self.none, self.all = manager.false(), manager.true()
        self._codes: dict[Key, dict[Any, list[tuple[int, bool]]]] = {}
        for key in _ordered(edges, values):
            bits = manager.add_vars(2 * (len(values[key]) - 1).bit_length())[::2]
            numbers = all(type(each) in (int, float) for each in values[key])
            self._codes[key] = {
                value: [(bit, bool(code >> place & 1)) for place, bit in enumerate(bits)]
                for code, value in enumerate(sorted(values[key]) if numbers else values[key])
            }
        self.start = self._cube(tuple((key, start[key]) for key in values))
        groups: dict[tuple[Any, ...], list[Edge]] = defaultdict(list)
        for edge in edges:
            groups[edge.source, edge.move, edge.to, frozenset(key for key, _ in edge.writes)].append(edge)
        self.arrows = [self._arrow(each) for each in groups.values()]
        self._images = 0

    def _cube(self, pairs: Pairs, later: int = 0) -> States:
        """With `later`, on the bits that stand for the values after a move."""
        manager, cube = self._manager, self.all
        self.budget.spend(4 * len(pairs))
        for bit, is_set in sorted(
            (each for key, value in pairs for each in self._codes[key][value]), reverse=True
        ):
            cube &= manager.var(bit + later) if is_set else manager.not_var(bit + later)
        return cube

    def _arrow(self, edges: list[Edge]) -> Arrow:
        source, move, _, writes, to = edges[0]
        bits = sorted((bit for key, value in writes for bit, _ in self._codes[key][value]), reverse=True)
        now, later = ([self._manager.var(bit + shift) for bit in bits] for shift in (0, 1))
        if all(edge.writes == writes for edge in edges):
            guard = reduce(or_, (self._cube(edge.guard) for edge in edges))
            return Arrow(source, move, to, guard, reduce(and_, now, self.all), self._cube(writes), self.all)
        relation = reduce(or_, (self._cube(edge.guard) & self._cube(edge.writes, 1) for edge in edges))
        same = reduce(and_, map(States.equiv, now, later), self.all)
        return Arrow(
            source, move, to, relation, reduce(and_, now, self.all), same, reduce(and_, later, self.all)
        )

    def _charge(self, states: States) -> None:
        self._images += 1
        if self._images % _SAMPLE == 0:
            self.budget.spend(_SAMPLE * (10 + states.node_count() / 12))
        if self._manager.approx_num_inner_nodes() > 2 * _MOST_NODES:
            self._manager.gc()
            if self._manager.num_inner_nodes() > _MOST_NODES:
                raise Exhausted

    def after(self, arrow: Arrow, states: States) -> States:
        self._charge(states)
        return states.apply_exists(_AND, arrow.first, arrow.before).apply_exists(
            _AND, arrow.second, arrow.after
        )

    def before(self, arrow: Arrow, states: States) -> States:
        self._charge(states)
        return states.apply_exists(_AND, arrow.second, arrow.before).apply_exists(
            _AND, arrow.first, arrow.after
        )

    def bits(self, state: Mapping[Key, Any]) -> list[tuple[int, bool]] | None:
        """For asking a set whether it has a state. None if no set can."""
        try:
            return [each for key, codes in self._codes.items() for each in codes[state[key]]]
        except KeyError:
            return None
