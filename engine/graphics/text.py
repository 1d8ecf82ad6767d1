"""Text as images, from a font's baked glyphs."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.core.data import Pixels, Record
from engine.graphics.frame import Images
from engine.text.breaks import SPACES, wrapped

_MAX_CHARACTERS = 2000  # more than a screen can show
_LARGEST = 4096  # pixels each way; what lies beyond is on no screen


class Glyph(NamedTuple):
    ink: Pixels  # how much of each pixel it covers, up to 255
    left: int
    top: int
    advance: int


def _glyphs(font: Record, baseline: int) -> dict[str, Glyph]:
    """`pixels` is a strip of every glyph in the order of `characters`, each as wide as `widths` says."""
    ends = np.cumsum(font["widths"], dtype=np.int32).tolist()
    return {
        character: Glyph(font["pixels"][:, start:end], left, max(0, baseline - font["baseline"]), advance)
        for character, start, end, left, advance in zip(
            font["characters"],
            [0, *ends],
            ends,
            font["lefts"].tolist(),
            font["advances"].tolist(),
            strict=False,
        )
    }


class Font:
    """Each glyph comes from the first of `faces` that has it, or else from `built_in`, on one baseline.

    The spacing is that of `font`, which is among the faces if there are any. `palette` colours smooth text.
    """

    def __init__(
        self, font: Record, built_in: Record, palette: Pixels | None = None, faces: Sequence[Record] = ()
    ) -> None:
        self._faces = faces = faces or [font]  # holding them keeps their ids from being used again
        baseline = max(each["baseline"] for each in faces)
        own: dict[str, Glyph] = {}
        for face in reversed(faces):
            own |= _glyphs(face, baseline)
        self.own = frozenset(own)
        self._glyphs = _glyphs(built_in, baseline) | own
        space = self._glyphs[" "]
        for character, width in SPACES.items():
            self._glyphs[character] = Glyph(space.ink[:, :0], 0, 0, math.ceil(space.advance * width))
        self._missing = self._glyphs["\ufffd"]
        self._kerning: dict[str, int] = font["kerning"]
        self._palette = palette if any(each["smooth"] for each in faces) else None
        self._height: int = font["pixels"].shape[0] + baseline - font["baseline"]
        self.line_height: int = font["line_height"] + baseline - font["baseline"]
        self.size = lru_cache(maxsize=16384)(self._size)
        self.image = lru_cache(maxsize=256)(self._image)

    def has(self, character: str) -> bool:
        return character in self._glyphs

    def _placed(self, line: str) -> Iterator[tuple[int, Glyph]]:
        x, before = 0, ""
        for character in line:
            glyph = self._glyphs.get(character, self._missing)
            x += self._kerning.get(before + character, 0)
            yield x, glyph
            x, before = x + glyph.advance, character

    def starts(self, line: str) -> list[int]:
        """Where each character begins."""
        return [x for x, _ in self._placed(line)]

    def width(self, line: str) -> int:
        return max((x + max(g.advance, g.left + g.ink.shape[1]) for x, g in self._placed(line)), default=0)

    def lines(self, text: str, wrap: int = 0) -> list[str]:
        """With a `wrap` of 0, lines stay whole."""
        text = text[:_MAX_CHARACTERS]
        return wrapped(text, self.width, wrap) if wrap else text.split("\n")

    def _size(self, text: str, scale: int = 1, wrap: int = 0) -> tuple[int, int]:
        lines = self.lines(text, wrap // scale)
        bottoms = (glyph.top + glyph.ink.shape[0] for _, glyph in self._placed(lines[-1]) if glyph.ink.any())
        height = (len(lines) - 1) * self.line_height + max([self._height, *bottoms])
        return max(map(self.width, lines)) * scale, height * scale

    def _image(self, text: str, color: int, shadow: int | None, scale: int, align: str, wrap: int) -> Images:
        """Index 0 cannot be blitted, so see `solid_index` for the colours to pass."""
        width, height = (min(side, _LARGEST // scale) for side in self.size(text, 1, wrap // scale))
        ink = np.zeros((height + 1, width + 1), np.uint8)
        for number, line in enumerate(self.lines(text, wrap // scale)):
            start = max(0, aligned(width - self.width(line), align))
            for x, glyph in self._placed(line):
                _stamp(ink, glyph.ink, max(0, start + x + glyph.left), number * self.line_height + glyph.top)
        under = np.zeros_like(ink)
        if shadow is not None:
            under[1:, 1:] = ink[:-1, :-1]
        if self._palette is None:
            pixels = np.where(ink, color, np.where(under, shadow or 0, 0)).astype(np.uint8)
        else:
            pixels = _blended(ink, self._palette[color], under, self._palette[shadow or 0])
        return Images([pixels.repeat(scale, 0).repeat(scale, 1)])


def _stamp(onto: Pixels, ink: Pixels, x: int, y: int) -> None:
    area = onto[y : y + ink.shape[0], x : x + ink.shape[1]]
    np.maximum(area, ink[: area.shape[0], : area.shape[1]], out=area)


def _blended(ink: Pixels, color: Pixels, under: Pixels, shadow: Pixels) -> Pixels:
    top = ink.astype(np.int32)[..., None]
    below = under.astype(np.int32)[..., None] * (255 - top) // 255
    mixed = (top * color[:3] + below * shadow[:3]) // np.maximum(top + below, 1)
    return np.concatenate([mixed, top + below], axis=2).astype(np.uint8)


def aligned(room: int, align: str) -> int:
    """How far to move something that has `room` to spare."""
    return {"left": 0, "center": room // 2, "right": room}[align]


def solid_index(color: int, palette: Pixels) -> int:
    """`color`, or for the transparent colour 0, the other colour that is nearest to it."""
    if color:
        return color
    return 1 + int(np.abs(palette[1:].astype(np.int32) - palette[0]).sum(axis=1).argmin())
