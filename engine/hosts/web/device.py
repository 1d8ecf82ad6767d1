"""The WebGL 2 side of the device: each call goes on to the page's gl.js, with arrays as views."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from engine.core.data import Pixels
from engine.graphics.device import Depth, Size, Uniforms
from engine.graphics.frame import Rect
from engine.models.model import Floats, Indexes

_inputs = json.JSONEncoder(
    default=lambda array: array.ravel().tolist() if array.ndim else float(array)
).encode


class WebGLDevice:
    """It has one surface: the page's canvas."""

    def __init__(self, gl: Any) -> None:
        self._gl = gl
        self.software: bool = gl.software
        self.largest: int = gl.largest
        self._sizes: dict[int, Size] = {}
        self._ready = self.texture()

    def program(self, vertex: str, fragment: str, samplers: tuple[str, ...]) -> int:
        return self._gl.program(vertex, fragment, json.dumps(samplers))

    def texture(self) -> int:
        return self._gl.texture()

    def upload(self, texture: int, pixels: Pixels) -> None:
        self._sizes[texture] = pixels.shape[1], pixels.shape[0]
        self._gl.upload(texture, np.ascontiguousarray(pixels), *self._sizes[texture], pixels.ndim == 2)

    def painted(self) -> int:
        """A texture of what is on the page's flat canvas."""
        self._gl.uploadPainted(self._ready)
        return self._ready

    def resize(self, texture: int, size: Size) -> None:
        self._sizes[texture] = size
        self._gl.resize(texture, *size)

    def read(self, texture: int) -> Pixels:
        pixels = np.zeros((*self._sizes[texture][::-1], 4), np.uint8)
        self._gl.read(texture, pixels)
        return pixels

    def run(self, program: int, sources: tuple[int, ...], target: int, uniforms: Uniforms) -> None:
        self._gl.run(program, target, _inputs((sources, uniforms)))

    def show(self, texture: int, surface: int, size: Size, rect: Rect, smooth: bool = False) -> None:
        x, y, width, height = rect
        self._gl.show(texture, x, size[1] - y, width, height, smooth)  # GL counts rows from the bottom

    def put(self, bgra: Pixels, surface: int, size: Size, rect: Rect) -> None:
        self.upload(self._ready, bgra[..., [2, 1, 0, 3]])
        self.show(self._ready, surface, size, rect)

    def mipmap(self, texture: int) -> None:
        self._gl.mipmap(texture)

    def repeat(self, texture: int) -> None:
        self._gl.repeat(texture)

    def geometry(self) -> int:
        return self._gl.geometry()

    def fill(
        self, geometry: int, rows: Floats, widths: tuple[int, ...], triangles: Indexes | None = None
    ) -> None:
        corners = None if triangles is None else np.ascontiguousarray(triangles, np.uint32)
        count = len(rows if triangles is None else triangles)
        self._gl.fill(geometry, np.ascontiguousarray(rows, np.float32), count, json.dumps(widths), corners)

    def aim(self, texture: int, clear: tuple[float, ...] | None = None, depth: bool = False) -> None:
        self._gl.aim(texture, depth, *map(float, clear or ()))

    def draw(
        self,
        program: int,
        geometry: int,
        sources: tuple[int, ...],
        uniforms: Uniforms,
        depth: Depth,
        blend: bool,
        part: tuple[float, float],
    ) -> None:
        self._gl.draw(program, geometry, _inputs((sources, uniforms)), depth, blend, *map(float, part))

    def copy(self, source: int, target: int) -> None:
        self._gl.copy(source, target)

    def free(self, textures: Sequence[int], geometries: Sequence[int]) -> None:
        for number in (*textures, *geometries):
            self._sizes.pop(number, None)
            self._gl.free(number)
