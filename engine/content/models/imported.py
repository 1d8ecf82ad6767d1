"""The glTF file of a model, sized and standing on the model's first bone."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

import numpy as np

from engine.content.gltf.scene import Scene, joined, scene_of
from engine.content.gltf.simplify import within
from engine.content.models.inherit import Plan
from engine.content.models.motion import LENGTHS
from engine.content.models.space import placement, rotation
from engine.content.problems import ReadError
from engine.models.model import UNITS_PER_PIXEL, Floats, Mesh
from engine.models.pose import skin

BUDGETS = 100_000, 8000, 2000
"""The triangles of each level of detail."""
_START = np.zeros(1)


def resting(scene: Scene) -> Floats:
    """Where the vertices are with no animation."""
    return skin(scene.mesh, scene.matrices({}, _START)[0, :, :3])[0]


class Imported:
    """Its matrices are in centimetres, as a skeleton's are."""

    def __init__(self, scene: Scene, plan: Plan) -> None:
        self.scene, self.settings, self._plan = scene, plan.imported, plan

    @classmethod
    def of(cls, plan: Plan) -> "Imported | None":
        with suppress(ReadError):  # the model's check reports it
            return cls(scene_of(plan.file), plan) if plan.file else None
        return None

    @cached_property
    def _place(self) -> Floats:
        """It stands on the ground, about its own origin unless that is not under it."""
        points = resting(self.scene)
        low, high = points.min(0), points.max(0)
        foot = np.where((low <= 0) & (high >= 0), 0, (low + high) / 2)
        foot[1] = low[1]
        scale = self.settings["size"] * min(max(self._plan.build["size"], 0.05), 20)
        linear = rotation((0, self.settings["turn"], 0)) * scale / max((high - low).max(), 1e-9)
        return placement(linear, -linear @ foot)

    @property
    def names(self) -> list[str]:
        return [f"file.{number}" for number in range(len(self.scene.bones))]

    @property
    def joints(self) -> Floats:
        return np.array([self._place @ self.scene.nodes.rest[node] for node, _ in self.scene.bones])[:, :3, 3]

    def clip(self, animation: str) -> str:
        """The clip that plays for one of the model's animations, if one does."""
        name = self.settings[animation] if animation in LENGTHS else animation
        return name if name in self.scene.clips else ""

    def length(self, animation: str) -> int:
        clip = self.scene.clips.get(self.clip(animation))
        return round(min((clip.end - clip.start) * 1000, 3_600_000)) if clip else 0

    def matrices(self, animation: str, count: int) -> Floats:
        """By bone and frame. With no clip to play, it stays as it starts to idle."""
        playing = self.clip(animation)
        clip = self.scene.clips.get(playing or self.clip("idle"))
        times = (
            np.linspace(clip.start, clip.end if playing else clip.start, count) if clip else np.zeros(count)
        )
        matrices = self.scene.matrices(clip.tracks if clip else {}, times)
        return (self._place @ matrices @ np.linalg.inv(self._place)).swapaxes(0, 1)

    def added_to(self, parts: Mesh, first_bone: int, detail: int) -> Mesh:
        """Its vertices count as one more part, after those of the plan."""
        mesh, place = within(self.scene.mesh, BUDGETS[detail]), self._place / UNITS_PER_PIXEL
        mesh = replace(
            mesh,
            positions=mesh.positions @ place[:3, :3].T + place[:3, 3],
            normals=mesh.normals @ rotation((0, self.settings["turn"], 0)).T,
            bones=mesh.bones + first_bone,
            parts=np.full(len(mesh.parts), len(self._plan.parts)),
        )
        weights = parts.weights * (1, 0, 0, 0)
        parts = replace(parts, bones=parts.bones.repeat(4, 1), weights=weights, uvs=weights[:, :2] * 0)
        both = joined([parts, mesh])
        most = 1 + int(np.flatnonzero(both.weights.any(0)).max(initial=0))
        weights = (
            np.diff(np.round(both.weights[:, :most].cumsum(1) * 255), prepend=0) / 255
        )  # bytes that add up
        return replace(both, bones=both.bones[:, :most], weights=weights)
