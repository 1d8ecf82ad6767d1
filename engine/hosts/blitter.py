"""The compositor's work done by SDL, several times faster. It needs no window.

Frames come out exactly as the compositor defines them, except where art is partly transparent. There SDL
may be off by two levels in a channel for each blend, so hashes never come from here.
"""

from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from engine.core.data import Pixels
from engine.graphics.frame import Blits, Fill, Frame, Images
from engine.graphics.sheets import to_rgba
from engine.stage.stage import Stage

# With one palette on both sides SDL copies indexes as they are.
_IDENTITY = [(level, level, level) for level in range(256)]


class _Surfaces:
    """An `Images` as SDL surfaces, each made when it is first drawn."""

    def __init__(self, count: int) -> None:
        self.surfaces: NDArray[Any] = np.empty(count, object)
        self.missing = np.ones(count, bool)


class Blitter:
    def __init__(self, render: Callable[[Stage], Pixels] | None = None) -> None:
        """With nothing to render them, stages are left out."""
        self._render = render
        self._canvas: Pixels = np.zeros((0, 0), np.uint8)
        self._surface = pygame.Surface((0, 0))
        self._made: WeakKeyDictionary[Images, _Surfaces] = WeakKeyDictionary()
        self._palette = b""

    def compose(self, frame: Frame) -> Pixels:
        """The frame as indexes if it is indexed, else as RGBA. The next call draws over the same array."""
        indexed = frame.indexed
        self._prepare(frame, indexed)
        surface = self._surface
        for draw in frame.draws:
            if isinstance(draw, Fill):
                rect = surface.get_rect().clip(draw.rect)
                surface.fill(draw.color if indexed else frame.palette[draw.color].tolist(), rect)
            elif isinstance(draw, Stage) and self._render:
                pixels = self._render(draw)
                if draw.land and draw.rect[:2] == (0, 0) and pixels.shape == self._canvas.shape:
                    self._canvas[:] = pixels
                else:
                    surface.blit(_surface(pixels), draw.rect[:2])
            elif isinstance(draw, Blits):
                places = zip(draw.x.tolist(), draw.y.tolist(), strict=True)
                surface.set_clip(draw.clip)
                surface.fblits(zip(self._surfaces(draw, frame, indexed), places, strict=True))
                surface.set_clip(None)
        return self._canvas

    def _prepare(self, frame: Frame, indexed: bool) -> None:
        shape = (frame.height, frame.width) if indexed else (frame.height, frame.width, 4)
        if self._canvas.shape != shape:
            self._canvas = np.zeros(shape, np.uint8)
            self._surface = _surface(self._canvas)
            self._made.clear()
        if not indexed and self._palette != frame.palette.tobytes():
            self._palette = frame.palette.tobytes()
            for images, made in self._made.items():
                made.missing |= [each.ndim == 2 for each in images.pixels]
        self._surface.fill(0 if indexed else frame.palette[0].tolist())

    def _surfaces(self, draw: Blits, frame: Frame, indexed: bool) -> list[pygame.Surface]:
        if (made := self._made.get(draw.images)) is None:
            made = self._made[draw.images] = _Surfaces(len(draw.images.pixels))
        if (wanted := made.missing.take(draw.which)).any():
            for number in set(draw.which[wanted].tolist()):
                pixels = draw.images.pixels[number]
                surface = _surface(np.array(pixels if indexed else to_rgba(pixels, frame.palette), order="C"))
                if indexed:
                    surface.set_colorkey(0, pygame.RLEACCEL)
                else:  # in runs, only the partly transparent pixels are blended: four times faster
                    surface.set_alpha(255, pygame.RLEACCEL)
                made.surfaces[number], made.missing[number] = surface, False
        surfaces: list[pygame.Surface] = made.surfaces.take(draw.which).tolist()
        return surfaces


def _surface(pixels: Pixels) -> pygame.Surface:
    """A surface that shares the array's memory."""
    size = pixels.shape[1], pixels.shape[0]
    surface = pygame.image.frombuffer(pixels.data, size, "P" if pixels.ndim == 2 else "RGBA")
    if pixels.ndim == 2:
        surface.set_palette(_IDENTITY)
    return surface
