"""The GLB container, and the arrays in it."""

import json
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from engine.content.problems import ReadError
from engine.core.data import Record
from engine.models.model import Floats, Indexes

MAGIC = b"glTF"
MAX_ROWS = 3_000_000
_MOST_VALUES = 100_000_000
_JSON, _BINARY = b"JSON", b"BIN\0"
_NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


def damaged(cause: str) -> ReadError:
    return ReadError(f"It is not a whole glTF file ({cause}).")


@contextmanager
def guarded() -> Iterator[None]:
    """Turns what JSON of the wrong shape sets off into a ReadError."""
    try:
        with np.errstate(all="ignore"):
            yield
    except KeyError as error:
        raise damaged(f"“{error.args[0]}” is missing or not known") from None
    except (TypeError, ValueError, IndexError, AttributeError, ArithmeticError, RecursionError):
        raise damaged("a value is of the wrong kind or size") from None


def json_number(text: str) -> int | float:
    """JSON has one kind of number, so an index may be written as 2.0."""
    return int(value) if (value := float(text)).is_integer() and abs(value) < 2**53 else value


def from_glb(content: bytes) -> tuple[Record, bytes]:
    if content[:4] != MAGIC or content[4:8] != b"\2\0\0\0":
        raise ReadError("It is not a GLB file of glTF 2.0.")
    chunks, at = dict[bytes, bytes](), 12
    end = int.from_bytes(content[8:12], "little")
    while at < end and len(chunks) < 2:
        size, kind = int.from_bytes(content[at : at + 4], "little"), content[at + 4 : at + 8]
        if (at := at + 8 + size) > len(content) or kind in chunks:
            raise damaged("it ends too soon")
        chunks[kind] = content[at - size : at]
    try:
        return json.loads(chunks.get(_JSON, b"").rstrip(b"\0"), parse_float=json_number), chunks.get(
            _BINARY, b""
        )
    except (ValueError, RecursionError):
        raise damaged("its JSON cannot be read") from None


def to_glb(tree: Record, binary: bytes) -> bytes:
    body = b""
    for kind, chunk, filler in ((_JSON, json.dumps(tree).encode(), b" "), (_BINARY, binary, b"\0")):
        chunk += filler * (-len(chunk) % 4)
        body += struct.pack("<I", len(chunk)) + kind + chunk
    return MAGIC + struct.pack("<II", 2, 12 + len(body)) + body


class Asset:
    """A GLB file that names no other. Use it inside `guarded`."""

    def __init__(self, content: bytes) -> None:
        self.tree, self._binary = from_glb(content)
        self.notes: list[str] = []
        self._values_left = _MOST_VALUES

    def all(self, kind: str) -> list[Record]:
        return list(self.tree.get(kind, ()))

    def item(self, kind: str, index: int) -> Record:
        if not 0 <= index < len(self.tree.get(kind, ())):
            raise damaged(f"it has no number {index} among its {kind}")
        found: Record = self.tree[kind][index]
        return found

    def view(self, index: int) -> memoryview:
        view = self.item("bufferViews", index)
        if view["buffer"] or "uri" in self.item("buffers", 0):
            raise ReadError("It names other files. Import it, which brings them in.")
        start, length = view.get("byteOffset", 0), view["byteLength"]
        if not 0 <= start <= start + length <= len(self._binary):
            raise damaged("its data ends too soon")
        return memoryview(self._binary)[start : start + length]

    def _rows(self, place: Record, number: int, count: int, width: int) -> np.ndarray[Any, Any]:
        kind, view = np.dtype(_NUMBERS[number]), self.view(place["bufferView"])
        step = self.item("bufferViews", place["bufferView"]).get("byteStride") or kind.itemsize * width
        start = place.get("byteOffset", 0)
        if min(start, step) < 0 or start + step * (count - 1) + kind.itemsize * width > len(view):
            raise damaged("an accessor reaches past its data")
        return np.ndarray((count, width), kind, view, start, (step, kind.itemsize))

    def floats(self, index: int) -> Floats:
        """An accessor, with a row for each element."""
        accessor = self.item("accessors", index)
        count, width, number = accessor["count"], _WIDTHS[accessor["type"]], accessor["componentType"]
        self._values_left -= count * width
        if not 0 < count <= MAX_ROWS or self._values_left < 0:
            raise ReadError(f"It has an accessor of {count:,} items. The limit is {MAX_ROWS:,}.")
        values = np.zeros((count, width))
        if "bufferView" in accessor:
            values[:] = self._rows(accessor, number, count, width)
        if sparse := accessor.get("sparse"):
            some = min(sparse["count"], count)
            places = self._rows(sparse["indices"], sparse["indices"]["componentType"], some, 1)
            values[places[:, 0]] = self._rows(sparse["values"], number, some, width)
        if accessor.get("normalized"):
            values = np.maximum(values / np.iinfo(_NUMBERS[number]).max, -1)
        return np.nan_to_num(values, posinf=0, neginf=0)

    def indexes(self, index: int, limit: int) -> Indexes:
        values = self.floats(index).astype(np.int64)
        if not 0 <= values.min() <= values.max() < limit:
            raise damaged("an index is out of range")
        return values
