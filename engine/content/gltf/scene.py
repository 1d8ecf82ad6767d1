"""A glTF file's scene as one skinned mesh, in the file's own units."""

from dataclasses import dataclass, fields, replace
from functools import lru_cache

import numpy as np

from engine.content.gltf.asset import MAX_ROWS, Asset, damaged, guarded
from engine.content.gltf.materials import atlas_of, paint_of
from engine.content.gltf.nodes import Clip, Nodes, Track, clips_of
from engine.content.models.space import cross
from engine.content.problems import ReadError
from engine.core.data import Pixels, Record
from engine.models.model import Floats, Indexes, Mesh
from engine.models.pose import unit

MAX_JOINTS = 224
"""With a model's own bones, their numbers fit a byte."""
_MAX_PRIMITIVES = 10_000
_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_KNOWN = {"KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_pbrSpecularGlossiness"}
_BY_VERTEX = [each.name for each in fields(Mesh) if each.name != "triangles"]


@dataclass(frozen=True, eq=False)
class Scene:
    mesh: Mesh
    texture: Pixels | None
    nodes: Nodes
    bones: list[tuple[int, Floats]]
    """Each one's node, and the matrix from the mesh to that node."""
    clips: dict[str, Clip]
    counts: Record
    notes: list[str]

    def matrices(self, tracks: dict[tuple[int, str], Track], times: Floats) -> Floats:
        """(times, bones, 4, 4)."""
        world = self.nodes.posed(tracks, times)
        each = [np.broadcast_to(world[node] @ offset, (len(times), 4, 4)) for node, offset in self.bones]
        return np.nan_to_num(np.stack(each, 1))


def picked(mesh: Mesh, vertices: Indexes, triangles: Indexes) -> Mesh:
    return Mesh(triangles, **{name: getattr(mesh, name)[vertices] for name in _BY_VERTEX})


def joined(meshes: list[Mesh]) -> Mesh:
    """They must all have `uvs`, and as many bones to a vertex."""
    firsts = np.cumsum([0, *(len(each.positions) for each in meshes)])
    triangles = np.concatenate([each.triangles + first for each, first in zip(meshes, firsts, strict=False)])
    rows = {name: np.concatenate([getattr(each, name) for each in meshes]) for name in _BY_VERTEX}
    return Mesh(triangles, **rows)


def _triangles(corners: Indexes, mode: int) -> Indexes:
    if mode == _TRIANGLES:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    n = np.arange(max(len(corners) - 2, 0))
    return corners[
        np.stack([n, n + 1 + n % 2, n + 2 - n % 2] if mode == _STRIP else [n + 1, n + 2, n * 0], 1)
    ]


def _count(asset: Asset, primitive: Record) -> int:
    if "POSITION" not in primitive["attributes"]:
        return 0
    corners = asset.item("accessors", primitive.get("indices", primitive["attributes"]["POSITION"]))["count"]
    counts = {_TRIANGLES: corners // 3, _STRIP: corners - 2, _FAN: corners - 2}
    return max(int(counts.get(primitive.get("mode", _TRIANGLES), 0)), 0)


class _Builder:
    def __init__(self, asset: Asset) -> None:
        self.asset, self.nodes, self.clips = asset, Nodes(asset), clips_of(asset)
        self.bones: dict[tuple[int, bytes], tuple[int, Floats]] = {}
        moving = {node for clip in self.clips.values() for node, _ in clip.tracks}
        self._carriers = {-1: -1}
        """For each node, the nearest one at or above it that moves."""
        for node in self.nodes.order:
            self._carriers[node] = (
                node if node in moving else self._carriers[self.nodes.parents.get(node, -1)]
            )

    def _bone(self, node: int, offset: Floats) -> int:
        key = node, offset.astype(np.float32).tobytes()
        self.bones.setdefault(key, (node, offset))
        if len(self.bones) > MAX_JOINTS:
            raise ReadError(f"It has more than the limit of {MAX_JOINTS} joints and moving parts.")
        return list(self.bones).index(key)

    def _rigid(self, index: int, count: int) -> tuple[Floats, Indexes, Floats]:
        """The matrix that puts a primitive in the mesh, and its vertices' bones and weights."""
        carrier = self._carriers[index]
        place, offset = self.nodes.rest[index], self.nodes.rest[carrier]
        if not np.linalg.det(place):  # it has no size until an animation gives it one
            carrier, place, offset = index, np.eye(4), np.eye(4)
        bone = self._bone(carrier, np.linalg.inv(offset))
        return place, np.full((count, 4), bone), np.tile([1.0, 0, 0, 0], (count, 1))

    def _skinned(self, skin: Record, attributes: Record) -> tuple[Floats, Indexes, Floats]:
        asset, nodes = self.asset, skin["joints"]
        binds: Floats = np.tile(np.eye(4), (len(nodes), 1, 1))
        if "inverseBindMatrices" in skin:
            binds = asset.floats(skin["inverseBindMatrices"]).reshape(-1, 4, 4).swapaxes(1, 2)
        joints, weights = (
            asset.indexes(attributes["JOINTS_0"], len(nodes)),
            asset.floats(attributes["WEIGHTS_0"]),
        )
        if "JOINTS_1" in attributes:
            asset.notes.append("A vertex follows only its first four joints.")
        weights = weights.clip(0)
        weights[weights.sum(1) == 0, 0] = 1
        order = np.argsort(-weights, axis=1, kind="stable")[:, range(4)]
        joints, weights = np.take_along_axis(joints, order, 1), np.take_along_axis(weights, order, 1)
        used, which = np.unique(np.where(weights > 0, joints, joints[:, :1]), return_inverse=True)
        place = self.nodes.rest[nodes[0]] @ binds[0]
        bones = np.array([self._bone(nodes[joint], binds[joint] @ np.linalg.inv(place)) for joint in used])
        return place, bones[which].reshape(-1, 4), weights / weights.sum(1, keepdims=True)

    def mesh(self, index: int, primitive: Record) -> Mesh:
        """Its `parts` are its vertices' textures."""
        asset, attributes, node = self.asset, primitive["attributes"], self.nodes.all[index]
        positions = asset.floats(attributes["POSITION"])
        count, mode = len(positions), primitive.get("mode", _TRIANGLES)
        corners = (
            asset.indexes(primitive["indices"], count)[:, 0] if "indices" in primitive else np.arange(count)
        )
        if "skin" in node and "JOINTS_0" in attributes:
            place, bones, weights = self._skinned(asset.item("skins", node["skin"]), attributes)
        else:
            place, bones, weights = self._rigid(index, count)
        material = asset.item("materials", primitive["material"]) if "material" in primitive else {}
        paint, linear = paint_of(asset, material, attributes, count), place[:3, :3]
        normals = asset.floats(attributes["NORMAL"]) if "NORMAL" in attributes else positions
        if not count == len(normals) == len(bones):
            raise damaged("a mesh's attributes differ in length")
        mesh = Mesh(
            _triangles(corners, mode)[:, :: -1 if np.linalg.det(linear) < 0 else 1],
            positions @ linear.T + place[:3, 3],
            unit(normals @ np.linalg.inv(linear)),
            paint.colors,
            np.zeros((count, 2)),
            paint.surface,
            bones,
            weights,
            paint.textures,
            paint.uvs,
        )
        if "NORMAL" in attributes:
            used, which = np.unique(mesh.triangles, return_inverse=True)
            mesh = picked(mesh, used, which.reshape(-1, 3))
        else:
            first, second, third = mesh.positions[mesh.triangles.T]
            mesh = picked(mesh, mesh.triangles.ravel(), np.arange(mesh.triangles.size).reshape(-1, 3))
            mesh = replace(mesh, normals=unit(cross(second - first, third - first)).repeat(3, 0))
        back = replace(mesh, triangles=mesh.triangles[:, ::-1], normals=-mesh.normals)
        return joined([mesh, back]) if material.get("doubleSided") else mesh


def _left_out(asset: Asset) -> None:
    for name in sorted(set(asset.tree.get("extensionsRequired", ())) - _KNOWN):
        if not name.startswith(("KHR_materials_", "KHR_lights_")):
            raise ReadError(f"It needs the extension {name}. Export it again without that.")
    primitives = [each for mesh in asset.all("meshes") for each in mesh["primitives"]]
    found = {
        "Its morph targets are": any(each.get("targets") for each in primitives),
        "Its points and lines are": any(not _count(asset, each) for each in primitives),
        "Its cameras are": asset.all("cameras"),
        "Its other scenes are": asset.all("scenes")[1:],
        **{f"The extension {name} is": name not in _KNOWN for name in asset.tree.get("extensionsUsed", ())},
    }
    asset.notes += [f"{what} left out." for what, there in found.items() if there]


@lru_cache(maxsize=16)
def scene_of(content: bytes) -> Scene:
    """Raises ReadError."""
    with guarded():
        asset = Asset(content)
        _left_out(asset)
        builder = _Builder(asset)
        nodes, shown = builder.nodes, builder.nodes.order
        if asset.all("scenes"):
            roots = set(asset.item("scenes", asset.tree.get("scene", 0)).get("nodes", ()))
            for index in nodes.order:
                roots |= {index} if nodes.parents.get(index) in roots else set()
            shown = [index for index in shown if index in roots]
        lists = {
            n: asset.item("meshes", nodes.all[n]["mesh"])["primitives"]
            for n in shown
            if "mesh" in nodes.all[n]
        }
        if sum(map(len, lists.values())) > _MAX_PRIMITIVES:
            raise ReadError(f"It has more than the limit of {_MAX_PRIMITIVES:,} primitives.")
        drawn = [
            (index, each) for index, primitives in lists.items() for each in primitives if _count(asset, each)
        ]
        if not 0 < (total := sum(_count(asset, each) for _, each in drawn)) <= MAX_ROWS // 3:
            raise ReadError(f"Its scene has {total:,} triangles. It needs from 1 to {MAX_ROWS // 3:,}.")
        mesh = joined([builder.mesh(index, each) for index, each in drawn])
        assert mesh.uvs is not None
        texture, uvs = atlas_of(asset, mesh.parts, mesh.uvs)
        if not all(np.abs(each).max() < 1e12 for each in (mesh.positions, mesh.normals, mesh.colors, uvs)):
            raise damaged("a number is not finite")
        counts = {
            "triangles": sum(
                _count(asset, each) for mesh in asset.all("meshes") for each in mesh["primitives"]
            ),
            "joints": len({joint for skin in asset.all("skins") for joint in skin["joints"]}),
            "animations": len(builder.clips),
        }
        bones, notes = list(builder.bones.values()), list(dict.fromkeys(asset.notes))
        return Scene(replace(mesh, uvs=uvs), texture, nodes, bones, builder.clips, counts, notes)
