"""Drawing figures as meshes, one at a time."""

import math
from collections.abc import Iterator
from weakref import WeakKeyDictionary, finalize

import numpy as np

from engine.graphics.device import Uniforms
from engine.models.light import WRAP, Light, side_colors
from engine.models.model import Floats, Mesh, Model
from engine.models.pose import pose, skin, unit
from engine.stage.gear import Gear
from engine.stage.stage import Figure, Figures, Guise


def mesh_of(guise: Guise) -> Mesh:
    return guise.model.meshes[min(guise.detail, len(guise.model.meshes) - 1)]


def posed(
    guise: Guise, facing: float, phase: float, wind: float, stretch: Floats | float = 1
) -> tuple[Floats, Floats]:
    """Positions and normals, about the figure's own place."""
    matrices = pose(guise.model, guise.animation, phase, facing if guise.aims else 0)
    positions, normals = skin(mesh_of(guise), matrices, wind)
    angle = 0 if guise.aims else math.radians(facing)
    sine, cosine = math.sin(angle), math.cos(angle)
    turn = np.array([[cosine, 0, -sine], [0, 1, 0], [sine, 0, cosine]], np.float32)
    return (positions * (stretch * guise.scale)) @ turn, normals @ turn


class Meshes:
    def __init__(self, gear: Gear) -> None:
        self._gear, self._geometry = gear, gear.device.geometry()
        self._skins: WeakKeyDictionary[Model, int] = WeakKeyDictionary()
        self._spare: list[int] = []

    def _skin(self, model: Model) -> int:
        if model.texture is None:
            return self._gear.white
        if model not in self._skins:
            texture = self._skins[model] = self._spare.pop() if self._spare else self._gear.device.texture()
            finalize(model, self._spare.append, texture)
            self._gear.device.upload(texture, model.texture)
            self._gear.device.repeat(texture)
        return self._skins[model]

    def draw(
        self,
        guise: Guise,
        shape: tuple[Floats, Floats],
        view: Floats,
        towards_eye: Floats,
        light: Light,
        tint: tuple[float, ...] = (0, 0, 0, 0),
        opacity: float = 1,
    ) -> None:
        mesh = mesh_of(guise)
        uvs = mesh.positions[:, :2] * 0 if mesh.uvs is None else mesh.uvs
        rows = np.hstack([*shape, mesh.albedo(side_colors(*guise.side)), mesh.surface, uvs])
        self._gear.device.fill(self._geometry, rows, (3, 3, 3, 4, 2), mesh.triangles)
        uniforms: Uniforms = {
            **{name: getattr(light, name) for name in ("sun", "sky", "ground", "rim")},
            "view": view,
            "toEye": tuple(towards_eye),
            "toSun": tuple(unit(np.array(light.towards_sun))),
            "wrap": WRAP,
            "tint": tint,
            "opacity": opacity,
        }
        self._gear.draw("figure", self._geometry, (self._skin(guise.model),), uniforms, "write", opacity < 1)

    def draw_all(
        self, figures: Figures, view: Floats, towards_eye: Floats, light: Light, wind: float
    ) -> None:
        for guise, row in _solid_first(figures):
            stretch, tint = row[Figure.STRETCH : Figure.TINT], tuple(row[Figure.TINT :])
            positions, normals = posed(guise, row[Figure.FACING], row[Figure.PHASE], wind, stretch)
            self.draw(
                guise, (positions + row[:3], normals), view, towards_eye, light, tint, row[Figure.OPACITY]
            )


def _solid_first(figures: Figures) -> Iterator[tuple[Guise, Floats]]:
    for number in np.argsort(-figures.rows[:, Figure.OPACITY], kind="stable"):
        yield figures.guises[figures.which[number]], figures.rows[number]
