"""Every move from every spot, as a tree of what the real rules read on the way to each result.

Each value that a key was ever given is tried wherever that key is read. So a chart has all that can happen and
more, and its size is that of the content and not of the states.
"""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from workbench.proof.budget import Budget, Exhausted
from workbench.proof.gauges import Key, Pairs
from workbench.proof.spots import END, ROOM, START, Change, Move, Spot
from workbench.proof.stepper import Stepper
from workbench.proof.trial import BEYOND, DICE, GROUP

State: TypeAlias = dict[Key, Any]
_MOST_VALUES, _MOST_FOLDED = 64, 1500
_RUN, _ENDLESS_RUN = 80, 200_000  # their work
_TOO_MANY = Spot("unknown", about="there are too many ways for its moves to go")


class Leaf(NamedTuple):
    to: int
    """A spot's number, or -1 if the move is refused."""
    writes: Pairs
    marks: tuple[Hashable, ...]


class Fork(NamedTuple):
    key: Key
    children: "dict[Any, Fork | Leaf]"


Tree: TypeAlias = Fork | Leaf


def leaves(tree: Tree, state: Mapping[Key, Any] | None = None) -> Iterator[Leaf]:
    """Those that may come of a state, or all."""
    todo = [tree]
    while todo:
        if isinstance(tree := todo.pop(), Leaf):
            yield tree
        elif state is None or tree.key[0] in (DICE, GROUP):
            todo += reversed(tree.children.values())
        elif child := tree.children.get(state[tree.key]):
            todo.append(child)


def changes_of(marks: Sequence[Any]) -> list[Change]:
    """Of one move. Its mark comes last."""
    return [mark[1] for mark in marks[-1:] if mark[0] == ROOM]


class _Branch(NamedTuple):
    """One that is still to be grown, at `home[answers[-1]]`, or at `home[move]` if it is the root."""

    spot: Spot
    move: Move
    answers: tuple[Any, ...]
    home: dict[Any, Tree]


class Chart:
    def __init__(self, stepper: Stepper, budget: Budget) -> None:
        self.stepper = stepper
        self.spots: list[Spot] = []
        self.numbers: dict[Spot, int] = {}
        self.trees: list[dict[Move, Tree]] = []
        self.others: list[dict[Move, Tree]] = []
        """What other players can do while play stands at each spot."""
        self.changes: dict[Change, tuple[int, Move]] = {}
        """Those that a player may make to a room, each with a move that does."""
        self.values: dict[Key, dict[Any, None]] = {}
        """Those that each key may have, from that of a new game on."""
        self._forks: dict[Key, list[_Branch]] = defaultdict(list)
        self._todo = deque[_Branch]()
        self._later = deque[
            _Branch
        ]()  # others' moves wait, so that they cannot use up a lone player's budget
        self._number(START)
        self.end = self._number(END)
        try:
            while self._todo or self._later:
                budget.spend(_RUN)
                budget.left -= self._grow((self._todo or self._later).popleft())
        except Exhausted:
            for _, move, answers, home in self._todo + self._later:
                home[answers[-1] if answers else move] = Leaf(self._number(_TOO_MANY), (), ())
        self.start: State = {key: next(iter(values)) for key, values in self.values.items()}

    def _number(self, spot: Spot) -> int:
        if (number := self.numbers.get(spot)) is None:
            number = self.numbers[spot] = len(self.spots)
            self.spots.append(spot)
            self.trees.append({})
            self._todo += [_Branch(spot, move, (), self.trees[-1]) for move in self.stepper.moves(spot)]
            self.others.append({})
            for change in self.changes:
                self._expose(number, change)
        return number

    def _expose(self, number: int, change: Change) -> None:
        if self.stepper.is_open_to(self.spots[number], change):
            self._later.append(_Branch(self.spots[number], Move("other", change), (), self.others[number]))

    def tree(self, number: int, move: Move) -> Tree:
        return (self.others if move.kind == "other" else self.trees)[number][move]

    def _values_of(self, key: Key) -> dict[Any, None]:
        return self.values.get(key) or self.values.setdefault(
            key, {self.stepper.trial.starts.get(key, 0): None}
        )

    def _admit(self, key: Key, value: Any) -> Any:
        values = self._values_of(key)
        most = _MOST_FOLDED if key in self.stepper.trial.gauges else _MOST_VALUES
        if value not in values and len(values) >= most and key[0] in ("variable", "item", "told"):
            value = BEYOND
        if value not in values:
            values[value] = None
            self._todo += [each._replace(answers=(*each.answers, value)) for each in self._forks[key]]
        return value

    def _grow(self, branch: _Branch) -> int:
        """The work that it took, beyond the usual."""
        spot, move, answers, home = branch
        trial, slot = self.stepper.trial, answers[-1] if answers else move
        trial.begin(answers)
        after = self.stepper.make(spot, move)
        for key, value in trial.trail[len(answers) :]:
            fork = home[slot] = Fork(key, {})
            if key[0] not in (DICE, GROUP):
                self._forks[key].append(_Branch(spot, move, answers, fork.children))
            others = range(key[1]) if key[0] in (DICE, GROUP) else self._values_of(key)
            self._todo += [
                _Branch(spot, move, (*answers, each), fork.children) for each in others if each != value
            ]
            answers, home, slot = (*answers, value), fork.children, value
        writes, unsure = (
            trial.writes() if after and after.kind not in ("end", "fault", "unknown") else ({}, [])
        )
        for about in unsure:
            after = Spot("blur", about=about, then=after)
        pairs = tuple([(key, self._admit(key, value)) for key, value in writes.items()])
        home[slot] = Leaf(self._number(after) if after else -1, pairs, tuple(trial.marks))
        for change in changes_of(trial.marks):
            if change not in self.changes:
                self.changes[change] = self.numbers[spot], move
                for number in range(len(self.spots)):
                    self._expose(number, change)
        return (
            _ENDLESS_RUN
            if after and after.kind == "fault" and "without end" in after.about[0]
            else 4 * len(answers)
        )

    def all_leaves(self) -> Iterator[Leaf]:
        return (
            leaf for trees in self.trees + self.others for tree in trees.values() for leaf in leaves(tree)
        )
