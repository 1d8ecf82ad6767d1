"""Turns widgets into draws, painting only what it has not painted lately."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Generic, TypeVar

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.frame import Blits, Draw, Images, blit
from engine.graphics.sheets import to_rgba
from engine.graphics.stills import palette_of
from engine.interface import marks, plates, rounds
from engine.interface.canvas import Stamp, Style
from engine.interface.parts import Sweep, parts_of
from engine.interface.pictures import paint_picture
from engine.interface.theme import CJK, STORYBOOK, theme_of
from engine.interface.typeface import LINE, Fit, Typeface
from engine.interface.widgets import Bar, Button, Icon, Label, Medallion, Panel, Picture, Ring, Veil, Widget
from engine.text.chains import chain
from engine.text.messages import default_language

T = TypeVar("T")
MOST_BYTES = 48 << 20
"""Of images, in each of a painter's two stores."""
READABLE = 0.7
"""A label that shrinks below this share of its size is a misfit."""
_ENTRY_BYTES = 4096  # what each entry counts for besides, so that small ones cannot pile up
_FADE_STEPS = 16
_VEIL = 256  # pixels each way in a veil's tile
_LARGEST = 8192
_Painted = tuple[Images, int, int]

_stills, _typefaces, _painters, _last = Memo(256), Memo(32), Memo(2), Memo(2)


def still(pixels: Pixels) -> Images:
    """A picture for a widget: the same object for the same array."""
    return _stills.get(pixels, None, lambda: Images([pixels]))


class _Store(Generic[T]):
    """Forgets the least used, to stay within `MOST_BYTES`. `lru_cache` counts only entries."""

    def __init__(self, weigh: Callable[[T], int]) -> None:
        self._weigh, self.bytes = weigh, 0
        self._kept: OrderedDict[Hashable, T] = OrderedDict()

    def find(self, key: Hashable) -> T | None:
        if (found := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return found

    def keep(self, key: Hashable, value: T) -> T:
        self._kept[key] = value
        self.bytes += self._weigh(value) + _ENTRY_BYTES
        while self.bytes > MOST_BYTES:
            self.bytes -= self._weigh(self._kept.popitem(last=False)[1]) + _ENTRY_BYTES
        return value


class Painter:
    """`palette` is for indexed pictures."""

    def __init__(self, theme: Record, typeface: Typeface, palette: Pixels) -> None:
        self._style, self.typeface, self._palette = Style(theme), typeface, palette
        self._placed = _Store[list[Blits]](lambda draws: sum(d.images.pixels[0].nbytes for d in draws))
        self._painted = _Store[_Painted](lambda painted: painted[0].pixels[0].nbytes)

    def paint(self, widgets: Iterable[Widget], scale: float) -> list[Draw]:
        """RGBA images, at `scale` pixels to a unit."""
        draws: list[Draw] = []
        for widget in widgets:
            if (found := self._placed.find((widget, scale))) is None:
                found = self._placed.keep((widget, scale), self._place(widget, scale))
            draws += found
        return draws

    def measure(self, text: str, size: float, wrap: float = 0) -> tuple[float, float]:
        """The width and height that a label needs, in units. With a `wrap` of 0, lines stay whole."""
        lines = self.typeface.lines(text, size, wrap)
        return max(map(self.typeface.width, lines)) * size, len(lines) * LINE * size

    def fit(self, label: Label) -> Fit:
        return self.typeface.fit(label.text, label.size, max(label.box[2], 1), label.box[3], label.wrap)

    def misfits(self, widgets: Iterable[Widget]) -> list[str]:
        """A sentence for each text that is cut, shrunk too far or lacks a glyph."""
        found = []
        for part in (part for widget in widgets for part in parts_of(widget, self.typeface)):
            if isinstance(part, Label) and part.text:
                fit, lacking = self.fit(part), self.typeface.lacks(part.text)
                if lacking:
                    found.append(f"“{part.text}” has no glyph for {' '.join(lacking)}.")
                elif fit.cut or fit.broken:
                    found.append(f"“{part.text}” is {'cut short' if fit.cut else 'broken within a word'}.")
                elif fit.size < part.size * READABLE:
                    found.append(f"“{part.text}” is shrunk to {fit.size / part.size:.0%} of its size.")
        return found

    def _place(self, widget: Widget, scale: float) -> list[Blits]:
        draws, level = [], min(round(widget.opacity * _FADE_STEPS), _FADE_STEPS)
        for part in parts_of(widget, self.typeface) if level > 0 else ():
            x, y, width, height = (round(each * scale) for each in part.box)
            if min(width, height) < 1 or _is_blank(part):
                continue
            width, height = min(width, _LARGEST), min(height, _LARGEST)
            bare = replace(part, box=(0, 0, *part.box[2:]), id="", opacity=1)
            images, left, top = self._image(bare, width, height, scale, level)
            if isinstance(part, Veil):
                down, across = (
                    np.mgrid[y : y + height : _VEIL, x : x + width : _VEIL].astype(np.int32).reshape(2, -1)
                )
                draws.append(Blits(images, across * 0, across, down, (x, y, width, height)))
            else:
                draws.append(blit(images, x + left, y + top))
        return draws

    def _image(self, part: Widget, width: int, height: int, scale: float, level: int) -> _Painted:
        key = part if isinstance(part, Label) else replace(part, box=(0, 0, width, height)), scale, level
        if found := self._painted.find(key):
            return found
        if level == _FADE_STEPS:
            pixels, x, y = self._stamp(part, width, height, scale)
        else:
            whole, x, y = self._image(part, width, height, scale, _FADE_STEPS)
            pixels = whole.pixels[0].copy()
            pixels[..., 3] = pixels[..., 3] * np.uint16(level) // _FADE_STEPS
        return self._painted.keep(key, (Images([pixels]), x, y))

    def _rgba(self, images: Images) -> Pixels:
        return to_rgba(images.pixels[0], self._palette)

    def _stamp(self, part: Widget, width: int, height: int, scale: float) -> Stamp:
        style, size = self._style, (width, height, scale)
        match part:
            case Panel():
                return plates.paint_panel(style, part, *size)
            case Button():
                return plates.paint_button(style, part, *size)
            case Bar():
                return plates.paint_bar(style, part, *size)
            case Medallion():
                picture = self._rgba(part.picture) if part.picture else None
                return rounds.paint_medallion(style, part, picture, width, scale)
            case Sweep():
                return rounds.paint_sweep(style, part.left, width, scale)
            case Ring():
                return rounds.paint_ring(style, part, *size)
            case Icon():
                return marks.paint_icon(style, part, width, height)
            case Label():
                return marks.paint_label(style, self.typeface, part, self.fit(part), *size)
            case Picture(image=Images() as image):
                return paint_picture(self._rgba(image), part.cover, part.radius * scale, width, height)
            case Veil():
                alpha = round(max(0, min(part.strength, 1)) * 255)
                return Stamp(rounds.flat(style.rgb(part.color), alpha, _VEIL, _VEIL), 0, 0)
        raise TypeError(part)


def _is_blank(part: Widget) -> bool:
    """A bare `Widget` is a place to be hit, and shows nothing."""
    if isinstance(part, Picture):
        return not (part.image and part.image.pixels[0].size)
    return not part.text if isinstance(part, Label) else type(part) is Widget


def typeface_of(theme: Record, outlines: dict[str, Record], language: str) -> Typeface:
    names = theme["font"], STORYBOOK, CJK
    return _typefaces.get(outlines, (names, language), lambda: Typeface(chain(outlines, names, language)))


def painter_of(pack: Pack, language: str = "") -> Painter:
    """For the game's theme, or else the built-in one. Cheap enough to call each frame.

    An edit that leaves the theme, the glyphs and the palette alone keeps the same painter, and all it has painted.
    """

    def find() -> Painter:
        theme, palette = theme_of(pack), palette_of(pack)
        face = typeface_of(theme, pack["outlines"], language or default_language(pack))
        return _painters.get(face, (repr(theme), palette.tobytes()), lambda: Painter(theme, face, palette))

    return _last.get(pack, language, find)
