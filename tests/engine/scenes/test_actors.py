"""Health, attacks, animation, states, overrides and live edits."""

import pytest

from tests.engine.games import WALKER, Play, actor, add, at, declared, level, play, rule, sprite, state, w

BLADE = {"ms": 100, "attack": {"x": 16, "width": 12, "height": 16}}


def swordsman(*objects, loop=False, **more):
    frames = [{}, {"ms": 100, "do": [add("m")]}, BLADE, BLADE]
    animations = [{"name": "idle", "frames": [0]}, {"name": "cut", "frames": [1, 2, 3], "loop": loop}]
    hero = actor(WALKER, w("attack", animation="cut", **more), rule("finish", add()), sprite="knight")
    actors = {"hero": hero, "foe": actor(w("health", points=9, safe=0))}
    return Play(
        level(at("hero", 64), *objects),
        actor=actors,
        sprite={"knight": sprite(frames=frames, animations=animations)},
    )


@pytest.mark.parametrize("loop", [False, True])
def test_a_swing_hits_once_on_its_frames_and_then_frees_the_player(loop):
    game = swordsman(at("foe", 91), at("foe", 92), at("foe", 40), loop=loop, knockback=0).run(1, "action")
    assert game.run(5, "down").column("health", "foe") == [9, 9, 9]
    assert game.run(1, "down").column("health", "foe") == [8, 9, 9]
    assert (game.run(11, "down").place(), game.column("health", "foe"), game["m"], game["n"]) == (
        (64, 0),
        [8, 9, 9],
        1,
        0,
    )
    assert (game.run(1, "down").place(), game["n"]) == ((64, 1), 1)


def test_a_swing_to_the_left_is_mirrored_and_knocks_back():
    game = swordsman(at("foe", 40), at("foe", 84)).run(1, "left").run(1, "action").run(30)
    assert (game.column("health", "foe"), game.places("foe")) == ([8, 9], [(24, 0), (84, 0)])


def test_animation_follows_movement_and_facing_even_when_a_rule_chose_it():
    names = ["idle", "walk", "walk_up", "glow"]
    art = sprite(frames=[{}] * 4, animations=[{"name": name, "frames": [n]} for n, name in enumerate(names)])
    hero = actor(WALKER, rule("press", w("animate", animation="glow")))
    game = Play(level(at("hero", 64, 64)), actor={"hero": hero}, sprite={"box": art})

    def shown(held):
        frame, mirrored = divmod(game.run(2, held).game.frame().draws[-1].which.item(), 2)
        return names[frame] + "<" * mirrored

    seen = [shown(held) for held in ("", "right", "left", "", "up", "action right", "left")]
    assert seen == ["idle", "walk", "walk<", "idle<", "walk_up", "glow", "glow<"]


def test_a_hazard_hurts_again_only_when_the_safe_time_is_over():
    hero = actor(WALKER, w("health", safe=500), rule("hurt", add()), rule("defeat", add("m")))
    game = play(level(at("hero"), at("fire")), hero=hero, fire=actor(w("hazard")))
    assert [game.run(ticks)["n"] for ticks in (1, 29, 1, 30)] == [1, 1, 2, 3]
    assert (game["m"], game.rows("hero")) == (1, [])


def test_knockback_overrules_the_player_and_stops_at_a_wall():
    def end(x):
        first = level(at("hero", x), at("fire", x + 16))
        return play(first, hero=actor(WALKER, w("health")), fire=actor(w("hazard", knockback=30))).trace(
            11, "right"
        )

    assert (end(64)[-1], min(end(8))) == ((35, 0), (0, 0))


def test_health_kept_in_a_variable_follows_it_both_ways():
    heal = rule("press", w("hurt", who="self", amount=2), w("heal", who="self", amount=1))
    hero = actor(
        WALKER, w("health", variable="n", points=5), heal, rule(w("press", action="jump"), add(amount=-9))
    )
    game = play(level(at("hero")), hero=hero)
    assert (game["n"], game.run(1, "action")["n"], game.run(1, "jump").rows("hero")) == (5, 4, [])


def test_a_shield_holds_and_healing_stops_at_full():
    hero = actor(
        w("health", safe=0),
        rule("start", w("shield", ms=100), w("heal", who="self")),
        rule(w("timer", ms=1), w("hurt", who="self")),
    )
    game = play(level(at("hero")), hero=hero)
    assert [game.run(5).column("health"), game.run().column("health")] == [[3], [2]]


def test_a_boss_goes_into_its_second_phase_with_new_health():
    first = state("one", w("health", points=1, safe=0), rule("defeat", w("state", state="two")))
    boss = actor(
        rule("press", w("hurt", who="self")), states=[first, state("two", w("health", points=2, safe=0))]
    )
    game = play(level(at("boss")), boss=boss)
    assert [game.run().run(1, "action").column("health", "boss") for _ in range(3)] == [[2], [1], []]


def test_a_spell_without_health_heals_nothing():
    spell = rule("press", w("hurt", who="self"), w("state", state="armoured"), w("state", state="bare"))
    game = play(level(at("hero")), hero=actor(spell, states=[state("bare", w("health")), state("armoured")]))
    assert game.run(1, "action").column("health") == [2]


def test_a_state_starts_once_and_has_its_own_clock_and_waits():
    a = state("a", rule("start", w("wait", ms=200), add(amount=100)))
    b = state("b", rule("start", add()), rule(w("timer", ms=100), add("m")))
    lamp = actor(rule("press", w("state", state="b")), states=[a, b])
    game = play(level(at("lamp")), lamp=lamp).run(3).run(1, "action")
    assert [(game.run(ticks)["n"], game["m"]) for ticks in (5, 1, 12)] == [(1, 0), (1, 1), (1, 3)]
    at_once = level(at("lamp"), rules=[rule("start", w("state", who="actor:lamp", state="b"))])
    assert play(at_once, lamp=lamp)["n"] == 1


def test_a_spawner_keeps_to_its_limit_and_a_gun_to_its_rate():
    hero = actor(WALKER, w("shoot", actor="bat", every=100, speed=60))
    game = play(
        level(at("nest", 0, 64), at("hero")),
        nest=actor(w("spawner", actor="egg", every=100, limit=2)),
        egg=actor(),
        bat=actor(),
        hero=hero,
    )
    assert [len(game.run(ticks, "action").rows("egg")) for ticks in (5, 1, 13)] == [0, 1, 2]
    assert game.places("bat") == [(18, 0), (12, 0), (6, 0), (0, 0)]


def test_the_nearest_ahead_is_used():
    def sign(x, amount):
        return at("sign", x, rules=[rule("use", add(amount=amount))])

    game = play(
        level(at("hero", 64), sign(86, 1), sign(84, 10), sign(47, 100)), hero=actor(WALKER), sign=actor()
    )
    assert [game.run(3, "action")["n"], game.run(1, "left").run(1, "action")["n"]] == [10, 110]


def chest(amount):
    return actor(w("pickup", variable="n", amount=amount))


@pytest.mark.parametrize("live", [False, True])
def test_edit_the_chest_type_and_the_nineteen_not_overridden_follow(live):
    chests = [at("chest", 20 + x) for x in range(19)] + [
        at("chest", 20, overrides={"parts": {"pickup": {"amount": 1000}}})
    ]
    game = play(level(at("hero"), *chests), hero=actor(WALKER), chest=chest(1 if live else 2)).run(2, "right")
    if live:
        game.edit("actor", "chest", chest(2))
    assert game.run(30, "right")["n"] == 1000 + 19 * 2


def test_a_placement_overrides_its_state_variables_and_parts():
    lamp = actor(
        rule("start", add(amount=w("variable", variable="own"))),
        states=[state("a"), state("b")],
        variables=declared(own=1),
    )
    other = {"state": "b", "variables": [{"variable": "own", "start": 10}], "parts": {"fly": {}}}
    game = play(level(at("lamp"), at("lamp", overrides=other)), lamp=lamp).run(5)
    assert (game.states("lamp"), game["n"], game.places("lamp")) == (["a", "b"], 11, [(0, 0), (5, 0)])


def test_a_live_edit_disturbs_only_what_was_edited():
    waiter = actor(rule("start", w("wait", ms=200), add("m")))
    game = play(
        level(at("hero"), at("coin", 18), at("post", 0, 64)), hero=actor(WALKER), coin=chest(1), post=waiter
    )
    game.run(5, "right").edit("actor", "hero", actor(WALKER | {"speed": 120}))
    game.edit(
        "map",
        "first",
        level(
            at("hero"), at("coin", 18), at("post", 0, 64), at("coin", 99, 99), rows=["..#" + "." * 17] * 12
        ),
    )
    assert (game.run(2, "right").place(), game.run(9, "right").place()) == ((9, 0), (16, 0))
    assert (game["n"], game["m"], game.places("coin")) == (1, 1, [(99, 99)])


def test_a_live_edit_drops_a_waiting_rule_that_it_changed_and_a_state_that_it_deleted():
    def lamp(amount, *states):
        return actor(
            rule("start", w("wait", ms=100), add(amount=amount)), states=[state(each) for each in states]
        )

    game = play(level(at("lamp")), lamp=lamp(1, "a", "b")).run(2).edit("actor", "lamp", lamp(2, "b")).run(9)
    assert (game["n"], game.states("lamp")) == (0, ["b"])


def test_a_pickup_gives_an_item_that_an_attack_needs():
    swing = w("attack", animation="cut", if_=[w("has", item="item:sword", count=2)])
    art = sprite(frames=[{}, {"do": [add()]}], animations=[{"name": "idle"}, {"name": "cut", "frames": [1]}])
    actors = {"hero": actor(WALKER, swing), "loot": actor(w("pickup", item="sword", amount=2))}
    game = Play(
        level(at("hero"), at("loot", 18)),
        actor=actors,
        sprite={"box": art},
        table={"arms": {"items": [{"name": "sword"}]}},
    )
    assert [game.run(1, "action")["n"], game.run(5, "right").run(1, "action")["n"]] == [0, 1]


def test_a_live_edit_restarts_only_the_variables_whose_start_it_changed():
    def pot(**starts):
        return actor(rule("start", add("kept", 5), add("edited", 5)), variables=declared(**starts))

    game = play(level(at("pot"), rules=[rule("start", add(), add("m"))]), pot=pot(kept=0, edited=0))
    game.edit("actor", "pot", pot(kept=0, edited=9))
    game.edit("game", "game", {"palette": "main", "start": "first", "variables": declared(n=0, m=7)})
    assert ([game.world.own(0, name) for name in ("kept", "edited")], game["n"], game["m"]) == ([5, 9], 1, 7)
