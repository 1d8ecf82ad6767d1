"""The one GL renderer: it turns a canvas to colour and puts it on the screen."""

from dataclasses import replace
from math import floor

import numpy as np

from engine.core.data import Pixels
from engine.graphics.baked import Baked
from engine.graphics.device import Device, Size
from engine.graphics.frame import Rect
from engine.graphics.looks import Look
from engine.graphics.passes import Passes
from engine.graphics.sheets import look_up
from engine.graphics.video import Video

PERIOD = 600  # seconds, after which every animation repeats. A shader's floats could not count much further
_PLAIN = Video()


def natural_size(canvas: Size, video: Video) -> tuple[float, int]:
    """The picture's size at a zoom of 1. Only its width gives way to 4:3, so that lines stay even."""
    return canvas[1] * 4 / 3 if video.aspect == "4:3" else canvas[0], canvas[1]


def fit(canvas: Size, surface: Size, video: Video = _PLAIN) -> Rect:
    """Where the canvas goes: centred, and with integer scale, enlarged by a whole number once it can double."""
    natural = natural_size(canvas, video)
    scale = min(surface[0] / natural[0], surface[1] / natural[1]) + 1e-9  # against rounding down an exact fit
    scale = int(scale) if video.integer_scale and scale >= 2 else scale
    width, height = (max(1, int(side * scale + 1e-6)) for side in natural)
    return (surface[0] - width) // 2, (surface[1] - height) // 2, width, height


def game_pixel(x: float, y: float, canvas: Size, surface: Size, video: Video, look: Look | None) -> Size:
    """The pixel of the canvas that is shown at a pixel of the surface. It may lie beyond the canvas."""
    left, top, width, height = fit(canvas, surface, video)
    across, down = x + 0.5 - left - width / 2, y + 0.5 - top - height / 2
    bulge = 4 * look.bulge if look else 0  # as `place` in tube.glsl
    across, down = across * (1 + bulge * (down / height) ** 2), down * (1 + bulge * (across / width) ** 2)
    return floor((across + width / 2) * canvas[0] / width), floor((down + height / 2) * canvas[1] / height)


class Presenter:
    def __init__(self, device: Device) -> None:
        self._device, self._passes = device, Passes(device)
        self._canvas, self._palette = device.texture(), device.texture()
        self._baked: tuple[object, Baked] | None = None
        self._enlarged = np.empty((0, 0), np.uint32)

    def present(
        self,
        canvas: Pixels,
        palette: Pixels,
        surface: int,
        size: Size,
        video: Video = _PLAIN,
        look: Look | None = None,
        seconds: float = 0,
    ) -> None:
        """With no GPU, numpy does what it can, since it is several times faster than shaders are then."""
        device, game, times = self._device, (canvas.shape[1], canvas.shape[0]), video.supersampling
        rect, smooth = fit(game, size, video), video.filter == "linear"
        if device.software and look and look.family == "light":
            baked = self._bake(game, rect[2:], _softened(look, video), times)
            device.put(baked.shade(_bgra(canvas, palette)), surface, size, rect)
        elif device.software and not look and times == 1:
            enlarge = _interpolate if smooth else self._enlarge
            device.put(enlarge(_bgra(canvas, palette), *rect[2:]), surface, size, rect)
        else:
            self.present_texture(self._color(canvas, palette), game, surface, size, video, look, seconds)

    def present_texture(
        self,
        picture: int,
        game: Size,
        surface: int,
        size: Size,
        video: Video,
        look: Look | None,
        seconds: float,
    ) -> None:
        """The same for an RGBA picture of the size `game` that GL has already."""
        rect, smooth, times = fit(game, size, video), video.filter == "linear", video.supersampling
        if look:
            picture = self._passes.shade(picture, game, rect[2:], _softened(look, video), times, seconds)
        elif times > 1:
            picture = self._passes.supersample(picture, game, rect[2:], times, smooth)
        self._device.show(picture, surface, size, rect, smooth and not look and times == 1)

    def _color(self, canvas: Pixels, palette: Pixels) -> int:
        self._device.upload(self._canvas, canvas)
        if canvas.ndim == 3:
            return self._canvas
        self._device.upload(self._palette, palette[None])
        size = canvas.shape[1], canvas.shape[0]
        return self._passes.run("palette", size, {}, canvas=self._canvas, palette=self._palette)

    def _bake(self, *settings: *tuple[Size, Size, Look, int]) -> Baked:
        if not self._baked or self._baked[0] != settings:
            self._baked = settings, Baked(self._device, self._passes, self._canvas, *settings)
        return self._baked[1]

    def _enlarge(self, pixels: Pixels, width: int, height: int) -> Pixels:
        """Each pixel takes the one under its centre, as in GL."""
        if pixels.shape[:2] == (height, width):
            return pixels
        if self._enlarged.shape != (height, width):
            self._enlarged = np.empty((height, width), np.uint32)
        rows, columns = (
            (2 * np.arange(side) + 1) * old // (2 * side)
            for old, side in zip(pixels.shape[:2], (height, width), strict=True)
        )
        wide = pixels.view(np.uint32)[..., 0].take(columns, axis=1)
        wide.take(rows, axis=0, out=self._enlarged, mode="clip")  # the default mode would copy twice
        return self._enlarged.view(np.uint8).reshape(height, width, 4)


def _softened(look: Look, video: Video) -> Look:
    return replace(look, softness=100) if video.filter == "linear" else look


def _interpolate(pixels: Pixels, width: int, height: int) -> Pixels:
    """As GL's linear filter: across first, while there are few rows."""
    for axis, new in ((1, width), (0, height)):
        old = pixels.shape[axis]
        places = np.rint(((np.arange(new) + 0.5) * old / new - 0.5) * 256).astype(int).clip(0)
        shares = (places & 255).astype(np.uint16)
        shares = shares.repeat(4).reshape(new, 4) if axis else shares[:, None, None]
        near, far = (
            pixels.take((places >> 8) + step, axis, mode="clip").astype(np.uint16) for step in (0, 1)
        )
        near *= 256 - shares
        far *= shares
        near += far
        near >>= 8
        pixels = near.astype(np.uint8)
    return pixels


def _bgra(canvas: Pixels, palette: Pixels) -> Pixels:
    colors = palette if canvas.ndim == 2 else canvas
    swapped = colors.copy()
    swapped[..., 0], swapped[..., 2] = colors[..., 2], colors[..., 0]
    return look_up(canvas, swapped) if canvas.ndim == 2 else swapped
