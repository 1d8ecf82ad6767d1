"""Tinted actors, and the flash of a hit."""

import numpy as np
import pytest

from engine.graphics.compositor import compose
from engine.graphics.sheets import look_up
from engine.hosts.blitter import Blitter
from tests.engine.games import WALKER, Play, actor, at, level, rule, sprite, w

BLACK, BLUE, RED, PLUM, WHITE = [0, 0, 0], [0, 0, 200], [200, 0, 0], [110, 0, 90], [255, 255, 255]
PALETTE = {"main": {"colors": [bytes(each).hex() for each in (BLACK, BLUE, RED, PLUM, WHITE)]}}


def on(action, *do):
    return rule(w("press", action=action), *do)


def boxes(*behaviour, full_color=False, **fields):
    """The hero and a post, both blue with a clear corner."""
    art = sprite()
    art["pixels"][:4, :4] = 0
    if full_color:
        art["pixels"] = np.array([[0] * 4, [*BLUE, 255]], np.uint8)[art["pixels"]]
    first = level(at("post", 100, 40), at("hero", 40, 40))
    actors = {"hero": actor(WALKER, *behaviour, **fields), "post": actor()}
    return Play(first, palette=PALETTE, sprite={"box": art}, actor=actors)


def color(game, name="hero", inset=8):
    x, y = (np.array(game.place(name)) - game.world.camera.corner[1] // 256).astype(int) + inset
    return compose(game.game.frame())[y, x, :3].tolist()


@pytest.mark.parametrize("points", ["none", "motion"])
@pytest.mark.parametrize(("full_color", "mixed"), [(False, PLUM), (True, [100, 0, 100])])
def test_a_tint_colours_one_actor_alike_for_the_compositor_and_sdl(full_color, mixed, points):
    game = boxes(on("jump", w("tint", color=2)), full_color=full_color, points=points)
    blitter = Blitter()
    blitter.compose(game.game.frame())
    game.run(1, "jump").run(200)
    assert (color(game), color(game, inset=1), color(game, "post")) == (mixed, BLACK, BLUE)
    frame = game.game.frame()
    drawn = blitter.compose(frame)
    assert frame.indexed != full_color
    assert ((drawn if full_color else look_up(drawn, frame.palette)) == compose(frame)).all()


def test_a_tint_for_a_time_covers_a_lasting_one_which_no_strength_takes_away():
    flash = w("tint", color=4, strength=100, ms=50)
    game = boxes(rule("start", w("tint", color=2)), on("jump", flash), on("action", w("tint", strength=0)))
    assert [color(game.run(1, "jump")) for _ in range(4)] == [WHITE, WHITE, WHITE, PLUM]
    assert color(game.run(1, "action")) == BLUE


def test_a_hit_flashes_through_the_blinking_and_changes_no_state():
    hit = on("jump", w("hurt", who="self"))
    plain, game = (boxes(w("health", flash=ms, color=4), hit).run(2) for ms in (0, 100))
    assert [color(game.run(1, "jump")) for _ in range(7)] == [WHITE] * 6 + [BLUE]
    assert plain.run(7, "jump").game.state_hash() == game.game.state_hash()
