"""The part of a chart that bears on a question. What is left out cannot change the answer, or a way's length.

A key counts only once some move that is kept goes differently by it. A spot in a conversation is passed over if
all its moves lead to the same spot and change no key that counts: leaving there is then like leaving at that
spot, so its checkpoint goes too. Each key that comes to count brings in the moves that write it, until none does.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from workbench.proof.budget import Budget
from workbench.proof.chart import Chart, Leaf, Tree, changes_of, leaves
from workbench.proof.gauges import Key, Pairs
from workbench.proof.spots import TALKS, WAITS, Move
from workbench.proof.trial import DICE, GROUP

LOOSE = "loose"
"""The mark of a group whose members have all been seen, where it matters which comes next."""
_Result: TypeAlias = tuple[Pairs, Pairs, Hashable]  # a guard, the writes and the target
_Results: TypeAlias = dict[_Result, None]
_BUSY = 3
_SOFT = (*TALKS, "blur")


class Edge(NamedTuple):
    source: int
    move: Move
    guard: Pairs
    writes: Pairs
    to: Hashable
    """A spot's number, or a mark that was asked about, or a `Change` that is made to the room."""


class Slice:
    def __init__(
        self, chart: Chart, budget: Budget, marks: Collection[Hashable] = (), company: bool = False
    ) -> None:
        """In `company`, it also has what other players do."""
        self.chart, self._marks, self._budget, self.company = chart, marks, budget, company
        self.keys: set[Key] = set()
        self._same: dict[int, int] = {}  # the spot that each which is passed over comes to
        self.twins: dict[int, int] = {}
        """Those among them that are lines with just the same sequel as another, and that other."""
        self._soft = [spot.kind in _SOFT for spot in chart.spots]
        self._left: dict[tuple[Key, object], list[int]] = defaultdict(list)  # where each checkpoint is made
        parts, writers = self._parts()
        edges: dict[int, list[Edge]] = {}
        todo = set(parts)
        while todo:
            for part in sorted(todo):
                edges[part] = list(self._edges(parts[part]))
            news = {key for part in todo for edge in edges[part] for key, _ in edge.guard} - self.keys
            self.keys |= news
            todo = {part for key in news for part in writers[key]}
        self.parts = [edges[part] for part in parts if edges[part]]
        """The edges of each conversation, with the moves that start it, or of one move that starts none."""
        self.edges = [edge for part in self.parts for edge in part]
        self.part_of = {(edge.source, edge.move): n for n, part in enumerate(self.parts) for edge in part}
        self.reads = [dict.fromkeys(key for edge in part for key, _ in edge.guard) for part in self.parts]
        self.shared = [
            *dict.fromkeys(key for each in chart.changes for key, _ in each.writes if key in self.keys)
        ]
        for some, reads in zip(self.parts, self.reads, strict=True):
            if any(edge.move.kind == "other" for edge in some):  # what others can do depends on the room
                reads.update(dict.fromkeys(self.shared))
        self.writes = [dict.fromkeys(key for edge in part for key, _ in edge.writes) for part in self.parts]
        self.writers: dict[Key, list[int]] = defaultdict(list)
        for number, keys in enumerate(self.writes):
            for key in keys:
                self.writers[key].append(number)
        self.busy = [key for key, each in self.writers.items() if len(each) > _BUSY]
        """Those that many parts write, such as money."""

    @cached_property
    def moving(self) -> list[int]:
        """The parts after which play may stand elsewhere, from those that try the endings on."""

        def places(part: list[Edge]) -> set[object]:
            ends = (
                self.chart.spots[at] for edge in part for at in (edge.source, edge.to) if isinstance(at, int)
            )
            return {spot[1:4] if spot.kind in ("free", "rest", "talk") else spot for spot in ends}

        rests = [n for n, part in enumerate(self.parts) if self.chart.spots[part[0].source].kind == "rest"]
        return rests + [n for n, part in enumerate(self.parts) if len(places(part)) > 1]

    def cone(self, parts: Iterable[int], ignored: Collection[Key] = ()) -> set[int]:
        """The parts that can help play to come to some."""
        todo = [*self.moving, *parts]
        found = set(todo)
        for part in todo:
            todo += (
                more := {each for key in self.reads[part] if key not in ignored for each in self.writers[key]}
                - found
            )
            found |= more
        return found

    def leading_to(self, edge: Edge) -> set[int]:
        """The spots from which a conversation may go on to one of its edges."""
        sources = defaultdict[Hashable, list[int]](list)
        for each in self.parts[self.part_of[edge[:2]]]:
            if self._soft[each.source]:
                sources[each.to].append(each.source)
        todo = [edge.source] * self._soft[edge.source]
        for spot in todo:
            todo += [each for each in dict.fromkeys(sources[spot]) if each not in todo]
        found = set(todo)
        return found | {spot for spot in self._same if self.kept(spot) in found}

    def kept(self, spot: int) -> int:
        """Itself, or the one that it surely comes to."""
        while spot in self._same:
            spot = self._same[spot]
        return spot

    def is_passed(self, spot: int) -> bool:
        """Whether it is on the way to one that is kept, or to the twin of one."""
        return spot in self._same and (spot not in self.twins or self.is_passed(self.twins[spot]))

    def _parts(self) -> tuple[dict[int, list[tuple[int, Move]]], dict[Key, set[int]]]:
        """Moves that share conversations are worked out together. With them, the parts that write each key."""
        chart, parents = self.chart, list(range(len(self.chart.spots)))
        moves: list[tuple[int, int, Move, set[Key]]] = []

        def root(part: int) -> int:
            while parents[part] != part:
                parents[part] = parents[parents[part]]
                part = parents[part]
            return part

        for number, trees in enumerate(chart.trees):
            for move, tree in (trees | chart.others[number] if self.company else trees).items():
                part = number
                if not self._soft[number]:
                    parents.append(part := len(parents))
                found = list(leaves(tree))
                for leaf in found:
                    if leaf.to >= 0 and self._soft[leaf.to]:
                        parents[root(leaf.to)] = root(part)
                    for pair in leaf.writes:
                        if pair[0][0] == "left":
                            self._left[pair].append(number if move.kind == "leave" else -1)
                pairs = [pair for leaf in found for pair in leaf.writes]
                pairs += [pair for leaf in found for each in changes_of(leaf.marks) for pair in each.writes]
                moves.append((part, number, move, {key for key, _ in pairs}))
        parts, writers = defaultdict(list), defaultdict(set)
        for part, number, move, written in moves:
            parts[root(part)].append((number, move))
            for key in written:
                writers[key].add(root(part))
        return parts, writers

    def _edges(self, moves: list[tuple[int, Move]]) -> Iterator[Edge]:
        soft = [number for number in dict.fromkeys(number for number, _ in moves) if self._soft[number]]
        for number in soft:
            self._same.pop(number, None)
            self.twins.pop(number, None)
        self._lines: dict[Hashable, int] = {}
        while passed := {number for number in reversed(soft) if self._passes(number)}:
            soft = [number for number in soft if number not in passed]
        for number, move in moves:
            if number not in self._same:
                yield from (Edge(number, move, *each) for each in self._effects(number, move))

    def _effects(self, number: int, move: Move) -> Iterable[_Result]:
        results = self._results(self.chart.tree(number, move), number)
        return [each for each in results if each[1:] != ((), number)] if move.kind == "other" else results

    def _passes(self, number: int) -> bool:
        trees = self.chart.trees[number].items()
        results = [
            each for move, tree in trees if move.kind != "leave" for each in self._results(tree, number)
        ]
        return self._is_silent(number, results) or self._is_twin(number, results)

    def _is_twin(self, number: int, results: list[_Result]) -> bool:
        spot = self.chart.spots[number]
        if Move("next") not in self.chart.trees[number]:
            return False
        file, node, at = spot.cursor[-1]
        if ("line", self.chart.stepper.pack["dialogue"][file]["nodes"][node]["steps"][at][1]) in self._marks:
            return False  # or else, to resume at its twin would count as reading it
        first = self._lines.setdefault((spot._replace(cursor=()), frozenset(results)), number)
        if first == number or first in self._same:
            return False
        self._same[number] = self.twins[number] = first
        return True

    def _is_silent(self, number: int, results: list[_Result]) -> bool:
        targets = {to for _, _, to in results}
        onward = targets - {number}
        if len(onward) != 1 or any(writes for _, writes, _ in results):
            return False
        if not isinstance(to := onward.pop(), int) or (
            number in targets and not any(end == to and not guard for guard, _, end in results)
        ):
            return False
        if self.chart.spots[number].kind == "talk" and not self._is_like_leaving(number, to):
            return False
        is_last_chance = self.company and self.chart.spots[to].kind not in ("talk", "free")
        if is_last_chance and any(self._effects(number, move) for move in self.chart.others[number]):
            return False
        self._same[number] = to
        return True

    def _is_like_leaving(self, number: int, to: int) -> bool:
        """Whether whoever leaves at one spot could as well have gone on to the other, and left there."""
        here, there = self.chart.spots[number], self.chart.spots[to]
        if there.kind == "talk":
            return here[:5] == there[:5] and here.about[1] == there.about[1]
        return all(
            leaf.to == to or self.kept(leaf.to) == to
            for leaf in leaves(self.chart.trees[number][Move("leave")])
        )

    def _results(self, tree: Tree, source: int) -> _Results:
        self._budget.spend(3)
        if isinstance(tree, Leaf):
            found: _Results = {((), (), mark): None for mark in tree.marks if mark in self._marks}
            for change in changes_of(tree.marks) if self.company else ():
                if any(key in self.keys for key, _ in change.writes):
                    mark: Any = tree.marks[-1]
                    found[(), tuple(each for each in mark[2] if each[0] in self.keys), change] = None
            if tree.to >= 0:
                writes, to = tuple([each for each in tree.writes if each[0] in self.keys]), self.kept(tree.to)
                if writes or not self._is_idle(source, to):
                    found[(), writes, to] = None
            return found
        key, children = tree
        if key[0] == "left":
            children = {
                value: each
                for value, each in children.items()
                if not value or any(at not in self._same for at in self._left[key, value])
            }
        branches = {value: self._results(each, source) for value, each in children.items()}
        first, *others = branches.values()
        if all(each == first for each in others):
            return first
        if key[0] in (DICE, GROUP):
            loose: _Results = {((), (), (LOOSE, source)): None} if key[0] == GROUP and not self._marks else {}
            return {result: None for each in branches.values() for result in each} | loose
        common: _Results = {result: None for result in first if all(result in each for each in others)}
        return common | {
            (((key, value), *guard), writes, to): None
            for value, each in branches.items()
            for guard, writes, to in each
            if (guard, writes, to) not in common
        }

    def _is_idle(self, source: int, to: int) -> bool:
        """At a free spot no ending's conditions hold, so with nothing changed, trying them again does nothing."""
        here, there = self.chart.spots[source], self.chart.spots[to]
        return here.kind in WAITS and (to == source or (there.kind == "rest" and here[1:] == there[1:]))
