"""The quick ways of finding things agree with the slow and obvious ones."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.scenes.arcade.contacts import Index, overlaps
from engine.scenes.arcade.walls import Walls
from tests.engine.games import CELLS, WALKER, actor, add, at, level, play, rule, w

SEEDS = st.integers(0, 2**32 - 1)


@given(
    SEEDS, st.sampled_from([0, 1, 3, 150]), st.sampled_from([0, 2, 200, 9000]), st.sampled_from([2, 30, 400])
)
def test_the_spatial_index_equals_brute_force(seed, few, many, largest):
    luck = np.random.default_rng(seed)

    def boxes(count, largest):
        corner = luck.integers(-200, 200, (2, count), np.int32)
        return np.concatenate([corner, corner + luck.integers(1, largest, (2, count), np.int32)])

    a, b = boxes(few, largest), boxes(many, luck.choice([2, 12]))
    x, y = (np.maximum.outer(a[n], b[n]) < np.minimum.outer(a[n + 2], b[n + 2]) for n in (0, 1))
    for first, second in (Index(b).overlaps(a), overlaps(a, b)):
        assert np.array_equal(np.sort(first * many + second), np.flatnonzero(x & y))


def random_world(luck):
    rows = ["".join(luck.choice(list(CELLS) + list("HH......"), 8)) for _ in range(8)]
    return play(level(rows=rows, floor=str(luck.choice(["wall", "open"])))).world


@given(SEEDS)
def test_changed_tiles_give_the_walls_that_a_map_with_them_has(seed):
    world = random_world(luck := np.random.default_rng(seed))
    walls = world.walls
    for x, y in luck.integers(-1, 9, (12, 2)).tolist():
        world.change_tiles({("ground", x, y): int(luck.choice([0, CELLS["H"], *CELLS.values()]))})
        assert np.array_equal(walls.grid, Walls(world.game.pack, world.level).grid)


@given(SEEDS, st.sampled_from([0, 1]))
def test_walls_stop_a_crowd_where_they_stop_each_alone(seed, axis):
    walls = random_world(luck := np.random.default_rng(seed)).walls
    near, low, speed = luck.integers(-20, 130, (3, 60), np.int32) * 256
    far, high = np.array([near, low]) + luck.integers(1, 40, (2, 60), np.int32) * 256
    speed, floors = speed - 50 * 256, luck.random(60) < 0.5
    alone = [
        walls.travel_one(axis, *each) for each in np.array([near, far, low, high, speed, floors]).T.tolist()
    ]
    assert walls.travel(axis, near, far, (low, high), speed, floors).tolist() == alone


def test_actors_at_rest_are_touched_told_and_drawn_like_any_other():
    coins = [at("coin", 20 + 3 * n, 20 * (n % 2)) for n in range(200)]
    coin = actor(w("pickup", variable="n"), rule(w("message", message="hey"), add("m")))
    hero = actor(WALKER, rule("press", w("send", message="hey")))
    game = play(level(at("hero"), *coins, rows=["." * 60] * 4), hero=hero, coin=coin).run(60, "right")
    assert len(game.world.crowd.loose) == 1
    assert (game["n"], game.run(1, "action")["m"]) == (10, 190)
    assert sum(x < 320 for x in game.game.frame().draws[-1].x.tolist()) == 1 + 100 - 10


def test_one_that_appears_on_another_at_rest_touches_it():
    egg = actor(rule(w("touch", who="actor:stone"), add()))
    first = level(
        *[at("stone")] * 70,
        rules=[
            rule(w("change", variable="m"), w("spawn", actor="egg", at="actor:stone", limit=1)),
            rule(w("timer", ms=1), add("m"), once=True),
        ],
    )
    assert play(first, egg=egg, stone=actor()).run(3)["n"] == 70 * 70


def test_still_sleepers_at_rest_keep_their_timers_only_near_the_screen():
    lamp = actor(rule(w("timer", ms=1), add()), sleeps=True)
    first = level(at("hero"), *[at("lamp")] * 70, rows=["." * 99] * 4)
    game = play(first, hero=actor(WALKER | {"speed": 6000}), lamp=lamp)
    assert (game.run()["n"], game.run(80, "right")["n"], len(game.world.crowd.loose)) == (70, 280, 1)
