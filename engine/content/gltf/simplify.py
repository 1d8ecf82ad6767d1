"""Fewer triangles, for a model that is seen from afar."""

from dataclasses import replace

import numpy as np

from engine.content.gltf.scene import picked
from engine.models.model import Mesh, whole


def within(mesh: Mesh, budget: int) -> Mesh:
    """The vertices in each cell of a grid move to one of them, in ever larger cells, and keep their paint."""
    if len(mesh.triangles) <= budget:
        return mesh
    shares = (mesh.positions - mesh.positions.min(0)) / max(np.ptp(mesh.positions, axis=0).max(), 1e-9)
    cells, kept = min(3 * budget**0.5, 1000), np.arange(len(mesh.triangles))
    while len(kept) > budget:
        keys = whole(shares * cells).astype(np.int64) @ (1, 1 << 10, 1 << 20)
        keys |= mesh.bones[:, 0].astype(np.int64) << 30
        _, leaders, cluster = np.unique(keys, return_index=True, return_inverse=True)
        corners = cluster[mesh.triangles]
        kept = np.flatnonzero((corners != np.roll(corners, 1, axis=1)).all(1))
        kept = kept[:budget] if cells < 1 else kept
        cells *= 0.8
    used, which = np.unique(mesh.triangles[kept], return_inverse=True)
    moved = {name: getattr(mesh, name)[leaders[cluster[used]]] for name in ("positions", "bones", "weights")}
    return replace(picked(mesh, used, which.reshape(-1, 3)), **moved)
