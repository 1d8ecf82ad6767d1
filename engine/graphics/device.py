"""The few things that the presenter asks of a GL context. Each host brings its own side."""

from collections.abc import Mapping, Sequence
from typing import Literal, Protocol, TypeAlias

from engine.core.data import Pixels
from engine.graphics.frame import Rect
from engine.models.model import Floats, Indexes

Size: TypeAlias = tuple[int, int]
Uniforms: TypeAlias = Mapping[str, float | tuple[float, ...] | Floats]
"""An array is a 4×4 matrix, by rows."""
Depth: TypeAlias = Literal["ignore", "test", "write"]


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


class SolidDevice(Device, Protocol):
    """What stages ask besides. Colours are premultiplied."""

    def mipmap(self, texture: int) -> None:
        """Make smaller copies of a texture as it is now, and sample those from now on where it is shrunk."""

    def repeat(self, texture: int) -> None:
        """Tile it, in place of clamping."""

    def geometry(self) -> int:
        """A new, empty one."""

    def fill(
        self, geometry: int, rows: Floats, widths: tuple[int, ...], triangles: Indexes | None = None
    ) -> None:
        """Each row holds attributes of these widths. With no triangles, each is an instance of four corners."""

    def aim(self, texture: int, clear: tuple[float, ...] | None = None, depth: bool = False) -> None:
        """Draw into a texture from now on, perhaps with a depth buffer, and perhaps cleared to a colour."""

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
        """One draw call, of the triangles between two shares of them all. What writes depth has no back faces."""

    def copy(self, source: int, target: int) -> None:
        """Stretch one texture over another."""

    def free(self, textures: Sequence[int], geometries: Sequence[int]) -> None: ...
