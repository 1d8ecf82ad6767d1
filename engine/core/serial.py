"""Plain data with arrays in it, as bytes that are the same on every machine."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.core.deferred import Deferred

_ARRAY = "$array"


def taken_apart(value: Any) -> tuple[bytes, list[NDArray[Any]]]:
    """A line of JSON, and the little-endian arrays that it describes, in order."""
    arrays: list[NDArray[Any]] = []

    def describe(array: NDArray[Any] | Deferred) -> dict[str, Any]:
        if isinstance(array, Deferred):
            return dict(array)
        arrays.append(little := array.astype(array.dtype.newbyteorder("<"), copy=False))
        return {_ARRAY: little.dtype.str, "shape": array.shape}

    text = json.dumps(value, default=describe, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return text.encode(), arrays


def put_together(text: bytes, take: Callable[[np.dtype[Any], tuple[int, ...]], NDArray[Any]]) -> Any:
    """The reverse. `take` gives the next array."""

    def restore(fields: dict[str, Any]) -> Any:
        if not isinstance(fields.get("shape"), list) or _ARRAY not in fields:
            return fields
        return take(np.dtype(fields[_ARRAY]), tuple(fields["shape"]))

    try:
        return json.loads(text, object_hook=restore)
    except (TypeError, OverflowError, RecursionError) as error:
        raise ValueError(error) from None


def to_bytes(value: Any) -> bytes:
    """A line of JSON, then the contents of the arrays that it describes."""
    text, arrays = taken_apart(value)
    return b"".join([text, b"\n", *(each.tobytes() for each in arrays)])


def from_bytes(content: bytes) -> Any:
    """Raises ValueError if the bytes are cut short or are not ours."""
    text = content[: content.index(b"\n")]
    offset = len(text) + 1

    def take(dtype: np.dtype[Any], shape: tuple[int, ...]) -> NDArray[Any]:
        nonlocal offset
        array = (
            np.frombuffer(content, dtype, int(np.prod(shape, dtype=np.int64)), offset).reshape(shape).copy()
        )
        offset += array.nbytes
        return array

    return put_together(text, take)


def digest(value: Any) -> str:
    return hashlib.sha256(to_bytes(value)).hexdigest()


def json_fault(error: json.JSONDecodeError) -> str:
    """Why a text is not JSON, with the slips of those who type it put into plain words."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "it is empty"
    if after.startswith(("//", "/*", "#")):
        return "JSON cannot have comments"
    if "trailing comma" in error.msg or (before.endswith(",") and after.startswith(("]", "}"))):
        return "a comma is left before a closing bracket"
    if after.startswith(("'", "“", "”", "„")):
        return 'text goes between straight double quotes, as in "this"'
    return error.msg.removesuffix(" at")
