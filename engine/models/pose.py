"""Posing a model: from an animation and a phase to bone matrices, and from those to vertices."""

import math

import numpy as np

from engine.models.model import Animation, Floats, Mesh, Model

SWAY = np.array([0.9, 0.25, 1.3])
"""How far wind moves a vertex whose sway is 1, in pixels."""


def phase_of(animation: Animation, milliseconds: float, distance: float = 0) -> float:
    """From 0 to 1. `distance` is the ground covered so far, divided by the scale it is drawn at."""
    cycles = distance / animation.stride if animation.stride else milliseconds / animation.length
    return cycles % 1 if animation.loops else min(max(cycles, 0), 1)


def pose(model: Model, animation: str = "", phase: float = 0, aim: float = 0) -> Floats:
    """The (bones, 3, 4) matrices at a phase, or at rest if the model has no such animation.

    `aim` turns the bones that aim, in degrees from +z towards +x.
    """
    if found := model.animations.get(animation):
        place = min(max(phase, 0), 1) * (len(found.matrices) - 1)
        frame = min(int(place), len(found.matrices) - 2)
        before, after = found.matrices[frame : frame + 2]
        matrices = before + (after - before) * (place - frame)
    else:
        matrices = np.tile(np.eye(3, 4, dtype=np.float32), (len(model.bones), 1, 1))
    if aim:
        sine, cosine = math.sin(math.radians(aim)), math.cos(math.radians(aim))
        turn = np.array([[cosine, 0, sine], [0, 1, 0], [-sine, 0, cosine]], np.float32)
        for bone, about in enumerate(model.aims):
            if about >= 0:
                matrices[bone] = turn @ matrices[bone]
                matrices[bone, :, 3] += model.joints[about] - turn @ model.joints[about]
    return matrices


def posed_joints(model: Model, matrices: Floats) -> Floats:
    return np.einsum("bij,bj->bi", matrices[..., :3], model.joints) + matrices[..., 3]


def skin(mesh: Mesh, matrices: Floats, wind: float | None = None) -> tuple[Floats, Floats]:
    """The positions and normals in a pose. `wind` is a time in seconds, which moves whatever sways."""
    positions = mesh.positions
    if wind is not None:
        wave = np.sin(wind * 4 + positions @ np.array([0.35, 0.3, 0.25])) * mesh.surface[:, 2]
        positions = positions + (wave[:, None] * SWAY).astype(np.float32)
    # With the vertices along the last axis, numpy works on long rows, which is several times faster.
    blend = (matrices.transpose(1, 2, 0).take(mesh.bones.T, axis=2) * mesh.weights.T).sum(axis=2)
    places, normals = ((blend[:, :3] * each.T.copy()).sum(axis=1) for each in (positions, mesh.normals))
    return (places + blend[:, 3]).T, unit(normals.T)


def unit(vectors: Floats) -> Floats:
    """Scaled to length 1 along the last axis. One of no length stays so."""
    return vectors / np.sqrt(np.einsum("...i,...i->...", vectors, vectors) + 1e-18)[..., None]
