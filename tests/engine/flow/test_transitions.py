"""A fade looks the same whatever kind of art is under it."""

import numpy as np
import pytest

from engine.flow.transitions import Transition
from engine.graphics.compositor import compose
from engine.graphics.frame import Frame, Images, blit


@pytest.mark.parametrize("age", range(0, 17, 2))
def test_full_colour_art_fades_as_indexed_art_does(age):
    chance = np.random.default_rng(age)
    palette, art = chance.integers(0, 256, (256, 4), np.uint8), chance.integers(1, 256, (70, 150), np.uint8)
    palette[:, 3] = 255
    indexed, full = (
        compose(Transition("fade", 7, 8, "", age).over(Frame(150, 70, palette, [blit(Images([each]), 0, 0)])))
        for each in (art, palette[art])
    )
    assert np.abs(indexed.astype(int) - full).max() <= 1
    assert (full == palette[7]).all() == (age == 8)
