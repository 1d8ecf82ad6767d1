"""A tile layer's global ids, in every encoding."""

import base64
import zlib
from typing import Any

import numpy as np
import zstandard

from engine.content.problems import ReadError
from engine.core.data import Cells, Record
from engine.graphics.as_tiled import CHUNK
from workbench.importers.levels import MAX_CELLS, require_cells, well_formed, within

FLIP_H, FLIP_V, FLIP_D, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
ID_MASK = TURN_120 - 1

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in cells."""


def _unpacked(text: str, compression: str, size: int) -> bytes:
    """At most a byte more than `size`."""
    try:
        packed = base64.b64decode(text)
        if compression in ("zlib", "gzip"):
            return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, size + 1)
        if compression == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        raise ReadError(f"A layer's tiles are damaged ({error}).") from None
    if compression:
        raise ReadError(f"Tiled has no compression “{compression[:40]}”.")
    return packed


def _decoded(data: Any, layer: Record, width: int, height: int) -> Cells:
    if isinstance(data, str) and layer.get("encoding") == "base64":
        raw = _unpacked(data, layer.get("compression") or "", width * height * 4)
        gids = np.frombuffer(raw + bytes(-len(raw) % 4), "<u4")
    else:
        gids = np.array(data.strip().rstrip(",").split(",") if isinstance(data, str) else data, np.uint32)
    if gids.size != width * height:
        amount = "more" if gids.size > width * height else f"only {gids.size:,}"
        raise ReadError(
            f"The layer “{layer.get('name', '')}” should have {width}×{height} tiles, but has {amount}."
        )
    return gids.reshape(height, width)


class Grid:
    """A layer's tiles as blocks, each trimmed to its tiles, with its corner."""

    def __init__(self, layer: Record, infinite: bool, layers: int) -> None:
        self._blocks: list[tuple[int, int, Cells]] = []
        empty = infinite and not str(layer.get("data") or "").strip()
        cells = 0
        for part in layer.get("chunks") or ([] if empty else [layer]):
            with well_formed(part):
                width, height = int(part["width"]), int(part["height"])
                require_cells(width, height, 1)
                within((cells := cells + width * height) * layers, 0, MAX_CELLS, "The number of cells")
                gids = _decoded(part["data"], layer, width, height)
                rows, columns = (np.flatnonzero(gids.any(axis)).tolist() for axis in (1, 0))
                if rows:
                    x, y = int(part.get("x", 0)) + columns[0], int(part.get("y", 0)) + rows[0]
                    self._blocks.append((x, y, gids[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]))

    def boxes(self) -> list[Box]:
        return [(x, y, x + gids.shape[1], y + gids.shape[0]) for x, y, gids in self._blocks]

    def within(self, box: Box) -> Cells:
        whole = np.zeros((box[3] - box[1], box[2] - box[0]), np.uint32)
        for x, y, gids in self._blocks:
            left, top = x - box[0], y - box[1]
            part = gids[max(-top, 0) :, max(-left, 0) :]
            place = whole[max(top, 0) :, max(left, 0) :][: part.shape[0], : part.shape[1]]
            place[:] = part[: place.shape[0], : place.shape[1]]
        return whole


def whole_chunks(grids: list[Grid]) -> Box:
    """The part of an infinite map that Tiled draws."""
    boxes = [box for grid in grids for box in grid.boxes()] or [(0, 0, 1, 1)]
    left, top, right, bottom = zip(*boxes, strict=True)
    x, y = (min(side) // CHUNK * CHUNK for side in (left, top))
    return x, y, -(-max(right) // CHUNK) * CHUNK, -(-max(bottom) // CHUNK) * CHUNK
