"""A camera that looks at a point. Axes are a model's: x is the map's x, y is up, and z is the map's y."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from engine.models.light import Triple
from engine.models.model import Floats

Size = tuple[int, int]
_NEAR, _FAR = 0.05, 12  # in multiples of the distance


@dataclass(frozen=True)
class Camera:
    target: Triple = (0, 0, 0)
    distance: float = 200
    pitch: float = 47
    """Degrees down from the level."""
    yaw: float = 0
    """Degrees round the target, from +z towards +x."""
    lens: float = 36
    """Degrees across the picture's diagonal."""

    @cached_property
    def axes(self) -> Floats:
        """Its rows point right, up and back."""
        pitch, yaw = math.radians(self.pitch), math.radians(self.yaw)
        right = math.cos(yaw), 0, -math.sin(yaw)
        back = math.cos(pitch) * math.sin(yaw), math.sin(pitch), math.cos(pitch) * math.cos(yaw)
        return np.array([right, np.cross(back, right), back])

    @cached_property
    def eye(self) -> Floats:
        eye: Floats = self.axes[2] * self.distance + self.target
        return eye

    def focus(self, size: Size) -> float:
        """How many pixels long a unit is at a depth of 1."""
        return math.hypot(*size) / 2 / math.tan(math.radians(self.lens) / 2)

    def depth(self, points: Floats) -> Floats:
        return (self.eye - points) @ self.axes[2]

    @lru_cache(maxsize=8)  # noqa: B019  cameras are small values, and these few may stay
    def matrix(self, size: Size) -> Floats:
        """To GL's clip space, upside down, since row 0 of a texture is the top of its picture."""
        near, far, focus = self.distance * _NEAR, self.distance * _FAR, 2 * self.focus(size)
        right, up, back = np.column_stack([self.axes, -self.axes @ self.eye])
        depth = back * (far + near) / (near - far) + (0, 0, 0, 2 * far * near / (near - far))
        return np.array([right * focus / size[0], -up * focus / size[1], depth, -back], np.float32)

    def project(self, points: Floats, size: Size) -> tuple[Floats, Floats]:
        right, up, back = ((points - self.eye) @ self.axes.T).T
        scale = self.focus(size) / np.maximum(-back, self.distance * _NEAR)
        return size[0] / 2 + right * scale, size[1] / 2 - up * scale

    def ground_matrix(self, size: Size) -> Floats:
        """3 by 3: it takes the map's x, y, 1 to the picture's, times the depth."""
        right, up, back = np.column_stack([self.axes[:, ::2], -self.axes @ self.eye])
        focus = self.focus(size)
        return np.array([right * focus - back * size[0] / 2, -up * focus - back * size[1] / 2, -back])

    def ground_at(self, x: float, y: float, size: Size) -> tuple[float, float]:
        """The map's point that is there. Above the horizon it is a very distant one."""
        across, down = self.grounds_at(np.array([x]), np.array([y]), size)[0].tolist()
        return across, down

    def grounds_at(self, x: Floats, y: Floats, size: Size) -> Floats:
        """As `ground_at`, with a row for each point."""
        rays = (
            np.column_stack([x - size[0] / 2, size[1] / 2 - y, np.full(len(x), -self.focus(size))])
            @ self.axes
        )
        points: Floats = self.eye + rays * self.eye[1] / np.maximum(-rays[:, 1:2], 1)
        return points[:, ::2]

    def fitted(self, points: Floats, size: Size, room: tuple[float, float, float, float]) -> "Camera":
        """Turned the same way, and as near as shows all the points within a left, top, right and bottom."""
        low, high = points.min(axis=0), points.max(axis=0)
        left, top, right, bottom = room
        width, height = max(right - left, 1), max(bottom - top, 1)
        reach = float(np.linalg.norm(high - low)) + 1
        x, _, z = ((low + high) / 2).tolist()
        camera = replace(self, target=(x, 0, z), distance=reach * self.focus(size) / min(width, height))
        for _ in range(24):
            xs, ys = camera.project(points, size)
            has = camera.ground_at((xs.min() + xs.max()) / 2, (ys.min() + ys.max()) / 2, size)
            wants = camera.ground_at((left + right) / 2, (top + bottom) / 2, size)
            x, z = x + has[0] - wants[0], z + has[1] - wants[1]
            excess = max(float(np.ptp(xs)) / width, float(np.ptp(ys)) / height, 0.01)
            camera = replace(camera, target=(x, 0, z), distance=max(camera.distance * excess**0.7, reach / 2))
        return camera
