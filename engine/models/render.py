"""Pictures of models, drawn without GL."""

import math
from dataclasses import dataclass, replace

import numpy as np

from engine.core.data import Pixels
from engine.models import raster
from engine.models.light import Light, Triple, shade, side_colors
from engine.models.model import HIGH, Floats, Indexes, Model
from engine.models.pose import pose, skin, unit


@dataclass(frozen=True)
class Camera:
    """It orbits `target`. At a yaw of 0 it faces the model's front, and above 0 it moves to the model's left."""

    yaw: float = -30
    pitch: float = 15  # degrees above the level
    target: Triple = (0, 18, 0)
    span: float = 44
    """How much the picture's height takes in, at the target."""
    perspective: float = 0.25
    """The span against the camera's distance. At 0 all rays are parallel."""

    @property
    def axes(self) -> Floats:
        """Rows: right, up, and towards the eye."""
        yaw, pitch = math.radians(self.yaw), math.radians(self.pitch)
        sy, cy, sp, cp = math.sin(yaw), math.cos(yaw), math.sin(pitch), math.cos(pitch)
        return np.array([[cy, 0, -sy], [-sy * sp, cp, -cy * sp], [sy * cp, sp, cy * cp]])

    def project(self, points: Floats, width: int, height: int) -> Floats:
        """Rows of x and y in the picture, and a depth that grows away from the eye. NaN for what is behind it."""
        seen = (points - np.array(self.target)) @ self.axes.T / self.span
        distance = 1 - seen[:, 2:] * self.perspective
        seen /= np.where(distance > 0.02, distance, np.nan)
        return seen * (height, -height, -1) + (width / 2, height / 2, 0)

    def fitted(self, points: Floats, aspect: float = 1, margin: float = 0.05) -> "Camera":
        """Moved and zoomed to take in some points. `aspect` is the picture's width against its height."""
        if not len(points):
            return self
        seen = points @ self.axes.T
        middle = (seen.min(0) + seen.max(0)) / 2
        seen = seen - middle
        needed = (np.abs(seen[:, :2]) / (aspect, 1)).max(1) / (0.5 - margin) + seen[:, 2] * self.perspective
        x, y, z = (middle @ self.axes).tolist()
        return replace(self, target=(x, y, z), span=max(float(needed.max()), 0.01))


@dataclass(frozen=True, eq=False)
class Picture:
    pixels: Pixels  # RGBA with straight alpha
    parts: Indexes
    """For each pixel, the index in `Model.parts` of what is seen there, or -1. With `labels`, its vertices' label."""


def render(
    model: Model,
    width: int,
    height: int,
    matrices: Floats | None = None,
    camera: Camera | None = None,
    light: Light = Light(),  # noqa: B008
    *,
    side: Floats | None = None,
    detail: int = HIGH,
    samples: int = 3,
    wind: float | None = None,
    labels: Indexes | None = None,
) -> Picture:
    """By default it idles, fills the picture and wears blue and gold. A pixel has `samples` (1 to 16) squared."""
    mesh = model.meshes[detail]
    positions, normals = skin(mesh, pose(model, "idle") if matrices is None else matrices, wind)
    camera = camera or Camera().fitted(positions, width / height)
    across, down = width * samples, height * samples
    points = camera.project(positions, across, down)
    corners = points[mesh.triangles] - (0.5, 0.5, 0)
    first, second = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    facing = first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0] < -1e-3
    triangles, corners = mesh.triangles[facing], corners[facing]
    pixels, parts = np.zeros((height * width, 4), np.uint8), np.full(height * width, -1, np.int32)
    if len(triangles):
        corners[..., 2] = (corners[..., 2] - corners[..., 2].min()) / max(np.ptp(corners[..., 2]), 1e-6)
        covered, seen = raster.nearest(corners, across, down)
        y, x = np.divmod(covered, across)
        pixel = y // samples * width + x // samples
        # Neighbouring samples of one triangle in one pixel are shaded once, as a GPU's multisampling does.
        keys = np.sort(pixel << 32 | seen << 8 | y % samples << 4 | x % samples)
        starts = np.flatnonzero(np.diff(keys >> 8, prepend=-1))
        weights = np.diff(starts, append=len(keys))
        pixel, seen = keys[starts] >> 32, keys[starts] >> 8 & 0xFFFFFF
        x = (pixel % width * samples + np.add.reduceat(keys & 15, starts) / weights)[:, None]
        y = (pixel // width * samples + np.add.reduceat(keys >> 4 & 15, starts) / weights)[:, None]
        albedo = mesh.albedo(side_colors() if side is None else side)
        uvs = [] if model.texture is None or mesh.uvs is None else [mesh.uvs]
        shares = raster.planes(corners, np.tile(np.eye(3), (len(corners), 1, 1)))[:, seen]
        shares = (shares[0] * x + shares[1] * y + shares[2]).astype(np.float32)
        by_vertex = np.column_stack([albedo, mesh.surface, normals, *uvs]).astype(np.float32)
        values = (shares[:, None] @ by_vertex[triangles[seen]])[:, 0]
        if model.texture is not None and uvs:
            texels = (values[:, 10:] % 1 * model.texture.shape[1::-1]).astype(int) % model.texture.shape[
                1::-1
            ]
            values[:, :3] *= model.texture[texels[:, 1], texels[:, 0], :3] / 255
        eye = camera.axes[2].astype(np.float32)
        colors = shade(values[:, :3], values[:, 3:7], unit(values[:, 7:10]), eye, light).clip(0, 1)
        total = np.bincount(pixel, weights, len(pixels))
        for channel in range(3):
            summed = np.bincount(pixel, colors[:, channel] * weights, len(pixels))
            pixels[:, channel] = summed / np.maximum(total, 1) * 255 + 0.5
        pixels[:, 3] = total / samples**2 * 255 + 0.5
        most = np.argsort(weights, kind="stable")
        parts[pixel[most]] = (mesh.parts if labels is None else labels)[triangles[seen[most], 0]]
    return Picture(pixels.reshape(height, width, 4), parts.reshape(height, width))
