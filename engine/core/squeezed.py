"""A pack in under half its usual size, for where it is downloaded each time. Packing so takes seconds.

Arrays of one type and layout are compressed together. Signed integers, which are mostly places and samples,
are stored column by column, each as its difference from the one above.
"""

import io
import lzma
from collections import defaultdict
from collections.abc import Callable
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.core import serial
from engine.core.data import GameError
from engine.core.pack import Pack

_MAGIC = b"playbench squeezed pack 1\n"
_TEXT = "text"


def _group(dtype: np.dtype[Any], shape: tuple[int, ...]) -> str:
    return f"{dtype.kind}{dtype.itemsize}-{len(shape)}-{min(shape[-1], 5) if shape else 0}"


def _differs(dtype: np.dtype[Any], shape: tuple[int, ...]) -> bool:
    return dtype.kind == "i" and len(shape) > 0


def squeeze(pack: Pack, compress: Callable[[str, bytes], bytes]) -> bytes:
    """`compress` is given each group's name and bytes, and makes an xz stream of them."""
    text, arrays = serial.taken_apart(pack.content)
    groups: dict[str, list[bytes]] = defaultdict(list, {_TEXT: [text]})
    for array in arrays:
        group = groups[_group(array.dtype, array.shape)]
        if _differs(array.dtype, array.shape):
            array = np.diff(array, axis=0, prepend=array.dtype.type(0)).T
        group.append(array.tobytes())
    streams = {name: compress(name, b"".join(parts)) for name, parts in groups.items()}
    return _MAGIC + serial.to_bytes({name: np.frombuffer(each, np.uint8) for name, each in streams.items()})


def unsqueeze(content: bytes) -> Pack:
    """It reads a pack's usual bytes too."""
    if not content.startswith(_MAGIC):
        return Pack.from_bytes(content)

    def take(dtype: np.dtype[Any], shape: tuple[int, ...]) -> NDArray[Any]:
        flat = np.frombuffer(groups[_group(dtype, shape)].read(prod(shape) * dtype.itemsize), dtype)
        if _differs(dtype, shape):
            return np.ascontiguousarray(flat.reshape(shape[::-1]).T.cumsum(0, dtype))
        return flat.reshape(shape).copy()

    try:
        streams = serial.from_bytes(content.removeprefix(_MAGIC))
        groups = {name: lzma.open(io.BytesIO(each)) for name, each in streams.items()}  # noqa: SIM115
        return Pack(serial.put_together(groups[_TEXT].read(), take))
    except (lzma.LZMAError, ValueError, KeyError, EOFError) as error:
        raise GameError(f"The game pack is damaged ({error}).") from None
