"""Random frames, for comparing the ways of drawing one."""

import numpy as np
from hypothesis import strategies as st

from engine.graphics.frame import Blits, Fill, Frame, Images

_SEEDS = st.integers(0, 2**32 - 1).map(np.random.default_rng)
_PLACE = st.integers(-14, 42) | st.sampled_from([-1_000_000, -70_000, 65_540, 1_000_000])
_RECTS = st.tuples(_PLACE, _PLACE, st.integers(0, 50), st.integers(0, 50))
_VIEWS = [
    lambda a: a,
    lambda a: a[:, ::-1],
    lambda a: a[::-1],
    lambda a: a.swapaxes(0, 1),
    lambda a: a[1:, 1:],
]
_ALPHAS = {"cutout": [0, 255], "soft": [0, 0, 255, 255, 1, 64, 127, 128, 200, 254]}


@st.composite
def palettes(draw):
    """With few levels, so that different indexes often have the same colour."""
    colors = draw(_SEEDS).choice(np.array([0, 1, 90, 200, 255], np.uint8), (256, 4))
    colors[:, 3] = 255
    return colors


@st.composite
def _pictures(draw, kinds):
    kind, chance = draw(st.sampled_from(kinds)), draw(_SEEDS)
    shape = draw(st.integers(2, 19)), draw(st.integers(2, 19))
    if kind == "indexed":
        pixels = chance.integers(0, 256, shape, np.uint8) * (chance.random(shape) < draw(st.floats(0, 1)))
    else:
        pixels = chance.integers(0, 256, (*shape, 4), np.uint8)
        pixels[..., 3] = chance.choice(_ALPHAS[kind], shape)
    pixels.flags.writeable = False  # as in a pack
    return draw(st.sampled_from(_VIEWS))(pixels)


@st.composite
def _blits(draw, kinds):
    pictures = draw(st.lists(_pictures(kinds), min_size=1, max_size=3))
    rows = draw(st.lists(st.tuples(st.integers(0, len(pictures) - 1), _PLACE, _PLACE), max_size=6))
    near = draw(_SEEDS).integers((0, -6, -6), (len(pictures), 24, 24), (draw(st.integers(0, 5)), 3))
    columns = np.array([*rows, *near], np.int32).reshape(-1, 3).T
    return Blits(Images(pictures), *columns, draw(st.none() | st.none() | _RECTS))


def frames(*kinds):
    """Frames of "indexed" art, of full-colour art that is a "cutout" or "soft", or of a mixture."""
    draws = st.lists(_blits(kinds) | st.builds(Fill, _RECTS, st.integers(0, 255)), min_size=1, max_size=5)
    return st.builds(Frame, st.integers(1, 41), st.integers(1, 41), palettes(), draws)
