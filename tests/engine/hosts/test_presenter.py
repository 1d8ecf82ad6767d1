"""The presenter on a real GL context, by its way for GPUs and by its way for software GL."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.graphics.compositor import compose
from engine.graphics.presenter import fit
from tests.engine.frames import frames
from tests.engine.presenting import presenting

SIZES = st.tuples(st.integers(1, 170), st.integers(1, 170))


@pytest.fixture(params=["shaders", "software"])
def present(request, gl):
    return presenting(software=request.param == "software")


@given(frame=frames("indexed") | frames("indexed", "cutout"), scale=st.integers(1, 5), data=st.data())
def test_the_window_shows_the_compositors_pixels_enlarged_between_black_bars(present, frame, scale, data):
    spare = data.draw(st.sampled_from([(0, 0), (0, 1), (7, 0), (0, 30)]))
    picture = compose(frame)[..., :3].repeat(scale, 0).repeat(scale, 1)
    expected = np.pad(picture, [(side // 2, side - side // 2) for side in (*spare, 0)])
    np.testing.assert_array_equal(present(frame, expected.shape[1::-1]), expected)


@given(frame=frames("indexed") | frames("indexed", "cutout"), size=SIZES)
def test_in_a_window_of_any_size_each_pixel_is_the_one_under_its_centre(present, frame, size):
    x, y, width, height = fit((frame.width, frame.height), size)
    seen, picture = present(frame, size), compose(frame)[..., :3]
    inside = seen[y : y + height, x : x + width]

    def under(old, new):
        """A centre that lies on an edge may go either way."""
        return [((np.arange(new) + 0.5) * old / new + slack).astype(int) for slack in (-0.005, 0.005)]

    matches = [
        (inside == picture[rows][:, columns]).all(axis=2)
        for rows in under(frame.height, height)
        for columns in under(frame.width, width)
    ]
    assert np.any(matches, axis=0).all()
    inside[:] = 0
    assert not seen.any()


@pytest.mark.parametrize(
    ("window", "rect"),
    [
        ((960, 600), (0, 0, 960, 600)),
        ((1001, 777), (20, 88, 960, 600)),
        ((480, 400), (0, 50, 480, 300)),
        ((160, 300), (0, 100, 160, 100)),
        ((1, 1), (0, 0, 1, 1)),
    ],
)
def test_the_game_is_centred_and_enlarged_by_whole_pixels_once_it_can_double(window, rect):
    assert fit((320, 200), window) == rect
