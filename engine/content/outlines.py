"""Baking glyphs as curves, which `engine.interface.typeface` fills at any size."""

from functools import lru_cache

import numpy as np
import uharfbuzz as hb

from engine.content.faces import Face
from engine.core.data import Record
from engine.interface.typeface import EM

_FIGURES = {"lnum": True, "tnum": True}  # of one height and width, so that a count does not jitter
_FARTHEST = 4 * EM
_Point = tuple[float, float]


class _Pen:
    """Makes a cubic curve of every segment."""

    def __init__(self) -> None:
        self.numbers: list[float] = []
        self._start = self._at = (0.0, 0.0)

    def moveTo(self, point: _Point) -> None:
        self._start = self._at = point

    def curveTo(self, first: _Point, second: _Point, end: _Point) -> None:
        self.numbers += (*self._at, *first, *second, *end)
        self._at = end

    def lineTo(self, end: _Point) -> None:
        self.curveTo(self._at, end, end)

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        if self._at != self._start:
            self.lineTo(self._start)


@lru_cache(maxsize=32768)
def _glyph(face: Face, character: str, em: int) -> tuple[np.typing.NDArray[np.int16], int]:
    number = face.font.get_nominal_glyph(ord(character))
    if "0" <= character <= "9":
        line = hb.Buffer()
        line.add_str(character)
        line.guess_segment_properties()
        hb.shape(face.font, line, _FIGURES)
        number = line.glyph_infos[0].codepoint
    pen = _Pen()
    face.font.draw_glyph_with_pen(number, pen)
    curves = np.rint(np.array(pen.numbers).reshape(-1, 4, 2) * em / face.units).clip(-_FARTHEST, _FARTHEST)
    return curves.astype(np.int16), min(face.font.get_glyph_h_advance(number) * em // face.units, _FARTHEST)


@lru_cache(maxsize=64)
def bake(face: Face, wanted: frozenset[str], percent: int = 100) -> Record:
    """Those of the `wanted` characters that the face has, enlarged to `percent`."""
    characters, em = sorted(filter(face.has, wanted)), EM * percent // 100
    glyphs = [_glyph(face, each, em) for each in characters]
    pairs = face.kerning(each for each in characters if not each.isdigit())
    kerned = {each: number for number, each in enumerate(sorted(set("".join(pairs))))}
    kerning = np.zeros((len(kerned), len(kerned)), np.int16)
    for pair, shift in pairs.items():
        kerning[kerned[pair[0]], kerned[pair[1]]] = max(-EM, min(shift * em // face.units, EM))
    return {
        "characters": "".join(characters),
        "curves": np.concatenate([np.zeros((0, 4, 2), np.int16), *(curves for curves, _ in glyphs)]),
        "ends": np.cumsum([0, *(len(curves) for curves, _ in glyphs)], dtype=np.int32),
        "advances": np.array([advance for _, advance in glyphs], np.int32),
        "kerned": "".join(kerned),
        "kerning": kerning,
        "fallbacks": [],
        "regional": {},
    }
