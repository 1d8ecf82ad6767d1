"""The order of actors, parallax and animated tiles."""

import numpy as np
import pytest

from tests.engine.games import WALKER, Play, actor, at, level, play, w


def actor_draws(game):
    return [draw.x.tolist() for draw in game.game.frame().draws[1:]]


@pytest.mark.parametrize(("by_depth", "order"), [(False, [2, 3, 1]), (True, [3, 1, 2])])
def test_the_player_is_drawn_last_unless_the_layer_sorts_by_depth(by_depth, order):
    first = level(at("hero", 1, 20), at("post", 2, 30), at("post", 3, 10), at("ghost", 4))
    first["layers"][1]["sorted"] = by_depth
    first["layers"].insert(0, w("objects", objects=[at("post", 5, 99, id=9)]))
    game = play(first, hero=actor(WALKER), post=actor(), ghost=actor(visible=False))
    assert actor_draws(game) == [[5], order]


def test_a_safe_actor_blinks():
    game = play(level(at("hero"), at("fire", 1)), hero=actor(WALKER, w("health")), fire=actor(w("hazard")))
    assert [len(actor_draws(game.run())[0]) for _ in range(9)] == [2, 2, 2, 1, 1, 1, 1, 2, 2]


def test_a_picture_layer_scrolls_at_its_own_rate():
    first = level(at("hero", 260), rows=["." * 60] * 12)
    first["layers"].insert(0, w("image", sprite="box", x=70, parallax=50))
    game = play(first, hero=actor(WALKER))
    assert [actor_draws(game)[0], actor_draws(game.run(20, "right"))[0]] == [[20], [10]]


def test_an_animated_tile_steps_with_the_maps_clock():
    pixels = np.arange(1, 3, dtype=np.uint8).repeat(16)[None].repeat(16, 0)
    tiles = {"pixels": pixels, "animations": [{"tiles": ["A1", "B1"], "ms": 100}]}
    game = Play(level(rows=["#"]), tileset={"tiles": tiles})
    assert [game.run(ticks).game.frame().draws[1].images.pixels[0][0, 0] for ticks in (5, 1, 6)] == [1, 2, 1]
