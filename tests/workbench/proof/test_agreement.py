"""The proof against a search of every state of the real core, on small random stories."""

from collections import defaultdict, deque
from contextlib import nullcontext
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.game import Game
from engine.scenes.story.core import Story
from tests.benchmarks.sagas import Saga, Shape
from tests.engine.games import rule, w
from tests.engine.stories import equals, figure, give, has, project, put, site, spot, talk, use, way
from workbench.proof.outline import reaches_of
from workbench.proof.prover import Prover
from workbench.proof.scout import Scout

FLAGS = "a", "b", "c"
ROWS = ["..#..", ".....", "..#.."]
COSTLY = "interact", "exit", "resume"


class Author:
    """Every count is bounded, so that there are only so many states."""

    def __init__(self, seed):
        self.random, self.nodes, self.lines = Random(seed), {}, 0
        self.pick = lambda *options: self.random.choice(options)

    def condition(self):
        flag = equals(self.pick(*FLAGS), self.pick(True, True, False))
        return self.pick(
            flag, flag, flag, has("key"), w("compare", variable="n", op=self.pick(">=", "<"), value=2)
        )

    def conditions(self, odds):
        return [self.condition()] if self.random.random() < odds else []

    def effect(self):
        flag = put(self.pick(*FLAGS), self.pick(True, True, True, False))
        return self.pick(
            *[flag] * 4,
            w("if", **{"if": [w("none", of=[has("key")])]}, do=[give("key")]),
            w("take", item="item:key"),
            w("if", **{"if": [w("chance", percent=50)]}, do=[flag]),
            w("walk", who="self", entrance="aside"),
        )

    def test(self):
        flag = f"${self.pick(*FLAGS)}"
        return self.pick(flag, flag, f"not {flag}", 'has("key")', "$n >= 2", 'visited("n1")', "dice(2) == 1")

    def line(self):
        self.lines += 1
        return f"Line {self.lines}"

    def body(self, depth):
        lines = []
        for _ in range(self.random.randint(1, 2)):
            kind = self.pick("line", "set", "set", "count", "take", *["if", "once", "options"] * (depth > 0))
            if kind == "line":
                lines.append(self.line())
            elif kind == "set":
                lines.append(f"<<set ${self.pick(*FLAGS)} to {self.pick('true', 'true', 'false')}>>")
            elif kind == "count":
                lines += ["<<if $n < 2>>", "<<set $n to $n + 1>>", "<<endif>>"]
            elif kind == "take":
                lines.append("<<take key>>")
            elif kind == "if":
                lines += [
                    f"<<if {self.test()}>>",
                    *self.body(depth - 1),
                    "<<else>>",
                    self.line(),
                    "<<endif>>",
                ]
            elif kind == "once":
                lines += ["<<once>>", *self.body(depth - 1), "<<endonce>>"]
            else:
                for _ in range(2):
                    lines.append(
                        f"-> {self.line()} " + self.pick("", "", f"<<if {self.test()}>>", "<<once>>")
                    )
                    lines += [f"    {each}" for each in self.body(depth - 1)]
                lines.append(self.line())
        return lines

    def interaction(self):
        more = {"if_": self.conditions(0.3), "once": self.random.random() < 0.2}
        if len(self.nodes) >= 2 or self.random.random() < 0.3:
            return use(self.effect(), **more)
        self.nodes[title := f"n{len(self.nodes) + 1}"] = "\n".join(self.body(1))
        return talk(title, *[self.effect()] * self.pick(0, 1), **more)

    def map(self, other):
        people = [
            figure(f"p{column}", column, 0, *(self.interaction() for _ in range(self.pick(1, 1, 2))))
            for column in self.random.sample([0, 4], self.pick(1, 2))
        ]
        people[0]["if"] = self.conditions(0.2)
        gate = [figure("gate", 2, 1, **{"if": [self.condition()]})] * self.pick(0, 1)
        door = way(other, self.pick(0, 4), 2, **{"if": self.conditions(0.4)})
        rules = [rule(w("change", variable="a"), put("b", self.pick(True, False)))] * (
            self.random.random() < 0.2
        )
        aside = spot("aside", *self.pick((2, 1), (3, 2), (1, 0)))
        return site(spot("in", 1, 1), aside, *people, *gate, door, rows=ROWS, rules=rules)

    def story(self):
        first, second = self.map("second"), self.map("first")
        self.nodes.setdefault("n1", self.line())
        ending = {"outcome": "won", "if": [equals(self.pick(*FLAGS)), *self.conditions(0.5)]}
        variables = dict.fromkeys(FLAGS, False) | {"n": 0}
        return project(first, self.nodes, variables, story={"endings": [ending]}, maps={"second": second})


def every_way(make):
    """The results of something that takes dice, for each way that they can fall."""
    todo = [()]
    while todo:
        given, thrown = todo.pop(), []

        def dice(sides, given=given, thrown=thrown):
            if len(thrown) >= len(given):
                todo.extend((*thrown, side) for side in range(1, sides))
            thrown.append(given[len(thrown)] if len(thrown) < len(given) else 0)
            return thrown[-1]

        yield make(dice)


class Everything:
    def __init__(self, pack, most=1500):
        self.story, self.marks, self.steps = Story(pack, "tale"), set(), {}
        sources, done = defaultdict(list), set()
        first = self.story.start()
        todo = deque([(0, first)])
        while todo and len(done) < most:
            steps, (player, room, _) = todo.popleft()
            if (key := self.key(player, room)) in done:
                continue
            done.add(key)
            self.steps[key] = steps, player
            for intent, result in self.moves(player, room):
                sources[self.key(*result[:2])].append(key)
                (todo.append if intent.kind in COSTLY else todo.appendleft)(
                    (steps + (intent.kind in COSTLY), result)
                )
        self.is_whole = not todo
        live = [key for key, (_, player) in self.steps.items() if player.ended]
        self.to_end = min((self.steps[key][0] for key in live), default=None)
        for key in live:
            live += sources.pop(key, ())
        self.to_dead_end = min((self.steps[key][0] for key in done.difference(live)), default=None)

    def key(self, player, room):
        told = dict.fromkeys(player.told, 1)
        return (
            player._replace(told=told).key(),
            tuple(player.checkpoints),
            self.story.ground(player, room).region(player.cell),
        )

    def moves(self, player, room):
        story, marks = self.story, self.marks
        marks.update(("item", name) for name in player.inventory)
        marks.update(
            ("line", each.key) for each in (player.turn.line, *player.turn.options) if each and each.enabled
        )
        cells = [player.cell] if player.dealing else story.ground(player, room).cells(player.cell)
        for intent in story.available(player, room):
            marks.update([("exit", player.map, intent.a)] * (intent.kind == "exit"))
            for cell in cells[:1] if intent.kind == "exit" else cells:
                there = player._replace(cell=cell)
                for result in every_way(lambda dice: story.apply(there, room, intent, dice)):  # noqa: B023
                    yield intent, result


def length(way):
    return sum(step.startswith(("Talk", "Use", "Go to", "Take up")) for step in way.steps)


def compare(seed):
    """False if the story is too large for brute force."""
    pack = Author(seed).story().builder.pack()
    if not (truth := Everything(pack)).is_whole:
        return False
    prover = Prover(pack, {}, replays=seed % 8 == 0)
    if seed % 2:  # as for a story too large to search forward, or to meet every line by roaming
        prover.budgets["spread"].left = prover.budgets["scout"].left = 0
    elif seed % 4:
        prover.budgets["scout"].left = 0
    with patch.object(Scout, "roam") if seed % 8 == 4 else nullcontext():  # only the games with an aim
        proof = prover.prove()
    kinds = {each.kind for each in proof.flaws}
    assert not kinds & {"unproven", "fault", "endless"}
    assert {mark for mark in prover.seen if mark[0] in ("line", "exit")} == {
        m for m in truth.marks if m[0] != "item"
    }
    assert ("item", "key") in prover.seen or ("item", "key") not in truth.marks
    assert ("unfinishable" in kinds) == (truth.to_end is None)
    if truth.to_end is not None:
        dead_ends = [each.way for each in proof.flaws if each.kind == "dead end"]
        assert min(map(length, dead_ends), default=None) == truth.to_dead_end
    assert (proof.verdict == "sound") == (truth.to_dead_end is None)
    if proof.verdict == "sound":
        walk = proof.walkthrough  # as it is played, chance may make it longer, and then it says so
        assert length(walk) == truth.to_end if walk.shortest else walk.replay and length(walk) >= truth.to_end
        if replay := proof.walkthrough.replay:
            game = Game(pack, replay.start)
            for now in replay:
                game.tick(now)
            assert game.scene.play.player.ended == "won"
    return True


@given(st.integers(0, 2**32))
def test_the_proof_agrees_with_brute_force(seed):
    compare(seed)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_short_cuts_find_just_what_a_search_of_every_state_does(seed):
    """On stories too large for brute force, with gates, money, and lines that read what was done before."""
    shape = Shape(maps=3, flags=14, lines=0, chapters=2, tangle=0.4, corridor=seed % 2, fault=seed % 4 > 1)
    builder = Saga(shape, seed).project().builder
    pack = builder.pack()
    whole, backward, aimed = (Prover(pack, reaches_of(builder, pack), effort=100) for _ in range(3))
    whole.budgets["scout"].left = backward.budgets["scout"].left = 0
    backward.budgets["spread"].left = aimed.budgets["spread"].left = 0

    def found(prover):
        return {(each.kind, each.where, each.message) for each in prover.prove().flaws}

    with patch.object(Prover, "_narrow"), patch("workbench.proof.prover._FEW_KEYS", 10_000):
        truth = found(whole)
    assert whole.search.is_exact
    assert found(backward) == truth
    with patch.object(Scout, "roam"):
        assert found(aimed) == truth
