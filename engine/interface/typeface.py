"""Smooth text at any size: measuring it, fitting it to a box, and filling its baked curves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.core.data import Record
from engine.interface.raster import Edges, flattened
from engine.text.breaks import SPACES, widest_piece, wrapped

EM = 1024
"""A glyph's units to a size."""
LINE, BASELINE = 1.2, 0.95  # in sizes
SMALLEST = 0.5
"""The share of its size that a label shrinks to before it is cut."""
_MOST_CHARACTERS = 2000
_SHRINK = 0.04
_LEAST_SPACE = 230  # or outlined words would touch
_CORNERS = np.array(
    [[[60, 0], [540, 0], [540, 700], [60, 700]], [[130, 70], [130, 630], [470, 630], [470, 70]]], np.float64
)
_MISSING = np.stack([_CORNERS, np.roll(_CORNERS, -1, axis=1)], axis=2).reshape(-1, 2, 2)
_MISSING_ADVANCE = 600


class Fit(NamedTuple):
    size: float
    lines: tuple[str, ...]
    broken: bool = False
    """Whether a word had to be broken."""
    cut: bool = False


class _Glyph(NamedTuple):
    face: Record
    number: int
    advance: int
    kerned: int  # its row in the face's kerning, or -1


class Typeface:
    """Each glyph comes from the first of `faces` that has it."""

    def __init__(self, faces: Sequence[Record]) -> None:
        self._faces = faces
        self._glyph = lru_cache(maxsize=None)(self._find)
        self._edges = lru_cache(maxsize=4096)(self._flatten)
        self._starts = lru_cache(maxsize=4096)(self._place)
        self.fit = lru_cache(maxsize=1024)(self._fit)

    def _find(self, character: str) -> _Glyph | None:
        if character in SPACES and (space := self._glyph(" ")):
            return space._replace(advance=int(space.advance * SPACES[character]), kerned=-1)
        for face in self._faces:
            if (number := face["characters"].find(character)) >= 0:
                advance = max(int(face["advances"][number]), _LEAST_SPACE * (character == " "))
                return _Glyph(face, number, advance, face["kerned"].find(character))
        return None

    def lacks(self, text: str) -> str:
        return "".join(each for each in dict.fromkeys(text) if each != "\n" and not self._glyph(each))

    def _place(self, line: str) -> list[int]:
        """Where each character begins, and where the last ends."""
        starts, x, before = [], 0, None
        for glyph in map(self._glyph, line):
            if glyph and before and glyph.face is before.face and min(glyph.kerned, before.kerned) >= 0:
                x += int(glyph.face["kerning"][before.kerned, glyph.kerned])
            starts.append(x)
            x, before = x + (glyph.advance if glyph else _MISSING_ADVANCE), glyph
        return [*starts, x]

    def edges(self, line: str) -> list[float]:
        """Where each character begins, and where the last ends, in sizes."""
        return [each / EM for each in self._starts(line)]

    def width(self, line: str) -> float:
        """In sizes."""
        return self._starts(line)[-1] / EM

    def lines(self, text: str, size: float, wrap: float) -> list[str]:
        text = text[:_MOST_CHARACTERS]
        return wrapped(text, self.width, wrap / size + 1e-6) if wrap else text.split("\n")

    def _fit(self, text: str, size: float, width: float, height: float, wrap: bool) -> Fit:
        """One line may be a little taller than its box, since its letters are not."""
        text = text[:_MOST_CHARACTERS]
        widest = widest_piece(text, self.width) if wrap else max(map(self.width, text.split("\n")))
        small, lines = size, [text]
        for step in range(round((1 - SMALLEST) / _SHRINK) + 1):
            small = size * (1 - step * _SHRINK)
            lines = self.lines(text, small, width * wrap)
            if widest * small <= width + 1e-6 and len(lines) <= _room(height, small):
                return Fit(small, tuple(lines))
        kept = [self._cut(line, width / small) for line in lines[: max(1, _room(height, small))]]
        if len(kept) < len(lines):
            kept[-1] = self._cut(f"{kept[-1].removesuffix('…')}…", width / small)
        return Fit(small, tuple(kept), wrap and widest * small > width, kept != lines)

    def _cut(self, line: str, room: float) -> str:
        if self.width(line) <= room + 1e-6:
            return line
        ends = self._starts(line)[1:]
        return line[: sum(end / EM <= room - self.width("…") for end in ends)].rstrip() + "…"

    def _flatten(self, character: str, steps: int) -> Edges:
        if not (glyph := self._glyph(character)):
            return _MISSING
        start, end = glyph.face["ends"][glyph.number : glyph.number + 2]
        return flattened(glyph.face["curves"][start:end].astype(np.float64), steps)

    def outline(self, line: str, size: float, x: float, baseline: float) -> Edges:
        """In pixels, for a `size` in pixels."""
        glyphs = [self._edges(each, 3 if size < 40 else 6) for each in line]
        edges = np.concatenate([np.zeros((0, 2, 2)), *glyphs])
        edges[..., 0] += np.repeat(self._starts(line)[:-1], list(map(len, glyphs)))[:, None]
        return edges * (size / EM, -size / EM) + (x, baseline)


def _room(height: float, size: float) -> int:
    """How many lines fit."""
    return int((height / size + LINE - 1) / LINE + 1e-6)
