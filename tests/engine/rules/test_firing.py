"""When rules fire, how they wait, and how endless ones are stopped."""

import pytest

from engine.core.data import GameError
from tests.engine.games import WALKER, Play, actor, add, at, declared, level, play, rule, state, w


def hero_with(*rules):
    return play(level(at("hero"), at("post", 20)), hero=actor(WALKER, *rules), post=actor())


@pytest.mark.parametrize(("how", "counts"), [("press", [1, 1]), ("hold", [4, 4]), ("release", [0, 1])])
def test_an_action(how, counts):
    game = hero_with(rule(w("press", how=how), add())).run(2, "action{2}")
    assert [game.run(4, "action")["n"], game.run(4)["n"]] == counts


@pytest.mark.parametrize(("repeat", "count"), [(False, 1), (True, 31)])
def test_a_touch_fires_once_unless_it_keeps_firing(repeat, count):
    game = hero_with(rule(w("touch", who="actor:post", repeat=repeat), add()))
    assert (game.run(4, "right")["n"], game.run(40, "right")["n"], game.run(40, "left")["n"]) == (
        0,
        count,
        2 * count,
    )


def test_once_rest_and_else():
    held = w("press", how="hold")
    assert hero_with(rule(held, add(), once=True)).run(20, "action")["n"] == 1
    assert hero_with(rule(held, add(), rest=100)).run(13, "action")["n"] == 3
    game = hero_with(
        rule(held, add(), if_=[w("compare", variable="m", value=3)], else_=[add("m")], once=True)
    )
    assert (game.run(9, "action")["n"], game["m"]) == (1, 3)


def test_an_area_is_entered_by_the_middle_and_not_by_starting_in_it():
    areas = w("area", name="a"), w("area", name="a", x=32)
    game = play(level(at("hero"), *areas, rules=[rule(w("enter", area="a"), add())]), hero=actor(WALKER))
    assert [game.run(ticks, "right")["n"] for ticks in (23, 1, 30)] == [0, 1, 1]


def test_a_change_fires_in_the_same_tick_and_only_for_a_new_value():
    game = hero_with(rule("press", w("set", variable="m", value=1)), rule(w("change", variable="m"), add()))
    assert [game.run(1, "action")["n"], game.run().run(1, "action")["n"]] == [1, 1]


def test_the_map_hears_of_an_actors_variable_with_that_actor_as_the_other():
    first = level(at("pot", 7), rules=[rule(w("change", variable="own"), add(amount=w("fact", who="other")))])
    assert (
        play(first, pot=actor(rule("press", add("own")), variables=declared(own=0))).run(1, "action")["n"]
        == 7
    )


def test_a_waiting_rule_goes_on_to_the_tick_and_does_not_fire_meanwhile():
    game = hero_with(
        rule(w("press", how="hold"), add(), w("repeat", times=2, do=[w("wait", ms=100)]), add("m"))
    )
    assert [(game.run(ticks, "action")["n"], game["m"]) for ticks in (1, 11, 1)] == [(1, 0), (1, 0), (2, 1)]


def test_waiting_until():
    game = hero_with(rule("start", w("until", if_=[w("holding")]), add()))
    assert [game.run(9)["n"], game.run(5, "action")["n"]] == [0, 1]


def test_a_wait_ends_with_its_actor_unless_the_rule_removed_it():
    game = hero_with(
        rule("press", w("wait", ms=50), add()), rule("press", w("remove"), w("wait", ms=50), add("m"))
    )
    assert (game.run(1, "action").run(9)["n"], game["m"]) == (0, 1)


def test_the_games_rules_and_waits_last_from_map_to_map():
    rules = [
        rule("start", w("go", map="second"), w("wait", ms=100), add()),
        rule(w("timer", ms=50), add("m")),
    ]
    game = Play(level(), {"rules": rules}, map={"second": level()}).run(30)
    assert (game.map, game["n"], game["m"]) == ("second", 1, 10)


def test_an_actor_has_a_groups_rules_once_for_each_use():
    group = {
        "parameters": declared(by=1),
        "rules": [rule("press", w("wait", ms=1), add(amount=w("parameter", parameter="by")), once=True)],
    }
    uses = w("group", group="g"), w("group", group="g", arguments=[{"parameter": "by", "value": 10}])
    game = Play(level(at("pot"), at("pot")), actor={"pot": actor(*uses)}, group={"g": group})
    assert game.run(1, "action").run(2).run(3, "action")["n"] == 22


def test_a_value_that_does_not_suit_stops_play_with_the_rules_name():
    tables = {
        name: {"fields": [{"name": "f", "holds": name}], "items": [{"name": name}]}
        for name in ("text", "number")
    }
    with pytest.raises(GameError, match="“sum” of the map “first” cannot go on: “” is not a number"):
        Play(
            level(rules=[rule("start", add(amount=w("field", field="f", item="item:text")), name="sum")]),
            table=tables,
        )


SPAWN, TELL = w("spawn", actor="pot"), w("send", message="hey")
ONLOOKERS = [rule(w("change", variable="n"), add("m")), rule(w("message", message="hey"), add("m"))]
ENDLESS = {
    "variable": [rule(w("change", variable="n"), add(), name="loop"), rule("start", add())],
    "own variable": [rule(w("change", variable="own"), add("own"), name="loop"), rule("start", add("own"))],
    "message": [rule(w("message", message="hey"), TELL, name="loop"), rule("start", TELL)],
    "state": [rule("start", w("state", state="b"))],
    "spawn": [rule("start", SPAWN, name="loop")],
    "doubling spawn": [rule("start", SPAWN, SPAWN, name="loop")],
    "group": [rule("start", w("call", group="again"), name="loop")],
    "while": [rule("start", w("while", do=[SPAWN]), name="loop")],
    "repeated message": [rule("start", w("repeat", times=10**15, do=[TELL]), name="loop"), ONLOOKERS[1]],
    "repeated checkpoint": [rule("start", w("repeat", times=10**15, do=[w("checkpoint")]), name="loop")],
    "repeat": [rule("start", w("repeat", times=10**15), name="loop")],
}


@pytest.mark.parametrize("count", [1, 200])
@pytest.mark.parametrize("how", ENDLESS)
def test_a_rule_that_triggers_itself_without_end_stops_play_with_its_name(how, count):
    b, c = (state(a, rule("start", w("state", state=b), name="loop")) for a, b in ("bc", "cb"))
    pot = actor(*ENDLESS[how], variables=declared(own=0), states=[state("a"), b, c])
    with pytest.raises(GameError, match=r"rule “loop” of .*the actor “pot” .* without end"):
        Play(
            level(at("hero"), *[at("pot")] * count, rules=ONLOOKERS),
            actor={"pot": pot, "hero": actor(WALKER)},
            group={"again": {"do": [w("call", group="again")]}},
        )


def test_a_long_chain_that_ends_is_no_error():
    step = rule(w("change", variable="n"), add(), if_=[w("compare", variable="n", op="<", value=900)])
    assert hero_with(step, rule("start", add()))["n"] == 900


def test_a_crowd_may_all_greet_each_other():
    pot = actor(rule("start", TELL), rule(w("message", message="hey"), add()))
    assert play(level(*[at("pot")] * 150), pot=pot)["n"] == 150 * 150
