"""Where a glTF file's nodes are, at rest and in its animations."""

from dataclasses import dataclass

import numpy as np

from engine.content.gltf.asset import Asset, damaged
from engine.content.names import free_name
from engine.content.problems import ReadError
from engine.core.data import Record
from engine.models.model import Floats
from engine.models.pose import unit

_REST = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
_MAX_NODES, _MAX_CLIPS = 10_000, 256


@dataclass(frozen=True)
class Track:
    times: Floats
    values: Floats
    interpolation: str

    def at(self, times: Floats, turns: bool) -> Floats:
        before = (np.searchsorted(self.times, times, "right") - 1).clip(0)
        after = np.minimum(before + 1, len(self.times) - 1)
        span = (self.times[after] - self.times[before])[:, None]
        t = ((times - self.times[before])[:, None] / np.where(span > 0, span, np.inf)).clip(0, 1)
        if self.interpolation == "CUBICSPLINE":
            arriving, values, leaving = (self.values[n::3] for n in range(3))
            bend = span * t * (1 - t) * ((1 - t) * leaving[before] - t * arriving[after])
            return values[before] + (values[after] - values[before]) * t * t * (3 - 2 * t) + bend
        first, last = self.values[before], self.values[after]
        if self.interpolation == "STEP":
            return first
        if not turns:
            return first + (last - first) * t
        alike = (first * last).sum(1, keepdims=True)
        angle = np.maximum(np.arccos(np.abs(alike).clip(0, 1)), 1e-6)
        return first * np.sin((1 - t) * angle) + last * np.copysign(np.sin(t * angle), alike)


@dataclass(frozen=True)
class Clip:
    start: float
    end: float  # seconds
    tracks: dict[tuple[int, str], Track]


def _track(asset: Asset, sampler: Record, path: str) -> Track:
    track = Track(
        asset.floats(sampler["input"])[:, 0],
        asset.floats(sampler["output"]),
        sampler.get("interpolation", "LINEAR"),
    )
    rows = len(track.times) * (3 if track.interpolation == "CUBICSPLINE" else 1)
    if track.values.shape != (rows, len(_REST[path])):
        raise damaged("an animation has the wrong number of keys")
    return track


def clips_of(asset: Asset) -> dict[str, Clip]:
    if len(animations := asset.all("animations")) > _MAX_CLIPS:
        raise ReadError(f"It has {len(animations):,} animations. The limit is {_MAX_CLIPS}.")
    clips: dict[str, Clip] = {}
    for animation in animations:
        tracks = {}
        for channel in animation["channels"]:
            target = channel["target"]
            if target["path"] in _REST and "node" in target:
                sampler = animation["samplers"][channel["sampler"]]
                tracks[target["node"], target["path"]] = _track(asset, sampler, target["path"])
        ends = [float(track.times[end]) for track in tracks.values() for end in (0, -1)] or [0]
        clips[free_name(str(animation.get("name") or "clip"), clips)] = Clip(min(ends), max(ends), tracks)
    return clips


def _matrices(translation: Floats, rotation: Floats, scale: Floats) -> Floats:
    x, y, z, w = unit(rotation).T
    rows = [
        [0.5 - y * y - z * z, x * y - z * w, x * z + y * w],
        [x * y + z * w, 0.5 - x * x - z * z, y * z - x * w],
        [x * z - y * w, y * z + x * w, 0.5 - x * x - y * y],
    ]
    matrices = np.tile(np.eye(4), (len(x), 1, 1))
    matrices[:, :3, :3], matrices[:, :3, 3] = (
        2 * np.array(rows).transpose(2, 0, 1) * scale[:, None],
        translation,
    )
    return matrices


class Nodes:
    def __init__(self, asset: Asset) -> None:
        self.all = asset.all("nodes")
        if len(self.all) > _MAX_NODES:
            raise ReadError(f"It has {len(self.all):,} nodes. The limit is {_MAX_NODES:,}.")
        self.parents: dict[int, int] = {}
        for index, node in enumerate(self.all):
            for child in node.get("children", ()):
                if child in self.parents or child not in range(len(self.all)):
                    raise damaged("its nodes are not a tree")
                self.parents[child] = index
        self.order = self.under([index for index in range(len(self.all)) if index not in self.parents])
        """Parents before their children."""
        if len(self.order) < len(self.all):
            raise damaged("a node is inside itself")
        self._own = {index: self._local(index, {}, np.zeros(1)) for index in self.order}
        self.rest = {index: each[0] for index, each in self.posed({}, np.zeros(1)).items()}

    def under(self, roots: list[int]) -> list[int]:
        found = list(roots)
        for index in found:
            found += self.all[index].get("children", ())
        return found

    def _local(self, index: int, tracks: dict[tuple[int, str], Track], times: Floats) -> Floats:
        node = self.all[index]
        if "matrix" in node and not tracks:
            return np.array(node["matrix"], float).reshape(1, 4, 4).swapaxes(1, 2)
        return _matrices(
            *(
                tracks[index, path].at(times, path == "rotation")
                if (index, path) in tracks
                else np.tile(np.array(node.get(path, rest), float).reshape(len(rest)), (len(times), 1))
                for path, rest in _REST.items()
            )
        )

    def posed(self, tracks: dict[tuple[int, str], Track], times: Floats) -> dict[int, Floats]:
        """Each node's matrix at each time, or just one where it is still. The world is node -1."""
        moving, world = {index for index, _ in tracks}, dict[int, Floats]({-1: np.eye(4)[None]})
        for index in self.order:
            local = self._local(index, tracks, times) if index in moving else self._own[index]
            world[index] = world[self.parents.get(index, -1)] @ local
        return world
