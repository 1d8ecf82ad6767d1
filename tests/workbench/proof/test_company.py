"""The proof of stories whose players share variables."""

from collections import defaultdict
from functools import cache
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from engine.scenes.story.core import Story
from engine.scenes.story.state import Room
from tests.engine.games import rule, w
from tests.engine.stories import equals, figure, give, has, project, put, site, spot, talk, use
from tests.workbench.proof.test_agreement import Author, every_way
from workbench.proof import prove
from workbench.proof.prover import Prover


def station(*figures, nodes=None, shared=("lit",), rules=()):
    story = {"endings": [{"outcome": "won", "if": [has("key")]}], "shared": list(shared)}
    first = site(spot("in", 0, 0), *figures, rules=list(rules))
    return project(first, nodes, {"lit": False, "power": False}, story=story)


def dead_ends(made):
    proof = prove(made.builder, replays=True)
    assert proof.verdict == ("faulty" if any(each.severity == "error" for each in proof.flaws) else "sound")
    return [each for each in proof.flaws if each.kind == "dead end"]


def test_a_badge_for_only_whoever_flips_the_shared_switch_is_a_dead_end():
    switch = figure("switch", 2, 2, use(put("lit"), give("key"), if_=[equals("lit", False)]))
    assert not dead_ends(station(switch, shared=()))
    (flaw,) = dead_ends(station(switch))
    assert flaw.way.steps[-1].startswith("Another player sets “lit” to true")
    assert flaw.where == ("maps/first.yaml", ("layers", 1, "objects", 1))


def test_a_badge_for_everybody_once_it_is_lit_is_sound_and_the_walkthrough_needs_no_help():
    switch = figure("switch", 2, 2, use(put("lit"), if_=[equals("lit", False)]))
    keeper = figure("keeper", 4, 4, use(give("key"), if_=[equals("lit")]))
    proof = prove(station(switch, keeper).builder, replays=True)
    assert (proof.verdict, proof.flaws, proof.walkthrough.whole) == ("sound", [], True)
    assert [step[:12] for step in proof.walkthrough.steps[1:]] == ["Use “switch”", "Use “keeper”"]


def test_a_badge_given_when_the_light_comes_on_is_missed_by_whoever_joins_late():
    switch = figure("switch", 2, 2, use(put("lit")))
    (flaw,) = dead_ends(station(switch, rules=[rule(w("change", variable="lit"), give("key"))]))
    assert flaw.way.steps[1:] == ["Another player sets “lit” to true before this one arrives"]


def test_others_keep_to_the_order_that_the_story_sets():
    dynamo = figure("dynamo", 0, 4, use(put("power"), if_=[equals("lit", False)]))
    switch = figure("switch", 2, 2, use(put("lit"), if_=[equals("power")]))
    keeper = figure("keeper", 4, 4, use(give("key"), if_=[equals("lit"), equals("power")]))
    assert not dead_ends(station(dynamo, switch, keeper, shared=("lit", "power")))
    assert dead_ends(station(dynamo, switch, keeper, shared=("lit",)))


def test_an_option_that_was_offered_stays_open_while_another_player_acts():
    body = "-> Grumble <<if not $lit>>\n    <<if $lit>>\n    Oh.\n    <<endif>>\n"
    body += "-> Light it\n    <<set $lit to true>>\n<<give key>>"
    assert not prove(station(figure("ann", 2, 2, talk("Start")), nodes={"Start": body}).builder).flaws


def test_a_line_that_only_another_player_can_bring_about_is_not_called_unreachable():
    body = "<<if not $lit>>\nWait.\n<<if $lit>>\nToo slow!\n<<endif>>\n<<endif>>\n<<set $lit to true>>\n<<give key>>"

    def flaws(shared):
        made = station(figure("ann", 2, 2, talk("Start")), nodes={"Start": body}, shared=shared)
        return [each.kind for each in prove(made.builder).flaws]

    assert (flaws(()), flaws(("lit",))) == (["unreachable"], [])


class Crowd:
    """Every state of the real core. A player is a number, and a room is its values in order."""

    def __init__(self, pack):
        self.story, self._numbers, self.players, self.lines = Story(pack, "tale"), {}, [], set()
        self._new, room = self.story.fresh()
        self._names, self.empty = list(room.variables), tuple(room.variables.values())
        self.own, self.heard = cache(self._own), cache(self._heard)

    def _room(self, values):
        return Room(dict(zip(self._names, values, strict=True)))

    def _state(self, result):
        player, room, _ = result
        self.lines.update(
            each.key for each in (player.turn.line, *player.turn.options) if each and each.enabled
        )
        told = dict.fromkeys(player.told, 1)
        key = player._replace(told=told).key(), tuple(player.checkpoints), player.cell, player.turn.options
        if key not in self._numbers:
            self._numbers[key] = len(self.players)
            self.players.append(player)
        return self._numbers[key], tuple(room.variables.values())

    def _own(self, number, values):
        """None is a player who has yet to join."""
        story, room = self.story, self._room(values)
        if number is None:
            return {
                self._state(each)
                for each in every_way(lambda dice: story.arrive(self._new, room, True, dice))
            }
        player = self.players[number]
        cells = [] if player.dealing or player.ended else story.ground(player, room).cells(player.cell)
        found = {self._state((player._replace(cell=cell), room, None)) for cell in cells}
        for intent in story.available(player, room):
            results = every_way(lambda dice: story.apply(player, room, intent, dice))  # noqa: B023
            found.update(map(self._state, results))
        return found

    def _heard(self, number, before, after):
        if number is None or before == after or self.players[number].ended:
            return number, after
        changed = [name for name, a, b in zip(self._names, before, after, strict=True) if a != b]
        return self._state(self.story.notice(self.players[number], self._room(after), changed))

    def has_dead_end(self, states):
        """Whether one of them has no ending left for a player whom nobody helps."""
        sources, todo, known = defaultdict(list), list(states), set(states)
        for state in todo:
            for after in self.own(*state):
                sources[after].append(state)
                todo += {after} - known
                known.add(after)
        live = [each for each in known if each[0] is not None and self.players[each[0]].ended]
        for state in live:
            live += sources.pop(state, ())
        return not set(states) <= set(live)

    def of_two(self, most):
        """What one of two players can come to, in the first `most` states of the pair."""
        todo = [(None, None, self.empty)]
        known = set(todo)
        for one, other, room in todo:
            for mover, watcher in ((one, other), (other, one)) if len(todo) < most else ():
                for moved, after in self.own(mover, room):
                    watched, last = self.heard(watcher, room, after)
                    if last == after:  # or else its answer would have to be heard in turn
                        todo += {(moved, watched, last)} - known
                        known.add((moved, watched, last))
        return {(player, room) for one, other, room in todo for player in (one, other)}

    def of_any_number(self, most):
        """The same, if others can make any change that some player can. None if there are too many."""
        known, changes, size = {(None, self.empty)}, defaultdict(set), None
        while size != (size := (len(known), sum(map(len, changes.values())))):
            for number, room in list(known):
                for state in self.own(number, room):
                    known.add(state)
                    changes[room].add(state[1])
                for after in list(changes[room]):
                    known.add(state := self.heard(number, room, after))
                    changes[after].add(state[1])
            if len(known) > most:
                return None
        return known


def compare(seed):
    """Whether others cause a dead end, or None if the story is too large or has one anyway."""
    seeds = Random(seed)
    for _ in range(12):  # most random stories cannot be finished even alone
        made = (author := Author(seeds.getrandbits(32))).story()
        if Prover(made.builder.pack(), {}).prove().verdict == "sound":
            break
    story = made.documents["stories/tale.yaml"].data
    names = [each for each in "abcn" if each != story["endings"][0]["if"][0]["variable"] or seed % 3 == 0]
    made.put("story", "tale", story | {"shared": author.random.sample(names, author.pick(2, 3))})
    crowd = Crowd(pack := made.builder.pack())
    if not (states := crowd.of_any_number(1500)):
        return None
    proof = (prover := Prover(pack, {}, replays=seed % 4 == 0)).prove()
    assert not {each.kind for each in proof.flaws} & {"unproven", "fault", "endless"}
    assert {mark[1] for mark in prover.seen if mark[0] == "line"} == crowd.lines
    assert (proof.verdict == "faulty") == crowd.has_dead_end(states)
    assert proof.verdict == "faulty" or not crowd.has_dead_end(crowd.of_two(3000))
    if proof.walkthrough:
        assert not any("Another" in step for step in proof.walkthrough.steps)
    caused = [each for each in proof.flaws if "other players" in each.message]
    assert all(any("Another player sets" in step for step in each.way.steps) for each in caused)
    return bool(caused) if caused or proof.verdict == "sound" else None


@given(st.integers(0, 2**32))
def test_the_proof_agrees_with_brute_force_in_company(seed):
    compare(seed)
