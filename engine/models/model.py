"""A compiled model, as whatever draws it sees it: `Model(pack["model"][name])`.

Axes are right-handed, as in glTF: y is up, the model faces +z, and +x is its left. The origin is on the
ground under it. Lengths are the map's pixels, and a person is about 36 tall. Triangles wind anticlockwise
seen from outside, and back faces can always be culled. Colours are sRGB, from 0 to 1.

A record holds `meshes`, `bones`, `joints`, `aims`, `animations` and `bounds`, as small integers where that
saves room. `pack_mesh` and `pack_animation` make them, whether from parts or from an imported file.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Record

Floats: TypeAlias = NDArray[np.floating[Any]]
Indexes: TypeAlias = NDArray[np.integer[Any]]

UNITS_PER_PIXEL = 5
"""Documents measure in centimetres."""
HIGH, MIDDLE, LOW = DETAILS = range(3)
"""Indexes of `Model.meshes`: for portraits, for towers and heroes, and for crowds."""
TURN_ONE = 8192
_REACH = 32_000


@dataclass(frozen=True, eq=False)
class Mesh:
    """One level of detail, at rest. All but `triangles` have a row for each vertex, and floats are 32-bit."""

    triangles: Indexes  # (t, 3), uint32
    positions: Floats  # (n, 3)
    normals: Floats  # (n, 3)
    colors: Floats  # (n, 3), without what the side adds: see `albedo`
    tints: Floats  # (n, 2): how much of the side's colour, and of its second colour, to add
    surface: Floats  # (n, 4): metal, glow, sway, and how open it is to the sky (baked occlusion; 1 is open)
    bones: Indexes  # (n, k), uint8. k is 1 for a model made of parts, and at most 4
    weights: Floats  # (n, k), adding up to 1
    parts: Indexes  # (n,): indexes of `Model.parts`
    uvs: Floats | None = None  # (n, 2), into `Model.texture`, which multiplies the colour

    def albedo(self, side: Floats) -> Floats:
        """The colours for a side, whose own two are the rows of `side`."""
        return self.colors + self.tints @ side


@dataclass(frozen=True, eq=False)
class Animation:
    matrices: Floats
    """(frames, bones, 3, 4), from a vertex at rest to where it is. The first frame is at phase 0 and the
    last at phase 1, also in a loop, so blending two neighbours never wraps round."""
    length: int  # ms
    stride: float
    """The ground that one cycle covers, at the model's own size. At 0 the phase follows time instead."""
    loops: bool


class Model:
    """Every model has "idle", "walk", "fight", "stun" and "die". A flyer's "fly" is also its "walk".

    A blow lands, or a shot leaves, at phase `STRIKE` of "fight". A flyer's height is left to the scene.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self.bones: list[str] = record["bones"]
        self.parts: list[str] = record["parts"]
        self.joints: Floats = record["joints"]  # (bones, 3), at rest
        self.aims: list[int] = record["aims"]
        """For each bone, the one about whose joint at rest it turns (on y) to face a target, or -1."""
        self.bounds: Floats = record["bounds"]  # (2, 3): the lowest and highest corner, as it starts to idle
        self.texture: NDArray[np.uint8] | None = record.get("texture")  # RGBA

    @cached_property
    def meshes(self) -> "Details":
        return Details(self.record["meshes"])

    @cached_property
    def animations(self) -> dict[str, Animation]:
        return {name: _animation(each) for name, each in self.record["animations"].items()}


class Details:
    """A model's meshes, by level of detail. Each is unpacked when it is first asked for."""

    def __init__(self, packed: list[Record]) -> None:
        self._packed = packed
        self._unpacked: dict[int, Mesh] = {}

    def __len__(self) -> int:
        return len(self._packed)

    def __getitem__(self, detail: int) -> Mesh:
        if detail not in self._unpacked:
            self._unpacked[detail] = _mesh(self._packed[detail])
        return self._unpacked[detail]


STRIKE = 0.5


def whole(values: Floats | float) -> Floats:
    """Rounded. The odd offset keeps tidy numbers off the tipping point, where a last bit would decide."""
    return np.floor(np.add(values, 0.5013717))


def _step(values: Floats) -> float:
    """A power of two, in multiples of which all the values fit 16 bits."""
    return (1 << int(whole(np.abs(values).max(initial=0) * 64 / _REACH + 0.5) - 1).bit_length()) / 64


def _bytes(shares: Floats) -> NDArray[np.uint8]:
    return whole(shares * 255).clip(0, 255).astype(np.uint8)


def pack_mesh(mesh: Mesh) -> Record:
    """Each triangle is stored as its difference from the one before, which compresses ten times better."""
    step, corner = _step(mesh.positions), np.int16 if len(mesh.positions) <= 1 << 15 else np.int32
    return {
        "triangles": np.diff(mesh.triangles, axis=0, prepend=0).astype(corner),
        "step": step,
        "positions": whole(mesh.positions / step).astype(np.int16),
        "normals": whole(mesh.normals * 127).astype(np.int8),
        **{name: _bytes(getattr(mesh, name)) for name in ("colors", "tints", "surface", "weights")},
        "bones": mesh.bones.astype(np.uint8),
        "parts": mesh.parts.astype(np.uint16),
        "uvs": None if mesh.uvs is None else mesh.uvs.astype(np.float32),
    }


def _mesh(packed: Record) -> Mesh:
    return Mesh(
        triangles=packed["triangles"].cumsum(0).astype(np.uint32),
        positions=packed["positions"] * np.float32(packed["step"]),
        normals=packed["normals"] / np.float32(127),
        bones=packed["bones"],
        parts=packed["parts"],
        uvs=packed["uvs"],
        **{name: packed[name] / np.float32(255) for name in ("colors", "tints", "surface", "weights")},
    )


def pack_animation(animation: Animation) -> Record:
    turns, moves = animation.matrices[..., :3], animation.matrices[..., 3]
    step = _step(moves)
    return {
        "turns": whole(turns * TURN_ONE).clip(-_REACH, _REACH).astype(np.int16),
        "step": step,
        "moves": whole(moves / step).astype(np.int16),
        "length": animation.length,
        "stride": float(whole(animation.stride * 256)) / 256,
        "loops": animation.loops,
    }


def _animation(packed: Record) -> Animation:
    turns, moves = packed["turns"] / np.float32(TURN_ONE), packed["moves"] * np.float32(packed["step"])
    matrices = np.concatenate([turns, moves[..., None]], axis=-1)
    return Animation(matrices, packed["length"], packed["stride"], packed["loops"])
