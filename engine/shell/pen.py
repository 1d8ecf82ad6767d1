"""Boxes and text in the shell's own colours, which owe nothing to a game's palette or its fades."""

from functools import lru_cache

import numpy as np

from engine.core.data import Pixels
from engine.core.pack import Pack
from engine.graphics.art import Memo, font_of
from engine.graphics.frame import Draw, Images, Rect, blit
from engine.graphics.text import Font, aligned

Color = tuple[int, int, int, int]
PANEL, HEADER, EDGE = (18, 20, 36, 240), (34, 38, 68, 255), (88, 98, 156, 255)
BAR, TRACK = (54, 64, 124, 255), (10, 11, 22, 255)
BRIGHT, TEXT, DIM = (255, 255, 255, 255), (200, 206, 230, 255), (124, 131, 168, 255)
ACCENT, GOOD, ALARM = (255, 204, 84, 255), (96, 208, 140, 255), (255, 112, 104, 255)

_fonts = Memo(4)


def _enlarged(pixels: Pixels, scale: int) -> Images:
    return Images([pixels.repeat(scale, 0).repeat(scale, 1)])


@lru_cache(maxsize=128)
def _box(width: int, height: int, color: Color, rounded: bool, scale: int) -> Images:
    pixels = np.full((height, width, 4), color, np.uint8)
    if rounded:
        pixels[[0, 0, -1, -1], [0, -1, 0, -1]] = 0
    return _enlarged(pixels, scale)


@lru_cache(maxsize=256)
def _lettering(font: Font, text: str, color: Color, scale: int) -> Images:
    ink = font.image(text, 1, None, 1, "left", 0).pixels[0]
    pixels = np.full((*ink.shape[:2], 4), color, np.uint8)
    pixels[..., 3] = ink * np.uint8(255) if ink.ndim == 2 else ink[..., 3]
    return _enlarged(pixels, scale)


@lru_cache(maxsize=256)
def _cut(font: Font, text: str, room: int) -> str:
    if font.width(text) <= room:
        return text
    text = text[: max(0, room)]
    while text and font.width(f"{text}…") > room:
        text = text[:-1]
    return f"{text.rstrip()}…" if text else ""


def scale_for(width: int, height: int) -> int:
    """How many of a frame's pixels make one of the shell's."""
    return max(1, min(width // 320, height // 180))


class Pen:
    def __init__(self, pack: Pack, language: str, width: int, height: int) -> None:
        self.scale = scale_for(width, height)
        self.width, self.height = -(-width // self.scale), -(-height // self.scale)
        self.draws: list[Draw] = []
        self.clip: Rect | None = None
        self._pack, self._language, plain = pack, language, pack["font"][""]
        self._plain = _fonts.get(plain, None, lambda: Font(plain, plain))

    def font(self, text: str) -> Font:
        """The built-in one, or the game's for a script that it lacks."""
        return self._plain if all(map(self._plain.has, text)) else font_of(self._pack, "", self._language)

    def _put(self, images: Images, x: int, y: int) -> None:
        s, clip = self.scale, self.clip
        area = (clip[0] * s, clip[1] * s, clip[2] * s, clip[3] * s) if clip else None
        self.draws.append(blit(images, x * s, y * s, area))

    def box(self, x: int, y: int, width: int, height: int, color: Color, rounded: bool = False) -> None:
        if width > 0 and height > 0:
            self._put(_box(width, height, color, rounded, self.scale), x, y)

    def plate(self, x: int, y: int, width: int, height: int, edge: Color = EDGE) -> None:
        self.box(x + 1, y + 1, width - 2, height - 2, PANEL)
        for at in (y, y + height - 1):
            self.box(x + 1, at, width - 2, 1, edge)
        for at in (x, x + width - 1):
            self.box(at, y + 1, 1, height - 2, edge)

    def shade(self, amount: float) -> None:
        """Darken the whole frame, in a few steps so that few pictures are made."""
        if level := round(amount * 3):
            self.box(0, 0, self.width, self.height, (4, 4, 14, 48 * level))

    def measure(self, text: str) -> int:
        return self.font(text).width(text)

    def text(self, text: str, x: int, y: int, room: int, color: Color, align: str = "left") -> int:
        """One line, cut short if it is wider than `room`. Returns its width."""
        font = self.font(text)
        text = _cut(font, text, room)
        images = _lettering(font, text, color, self.scale)
        width = images.pixels[0].shape[1] // self.scale - 1
        self._put(images, x + aligned(room - width, align), y)
        return width
