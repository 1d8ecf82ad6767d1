"""The few things that the presenter asks of a GL context. Each host brings its own side."""

from typing import Protocol

from engine.core.data import Pixels
from engine.graphics.frame import Rect


class Device(Protocol):
    software: bool
    """Whether the CPU runs its shaders."""

    def program(self, vertex: str, fragment: str, samplers: tuple[str, ...]) -> int:
        """Compile shaders that have no version line. The samplers get texture units in order."""

    def texture(self) -> int:
        """A new texture, sampled without smoothing."""

    def upload(self, texture: int, pixels: Pixels) -> None:
        """Give a texture the size, kind and contents of `pixels`. Row 0 is the top of the picture."""

    def run(self, program: int, sources: tuple[int, ...], target: int) -> None:
        """Fill the texture `target` by running a program over all of it."""

    def show(self, texture: int, surface: int, size: tuple[int, int], rect: Rect) -> None:
        """Copy a texture to `rect` of a framebuffer, without smoothing, with black around it."""

    def put(self, bgra: Pixels, surface: int, size: tuple[int, int], rect: Rect) -> None:
        """Like `show`, for pixels that are as large as `rect` already and have blue first, as windows do."""
