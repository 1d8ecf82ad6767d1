"""The story's core, with no scene."""

from copy import deepcopy
from heapq import heappop, heappush
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.data import GameError
from engine.scenes.story.routes import Footprint, Ground, step_cost
from engine.scenes.story.slate import Watch
from engine.scenes.story.state import Intent
from tests.engine.games import add, rule, w
from tests.engine.stories import Tale, equals, figure, give, has, project, put, site, spot, talk, use, way

START = spot("in", 0, 0)
GIFT = {
    "Gift": "Take this.\n<<give key>>\nAnd listen.\n-> Yes\n    <<add n>>\n-> No <<if $n > 5>>\nFarewell."
}


def gift(**more):
    first = site(
        START, figure("Ann", 4, 4, talk("Gift", add("n", 10), **more)), way("cellar", 5, 0, if_=[has("key")])
    )
    return Tale(first, GIFT, {"n": 0}, maps={"cellar": site(spot("stairs", 2, 2), way("first", 0, 0))})


def costs_from(solid, start):
    """Dijkstra's, over every cell."""
    free = {(c, r) for r, c in np.argwhere(~solid).tolist()}
    found, heap = {}, [(0, start)]
    while heap:
        cost, (c, r) = heappop(heap)
        if (c, r) not in found:
            found[c, r] = cost
            for x, y in product((-1, 0, 1), repeat=2):
                if {(c + x, r + y), (c + x, r), (c, r + y)} <= free:
                    heappush(heap, (cost + (7 if x and y else 5), (c + x, r + y)))
    return found


@given(st.integers(0, 2**32 - 1))
def test_a_route_is_a_shortest_one_and_exists_wherever_one_can_walk(seed):
    dice = np.random.default_rng(seed)
    solid = dice.random(dice.integers(1, 10, 2)) < dice.random() * 0.55
    start = int(dice.integers(solid.shape[1])), int(dice.integers(solid.shape[0]))
    solid[start[::-1]] = False
    ground, costs = Ground(solid), costs_from(solid, start)
    assert set(ground.cells(start)) == set(costs)
    for row, column in np.ndindex(solid.shape):
        place = Footprint(column, row, *dice.integers(1, 3, 2).tolist())
        best = min((costs[each] for each in place.around() if each in costs), default=None)
        route = ground.route(start, place, False)
        steps = list(pairwise((start, *(route or ()))))
        assert best == (None if route is None else sum(step_cost(*each) for each in steps))
        assert not any(solid[a[1], b[0]] or solid[b[1], a[0]] or solid[b[1], b[0]] for a, b in steps)


def test_walls_holes_and_footprints_stop_the_player_and_a_figure_that_is_gone_does_not():
    cart = figure("cart", 2, 1, use(put("gone")), rows=2, if_=[equals("gone", False)])
    tale = Tale(site(START, cart, rows=["..#..", ".....", ".....", ".. .."]), variables={"gone": False})
    assert [tale.do(f"walk {cell}").cause for cell in ("4 0", "2 0", "2 2", "2 3", "9 9")] == [
        "unreachable"
    ] * 5
    assert tale.do("interact 2", "walk 4 0").player.cell == (4, 0)
    assert tale.do("interact 2").cause == "absent"


def test_leaving_keeps_a_checkpoint_and_grants_nothing_twice():
    tale = gift().do("interact 2", "next", "leave")
    assert (tale.player.inventory, tale["n"], tale.available) == (
        {"key": 1},
        0,
        ["interact 2", "exit 3", "resume"],
    )
    assert tale.do("exit 3").available == ["exit 2"]
    assert tale.do("exit 2", "resume").said == "And listen."
    assert tale.do("leave", "interact 2").said == "And listen."
    assert tale.do("next").available == ["choose 0", "leave"]
    assert (tale.do("choose 0")["n"], tale.do("next")["n"], tale.player.inventory) == (1, 11, {"key": 1})
    assert tale.do("interact 2", "next", "next", "choose 1", "next")["n"] == 11


def test_a_once_only_interaction_gives_way_to_the_next():
    ann = figure("Ann", 1, 1, talk("A", if_=[has("key")]), talk("B", once=True), use(give("key"), once=True))
    tale = Tale(site(START, ann), {"A": "Third.", "B": "First."})
    assert tale.do("interact 2").said == "First."
    assert tale.do("next", "interact 2").player.inventory == {"key": 1}
    assert tale.do("interact 2").said == "Third."


@given(
    st.lists(
        st.sampled_from(["interact 2", "exit 3", "exit 2", "next", "choose 0", "choose 1", "leave", "resume"])
    )
)
def test_an_intent_changes_nothing_it_is_given_and_is_taken_exactly_when_available(intents):
    story = SHARED_TALE.story
    player, room, _ = story.start()
    for intent in map(Intent.parse, intents):
        before, offered = deepcopy((player, room)), story.available(player, room)
        result = story.apply(player, room, intent)
        assert (player, room) == before and result == story.apply(player, room, intent)
        assert (result.receipt.refusal is None) == (intent in offered)
        assert not result.receipt.refusal or result[:2] == before
        player, room, _ = result


SHARED_TALE = gift()


def test_a_locked_exit_says_why():
    door = way("first", 3, 0, if_=[has("key")], locked="It will not budge.")
    tale = Tale(site(START, door, figure("box", 0, 2, use(give("key"))), rows=["...#", "....", "...."]))
    assert tale.do("exit 2").receipt.refusal[::2] == ("locked", "It will not budge.")
    assert tale.do("interact 3", "exit 2").receipt.route[-1] in [(2, 0), (3, 1)]


def test_the_rooms_variables_are_shared_and_the_rest_are_not():
    lever = figure("lever", 1, 0, use(put("lit"), put("badge")))
    first = site(START, lever, way("first", 5, 5, if_=[equals("lit")]))
    tale = Tale(first, variables={"lit": False, "badge": False}, story={"shared": ["lit"]})
    other = tale.player
    assert Intent("exit", 3) not in tale.story.available(other, tale.room)
    assert (tale.do("interact 2").room.variables, tale.player.variables) == ({"lit": True}, {"badge": True})
    assert Intent("exit", 3) in tale.story.available(other, tale.room) and other.variables == {"badge": False}


def test_lines_move_figures_and_their_walls_with_them():
    guard = figure("guard", 2, 0, talk("Pass"))
    first = site(START, guard, spot("post", 3, 1), rows=[".....", "###.#"])
    tale = Tale(first, {"Pass": "Go on.\n<<walk self post>>\n<<wait 1>>\n<<turn guard nw>>"})
    assert tale.do("walk 4 0").cause == "unreachable"
    cues = tale.do("interact 2", "next").receipt.cues
    assert [cue["type"] for cue in cues] == ["walk", "pose", "wait", "pose"]
    assert (cues[0]["route"], cues[-1]["pose"]) == (((3, 0), (3, 1)), ((3, 1), "nw"))
    assert tale.do("walk 4 0").cause is None


def test_start_and_change_rules_run_and_may_start_a_conversation():
    changes = rule(w("change", variable="n"), add("m"))
    opening = rule("start", w("talk", dialogue="main", node="Dawn"), once=True)
    first = site(START, way("first", 1, 0), rules=[opening, rule("start", add("n"))])
    tale = Tale(
        first,
        {"Dawn": "Morning.\nUp."},
        {"n": 0, "m": 0},
        game={"rules": [changes, rule("start", give("key"))]},
    )
    assert (tale.said, tale["n"], tale["m"]) == ("Morning.", 1, 1)
    assert tale.do("next", "leave", "resume").said == "Up."
    assert (tale.do("next", "exit 2").said, tale["m"], tale.player.inventory) == (None, 2, {"key": 1})


def test_rules_that_set_each_other_off_for_ever_are_an_error():
    endless = {"rules": [rule(w("change", variable="n"), add("n"))]}
    with pytest.raises(GameError, match="without end"):
        Tale(site(START, figure("x", 1, 0, use(add("n")))), variables={"n": 0}, game=endless).do("interact 2")


def test_an_ending_waits_for_the_conversation_and_ends_the_story():
    endings = [{"outcome": "home", "if": [has("key")], "do": [add("n", 100)]}]
    tale = Tale(site(START, figure("Ann", 1, 0, talk("Gift"))), GIFT, {"n": 0}, story={"endings": endings})
    assert not tale.do("interact 2", "next", "next", "choose 0").receipt.outcome
    assert (tale.do("next").receipt.outcome, tale["n"], tale.available) == ("home", 101, [])
    assert tale.do("walk 2 2").cause == "ended"


def test_a_search_can_supply_the_dice_and_watch_what_is_read_and_written():
    options = [{"weight": weight, "do": [put("n", n)]} for n, weight in enumerate((900, 0, 1), 1)]
    well = figure("well", 1, 0, use(w("choose", options=options), if_=[w("chance", percent=1), has("key")]))
    tale = Tale(site(START, well, figure("box", 0, 1, use(give("key")))), variables={"n": 0, "m": 0}).do(
        "interact 3"
    )
    asked, watch = [], Watch()

    def after(*answers):
        left = list(answers)
        result = tale.story.apply(
            tale.player,
            tale.room,
            Intent("interact", 2),
            lambda sides: asked.append(sides) or left.pop(0),
            watch,
        )
        return result.player.variables["n"]

    assert [after(0, 0), after(0, 1), after(1)] == [1, 3, 0] and set(asked) == {2}
    assert (watch.reads, watch.writes) == ({("item", "key")}, {("variable", "n")})


def test_faults_of_story_objects_are_reported():
    ann = figure("Ann", 5, 5, talk("Hallo"), use(w("remove", who="player")), columns=2)
    first = site(START, ann, way("first", 0, 1, "nowhere"), rules=[rule("timer", give("key"))])
    messages = " ".join(each.message for each in project(first, {"Hello": "Hi."}).builder.problems())
    for part in ("off the map", "“Hallo”", "“nowhere”", "not in a story", "no clock"):
        assert part in messages
