"""The few things that the presenter asks of a GL context. Each host brings its own side."""

from collections.abc import Mapping
from typing import Protocol, TypeAlias

from engine.core.data import Pixels
from engine.graphics.frame import Rect

Size: TypeAlias = tuple[int, int]
Uniforms: TypeAlias = Mapping[str, float | tuple[float, float]]


class Device(Protocol):
    software: bool
    """Whether the CPU runs its shaders."""
    largest: int
    """The longest side that a texture may have."""

    def program(self, vertex: str, fragment: str, samplers: tuple[str, ...]) -> int:
        """Compile shaders that have no version line. The samplers get texture units in order."""

    def texture(self) -> int:
        """A new texture, sampled with smoothing and clamped at its edges."""

    def upload(self, texture: int, pixels: Pixels) -> None:
        """Give a texture the size, kind and contents of `pixels`. Row 0 is the top of the picture."""

    def resize(self, texture: int, size: Size) -> None:
        """Make a texture RGBA of this size, to be drawn over."""

    def read(self, texture: int) -> Pixels:
        """An RGBA texture's contents."""

    def run(self, program: int, sources: tuple[int, ...], target: int, uniforms: Uniforms) -> None:
        """Fill the texture `target` by running a program over all of it. Uniforms that it lacks are ignored."""

    def show(self, texture: int, surface: int, size: Size, rect: Rect, smooth: bool = False) -> None:
        """Copy a texture to `rect` of a framebuffer, with black around it."""

    def put(self, bgra: Pixels, surface: int, size: Size, rect: Rect) -> None:
        """Like `show`, for pixels that are as large as `rect` already and have blue first, as windows do."""
