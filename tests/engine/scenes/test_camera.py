"""The camera, and even motion at any refresh rate."""

from itertools import pairwise

import pytest

from engine.core.loop import Loop
from tests.engine.games import JUMPER, WALKER, Play, Project, actor, at, level, play, rule, state, w

WIDE = ["." * 100] * 40


def corner(game):
    return tuple((game.world.camera.corner[1] / 256).tolist())


def test_the_camera_keeps_to_the_map_and_centres_a_small_one():
    hero = actor(WALKER | {"speed": 6000})
    game = play(level(at("hero", 500, 300), rows=WIDE), hero=hero)
    assert [corner(game), corner(game.run(30, "right down")), corner(game.run(30, "left up"))] == [
        (340, 200),
        (1280, 440),
        (0, 0),
    ]
    assert corner(play(level(at("hero"), rows=["." * 10] * 5), hero=hero)) == (-80, -60)
    assert corner(play(level(at("hero"), rows=WIDE, camera={"top": 24}), hero=hero)) == (0, -24)


def test_the_dead_zone_holds_through_a_change_of_state_and_a_live_edit():
    hurry = rule(w("press"), w("state", state="fast"))
    hero = actor(WALKER, hurry, states=[state("slow"), state("fast", WALKER | {"speed": 120})])
    game = play(level(at("hero", 500, 300), rows=WIDE, camera={"dead_width": 40}), hero=hero)
    assert [corner(game.run(20, "right")), corner(game.run(5, "right"))] == [(340, 200), (345, 200)]
    assert corner(game.run(1, "left action").run(1, "left")) == (345, 200)
    assert corner(game.edit("actor", "other", actor()).run(1, "left")) == (345, 200)


def test_an_area_holds_the_camera():
    room = w("area", name="room", x=480, y=280, width=320, height=200, camera=True)
    game = play(level(at("hero", 500, 300), room, rows=WIDE), hero=actor(WALKER))
    assert [corner(game.run(20, "left")), corner(game.run(1, "left"))] == [(480, 280), (319, 200)]


@pytest.mark.parametrize("hertz", [30, 60, 75, 144])
def test_motion_is_even_and_as_fast_at_any_refresh_rate(hertz):
    first = level(at("post", 700, 300), at("hero", 500, 300), rows=WIDE)
    loop = Loop(
        Project(first, actor={"hero": actor(WALKER | {"speed": 100}), "post": actor()}).builder.pack()
    )
    loop.controls.key("ArrowRight", True)
    loop.advance(0.1)
    seen = []
    for _ in range(hertz + 1):
        seen.append(loop.frame().draws[-1].x.tolist())
        loop.advance(1 / hertz)
    assert {hero for _, hero in seen} == {160}
    assert {a[0] - b[0] for a, b in pairwise(seen)} <= {100 // hertz, 100 // hertz + 1}
    assert seen[0][0] - seen[-1][0] == 100


def test_the_picture_does_not_leap_when_jumping_off_a_slope():
    game = Play(
        level(at("hero", 40, 60), rows=["." * 6] * 6 + [".../##", "../###", "######"]),
        actor={"hero": actor(JUMPER)},
    )
    tops = [game.run(30).game.frame().draws[-1].y[0]]
    tops += [game.run(1, "jump").game.frame().draws[-1].y[0] for _ in range(8)]
    assert all(0 < a - b <= 6 for a, b in pairwise(tops))
