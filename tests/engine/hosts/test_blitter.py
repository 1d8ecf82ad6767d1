from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.graphics.compositor import compose
from engine.graphics.frame import Blits, Frame, Images, blit
from engine.graphics.sheets import look_up
from engine.hosts.blitter import Blitter
from tests.engine.frames import frames, palettes

LEVELS_PER_BLEND = 2


def blitted(blitter, frame):
    canvas = blitter.compose(frame)
    assert (canvas.ndim == 2) == frame.indexed
    return look_up(canvas, frame.palette) if frame.indexed else canvas


def blends(frame):
    """How many partly transparent pixels may land on each pixel."""
    counts = np.zeros((frame.height, frame.width), int)
    for draw in (each for each in frame.draws if isinstance(each, Blits)):
        for which, x, y in zip(draw.which, draw.x, draw.y, strict=True):
            if (image := draw.images.pixels[which]).ndim == 3:
                soft = Images([(image[..., 3] % 255 != 0).astype(np.uint8)])
                marks = np.eye(256, 4, -1, np.uint8)  # index 1 has a red of 1
                counts += compose(replace(frame, palette=marks, draws=[blit(soft, x, y, draw.clip)]))[..., 0]
    return counts


@given(st.lists(frames("indexed") | frames("indexed", "cutout"), min_size=1, max_size=4))
def test_art_with_hard_edges_plays_exactly_as_it_is_hashed(sequence):
    blitter = Blitter()
    for frame in sequence * 2:
        np.testing.assert_array_equal(blitted(blitter, frame), compose(frame))


@given(frames("indexed"), frames("cutout"), palettes())
def test_indexed_art_follows_the_palette_as_full_colour_art_comes_and_goes(frame, other, palette):
    blitter, mixed = Blitter(), replace(frame, draws=other.draws + frame.draws)
    recolored, mixed_recolored = replace(frame, palette=palette), replace(mixed, palette=palette)
    for each in (frame, mixed, mixed_recolored, mixed, recolored, mixed_recolored, frame):
        np.testing.assert_array_equal(blitted(blitter, each), compose(each))


@given(frames("indexed", "cutout", "soft"), palettes())
def test_only_partly_transparent_pixels_differ_and_only_by_rounding(frame, palette):
    blitter = Blitter()
    for each in (frame, replace(frame, palette=palette)):
        error = np.abs(blitted(blitter, each).astype(int) - compose(each))
        assert (error[..., :3].max(axis=2) <= LEVELS_PER_BLEND * blends(each)).all()
        assert not error[..., 3].any()


def test_one_blend_is_within_rounding_for_every_level_and_alpha():
    level, alpha = np.mgrid[:256, :256]
    art = blit(Images([np.dstack([level, level, level, alpha]).astype(np.uint8)]), 0, 0)
    blitter = Blitter()
    for under in range(0, 256, 15):
        frame = Frame(256, 256, np.full((256, 4), (under, 255 - under, under, 255), np.uint8), [art])
        assert np.abs(blitter.compose(frame).astype(int) - compose(frame)).max() <= LEVELS_PER_BLEND
