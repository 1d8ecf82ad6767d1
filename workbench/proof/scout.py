"""Playing a chart, at random and then with an aim. What is met can be reached, so it needs no exact search."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Hashable
from functools import partial
from random import Random
from typing import NamedTuple

from workbench.proof.budget import Budget
from workbench.proof.chart import Chart, Fork, Leaf, State, Tree
from workbench.proof.gauges import Key
from workbench.proof.sieve import Facts, Sieve
from workbench.proof.slices import Edge, Slice
from workbench.proof.spots import WAITS, Move
from workbench.proof.trial import BEYOND, DICE, GROUP

_SHUNNING = (0, 1, 0.3, 0.1) * 2
"""The odds, game by game, that a flag is left unset."""
_HOLDING = (False, True) * 2
"""Game by game, whether the conversation that is aimed at is taken back each time that it misses."""
_TRIES = 40  # of one move in one game
_Errand = tuple[int, Move]


class _Plan(NamedTuple):
    errands: dict[int, list[Move]]
    """The moves to try at each spot."""
    regrets: Callable[[_Errand, State, State], bool]
    """Whether to take one back, by what the keys that it changed were before it, and the state after."""
    aim: Hashable = None
    """The game stops at this mark."""
    leads: Container[int] = ()
    """The spots of its conversation from which it may come."""


def _touches(keys: set[Key], errand: _Errand, before: State, after: State) -> bool:
    return not keys.isdisjoint(before)


class Scout:
    def __init__(self, chart: Chart, budget: Budget, needed: Collection[Key]) -> None:
        """The `needed` keys are never shunned."""
        self._chart, self._budget, self._random = chart, budget, Random(0)
        self._optional = [key for key in chart.start if key not in needed and key[0] in ("variable", "item")]
        self._counts = chart.stepper.trial.gauges
        self._plot = {key for key in needed if key[0] == "variable" and key not in self._counts}
        self.marks: set[Hashable] = set()
        self._ever: set[int] = set()  # the leaves taken, by identity
        self._taken: set[int] = set()  # in this game

    def roam(self, wanted: set[Hashable]) -> None:
        errands = {spot: list(trees) for spot, trees in enumerate(self._chart.trees)}
        for odds in _SHUNNING:
            if not wanted <= self.marks:
                shunned = {key for key in self._optional if self._random.random() < odds}
                self._play(_Plan(errands, partial(_touches, shunned)))

    def seek(self, wanted: Collection[Hashable], part: Slice, sieve: Sieve) -> None:
        """A few games for each mark that is still missing. Those that need just the same share theirs."""
        aims = [
            edge
            for edge in sieve.open
            if edge.to in wanted and not any(key[0] == "left" and value for key, value in edge.guard)
        ]
        for is_held in _HOLDING:
            tried: set[tuple[int, Facts]] = set()
            for edge in aims:
                if edge.to not in self.marks and (game := (edge.source, sieve.open[edge])) not in tried:
                    tried.add(game)
                    self._play(self._plan(edge, part, sieve, is_held))

    def _plan(self, edge: Edge, part: Slice, sieve: Sieve, is_held: bool) -> _Plan:
        """Do nothing that bars the way to an edge, and part with money or an item only for it or the plot."""
        barred, needed, counts = sieve.barred(edge), sieve.needed(edge), self._counts
        useful, cone = sieve.leading_to([edge]), part.cone([home := part.part_of[edge[:2]]])
        errands = defaultdict[int, list[Move]](list)
        for (spot, move), number in part.part_of.items():
            if number in cone and (spot, move) in useful and move.kind != "other":
                errands[spot].append(move)

        def regrets(errand: _Errand, before: State, after: State) -> bool:
            news = {(key, after[key]) for key in before}
            spends = any(
                key in counts and BEYOND not in (now, before[key]) and now < before[key] for key, now in news
            )
            is_waste = spends and needed.isdisjoint(news) and self._plot.isdisjoint(before)
            return is_waste or (is_held and part.part_of[errand] == home) or not barred.isdisjoint(news)

        return _Plan(errands, regrets, edge.to, part.leading_to(edge))

    def _leaf(self, tree: Tree, state: State, reads: list[Key]) -> Leaf:
        while isinstance(tree, Fork):
            if (key := tree.key)[0] in (DICE, GROUP):
                tree = tree.children[self._random.randrange(key[1])]
            else:
                reads.append(key)
                tree = tree.children[state[key]]
        return tree

    def _play(self, plan: _Plan) -> None:
        """A move that has done nothing new is left alone until something that it read changes.

        One that ends the game, or is regretted, is taken back.
        """
        chart, state, self._taken = self._chart, dict(self._chart.start), set()
        tries, asleep, sleepers = Counter[_Errand](), set[_Errand](), defaultdict[Key, list[_Errand]](list)
        at = self._settle(0, state, [], {}, plan)
        while at >= 0 and plan.aim not in self.marks and (errand := self._nearest(at, state, plan, asleep)):
            reads, before, known, at = list[Key](), State(), len(self._taken), errand[0]
            to = self._take(self._leaf(chart.trees[at][errand[1]], state, reads), state, before)
            to = self._settle(to, state, reads, before, plan) if to >= 0 else to
            if to >= 0 and not plan.regrets(errand, before, state):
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

    def _settle(self, at: int, state: State, reads: list[Key], before: State, plan: _Plan) -> int:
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
                [each for each in found if each.to in plan.leads] or found,
                key=lambda each: (id(each) in self._ever, id(each) in self._taken, self._random.random()),
            )
            at = self._take(leaf, state, before)
        return -1

    def _nearest(self, at: int, state: State, plan: _Plan, asleep: set[_Errand]) -> _Errand | None:
        """A move to try, at the nearest spot that the player can come to with nothing changed."""
        chart, found = self._chart, [at]
        for spot in found:
            self._budget.spend(8)
            if awake := [move for move in plan.errands[spot] if (spot, move) not in asleep]:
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
