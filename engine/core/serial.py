"""Plain data with arrays in it, as bytes that are the same on every machine."""

import hashlib
import json
from typing import Any

import numpy as np

from engine.core.deferred import Deferred

_ARRAY = "$array"


def to_bytes(value: Any) -> bytes:
    """A line of JSON, then the little-endian contents of the arrays that it describes."""
    blobs: list[bytes] = []

    def describe(array: np.ndarray[Any, Any] | Deferred) -> dict[str, Any]:
        if isinstance(array, Deferred):
            return dict(array)
        little = array.astype(array.dtype.newbyteorder("<"), copy=False)
        blobs.append(little.tobytes())
        return {_ARRAY: little.dtype.str, "shape": array.shape}

    text = json.dumps(value, default=describe, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return b"".join([text.encode(), b"\n", *blobs])


def from_bytes(content: bytes) -> Any:
    """Raises ValueError if the bytes are cut short or are not ours."""
    text = content[: content.index(b"\n")]
    offset = len(text) + 1

    def restore(fields: dict[str, Any]) -> Any:
        nonlocal offset
        if not isinstance(fields.get("shape"), list) or _ARRAY not in fields:
            return fields
        count = int(np.prod(fields["shape"], dtype=np.int64))
        array = np.frombuffer(content, fields[_ARRAY], count, offset).reshape(fields["shape"]).copy()
        offset += array.nbytes
        return array

    try:
        return json.loads(text, object_hook=restore)
    except (TypeError, OverflowError, RecursionError) as error:
        raise ValueError(error) from None


def digest(value: Any) -> str:
    return hashlib.sha256(to_bytes(value)).hexdigest()
