"""What each kind of track shows at a time."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.kinds.timeline import EASES, TRACKS
from engine.scenes.timeline.easing import ONE, curve_text, eased
from tests.engine.timelines.making import (
    BLACK,
    BLUE,
    GREEN,
    HEIGHT,
    OLIVE,
    PHOTO,
    RED,
    WHITE,
    WIDTH,
    pack_of,
    seen,
    track,
    where,
)

STYLES = TRACKS["wipe"]["properties"]["keys"]["items"]["properties"]["style"]["enum"]


def dot(*keys, **fields):
    return track("sprite", *keys, sprite="dot", **fields)


@pytest.mark.parametrize(
    ("ease", "x"), [("linear", 20), ("step", 0), ("in", 5), ("out", 35), ("in_out", 13), ("bounce", 38)]
)
def test_a_sprite_goes_from_key_to_key_by_the_first_ones_easing(ease, x):
    pack = pack_of(dot({"at": 900, "x": 80, "y": 7}, {"at": 100, "y": 7, "ease": ease}))
    assert [where(seen(pack, time), WHITE)[:2] for time in (0, 300, 900, 1000)] == [
        (0, 7),
        (x, 7),
        (80, 7),
        (80, 7),
    ]


@pytest.mark.parametrize("ease", EASES)
def test_every_easing_starts_and_ends_on_its_keys_without_a_jump(ease):
    parts = [eased({"ease": ease, "curve": "250 100 250 1000"}, part) for part in range(0, ONE + 1, 64)]
    assert (parts[0], parts[-1]) == (0, ONE)
    assert (np.abs(np.diff(parts)).max() < ONE // 100) == (ease != "step")


@given(
    st.integers(50, 950),
    st.integers(-1000, 2000),
    st.integers(50, 950),
    st.integers(-1000, 2000),
    st.floats(0, 1),
)
def test_a_curve_is_the_bezier_that_its_handles_describe(x1, y1, x2, y2, along):
    x, y = (
        3 * (1 - along) * along * ((1 - along) * a + along * b) / 1000 + along**3
        for a, b in ((x1, x2), (y1, y2))
    )
    key = {"ease": "curve", "curve": curve_text([x1, y1, x2, y2])}
    assert eased(key, round(x * ONE)) / ONE == pytest.approx(y, abs=0.003)


def test_animations_start_at_their_key_and_visibility_switches():
    poses = [{"at": 250, "animation": "blink"}, {"at": 600, "frame": 0, "flip": True}]
    pack = pack_of(dot({"x": 10}, animation=poses, visibility=[{"at": 100}, {"at": 800, "visible": False}]))
    assert [tuple(seen(pack, time)[0, 11]) for time in (99, 100, 349, 350, 450)] == [
        BLACK,
        RED,
        RED,
        GREEN,
        RED,
    ]
    assert where(seen(pack, 799), WHITE) == (9, 0, 9, 3)
    assert not seen(pack, 800).any()


def test_the_camera_moves_the_backdrop_and_all_that_is_not_fixed():
    pack = pack_of(
        track("map", {"map": "room"}),
        dot({"x": 50}),
        track("sprite", {"x": 50, "y": 20}, sprite="photo", fixed=True),
        track("camera", {}, {"at": 1000, "x": 40}),
    )
    picture = seen(pack, 500)
    assert [where(picture, color)[0] for color in (OLIVE, BLUE, WHITE, PHOTO)] == [0, 76, 30, 50]


def test_a_fade_to_black_has_32_steps_and_takes_full_colour_art_with_it():
    fade = track("fade", {}, {"at": 1000, "step": 32})
    pack = pack_of(fade, dot({}), track("sprite", {"x": 10}, sprite="photo"))
    assert len({int(seen(pack, time)[0, 0, 0]) for time in range(0, 1001, 10)}) == 33
    assert seen(pack, 500)[0, [1, 10]].tolist() == [[128, 0, 0], [120, 8, 8]]
    assert not seen(pack, 1000).any()


def test_in_a_fade_to_a_palette_full_colour_art_follows_its_nearest_colour():
    fade = track("fade", {}, {"at": 1000, "step": 32}, palette="dusk")
    pack = pack_of(fade, dot({}), track("sprite", {"x": 10}, sprite="photo"))
    assert seen(pack, 1000)[0, [1, 10, 20]].tolist() == [[0, 0, 128], [0, 0, 128], [32, 32, 32]]


def test_a_range_of_colours_turns_between_its_keys():
    pack = pack_of(
        dot({}), track("cycle", {"at": 100, "first": 2, "last": 4, "ms": 100}, {"at": 500, "on": False})
    )
    assert [tuple(seen(pack, time)[0, 1]) for time in (199, 200, 300, 400, 600)] == [
        RED,
        BLUE,
        GREEN,
        RED,
        RED,
    ]


@pytest.mark.parametrize("style", STYLES)
def test_a_wipe_only_ever_covers_more_until_it_covers_all(style):
    pack = pack_of(track("wipe", {"style": style}, {"at": 1000, "cover": 100}, color=2))
    masks = [seen(pack, time)[..., 0] > 0 for time in range(0, 1001, 125)]
    assert (masks[0].sum(), masks[-1].sum()) == (0, WIDTH * HEIGHT)
    assert 0 < masks[4].sum() < WIDTH * HEIGHT
    assert all((masks[n] <= masks[n + 1]).all() for n in range(8))


def test_a_typewriter_adds_letters_where_they_stand_in_the_whole_text():
    look = {"position": [{"x": 48, "y": 8}], "align": "center", "wrap": 40}
    whole = seen(pack_of(track("text", {"text": "Coins are {a} now"}, **look)), 0)
    typed = pack_of(track("text", {"text": "Coins are {a} now", "reveal": "typewriter"}, **look))
    steps = [seen(typed, time) for time in range(0, 800, 50)]
    assert len({each.tobytes() for each in steps}) == len("Coinsare0now")
    assert all((steps[n] <= steps[n + 1]).all() for n in range(15))
    assert (steps[-1] == whole).all()
    left, top, right, bottom = where(whole, WHITE)
    assert 28 <= left < 48 < right <= 68 and bottom - top > 12


def test_letters_fly_in_one_by_one():
    key = {"text": "HH", "reveal": "letters", "every": 300, "flight": 200, "from_y": -20, "ease": "linear"}
    pack = pack_of(track("text", key, position=[{"x": 10, "y": 30}], scale=2))
    left, top, right, bottom = where(seen(pack, 500), WHITE)
    first = where(seen(pack, 200), WHITE)
    assert first[2] < right
    assert where(seen(pack, 100), WHITE) == (left, top - 10, first[2], bottom - 10)
    assert where(seen(pack, 300), WHITE) == (left, top - 20, right, bottom)


def test_a_nested_timeline_has_its_own_time_and_an_offset_and_ends():
    inner = {"length": 200, "tracks": [dot({}, {"at": 200, "x": 20})]}
    pack = pack_of(track("timeline", {"at": 300, "timeline": "inner", "y": 9}), others={"inner": inner})
    assert [where(seen(pack, time), WHITE) for time in (299, 400, 501)] == [None, (10, 9, 10, 12), None]
