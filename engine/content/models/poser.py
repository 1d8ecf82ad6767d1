"""Working out where every bone is, for all the frames of an animation at once."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from engine.content.models.skeleton import Skeleton
from engine.content.models.space import applied, cross, length, rotation
from engine.models.model import Floats
from engine.models.pose import unit

Amount: TypeAlias = Floats | float
_ACROSS = np.array([1.0, 0, 0])


@dataclass(frozen=True)
class Posture:
    turns: Floats  # (bones, frames, 3, 3), in the model's axes
    joints: Floats  # (bones, frames, 3)
    stride: float


@dataclass(frozen=True)
class _Reach:
    """Where a limb of three bones puts its end. A planted one is measured in the model's axes, and not its parent's."""

    to: Floats
    turn: Floats
    bends: Floats
    planted: bool


class Poser:
    """Built-in animations say what they want of some bones, as numbers or as arrays by frame."""

    def __init__(self, skeleton: Skeleton, frames: int) -> None:
        self.skeleton = skeleton
        self.phase: Floats = np.arange(frames + 1) / frames
        self.stride = 0.0
        self._turns, self._moves = np.zeros((2, len(skeleton.names), frames + 1, 3))
        self._reaches: dict[int, _Reach] = {}

    def wave(self, cycles: int = 1, late: float = 0) -> Floats:
        return np.sin((self.phase * cycles - late) * (2 * math.pi))

    def track(self, times: Sequence[float], *values: float | Sequence[float]) -> Floats:
        """Eases from each value, a number or a vector, to the next."""
        place = np.interp(self.phase, times, np.arange(len(times)))
        before = np.minimum(place.astype(int), len(times) - 2)
        part, stops = place - before, np.array(values, float)
        return (stops[before].T + (stops[before + 1] - stops[before]).T * (part * part * (3 - 2 * part))).T

    def vector(self, x: Amount = 0, y: Amount = 0, z: Amount = 0) -> Floats:
        made = np.empty((len(self.phase), 3))
        made[:, 0], made[:, 1], made[:, 2] = x, y, z
        return made

    def turn(self, bone: str, x: Amount = 0, y: Amount = 0, z: Amount = 0) -> None:
        self._turns[self.skeleton.index(bone)] += self.vector(x, y, z)

    def move(self, bone: str, x: Amount = 0, y: Amount = 0, z: Amount = 0) -> None:
        self._moves[self.skeleton.index(bone)] += self.vector(x, y, z)

    def span(self, limb: str) -> float:
        """The length of the limb that starts at a bone."""
        first = self.skeleton.index(limb)
        return float(length(np.diff(self.skeleton.joints[first : first + 3], axis=0)).sum())

    def reach(self, limb: str, to: Floats, turn: Floats, bends: Sequence[float]) -> None:
        """Puts a limb's end at some lengths of it from its start. `bends` is where its middle joint points."""
        self._reaches[self.skeleton.index(limb)] = _Reach(to * self.span(limb), turn, np.array(bends), False)

    def plant(self, limb: str, knee: int = 1, step: Floats | None = None, tilt: Amount = 0) -> None:
        """Keeps a foot where it is at rest, or `step` from there, whatever the body does."""
        first = self.skeleton.index(limb)
        to = self.skeleton.joints[first + 2] + (self.vector() if step is None else step)
        self._reaches[first] = _Reach(to, self.vector(tilt), np.array([0, 0, knee]), True)

    def step(self, limb: str, knee: int, late: float, down: float) -> None:
        """A foot that is on the ground for the share `down` of the cycle, going back as fast as the ground does."""
        own, half = (self.phase - late) % 1, self.stride * down / 2
        swing = ((own - down) / (1 - down)).clip(0)
        lift = np.sin(swing * math.pi)
        ahead = np.where(own <= down, half - own * self.stride, -half * np.cos(swing * math.pi))
        tilt = lift * np.cos(swing * math.pi * 0.8) * 40
        self.plant(limb, knee, self.vector(0, lift * self.span(limb) * 0.3, ahead), tilt)

    def solve(self) -> Posture:
        skeleton, rest = self.skeleton, self.skeleton.joints
        turns, joints = np.ascontiguousarray(rotation(self._turns)), rest[:, None] + self._moves
        for bone, parent in enumerate(skeleton.parents[1:], 1):
            joints[bone] = joints[parent] + applied(turns[parent], joints[bone] - rest[parent])
            turns[bone] = turns[parent] @ turns[bone]
        joints[..., 1] -= self._crouch(joints)
        before = turns.copy(), joints.copy()
        for first, reach in self._reaches.items():
            self._bend(first, reach, turns, joints)
        limbs = {first + bone for first in self._reaches for bone in range(3)}
        for bone, parent in enumerate(skeleton.parents):
            if parent in limbs and bone not in limbs:
                change = turns[parent] @ before[0][parent].swapaxes(-1, -2)
                joints[bone] = joints[parent] + applied(change, before[1][bone] - before[1][parent])
                turns[bone] = change @ turns[bone]
                limbs.add(bone)
        return Posture(turns, joints, self.stride)

    def _crouch(self, joints: Floats) -> Floats:
        """How far the body must sink for every planted foot to reach its place."""
        sink = np.zeros(len(self.phase))
        for first, reach in self._reaches.items():
            if reach.planted:
                away, span = joints[first] - reach.to, self.span(self.skeleton.names[first]) * 0.995
                tallest = np.sqrt((span * span - away[:, 0] ** 2 - away[:, 2] ** 2).clip(0))
                sink = np.maximum(sink, away[:, 1] - tallest)
        return sink

    def _bend(self, first: int, reach: _Reach, turns: Floats, joints: Floats) -> None:
        rest = np.diff(self.skeleton.joints[first : first + 3], axis=0)
        upper, lower = length(rest) + 1e-3
        parent, start = turns[self.skeleton.parents[first]], joints[first]
        away = reach.to - start if reach.planted else applied(parent, reach.to)
        ahead, far = unit(away), length(away).clip(abs(upper - lower) + 1e-4, upper + lower)[:, None]
        hinge = unit(cross(parent @ reach.bends, ahead))
        along = (far * far + upper * upper - lower * lower) / (2 * far)
        middle = ahead * along + cross(ahead, hinge) * np.sqrt((upper * upper - along * along).clip(0))
        joints[first + 1], joints[first + 2] = start + middle, start + ahead * far
        way = 1 if reach.bends[2] > 0 else -1
        posed = _axes(np.stack([middle, ahead * far - middle]), hinge * way)
        turns[first : first + 2] = posed @ _axes(rest, _ACROSS).swapaxes(-1, -2)[:, None]
        turns[first + 2] = rotation(reach.turn) if reach.planted else parent @ rotation(reach.turn)


def _axes(along: Floats, hinge: Floats) -> Floats:
    """Matrices whose columns are the axes of a bone that points along a direction."""
    along = unit(along)
    third = unit(cross(hinge, along))
    return np.stack([cross(along, third), along, third], -1)
