"""Playing a chart at random. What is met this way can be reached, which leaves little for the exact search."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable
from itertools import cycle
from random import Random

from workbench.proof.budget import Budget
from workbench.proof.chart import Chart, Fork, Leaf, State, Tree
from workbench.proof.gauges import Key
from workbench.proof.spots import WAITS, Move
from workbench.proof.trial import DICE, GROUP

_SHUNNING = 0, 1, 0.3, 0.1
"""The odds, game by game, that a flag is left unset."""
_TRIES = 40  # of one move in one game
_Errand = tuple[int, Move]


class Scout:
    def __init__(self, chart: Chart, budget: Budget, needed: Collection[Key]) -> None:
        """The `needed` keys are never shunned."""
        self._chart, self._budget, self._random = chart, budget, Random(0)
        self._optional = [key for key in chart.start if key not in needed and key[0] in ("variable", "item")]
        self.marks: set[Hashable] = set()
        self._ever: set[int] = set()  # the leaves taken, by identity
        self._taken: set[int] = set()  # in this game

    def roam(self, wanted: set[Hashable]) -> None:
        fruitless = 0
        for odds in cycle(_SHUNNING):
            if fruitless == 2 * len(_SHUNNING) or wanted <= self.marks:
                return
            known, self._taken = len(self.marks), set()
            self._play({key for key in self._optional if self._random.random() < odds})
            fruitless = 0 if len(self.marks) > known else fruitless + 1

    def _leaf(self, tree: Tree, state: State, reads: list[Key]) -> Leaf:
        while isinstance(tree, Fork):
            if (key := tree.key)[0] in (DICE, GROUP):
                tree = tree.children[self._random.randrange(key[1])]
            else:
                reads.append(key)
                tree = tree.children[state[key]]
        return tree

    def _play(self, shunned: set[Key]) -> None:
        """A move that has done nothing new is left alone until something that it read changes.

        One that ends the game, or changes what is shunned, is taken back.
        """
        chart, state = self._chart, dict(self._chart.start)
        tries, asleep, sleepers = Counter[_Errand](), set[_Errand](), defaultdict[Key, list[_Errand]](list)
        at = self._settle(0, state, [], {})
        while at >= 0 and (errand := self._nearest(at, state, asleep)):
            reads, before, known, at = list[Key](), State(), len(self._taken), errand[0]
            to = self._take(self._leaf(chart.trees[at][errand[1]], state, reads), state, before)
            if to >= 0 and (to := self._settle(to, state, reads, before)) >= 0 and shunned.isdisjoint(before):
                at = to
            else:
                state.update(before)
                before = {}
            tries[errand] += 1
            if tries[errand] >= _TRIES or (len(self._taken) == known and not before):
                asleep.add(errand)
                for key in reads:
                    sleepers[key].append(errand)
            for key in before:
                asleep.difference_update(each for each in sleepers.pop(key, ()) if tries[each] < _TRIES)

    def _take(self, leaf: Leaf, state: State, before: State) -> int:
        self._taken.add(id(leaf))
        self._ever.add(id(leaf))
        self.marks.update(leaf.marks)
        for key, value in leaf.writes:
            if state[key] != value:
                before.setdefault(key, state[key])
                state[key] = value
        return leaf.to

    def _settle(self, at: int, state: State, reads: list[Key], before: State) -> int:
        """The next spot at which the player is free, by the choices least taken, or -1 if the game is over."""
        chart = self._chart
        for _ in range(len(chart.spots) + 200):
            self._budget.spend(8)
            if chart.spots[at].kind in WAITS:
                return at
            trees = (tree for move, tree in chart.trees[at].items() if move.kind != "leave")
            found = [leaf for tree in trees if (leaf := self._leaf(tree, state, reads)).to >= 0]
            if not found:
                break
            leaf = min(
                found,
                key=lambda each: (id(each) in self._ever, id(each) in self._taken, self._random.random()),
            )
            at = self._take(leaf, state, before)
        return -1

    def _nearest(self, at: int, state: State, asleep: set[_Errand]) -> _Errand | None:
        """A move to try, at the nearest spot that the player can come to with nothing changed."""
        chart, found = self._chart, [at]
        for spot in found:
            self._budget.spend(8)
            if awake := [move for move in chart.trees[spot] if (spot, move) not in asleep]:
                return spot, self._random.choice(awake)
            for move, tree in chart.trees[spot].items():
                if move.kind in ("exit", "walk", "outcome"):
                    to = self._quietly(tree, state)
                    found += [to] * (to >= 0 and to not in found)
        return None

    def _quietly(self, tree: Tree, state: State) -> int:
        for _ in range(20):
            leaf = self._leaf(tree, state, [])
            if leaf.to < 0 or any(state[key] != value for key, value in leaf.writes):
                break
            if self._chart.spots[leaf.to].kind in WAITS:
                return leaf.to
            if not (onward := self._chart.trees[leaf.to]):
                break
            tree = next(iter(onward.values()))
        return -1
