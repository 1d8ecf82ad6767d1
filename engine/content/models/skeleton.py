"""The bones of each rig, and how a model's build and its own bones change them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.content.models.inherit import Plan
from engine.content.models.space import placement
from engine.models.light import Triple
from engine.models.model import Floats


class Bone(NamedTuple):
    name: str
    parent: str
    at: Triple
    """From its parent's joint."""
    role: str = "own"
    """How the build stretches it. A model's own bones take their parents' stretch."""
    motion: str = "none"


def other_side(name: str) -> str:
    return name[:-2] + {"_l": "_r", "_r": "_l"}.get(name[-2:], name[-2:])


def _both(*left: Bone) -> list[Bone]:
    right = (
        Bone(other_side(name), other_side(parent), (-x, y, z), role)
        for name, parent, (x, y, z), role, _ in left
    )
    return [*left, *right]


RIGS: dict[str, list[Bone]] = {
    "none": [Bone("root", "", (0, 0, 0), "torso")],
    "person": [
        Bone("hips", "", (0, 68, 0), "torso"),
        Bone("chest", "hips", (0, 8, 0), "torso"),
        Bone("head", "chest", (0, 48, 2), "head"),
        Bone("cape", "chest", (0, 44, -17), "torso"),
        *_both(
            Bone("arm_l", "chest", (30, 37, 0), "arm"),
            Bone("forearm_l", "arm_l", (6, -26, 0), "forearm"),
            Bone("hand_l", "forearm_l", (0, 0, 30), "hand"),
            Bone("thigh_l", "hips", (14, -4, 0), "leg"),
            Bone("shin_l", "thigh_l", (0, -26, 0), "leg"),
            Bone("foot_l", "shin_l", (0, -26, 0), "foot"),
        ),
    ],
    "mount": [
        Bone("body", "", (0, 96, 0), "barrel"),
        Bone("neck", "body", (0, 12, 44), "barrel"),
        Bone("head", "neck", (0, 50, 26), "head"),
        Bone("tail", "body", (0, 16, -64), "foot"),
        *_both(
            Bone("arm_l", "body", (19, -16, 40), "leg"),
            Bone("forearm_l", "arm_l", (0, -34, 0), "leg"),
            Bone("hand_l", "forearm_l", (0, -34, 0), "foot"),
            Bone("thigh_l", "body", (20, -16, -42), "leg"),
            Bone("shin_l", "thigh_l", (0, -34, 0), "leg"),
            Bone("foot_l", "shin_l", (0, -34, 0), "foot"),
        ),
    ],
    "flyer": [
        Bone("body", "", (0, 60, 0), "barrel"),
        Bone("neck", "body", (0, 12, 30), "barrel"),
        Bone("head", "neck", (0, 30, 20), "head"),
        Bone("tail", "body", (0, -4, -34), "foot"),
        Bone("tail_tip", "tail", (0, -6, -44), "foot"),
        *_both(
            Bone("wing_l", "body", (20, 20, 12), "wing"),
            Bone("wing_tip_l", "wing_l", (56, 0, 10), "wing"),
            Bone("leg_l", "body", (19, -16, -12), "leg"),
        ),
    ],
    "engine": [
        Bone("base", "", (0, 0, 0), "torso"),
        Bone("body", "base", (0, 44, 0), "torso"),
        Bone("arm", "body", (0, 14, 10), "wing"),
        Bone("wheels_front", "base", (0, 36, 56), "wheel", "rolls"),
        Bone("wheels_back", "base", (0, 36, -56), "wheel", "rolls"),
    ],
}


@dataclass(frozen=True)
class Skeleton:
    """In centimetres, with the build applied. Equal ones share their built-in animations."""

    rig: str
    names: tuple[str, ...]
    parents: tuple[int, ...]  # each before its children, and -1 for the first
    places: tuple[tuple[float, ...], ...]
    stretches: tuple[Triple, ...]
    motions: tuple[str, ...]

    @cached_property
    def joints(self) -> Floats:
        return np.array(self.places)

    def index(self, name: str) -> int:
        """A name that no bone has means the first."""
        return self.names.index(name) if name in self.names else 0

    def joint(self, name: str) -> Floats:
        return self.joints[self.index(name)]

    @cached_property
    def frames(self) -> list[Floats]:
        """For each bone, the 4×4 matrix from the measures of a part on it to the model's, at rest."""
        return [placement(np.diag(each), at) for each, at in zip(self.stretches, self.places, strict=True)]


def _stretches(build: dict[str, float]) -> dict[str, Triple]:
    size, height, bulk, head, arms, legs = (
        min(max(build[name], 0.05), 20) for name in ("size", "height", "bulk", "head", "arms", "legs")
    )
    ends = (1 + bulk) / 2
    roles = {
        "torso": (bulk, height, bulk),
        "barrel": (bulk, ends * height, ends),
        "head": (head, head, head),
        "arm": (bulk, arms * height, bulk),
        "forearm": (bulk, bulk, arms * height),
        "hand": (ends, ends, ends),
        "leg": (bulk, legs * height, bulk),
        "foot": (ends, ends, ends),
        "wing": (arms, arms, arms),
        "wheel": (bulk, height, height),
    }
    return {role: (x * size, y * size, z * size) for role, (x, y, z) in roles.items()}


def skeleton_of(plan: Plan) -> Skeleton:
    bones = {bone.name: bone for bone in RIGS[plan.rig]}
    for name, own in plan.bones.items():
        known = bones.get(name, Bone(name, own["parent"], (0, 0, 0)))
        motion = known.motion if own["motion"] == "none" else own["motion"]
        bones[name] = known._replace(at=tuple(own["at"]), motion=motion)
    by_role, names = _stretches(plan.build), list(bones)
    parents, stretches = [-1], [by_role[bones[names[0]].role]]
    plain, places = np.zeros((2, len(bones), 3))
    plain[0] = bones[names[0]].at
    places[0] = plain[0] * stretches[0]
    for index, bone in enumerate(list(bones.values())[1:], 1):
        parent = names.index(bone.parent) if bone.parent in names[:index] else 0
        parents.append(parent)
        stretches.append(by_role.get(bone.role, stretches[parent]))
        plain[index] = plain[parent] + bone.at
        places[index] = places[parent] + np.multiply(bone.at, stretches[parent])
    if stands_on := [index for index, name in enumerate(names) if name in ("foot_l", "leg_l")]:
        foot = stands_on[0]
        places[:, 1] += plain[foot, 1] * stretches[foot][1] - places[foot, 1]
    motions = tuple(bone.motion for bone in bones.values())
    return Skeleton(
        plan.rig, tuple(names), tuple(parents), tuple(map(tuple, places.tolist())), tuple(stretches), motions
    )
