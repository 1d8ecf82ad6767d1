"""Text in a bitmap font."""

from functools import lru_cache

import numpy as np

from engine.core.data import Pixels, Record
from engine.graphics.frame import Images

_MAX_CHARACTERS = 2000  # more than a screen can show


class Font:
    def __init__(self, font: Record) -> None:
        glyphs = np.split(font["pixels"], np.cumsum(font["widths"], dtype=np.int32)[:-1], axis=1)
        self._glyphs: dict[str, Pixels] = dict(zip(font["characters"], glyphs, strict=True))
        self._missing = self._glyphs["\ufffd"]
        self.line_height: int = font["pixels"].shape[0]
        self.image = lru_cache(maxsize=256)(self._image)

    def _image(self, text: str, color: int, shadow: int | None, scale: int, align: str, wrap: int) -> Images:
        """Index 0 cannot be blitted, so see `solid_index` for the colours to pass."""
        paragraphs = text[:_MAX_CHARACTERS].split("\n")
        lines = [self._line(line) for each in paragraphs for line in self._wrapped(each, wrap // scale)]
        width = max(line.shape[1] for line in lines)
        ink = np.zeros((len(lines) * self.line_height + 1, width + 1), np.uint8)
        for number, line in enumerate(lines):
            x, y = aligned(width - line.shape[1], align), number * self.line_height
            ink[y : y + self.line_height, x : x + line.shape[1]] = line
        pixels = np.zeros_like(ink)
        if shadow is not None:
            pixels[1:, 1:] = ink[:-1, :-1] * np.uint8(shadow)
        pixels[ink != 0] = color
        return Images([pixels.repeat(scale, 0).repeat(scale, 1)])

    def _wrapped(self, text: str, width: int) -> list[str]:
        """Broken between words. With no width it stays whole."""
        first, *words = text.split(" ")
        lines = [first]
        for word in words:
            if width and self._line(f"{lines[-1]} {word}").shape[1] > width:
                lines.append(word)
            else:
                lines[-1] += f" {word}"
        return lines

    def _line(self, text: str) -> Pixels:
        nothing = np.zeros((self.line_height, 0), np.uint8)
        return np.hstack([nothing, *(self._glyphs.get(character, self._missing) for character in text)])


def aligned(room: int, align: str) -> int:
    """How far to move something that has `room` to spare."""
    return {"left": 0, "center": room // 2, "right": room}[align]


def solid_index(color: int, palette: Pixels) -> int:
    """`color`, or for the transparent colour 0, the other colour that is nearest to it."""
    if color:
        return color
    return 1 + int(np.abs(palette[1:].astype(np.int32) - palette[0]).sum(axis=1).argmin())
