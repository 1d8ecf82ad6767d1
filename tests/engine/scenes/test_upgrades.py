"""Rates of fire and full health that follow variables."""

import pytest

from tests.engine.games import WALKER, Play, actor, add, at, declared, level, rule, state, w

M = w("variable", variable="m")
FULL = w("fact", fact="full", who="actor:hero")
NOW = w("fact", fact="health", who="actor:hero")


def on(action, *do):
    return rule(w("press", action=action), *do)


def game_of(hero, *rules, m=0, placed=None, **more):
    game = {"variables": declared(n=0, m=m), "rules": list(rules)}
    return Play(level(placed or at("hero")), game, actor={"hero": hero, **more})


def shots(game, ticks, held=""):
    before = game["n"]
    return game.run(ticks, held)["n"] - before


@pytest.mark.parametrize("trigger", ["action", "timer"])
def test_a_gun_fires_as_often_as_a_variable_says_and_follows_an_upgrade(trigger):
    gun = w("shoot", actor="bolt", trigger=trigger, every=M)
    bolt = actor(rule("start", add(), w("remove")))
    game = game_of(actor(WALKER, gun), on("jump", add("m", -400)), m=500, bolt=bolt).run(1)
    assert shots(game, 300, "action") == 10
    game.run(1, "jump").run(40)
    assert shots(game, 300, "action") == 50
    game.run(1, "jump").run(40)
    assert shots(game, 30, "action") == 30  # with no time between, one on each tick
    assert shots(game, 30) == (30 if trigger == "timer" else 0)


@pytest.mark.parametrize(("every", "count"), [(10**15, 0), (-5, 29), (100.5, 4)])
def test_a_gun_takes_any_number_for_its_time(every, count):
    gun = w("shoot", actor="bolt", trigger="timer", every=every)
    assert shots(game_of(actor(gun), bolt=actor(rule("start", add()))), 30) == count


def test_healing_reaches_a_full_health_that_an_upgrade_has_raised():
    hero = actor(WALKER, w("health", points=w("math", a=3, b=M), variable="n"))
    game = game_of(hero, on("jump", add("m", 2)), on("action", w("heal", who="player", amount=99)), m=1)
    assert [game["n"], game.run(1, "jump")["n"], game.run(1, "action")["n"]] == [4, 4, 6]


@pytest.mark.parametrize(
    ("points", "full"), [(M, 3), (0, 1), (10**12, 2**31 - 1), (w("math", a=FULL, b=2), 2)]
)
def test_full_health_is_a_whole_number_from_one_up_even_if_it_asks_for_itself(points, full):
    asks = on("jump", w("set", variable="n", value=w("math", a=FULL, b=NOW)))
    assert game_of(actor(w("health", points=points)), asks, m=2.5).run(1, "jump")["n"] == 2 * full


def test_full_health_can_follow_a_variable_that_a_placement_overrides():
    health = w("health", points=w("variable", variable="rank"))
    hero = actor(health, variables=declared(rank=1), states=[state("calm")])
    placed = at("hero", overrides={"variables": [{"variable": "rank", "start": 7}]})
    assert game_of(hero, placed=placed).column("health") == [7]
