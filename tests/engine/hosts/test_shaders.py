"""Presets, supersampling and filters, on a real GL context."""

from dataclasses import replace
from importlib.resources import files
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.kinds.shader import SCHEMA
from engine.graphics.frame import Frame, Images, blit
from engine.graphics.looks import BUILT_IN, Look
from engine.graphics.presenter import fit, game_pixel
from engine.graphics.video import CHOICES, Video
from engine.hosts.opengl import GL, shaders
from tests.engine.presenting import presenting

GAME, WINDOW = (48, 30), (192, 120)
CLEAR = Look(softness=0, scanlines=0, mask=0, glow=0)
VIDEOS = st.builds(
    Video, **{name: st.sampled_from(CHOICES[name]) for name in ("supersampling", "aspect", "integer_scale")}
)


def frame_of(rgb):
    pixels = np.dstack([rgb, np.full(rgb.shape[:2], 255)]).astype(np.uint8)
    return Frame(*GAME, np.zeros((256, 4), np.uint8), [blit(Images([pixels]), 0, 0)])


def apart(one, other):
    return np.abs(one.astype(int) - other).mean()


BLOCKS = np.random.default_rng(1).integers(0, 256, (15, 24, 3)).repeat(2, 0).repeat(2, 1)
FRAME = frame_of(BLOCKS)


@pytest.fixture
def gpu(gl):
    return presenting(software=False)


@pytest.fixture
def cpu(gl):
    return presenting(software=True)


def test_every_preset_looks_unlike_the_others_and_only_live_moves(cpu):
    looks = {(family, name): look for family in BUILT_IN for name, look in BUILT_IN[family].items()}
    seen = {key: cpu(FRAME, WINDOW, Video(), look) for key, look in (looks | {"unshaded": None}).items()}
    assert [pair for pair in combinations(seen, 2) if apart(*map(seen.get, pair)) < 3] == []
    moving = [key for key, look in looks.items() if apart(seen[key], cpu(FRAME, WINDOW, Video(), look, 1.3))]
    assert moving == [key for key, look in looks.items() if look.moves] == [("full", "live")]


@pytest.mark.parametrize("family", BUILT_IN)
def test_each_slider_that_a_family_shows_changes_the_picture_and_no_other_does(cpu, family):
    look = Look(family)
    before = cpu(FRAME, WINDOW, Video(), look, 0.4)
    for name, field in SCHEMA["properties"].items():
        if name not in ("format", "family"):
            for value in field["enum"][1:] if "enum" in field else [field["maximum"]]:
                after = cpu(FRAME, WINDOW, Video(), replace(look, **{name: value}), 0.4)
                assert (apart(before, after) > 0) == (family == "full" or "x-shown" not in field), name


@pytest.mark.parametrize("family", BUILT_IN)
def test_a_preset_with_everything_off_leaves_the_picture_as_it_is(cpu, gpu, family):
    for present in (cpu, gpu):
        seen = present(FRAME, (144, 90), Video(), replace(CLEAR, family=family))
        assert np.abs(seen - BLOCKS.repeat(3, 0).repeat(3, 1)).max() <= 1


@pytest.mark.parametrize("name", BUILT_IN["light"])
@pytest.mark.parametrize("size", [WINDOW, (201, 163)])
def test_the_light_family_looks_the_same_without_a_gpu(cpu, gpu, name, size):
    shown = FRAME, size, Video(aspect="4:3", integer_scale=False), BUILT_IN["light"][name]
    assert apart(cpu(*shown), gpu(*shown)) < 2.5  # the CPU samples at only a few places across a pixel


@settings(max_examples=30)
@given(
    video=VIDEOS,
    family=st.sampled_from([None, *BUILT_IN]),
    curvature=st.integers(0, 100),
    size=st.tuples(st.integers(100, 220), st.integers(70, 150)),
)
def test_the_mouse_is_over_the_pixel_that_is_shown_under_it(cpu, video, family, curvature, size):
    """Each pixel's colour says where it is."""
    rows, columns = np.indices(GAME[::-1])
    look = family and replace(CLEAR, family=family, curvature=curvature)
    seen = cpu(frame_of(np.dstack([columns * 5, rows * 8, rows * 0 + 200])), size, video, look).astype(int)
    errors = []
    for down, across in np.ndindex(size[1] // 5, size[0] // 5):
        x, y = (
            across * 5 + down % 5,
            down * 5 + across % 5,
        )  # sheared, or at some scales all would fall on edges
        column, row = game_pixel(x, y, GAME, size, video, look)
        red, green, blue = seen[y, x]
        if 1 <= column < GAME[0] - 1 and 1 <= row < GAME[1] - 1:
            errors.append(max(abs(red / 5 - column), abs(green / 8 - row)))
        elif not (-2 <= column <= GAME[0] + 1 and -2 <= row <= GAME[1] + 1):
            assert blue == 0
    assert max(errors) <= 1.01 and np.mean(errors) < 0.35


@pytest.mark.parametrize("times", [3, 6, 9])
def test_supersampling_is_a_lanczos_fit_of_the_enlarged_picture(cpu, times):
    def weights(old, new):
        away = (np.arange(-20, old + 20) + 0.5 - (np.arange(new)[:, None] + 0.5) * old / new) / (old / new)
        kernel = np.sinc(away) * np.sinc(away / 2) * (abs(away) < 2)
        return kernel / kernel.sum(axis=1, keepdims=True)

    large = np.pad(BLOCKS.repeat(times, 0).repeat(times, 1), [(20, 20), (20, 20), (0, 0)], "edge")
    narrow = (weights(48 * times, 120) @ large).clip(0, 255)
    expected = np.tensordot(weights(30 * times, 75), narrow, 1).clip(0, 255)
    seen = cpu(FRAME, (120, 75), Video(supersampling=times, integer_scale=False))
    assert np.abs(seen - expected).max() <= 2


def test_the_linear_filter_blends_neighbours(cpu, gpu):
    halves = np.zeros((30, 48, 3))
    halves[:, 24:] = 240
    seen = cpu(frame_of(halves), WINDOW, Video(filter="linear"))
    np.testing.assert_allclose(seen[60, 93:99, 0], [0, 30, 90, 150, 210, 240], atol=2)
    shown = FRAME, (173, 131), Video(filter="linear", aspect="4:3", integer_scale=False)
    np.testing.assert_allclose(cpu(*shown), gpu(*shown).astype(int), atol=4)


@pytest.mark.parametrize(
    ("video", "rect"),
    [
        (Video(aspect="4:3"), (80, 60, 800, 600)),
        (Video(aspect="4:3", integer_scale=False), (0, 0, 960, 720)),
        (Video(integer_scale=False), (0, 60, 960, 600)),
    ],
)
def test_four_by_three_keeps_lines_even_unless_told_to_fill(video, rect):
    assert fit((320, 200), (960, 720), video) == rect


def test_every_shader_also_compiles_as_webgl_2s_language(gl):
    sources = {
        each.name: each.read_text() for each in (files("resources") / "shaders").iterdir() if each.is_file()
    }
    shared, vertex = sources.pop("tube.glsl"), sources.pop("cover.vert")
    for source in sources.values():
        stages = (vertex, GL.GL_VERTEX_SHADER), (shared + source, GL.GL_FRAGMENT_SHADER)
        compiled = [shaders.compileShader("#version 300 es\n" + text, stage) for text, stage in stages]
        assert shaders.compileProgram(*compiled, validate=False)
