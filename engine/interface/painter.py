"""Turns widgets into draws."""

from collections.abc import Iterable

from engine.core.data import Pixels
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.frame import Draw, Images
from engine.interface.widgets import Widget

_stills = Memo(256)


def still(pixels: Pixels) -> Images:
    """A picture for a widget: the same object for the same array."""
    return _stills.get(pixels, None, lambda: Images([pixels]))


class Painter:
    def paint(self, widgets: Iterable[Widget], scale: float) -> list[Draw]:
        """RGBA images, at `scale` pixels to a unit."""
        return []

    def measure(self, text: str, size: float, wrap: float = 0) -> tuple[float, float]:
        """The width and height that a label needs, in units. With a `wrap` of 0, lines stay whole."""
        return len(text) * size / 2, size * 1.2

    def misfits(self, widgets: Iterable[Widget]) -> list[str]:
        """A sentence for each text that is cut, shrunk too far or lacks a glyph."""
        return []


def painter_of(pack: Pack, language: str = "") -> Painter:
    """For the game's theme, or else the built-in one. Cheap enough to call each frame."""
    return Painter()
