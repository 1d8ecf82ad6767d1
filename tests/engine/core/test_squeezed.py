import lzma

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from engine.core import serial
from engine.core.data import GameError
from engine.core.pack import Pack
from engine.core.squeezed import squeeze, unsqueeze

TYPES = st.sampled_from(["u1", "i1", "<i2", ">i2", "<i4", "<u4", "<i8", "<f4", "?"])


def squeezed(pack):
    return squeeze(pack, lambda name, data: lzma.compress(data, preset=0))


@given(st.lists(arrays(TYPES, array_shapes(min_side=0, max_dims=4, max_side=6)), max_size=6))
def test_a_squeezed_pack_comes_back_bit_for_bit(some):
    pack = Pack({"sprite": {"é": {"arrays": some, "number": 1.5}}})
    assert serial.to_bytes(unsqueeze(squeezed(pack)).content) == serial.to_bytes(pack.content)


@given(st.data())
def test_one_that_is_cut_short_is_refused(data):
    content = squeezed(Pack({"sound": {"a": {"samples": np.arange(500, dtype=np.int16)}}}))
    with pytest.raises(GameError):
        unsqueeze(content[: data.draw(st.integers(0, len(content) - 1))])
