"""The two looks of the box: in the game's theme, or in its pixel font. Both work in the frame's pixels."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from engine.core.pack import Pack
from engine.graphics.art import font_of
from engine.graphics.colors import Rgb, rgb_of
from engine.graphics.frame import Blits, Draw, Images, Rect, blit
from engine.interface.canvas import Stamp
from engine.interface.painter import painter_of
from engine.interface.theme import is_themed, theme_of
from engine.interface.widgets import Button, Icon, Label, Panel, State, Widget, scale_of
from engine.shell import pen

Plate: TypeAlias = Literal["page", "tag", "frame"]
_TEXT_SIZE = 23  # units
_LINE = 1.25  # sizes
_ROWS_OF_PIXEL_TEXT = 18  # a frame has room for at least so many


class Inks(NamedTuple):
    text: Rgb  # on a page
    quiet: Rgb
    light: Rgb  # on a tag or a button
    dull: Rgb
    selection: tuple[int, int, int, int]


@lru_cache(maxsize=128)
def _flat(width: int, height: int, color: tuple[int, ...]) -> Images:
    return Images([np.full((max(1, height), max(1, width), 4), color, np.uint8)])


def flat(rect: Rect, color: tuple[int, ...]) -> Draw:
    return blit(_flat(*rect[2:], color), *rect[:2])


@lru_cache(maxsize=64)
def _pixel_plate(width: int, height: int, fill: pen.Color, edge: pen.Color, zoom: int) -> Images:
    pixels = np.full((max(1, height), max(1, width), 4), edge, np.uint8)
    pixels[zoom:-zoom, zoom:-zoom] = fill
    for view in (pixels, pixels[::-1], pixels[:, ::-1], pixels[::-1, ::-1]):
        view[:zoom, :zoom] = 0
    return Images([pixels])


@lru_cache(maxsize=16)
def _pixel_arrow(zoom: int, up: bool) -> Images:
    shape = np.abs(np.arange(-2, 3)) <= np.arange(3)[:, None]
    pixels = (shape if up else shape[::-1])[..., None].astype(np.uint8) * np.array(pen.ACCENT, np.uint8)
    return Images([pixels.repeat(zoom, 0).repeat(zoom, 1)])


class PixelLook:
    """`line` is the height of a line of text, which all else is measured by. `dot` is its thinnest stroke."""

    smooth = False
    inks = Inks((240, 242, 255), pen.DIM[:3], pen.BRIGHT[:3], pen.DIM[:3], (84, 110, 220, 170))

    def __init__(self, pack: Pack, language: str, size: tuple[int, int]) -> None:
        self.size, self._font = size, font_of(pack, "", language)
        room = min(size[1] // _ROWS_OF_PIXEL_TEXT, size[0] // 28)
        self.dot = max(1, room // self._font.line_height)
        self.line = (self._font.line_height + 1) * self.dot

    def edges(self, text: str) -> list[int]:
        """Where each letter begins, and where the last ends."""
        return [each * self.dot for each in self._font.starts(f"{text}\u200b")]

    def width(self, text: str) -> float:
        return self._font.starts(f"{text}\u200b")[-1] * self.dot

    def lettering(self, text: str, color: Rgb) -> Stamp:
        ink = self._font.image(text, 1, None, 1, "left", 0).pixels[0]
        pixels = np.full((*ink.shape[:2], 4), (*color, 0), np.uint8)
        pixels[..., 3] = ink * np.uint8(255) if ink.ndim == 2 else ink[..., 3]
        return Stamp(pixels.repeat(self.dot, 0).repeat(self.dot, 1), 0, self.dot)

    def legible(self, color: Rgb) -> Rgb:
        return color

    def plate(self, rect: Rect, kind: Plate) -> list[Draw]:
        fill = pen.PANEL if kind == "page" else pen.HEADER
        return [blit(_pixel_plate(*rect[2:], fill, pen.EDGE, self.dot), *rect[:2])]

    def button(self, rect: Rect, state: State) -> list[Draw]:
        fill = pen.BAR if state & (State.FOCUS | State.CHOSEN) else pen.PANEL
        edge = pen.ACCENT if state & State.FOCUS else pen.GOOD if state & State.CHOSEN else pen.EDGE
        edge = pen.HEADER if state & State.DISABLED else edge
        return [blit(_pixel_plate(*rect[2:], fill, edge, self.dot), *rect[:2])]

    def arrow(self, x: int, y: int, up: bool = False) -> list[Draw]:
        """By its middle."""
        return [blit(_pixel_arrow(self.dot, up), x - 2 * self.dot, y - self.dot)]


class ThemedLook:
    smooth = True

    def __init__(self, pack: Pack, language: str, size: tuple[int, int]) -> None:
        self.size, self._painter, self._scale = size, painter_of(pack, language), scale_of(size)
        self.line = max(4, round(_TEXT_SIZE * _LINE * self._scale))
        self.dot = max(1, round(self._scale))
        colors = {name: rgb_of(code) for name, code in theme_of(pack)["colors"].items()}
        red, green, blue = ((a + b) // 2 for a, b in zip(colors["ink"], colors["muted"], strict=True))
        self.inks = Inks(
            colors["ink"], (red, green, blue), colors["text"], colors["muted"], (*colors["magic"], 130)
        )
        self._light_page = sum(colors["parchment"]) > 3 * 128

    def edges(self, text: str) -> list[int]:
        return [round(each * _TEXT_SIZE * self._scale) for each in self._painter.typeface.edges(text)]

    def width(self, text: str) -> float:
        return self._painter.typeface.width(text) * _TEXT_SIZE * self._scale

    def _painted(self, widget: Widget) -> list[Draw]:
        return self._painter.paint([widget], self._scale)

    def _units(self, rect: Rect) -> tuple[float, float, float, float]:
        x, y, width, height = (each / self._scale for each in rect)
        return x, y, width, height

    def lettering(self, text: str, color: Rgb) -> Stamp:
        box = self._units((0, 0, round(self.width(text)) + self.line, self.line))
        [draw] = self._painted(Label(box, text, _TEXT_SIZE, "left", color=color, outline=False))
        assert isinstance(draw, Blits)
        return Stamp(draw.images.pixels[0], int(draw.x[0]), int(draw.y[0]))

    def legible(self, color: Rgb) -> Rgb:
        """As dark as it must be on parchment."""
        light = (color[0] * 3 + color[1] * 6 + color[2]) // 10
        red, green, blue = (each * 100 // max(100, light) for each in color)
        return (red, green, blue) if self._light_page else color

    def plate(self, rect: Rect, kind: Plate) -> list[Draw]:
        return self._painted(Panel(self._units(rect), "tooltip" if kind == "tag" else "card"))

    def button(self, rect: Rect, state: State) -> list[Draw]:
        return self._painted(Button(self._units(rect), state=state))

    def arrow(self, x: int, y: int, up: bool = False) -> list[Draw]:
        side = self.line * 2 // 3
        box = self._units((x - side // 2, y - side // 2, side, side))
        return self._painted(Icon(box, "up" if up else "down", "gold"))


Look: TypeAlias = PixelLook | ThemedLook


@lru_cache(maxsize=4)
def look_of(pack: Pack, language: str, size: tuple[int, int]) -> Look:
    return (ThemedLook if is_themed(pack) else PixelLook)(pack, language, size)
