"""What the parts of the renderer share in one GL context."""

from importlib.resources import files

import numpy as np

from engine.graphics.device import Depth, SolidDevice, Uniforms
from engine.models.model import Floats
from engine.stage import brushes, cards

SHADERS = {
    "card": ("card", ("sheet",)),
    "blob": ("card", ()),
    "ring": ("card", ()),
    "outline": ("card", ("sheet",)),
    "figure": ("figure", ("skin",)),
    "ground": ("ground", ("distances", "grain")),
    "flow": ("ground", ("distances",)),
    "weather": ("weather", ("still", "stir", "grain")),
}
"""Each fragment shader's vertex shader and samplers."""
WHOLE = np.array([[2, 0, 0, -1], [0, 2, 0, -1], [0, 0, 1, 0], [0, 0, 0, 1]], np.float32)
"""The view in which x and y from 0 to 1 fill the target."""


def sources(shader: str) -> tuple[str, str]:
    vertex, fragment = (
        "precision highp float;\n"
        + (files("resources") / "shaders" / "stage" / name).read_text(encoding="utf-8")
        for name in (f"{SHADERS[shader][0]}.vert", f"{shader}.frag")
    )
    return vertex, fragment


class Gear:
    def __init__(self, device: SolidDevice) -> None:
        self.device = device
        self.calls = 0
        """How many draw calls there have been."""
        self._programs: dict[str, int] = {}
        self._cards = device.geometry()
        self.brushes, self.white = device.texture(), device.texture()
        device.upload(self.brushes, brushes.sheet())
        device.mipmap(self.brushes)
        device.upload(self.white, np.full((1, 1, 4), 255, np.uint8))

    def draw(
        self,
        shader: str,
        geometry: int,
        textures: tuple[int, ...],
        uniforms: Uniforms,
        depth: Depth = "ignore",
        blend: bool = True,
        part: tuple[float, float] = (0, 1),
    ) -> None:
        if shader not in self._programs:
            self._programs[shader] = self.device.program(*sources(shader), SHADERS[shader][1])
        self.calls += 1
        self.device.draw(self._programs[shader], geometry, textures, uniforms, depth, blend, part)

    def cards(
        self,
        rows: Floats,
        sheet: int,
        view: Floats,
        depth: Depth = "ignore",
        shader: str = "card",
        blur: float = 0,
    ) -> None:
        if len(rows):
            self.device.fill(self._cards, rows, cards.WIDTHS)
            self.draw(shader, self._cards, (sheet,), {"view": view, "blur": blur}, depth, shader != "outline")
