"""Rotations and placements. Everything is in doubles, so that rounding the results hides the last bits."""

from collections.abc import Sequence

import numpy as np

from engine.models.model import Floats

AXES = {"x": 0, "y": 1, "z": 2}


def rotation(degrees: Floats | Sequence[float]) -> Floats:
    """Angles about x, y and z, on the last axis, as matrices that turn about z, then x, then y."""
    radians = np.radians(np.asarray(degrees, float)).T
    (sx, sy, sz), (cx, cy, cz) = np.sin(radians), np.cos(radians)
    columns = [
        [cy * cz + sy * sx * sz, cx * sz, cy * sx * sz - sy * cz],
        [sy * sx * cz - cy * sz, cx * cz, sy * sz + cy * sx * cz],
        [sy * cx, -sx, cy * cx],
    ]
    return np.array(columns).T


def angles_of(matrix: Floats) -> Floats:
    """The degrees that `rotation` would make a matrix from."""
    x = np.arcsin(np.clip(-matrix[1, 2], -1, 1))
    if abs(matrix[1, 2]) > 1 - 1e-9:  # y and z turn about the same line
        return np.degrees([x, np.arctan2(-matrix[2, 0], matrix[0, 0]), 0])
    return np.degrees([x, np.arctan2(matrix[0, 2], matrix[2, 2]), np.arctan2(matrix[1, 0], matrix[1, 1])])


def placement(linear: Floats, at: Floats | Sequence[float] = (0, 0, 0)) -> Floats:
    """A 4×4 matrix that applies `linear` and then moves."""
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = linear, at
    return matrix


def cross(a: Floats, b: Floats) -> Floats:
    """As `np.cross`, which is several times slower on small arrays."""
    return a[..., [1, 2, 0]] * b[..., [2, 0, 1]] - a[..., [2, 0, 1]] * b[..., [1, 2, 0]]


def applied(matrices: Floats, vectors: Floats) -> Floats:
    return (matrices @ vectors[..., None])[..., 0]


def length(vectors: Floats) -> Floats:
    return np.sqrt((vectors * vectors).sum(-1))
