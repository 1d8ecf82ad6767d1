import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.content.kinds.flow import TRANSITIONS
from engine.flow.transitions import Transition
from engine.graphics.compositor import compose
from engine.hosts.blitter import Blitter
from tests.engine.frames import frames
from tests.engine.hosts.test_blitter import blitted


@given(frames("indexed", "cutout"), st.sampled_from(list(TRANSITIONS)[1:]), st.integers(0, 255))
def test_a_transition_shows_in_a_window_exactly_as_it_is_hashed_whatever_the_art(frame, style, color):
    blitter, shown = Blitter(), [Transition(style, color, 3, "", age).over(frame) for age in range(6)]
    for each in shown:
        np.testing.assert_array_equal(blitted(blitter, each), compose(each))
    np.testing.assert_array_equal(compose(shown[0]), compose(frame))
    assert (compose(shown[3]) == frame.palette[color]).all()
