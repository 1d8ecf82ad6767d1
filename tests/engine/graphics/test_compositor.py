from dataclasses import replace
from fractions import Fraction

import numpy as np
from hypothesis import given

from engine.graphics.compositor import compose, frame_hash, paste
from engine.graphics.frame import Fill, Frame, Images, blit
from tests.engine.frames import frames

GREYS = np.array([[level, level, level, 255] for level in range(256)], np.uint8)


def within(rect, x, y):
    return rect is None or (0 <= x - rect[0] < rect[2] and 0 <= y - rect[1] < rect[3])


def pixel_by_pixel(frame):
    """The rules in docstrings, followed with no regard for speed."""
    canvas = {(x, y): frame.palette[0].tolist() for y in range(frame.height) for x in range(frame.width)}
    for draw in frame.draws:
        if isinstance(draw, Fill):
            canvas |= {at: frame.palette[draw.color].tolist() for at in canvas if within(draw.rect, *at)}
            continue
        for which, left, top in zip(draw.which, draw.x.tolist(), draw.y.tolist(), strict=True):
            image = draw.images.pixels[which]
            for row, column in np.ndindex(image.shape[:2]):
                at, value = (left + column, top + row), image[row, column]
                if at in canvas and within(draw.clip, *at) and (image.ndim == 3 or value != 0):
                    *color, alpha = (value if image.ndim == 3 else frame.palette[value]).tolist()
                    pairs = zip(color, canvas[at][:3], strict=True)
                    canvas[at] = [round(Fraction(a * alpha + b * (255 - alpha), 255)) for a, b in pairs] + [
                        255
                    ]
    return np.array(list(canvas.values()), np.uint8).reshape(frame.height, frame.width, 4)


@given(frames("indexed") | frames("indexed", "cutout", "soft"))
def test_every_pixel_is_what_was_drawn_there_in_order(frame):
    np.testing.assert_array_equal(compose(frame), pixel_by_pixel(frame))


def test_index_zero_is_a_hole_in_art_but_a_colour_in_a_fill():
    art = blit(Images([np.array([[0, 7, 7]], np.uint8)]), 0, 0)
    frame = Frame(4, 1, GREYS, [Fill((0, 0, 4, 1), 9), art, Fill((2, 0, 1, 1), 0)])
    assert compose(frame)[0, :, 0].tolist() == [9, 7, 0, 9]


def test_soft_art_keeps_its_colour_over_an_empty_canvas():
    canvas = np.zeros((1, 1, 4), np.uint8)
    for alpha in (100, 161):
        paste(canvas, np.array([[[200, 10, 30, 100]]], np.uint8), 0, 0)
        assert canvas[0, 0].tolist() == [200, 10, 30, alpha]


def test_the_hash_follows_what_is_seen_and_not_how_it_was_drawn():
    filled = Frame(2, 2, GREYS, [Fill((0, 0, 2, 1), 5)])
    painted = replace(filled, draws=[blit(Images([GREYS[[[5, 5]]]]), 0, 0)])
    assert frame_hash(filled) == frame_hash(painted)
    assert frame_hash(filled) != frame_hash(replace(filled, palette=GREYS[::-1].copy()))
    assert frame_hash(filled) != frame_hash(replace(filled, width=4, height=1))
