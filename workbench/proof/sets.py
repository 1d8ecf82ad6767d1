"""Sets of states as binary decision diagrams, in which independent flags add to the size and do not multiply it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from operator import and_, or_
from typing import Any, NamedTuple, TypeAlias

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import BooleanOperator

from workbench.proof.budget import Budget, Exhausted
from workbench.proof.gauges import Key, Pairs
from workbench.proof.slices import Edge, Slice
from workbench.proof.spots import Change, Move

States: TypeAlias = BCDDFunction
_AND = BooleanOperator.AND
_MOST_NODES = 4_000_000  # of about 32 bytes each
_SAMPLE = 32  # how many images are charged for by the size of one


class Arrow(NamedTuple):
    """A move's edges between two spots that write the same keys. An image is two products, each then projected."""

    source: int
    move: Move
    to: Hashable
    first: States
    before: States  # the bits that the first product forgets
    second: States
    after: States


def _ordered(part: Slice, known: Iterable[Key]) -> tuple[list[Key], dict[int, int]]:
    """A diagram must remember a key until the last that depends on it. So what one conversation writes goes side
    by side, and comes just after what that conversation waits for. With the keys, each such part's turn, from 1.
    """
    parts, reads, writes, writers = part.parts, part.reads, part.writes, part.writers
    order = dict.fromkeys(part.busy)
    needs = [
        [other for key in keys if key not in order for other in writers[key] if other != number]
        for number, keys in enumerate(reads)
    ]
    needed = {other for number, some in enumerate(needs) if writes[number] for other in some}
    roots = [*part.moving, *sorted(range(len(parts)), key=needed.__contains__)]
    todo = [(number, False) for number in reversed(roots)]
    begun, turns = set[int](), dict[int, int]()
    while todo:
        number, is_ready = todo.pop()
        if is_ready:
            turns[number] = len(turns) + 1 if writes[number] else 0
            order |= dict.fromkeys(key for key in (*reads[number], *writes[number]) if key in writes[number])
        elif number not in begun:
            begun.add(number)
            todo += [(number, True), *((other, False) for other in reversed(needs[number]))]
    return list(order | dict.fromkeys(known)), turns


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
        keys, turns = _ordered(part, values)
        for key in keys:
            bits = manager.add_vars(2 * (len(values[key]) - 1).bit_length())[::2]
            numbers = all(type(each) in (int, float) for each in values[key])
            self._codes[key] = {
                value: [(bit, bool(code >> place & 1)) for place, bit in enumerate(bits)]
                for code, value in enumerate(sorted(values[key]) if numbers else values[key])
            }
        for spot in (part.chart.spots[each] for each in part.twins):  # a checkpoint there is one at its twin
            codes = self._codes.get(("left", spot.dealing), {})
            if same := codes.get(part.chart.spots[part.kept(part.chart.numbers[spot])].cursor):
                codes.setdefault(spot.cursor, same)
        self._tests = {key: {value: self._cube(((key, value),)) for value in values[key]} for key in values}
        for key, tests in self._tests.items():  # the codes that no value has count as the first's
            tests[start[key]] |= ~reduce(or_, tests.values())
        busy = (self._manager.var(bit) for key in part.busy for bit, _ in self._codes[key][start[key]])
        self.busy = reduce(and_, busy, self.all)
        """The bits of the keys that many parts write."""
        self.start = self._cube(tuple((key, start[key]) for key in values))
        groups: dict[tuple[Any, ...], list[Edge]] = defaultdict(list)
        for edge in edges:
            groups[edge.source, edge.move, edge.to, frozenset(key for key, _ in edge.writes)].append(edge)
        self.arrows = [self._arrow(each) for each in groups.values()]
        own = (codes for key, codes in self._codes.items() if key not in part.shared)
        own_bits = sorted((bit for codes in own for bit, _ in next(iter(codes.values()))), reverse=True)
        self.private = reduce(and_, map(manager.var, own_bits), self.all)
        """The bits that are not the room's."""
        self.rooms: dict[Change, States] = {}
        """Those in which another player can make each change. One that is not here can be made in any."""
        self._images = self._nodes = 0
        self.turns = {move: turns.get(number, 0) for move, number in part.part_of.items()}
        """When each move is best tried, or 0 if it changes nothing but where play stands."""

    def _cube(self, pairs: Pairs, later: int = 0) -> States:
        """With `later`, on the bits that stand for the values after a move."""
        manager, cube = self._manager, self.all
        self.budget.spend(4 * len(pairs))
        for bit, is_set in sorted(
            (each for key, value in pairs for each in self._codes[key][value]), reverse=True
        ):
            cube &= manager.var(bit + later) if is_set else manager.not_var(bit + later)
        return cube

    def _guard(self, pairs: Pairs) -> States:
        return reduce(and_, (self._tests[key][value] for key, value in pairs), self.all)

    def _arrow(self, edges: list[Edge]) -> Arrow:
        source, move, _, writes, to = edges[0]
        bits = sorted((bit for key, value in writes for bit, _ in self._codes[key][value]), reverse=True)
        now, later = ([self._manager.var(bit + shift) for bit in bits] for shift in (0, 1))
        if all(edge.writes == writes for edge in edges):
            guard = reduce(or_, (self._guard(edge.guard) for edge in edges))
            return Arrow(source, move, to, guard, reduce(and_, now, self.all), self._cube(writes), self.all)
        relation = reduce(or_, (self._guard(edge.guard) & self._cube(edge.writes, 1) for edge in edges))
        same = reduce(and_, map(States.equiv, now, later), self.all)
        return Arrow(
            source, move, to, relation, reduce(and_, now, self.all), same, reduce(and_, later, self.all)
        )

    @contextmanager
    def spending(self, budget: Budget) -> Iterator[None]:
        usual, self.budget = self.budget, budget
        try:
            yield
        finally:
            self.budget = usual

    def _charge(self, states: States) -> None:
        """An image costs a little for each node that it may pass, and more for each that it makes."""
        self._images += 1
        if self._images % _SAMPLE:
            return
        made, self._nodes = -self._nodes, self._manager.num_inner_nodes()
        self.budget.spend(_SAMPLE * (7 + states.node_count() / 200) + max(0, made + self._nodes))
        if self._nodes > 2 * _MOST_NODES:
            self._manager.gc()
            self._nodes = self._manager.num_inner_nodes()
            if self._nodes > _MOST_NODES:
                raise Exhausted

    def after(self, arrow: Arrow, states: States) -> States:
        self._charge(states)
        return (
            self._permitted(arrow, states)
            .apply_exists(_AND, arrow.first, arrow.before)
            .apply_exists(_AND, arrow.second, arrow.after)
        )

    def before(self, arrow: Arrow, states: States) -> States:
        self._charge(states)
        states = states.apply_exists(_AND, arrow.second, arrow.before)
        return self._permitted(arrow, states.apply_exists(_AND, arrow.first, arrow.after))

    def _permitted(self, arrow: Arrow, states: States) -> States:
        return states & self.rooms.get(arrow.move.about, self.all) if arrow.move.kind == "other" else states

    def allows(self, states: States, pairs: Pairs) -> bool:
        """Whether one of some states agrees with those of the pairs whose keys are known here."""
        known = tuple(each for each in pairs if each[0] in self._tests)
        return (
            all(value in self._tests[key] for key, value in known)
            and (states & self._guard(known)).satisfiable()
        )

    def bits(self, state: Mapping[Key, Any]) -> list[tuple[int, bool]] | None:
        """For asking a set whether it has a state. None if no set can."""
        try:
            return [each for key, codes in self._codes.items() for each in codes[state[key]]]
        except KeyError:
            return None
