"""The one GL renderer: it turns a canvas to colour and puts it on the screen."""

from importlib.resources import files

import numpy as np

from engine.core.data import Pixels
from engine.graphics.device import Device
from engine.graphics.frame import Rect


def fit(canvas: tuple[int, int], surface: tuple[int, int]) -> Rect:
    """Where the canvas goes: centred, and enlarged by a whole number once there is room to double it."""
    scale = min(surface[0] / canvas[0], surface[1] / canvas[1])
    width, height = (max(1, int(side * (int(scale) if scale >= 2 else scale))) for side in canvas)
    return (surface[0] - width) // 2, (surface[1] - height) // 2, width, height


class Presenter:
    def __init__(self, device: Device) -> None:
        shaders = files("resources") / "shaders"
        vertex, fragment = (
            (shaders / name).read_text(encoding="utf-8") for name in ("cover.vert", "palette.frag")
        )
        self._device = device
        self._program = device.program(vertex, fragment, ("canvas", "palette"))
        self._canvas, self._palette, self._colored = device.texture(), device.texture(), device.texture()
        self._shape: tuple[int, ...] = ()

    def present(self, canvas: Pixels, palette: Pixels, surface: int, size: tuple[int, int]) -> None:
        """Colours are looked up at the canvas's own size, which software GL does far faster than the screen's."""
        device = self._device
        height, width = canvas.shape[:2]
        if canvas.ndim == 3:
            device.upload(self._colored, canvas)
        else:
            if self._shape != (height, width):
                device.upload(self._colored, np.zeros((height, width, 4), np.uint8))
            device.upload(self._canvas, canvas)
            device.upload(self._palette, palette[None])
            device.run(self._program, (self._canvas, self._palette), self._colored)
        self._shape = height, width
        device.show(self._colored, surface, size, fit((width, height), size))
