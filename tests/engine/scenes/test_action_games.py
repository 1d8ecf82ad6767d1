"""Pictures that turn, jumps in the air, upgrades to speed, and the sounds of parts."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.graphics.compositor import compose
from engine.graphics.turning import WAYS, swept, turned
from engine.scenes.arcade.units import PIXEL
from tests.engine.flow.story import Player, documents
from tests.engine.games import WALKER, Play, actor, add, at, declared, level, play, rule, sprite, w

FLOOR = [*["." * 20] * 11, "#" * 20]
NOSE = 2


def arrow(first, **actors):
    """A game with a sprite of that name, whose nose points right."""
    art = sprite()
    art["pixels"][6:10, 12:] = NOSE
    colors = ["000000", "808080", "ff0000"]
    return Play(first, sprite={"arrow": art}, palette={"main": {"colors": colors}}, actor=actors)


def nose_of(game, name):
    """The way from the middle of an actor to the nose that is drawn."""
    frame = game.game.frame()
    down, across = np.nonzero((compose(frame)[..., :3] == frame.palette[NOSE, :3]).all(axis=2))
    x, y = game.place(name) - game.world.camera.corner[1] / PIXEL
    return round((across.mean() - x - 7.5) / 5), round((down.mean() - y - 7.5) / 5)


@pytest.mark.parametrize(
    ("held", "way"), [("right", (1, 0)), ("left", (-1, 0)), ("up", (0, -1)), ("down left", (-1, 1))]
)
def test_a_picture_points_the_way_that_its_actor_moves(held, way):
    game = arrow(level(at("hero", 100, 100)), hero=actor(WALKER, sprite="arrow", points="motion"))
    assert nose_of(game.run(3, held), "hero") == way


def test_a_picture_follows_the_mouse_or_watches_the_player_without_changing_the_game():
    def game(points):
        return arrow(level(at("hero", 100, 100)), hero=actor(WALKER, sprite="arrow", points=points))

    aiming, plain = (game(points).run(3, "right", pointer=(110, 10)) for points in ("aim", "none"))
    assert (nose_of(aiming, "hero"), nose_of(plain, "hero")) == ((0, -1), (1, 0))
    assert np.array_equal(aiming.world.actors.table(), plain.world.actors.table())
    first = level(at("hero", 20, 20), at("gun", 100, 100))
    watched = arrow(first, hero=actor(WALKER), gun=actor(sprite="arrow", points="player"))
    assert nose_of(watched, "gun") == (-1, -1)


@given(st.integers(1, 12), st.integers(1, 12), st.data())
def test_no_turn_and_a_half_turn_lose_no_pixel(width, height, data):
    pixels = np.arange(1, width * height + 1, dtype=np.uint8).reshape(height, width)
    box = data.draw(st.tuples(*[st.integers(-4, 12)] * 2, *[st.integers(1, 12)] * 2))
    ways, (left, top, _, _) = turned(pixels, box), swept((width, height), box)
    assert np.array_equal(ways[0][-top : height - top, -left : width - left], pixels)
    assert np.array_equal(ways[WAYS // 2], ways[0][::-1, ::-1])


@pytest.mark.parametrize("air", [0, 1, 2])
def test_jumps_in_the_air_are_counted_and_come_back_on_landing(air):
    hero = actor(w("platformer", air=air, hop=100, jump=30), rule("jump", add()))
    game = play(level(at("hero", 16, 160), rows=FLOOR), hero=hero).run(2)
    for landings in (1, 2):
        heights = [game.run(1, "jump").run(6).place()[1] for _ in range(3)]
        assert (min(heights) < 160 - 31) == bool(air)
        assert game.run(90)["n"] == landings * (1 + air)


@pytest.mark.parametrize("part", ["top_down", "platformer"])
@pytest.mark.parametrize(("extra", "moved"), [(0, 10), (60, 20), (-500, 0)])
def test_a_variable_adds_to_the_players_speed(part, extra, moved):
    hero = actor(w(part, speed=60, boost="n"))
    game = Play(
        level(at("hero", 16, 160), rows=FLOOR), {"variables": declared(n=extra)}, actor={"hero": hero}
    )
    assert game.run(10, "right").place()[0] == 16 + moved


def test_a_shot_and_a_pickup_play_their_sounds():
    actors = {
        "hero": actor(WALKER, w("shoot", actor="shot", sound="pew")),
        "shot": actor(),
        "coin": actor(w("pickup", sound="ding")),
    }
    game = Play(level(at("hero"), at("coin", 17)), actor=actors, sound={"pew": {}, "ding": {}})
    heard = [cue for held in ("action", "right", "right", "") for cue in game.run(1, held).game.context.cues]
    assert heard == ["pew", "ding"]


def test_art_that_is_too_large_to_turn_is_drawn_as_it_is_with_a_warning():
    huge = {"hero": actor(WALKER, sprite="huge", points="motion")}
    game = Play(level(at("hero")), actor=huge, sprite={"huge": sprite(600, 600)})
    [problem] = game.project.builder.problems()
    assert (problem.severity, problem.field) == ("warning", ("points",))
    assert game.run(1, "down").game.frame().draws[-1].which.tolist() == [0]


def test_a_title_screen_starts_its_own_music():
    given = documents() | {"music:theme": {}}
    given["screen:title"]["music"] = "theme"
    assert Player(given).wait().context.music.name == "theme"


def test_a_maps_rule_spawns_at_an_entrance():
    rules = [rule(w("timer", ms=100), w("spawn_at", actor="bat", entrance="cave"))]
    game = play(level(w("entrance", name="cave", x=40, y=70), rules=rules), bat=actor(rule("start", add())))
    assert (game.run(12).places("bat"), game["n"]) == ([(40, 70)] * 2, 2)
