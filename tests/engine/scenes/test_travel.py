"""Doors, edges, checkpoints and what maps remember."""

import pytest

from tests.engine.games import JUMPER, ROOM, WALKER, Play, actor, add, at, declared, level, rule, state, w

COIN = actor(w("pickup", variable="n"))
DOORS = {
    "in": actor(w("door", map="second", entrance="gate")),
    "out": actor(w("door", map="first", entrance="gate")),
}


def gate(x=0, y=0):
    return w("entrance", name="gate", x=x, y=y)


def press(action, *do):
    return rule(w("press", action=action), *do)


def test_arriving_on_a_door_is_no_touch_but_arriving_on_a_coin_is():
    first, second = level(at("hero"), at("in", 20), gate(20)), level(at("out", 64), gate(64), at("coin", 64))
    game = Play(first, map={"second": second}, actor=DOORS | {"hero": actor(WALKER), "coin": COIN})
    assert (game.run(5, "right").map, game.place()) == ("second", (64, 0))
    assert (game.run(20).run(16, "right").map, game["n"]) == ("second", 1)
    assert (game.run(1, "left").run(20).map, game.place()) == ("first", (20, 0))


def test_a_locked_door_opens_on_its_condition():
    door = actor(w("door", map="second", if_=[w("compare", variable="n")]))
    first = level(at("hero"), at("door", 20), at("coin", 60))
    game = Play(
        first,
        map={"second": level(at("hero", 9, 9))},
        actor={"hero": actor(WALKER), "coin": COIN, "door": door},
    )
    assert (game.run(50, "right").map, game.run(15, "left").map, game.place()) == ("first", "second", (9, 9))


def test_two_teleport_pads_do_not_throw_the_player_back_and_forth():
    def pad(x, to):
        return at("pad", x, rules=[rule("touch", add(), w("teleport", entrance=to))])

    first = level(at("hero"), pad(20, "far"), pad(200, "gate"), gate(20), w("entrance", name="far", x=200))
    game = Play(first, actor={"hero": actor(WALKER), "pad": actor()}).run(5, "right").run(9)
    assert (game.place(), game["n"]) == ((200, 0), 1)


def test_both_players_go_through_a_door_with_what_is_theirs():
    hero = actor(
        WALKER, w("health"), press("action", w("hurt", who="self"), add("own", 5)), variables=declared(own=0)
    )
    first = level(at("hero"), at("hero", 0, 64, overrides={"player": 2}), at("in", 20), gate())
    game = Play(first, map={"second": level(gate(64))}, actor=DOORS | {"hero": hero})
    game.run(1, "action{2}").run(5, "right").run(3, "down{2}")
    assert (game.places("hero"), game.column("health")) == ([(64, 0), (64, 3)], [3, 2])
    assert [game.world.own(row, "own") for row in game.rows("hero")] == [0, 5]


def there_and_back(*objects, remembers=True, rules=(), **actors):
    hero = actor(WALKER, press("start", w("go", map="second", entrance="gate")))
    second = level(gate(), rules=[rule("start", w("go", map="first"))])
    first = level(at("hero"), *objects, remembers=remembers, rules=list(rules))
    return Play(first, map={"second": second}, actor=actors | {"hero": hero})


@pytest.mark.parametrize("remembers", [True, False])
def test_a_map_remembers_what_was_taken_opened_pushed_and_changed(remembers):
    opens = rule("use", w("state", state="open"), add("own"), w("tile", layer="ground", tile="A1", ahead=2))
    game = there_and_back(
        *(at("coin", 0, 4), at("weed", 0, 4), at("chest", 20), at("block", 0, 16)),
        remembers=remembers,
        rules=[rule("start", add("m"), once=True)],
        coin=COIN,
        weed=COIN | {"returns": True},
        chest=actor(states=[state("shut", opens), state("open")], variables=declared(own=0)),
        block=actor(w("solid", pushable=True)),
    )
    game.run(1, "action").run(8, "down").run(20)
    for _ in range(2):
        game.run(1, "start").run(1)
        own = game.world.own(game.rows("chest")[0], "own")
        found = (
            len(game.rows("coin")),
            game.states("chest"),
            own,
            game.place("block"),
            game.world.walls.cell(3, 0),
        )
        assert found == ((0, ["open"], 1, (0, 32), 1) if remembers else (1, ["shut"], 0, (0, 16), 0))
        assert len(game.rows("weed")) == 1
    assert game["m"] == (1 if remembers else 3)


@pytest.mark.parametrize(("rewind", "coins"), [(False, 2), (True, 1)])
def test_a_checkpoint_takes_the_players_back_healed(rewind, coins):
    hero = actor(WALKER, w("health"), press("action", w("hurt", who="self"), w("respawn", rewind=rewind)))
    first = level(
        at("hero"),
        at("coin", 20),
        at("flag", 40),
        at("coin", 60),
        at("in", 80),
        gate(),
        at("hero", 0, 64, overrides={"player": 2}),
    )
    game = Play(
        first,
        map={"second": level(gate())},
        actor=DOORS | {"hero": hero, "coin": COIN, "flag": actor(w("checkpoint"))},
    )
    assert game.run(65, "right").map == "second"
    game.run(1, "action").run(5)
    assert (game.map, game.places("hero"), game.column("health")) == ("first", [(25, 0)] * 2, [3, 3])
    assert (game["n"], len(game.rows("coin"))) == (coins, 2 - coins)


@pytest.mark.parametrize(
    ("effect", "n", "coins"),
    [
        (w("restart_map"), 1, 1),
        (w("restart_map", rewind=True), 0, 1),
        (w("restart_game"), 0, 1),
        (w("respawn"), 1, 0),
    ],
)
def test_restarting(effect, n, coins):
    game = Play(
        level(at("hero"), at("coin", 20)),
        actor={"hero": actor(WALKER, press("action", effect)), "coin": COIN},
    )
    game.run(9, "right").run(1, "action")
    assert (game.place(), game["n"], len(game.rows("coin"))) == ((0, 0), n, coins)


@pytest.mark.parametrize("then", ["restart", "checkpoint"])
def test_a_defeated_player_starts_again_with_full_health(then):
    hero = actor(WALKER, w("health", points=2, safe=0, then=then), press("action", w("hurt", who="self")))
    game = Play(
        level(at("hero"), at("in", 20), gate()), map={"second": level(gate(64))}, actor=DOORS | {"hero": hero}
    )
    assert game.run(1, "action").run(9, "right").column("health") == [1]
    assert (game.run(1, "action").place(), game.column("health")) == ((64, 0), [2])


def rooms(part, start, x, y, rows=ROOM, **fields):
    world = {"land": {"rooms": [{"map": "first"}, {"map": "second", "x": x, "y": y}]}}
    return Play(
        level(at("hero", *start), **fields),
        map={"second": level(rows=rows)},
        world=world,
        actor={"hero": actor(part)},
    )


@pytest.mark.parametrize("part", [WALKER, WALKER | {"grid": True}, JUMPER], ids=["walker", "grid", "jumper"])
def test_an_edge_is_crossed_from_rest_and_straight_back(part):
    game = rooms(part, (304, 176), 320, 0)
    assert (game.run(3).map, game.run(1, "right").map, game.place()) == ("first", "second", (0, 176))
    assert (game.run(3).run(1, "left").map, game.place()) == ("first", (304, 176))


def test_an_edge_keeps_the_place_in_the_world_and_a_wall_beyond_closes_it():
    game = rooms(WALKER, (100, 170), 32, 192)
    assert (game.run(6, "down").map, game.place()) == ("second", (68, 0))
    assert rooms(WALKER, (100, 170), 32, 192, ["#" * 20] * 12).run(20, "down").map == "first"
    assert rooms(WALKER, (0, 170), 32, 192).run(20, "down").map == "first"


@pytest.mark.parametrize("floor", ["wall", "open"])
def test_a_fall_goes_on_into_the_room_below(floor):
    game = rooms(JUMPER, (100, 0), 0, 192, floor=floor).run(40)
    assert (game.map, game.column("vy")[0] > 9 * 256) == ("second", True)


def test_a_ladder_goes_on_into_the_room_above_and_back():
    ladder, world = (
        ["..H" + "." * 17] * 12,
        {"land": {"rooms": [{"map": "first"}, {"map": "second", "y": -192}]}},
    )
    hero = actor(JUMPER | {"climb": 60})
    game = Play(
        level(at("hero", 32, 10), rows=ladder),
        map={"second": level(rows=ladder)},
        world=world,
        actor={"hero": hero},
    )
    assert (game.run(30, "up").map, game.place()) == ("second", (32, 156))
    assert (game.run(30, "down").map, game.place(), game.column("climbing")) == ("first", (32, 10), [1])


def test_a_teleport_with_no_entrance_goes_to_where_the_actor_started():
    game = Play(level(at("hero", 5, 6)), actor={"hero": actor(WALKER, press("action", w("teleport")))})
    assert game.run(9, "down").run(1, "action").place() == (5, 6)
