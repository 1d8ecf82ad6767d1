"""Chasers that keep apart."""

from itertools import combinations
from math import dist

import pytest

from tests.engine.games import WALKER, actor, at, level, play, w

HERO = 200, 90


def pack(starts, *more, apart=16, hero=HERO, **fields):
    wolf = actor(w("chase", speed=60, apart=apart), *more)
    first = level(at("hero", *hero), *(at("wolf", *each) for each in starts), **fields)
    return play(first, hero=actor(WALKER), wolf=wolf)


def least_gap(game):
    return min(dist(a, b) for a, b in combinations(game.places("wolf"), 2))


@pytest.mark.parametrize(
    "starts",
    [[(10, 10)] * 20, [(20 * n, 90) for n in range(6)], [(15 * n, 170 * (n % 2)) for n in range(20)]],
)
def test_chasers_gather_round_their_target_and_come_to_rest_with_room_between_them(starts):
    assert least_gap(pack(starts, apart=0).run(600)) == 0
    game = pack(starts).run(600)
    places = game.places("wolf")
    assert least_gap(game) >= 14 and HERO in places
    assert max(dist(each, HERO) for each in places) < 130
    assert game.run(5).places("wolf") == places


def test_chasers_stay_apart_behind_a_target_that_runs():
    game = pack([(10, 20 * n) for n in range(8)], hero=(60, 90)).run(200)
    assert min(least_gap(game.run(1, "right")) for _ in range(200)) >= 10


def test_a_crowd_files_through_a_doorway():
    rows = ["......#" + "." * 13] * 12
    rows[1] = "." * 20
    game = pack([(16 * (n % 4), 100 + 16 * (n // 4)) for n in range(12)], rows=rows).run(1200)
    assert min(x for x, _ in game.places("wolf")) >= 112 and least_gap(game) >= 14


def test_chasers_with_gravity_queue_along_the_ground():
    game = pack([(10, 160)] * 5, w("gravity"), hero=(200, 160), rows=[*["." * 20] * 11, "#" * 20]).run(600)
    assert {y for _, y in game.places("wolf")} == {160} and least_gap(game) >= 14
