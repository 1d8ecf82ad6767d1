"""A tile layer as text, a row to a line. Both ways, each different tile is worked out once and numpy does the rest."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from engine.content.limits import MAX_MAP_SIDE
from engine.content.problems import ReadError
from engine.core.data import Cells
from engine.core.tiles import cell_name, parse_cell

_Words = NDArray[np.uint64]
_WORD = 8  # bytes, which hold the longest name of a tile
_SCATTER = 0x9E3779B97F4A7C15
_SLOT_BITS = 16
_STRETCH = 1 << 15  # characters at a time, so that the work stays in the processor's cache


def _slots(keys: _Words) -> NDArray[np.int64]:
    return (keys * np.uint64(_SCATTER) >> np.uint64(64 - _SLOT_BITS)).view(np.int64)


class _Table:
    """A function of arrays, from a function of integers. Keys share slots, as in a processor's cache."""

    def __init__(self, function: Callable[[int], int], dtype: type) -> None:
        self._function = function
        self._keys = np.zeros(1 << _SLOT_BITS, np.uint64)
        self._values: NDArray[np.unsignedinteger] = np.zeros(1 << _SLOT_BITS, dtype)
        self._values[0] = function(0)

    def __call__(self, keys: _Words) -> NDArray[np.unsignedinteger]:
        slots = _slots(keys)
        values, missed = self._values.take(slots), np.flatnonzero(self._keys.take(slots) != keys)
        if missed.size:
            new = np.array(sorted(set(keys[missed].tolist())), np.uint64)
            found = np.array([self._function(key) for key in new.tolist()], values.dtype)
            values[missed] = found[np.searchsorted(new, keys[missed])]
            places, chosen = np.unique(_slots(new), return_index=True)
            self._keys[places], self._values[places] = new[chosen], found[chosen]
        return values


def _word(cell: int) -> int:
    return int.from_bytes(cell_name(cell).encode(), "little")


def _cell(word: int) -> int:
    return parse_cell(word.to_bytes(_WORD, "little").rstrip(b"\0").decode())


def grid_rows(cells: Cells) -> list[str]:
    words, rows = _Table(_word, np.uint64), []
    step = max(1, _STRETCH // 2 // max(1, cells.shape[1]))
    for top in range(0, len(cells), step):
        band = cells[top : top + step]
        spaced = np.empty(band.size, [("name", "<u8"), ("space", "u1")])
        spaced["name"], spaced["space"] = words(band.astype(np.uint64).ravel()), ord(" ")
        by_row = spaced.reshape(band.shape)
        rows += [row.tobytes().translate(None, b"\0")[:-1].decode() for row in by_row]
    return rows


def read_grid(text: str, first_line: int) -> Cells:
    """Raises ReadError."""
    try:
        return _as_written(text)
    except (KeyError, ValueError):
        return _as_typed(text, first_line)


def _as_written(text: str) -> Cells:
    """Raises KeyError or ValueError unless it is as `grid_rows` gives it, with each line ended."""
    cells, blocks, start = _Table(_cell, np.uint32), [], 0
    while start < len(text):
        end = text.index("\n", min(start + _STRETCH, len(text) - 1)) + 1
        content = bytes(_WORD) + text[start:end].encode("ascii")
        letters = np.frombuffer(content, np.uint8, offset=_WORD)
        ends = letters == ord("\n")
        gaps = np.flatnonzero(ends | (letters == ord(" ")))
        row_ends, lengths = np.flatnonzero(ends), gaps.copy()
        lengths[1:] -= gaps[:-1] + 1
        if not 0 < lengths.min() <= lengths.max() <= _WORD or not letters.min():
            raise ValueError
        if (gaps.reshape(len(row_ends), -1)[:, -1] != row_ends).any():
            raise ValueError
        before = np.ndarray(len(letters), "<u8", content, strides=1)  # the word that ends at each letter
        words = before.take(gaps) >> ((_WORD - lengths) << 3).view(np.uint64)
        blocks.append(cells(words).reshape(len(row_ends), -1))
        start = end
    grid = np.concatenate(blocks, dtype=np.uint32)
    if max(grid.shape) > MAX_MAP_SIDE:
        raise ValueError
    return grid


def _as_typed(text: str, first_line: int) -> Cells:
    rows: list[Cells] = []
    for line, row in enumerate(text.split("\n"), first_line):
        if not (tokens := row.split(maxsplit=MAX_MAP_SIDE)):
            continue
        if len(tokens) > MAX_MAP_SIDE or len(rows) == MAX_MAP_SIDE:
            raise ReadError(f"A map is at most {MAX_MAP_SIDE} tiles wide and high.", line)
        if rows and len(tokens) != len(rows[0]):
            raise ReadError(f"This row has {len(tokens)} tiles, but the first has {len(rows[0])}.", line)
        try:
            rows.append(np.fromiter(map(parse_cell, tokens), np.uint32, len(tokens)))
        except KeyError as error:
            message = f"“{error.args[0][:40]}” is not a tile. Write one like A1 or C4h, or .. for none."
            raise ReadError(message, line) from None
    return np.stack(rows) if rows else np.zeros((0, 0), np.uint32)
