"""The one GL renderer: it turns a canvas to colour and puts it on the screen."""

from functools import cached_property
from importlib.resources import files

import numpy as np

from engine.core.data import Pixels
from engine.graphics.device import Device
from engine.graphics.frame import Rect
from engine.graphics.sheets import look_up


def fit(canvas: tuple[int, int], surface: tuple[int, int]) -> Rect:
    """Where the canvas goes: centred, and enlarged by a whole number once there is room to double it."""
    scale = min(surface[0] / canvas[0], surface[1] / canvas[1])
    width, height = (max(1, int(side * (int(scale) if scale >= 2 else scale))) for side in canvas)
    return (surface[0] - width) // 2, (surface[1] - height) // 2, width, height


class Presenter:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._canvas, self._palette, self._colored = device.texture(), device.texture(), device.texture()
        self._shape: tuple[int, ...] = ()
        self._enlarged = np.empty((0, 0), np.uint32)

    @cached_property
    def _program(self) -> int:
        shaders = files("resources") / "shaders"
        vertex, fragment = (
            (shaders / name).read_text(encoding="utf-8") for name in ("cover.vert", "palette.frag")
        )
        return self._device.program(vertex, fragment, ("canvas", "palette"))

    def present(self, canvas: Pixels, palette: Pixels, surface: int, size: tuple[int, int]) -> None:
        """A GPU colours and enlarges the canvas. With none, numpy does both ten times faster than shaders."""
        rect = fit((canvas.shape[1], canvas.shape[0]), size)
        if self._device.software:
            self._device.put(self._enlarge(_bgra(canvas, palette), *rect[2:]), surface, size, rect)
        else:
            self._color(canvas, palette)
            self._device.show(self._colored, surface, size, rect)

    def _color(self, canvas: Pixels, palette: Pixels) -> None:
        device, shape = self._device, canvas.shape[:2]
        if canvas.ndim == 3:
            device.upload(self._colored, canvas)
        else:
            if self._shape != shape:
                device.upload(self._colored, np.zeros((*shape, 4), np.uint8))
            device.upload(self._canvas, canvas)
            device.upload(self._palette, palette[None])
            device.run(self._program, (self._canvas, self._palette), self._colored)
        self._shape = shape

    def _enlarge(self, pixels: Pixels, width: int, height: int) -> Pixels:
        """Each pixel takes the one under its centre, as in GL."""
        if self._enlarged.shape != (height, width):
            self._enlarged = np.empty((height, width), np.uint32)
        rows, columns = (
            (2 * np.arange(side) + 1) * old // (2 * side)
            for old, side in zip(pixels.shape[:2], (height, width), strict=True)
        )
        wide = pixels.view(np.uint32)[..., 0].take(columns, axis=1)
        wide.take(rows, axis=0, out=self._enlarged, mode="clip")  # the default mode would copy twice
        return self._enlarged.view(np.uint8).reshape(height, width, 4)


def _bgra(canvas: Pixels, palette: Pixels) -> Pixels:
    colors = palette if canvas.ndim == 2 else canvas
    swapped = colors.copy()
    swapped[..., 0], swapped[..., 2] = colors[..., 2], colors[..., 0]
    return look_up(canvas, swapped) if canvas.ndim == 2 else swapped
