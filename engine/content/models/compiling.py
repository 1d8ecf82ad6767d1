"""A model document, as the record that `engine.models.model.Model` reads."""

import numpy as np

from engine.content.kind import Lookup
from engine.content.models.figure import Figure, figure_of
from engine.content.models.inherit import needs_of
from engine.content.models.meshes import mesh_of
from engine.content.models.motion import LENGTHS, built_in, matrices_of, with_keys
from engine.core.data import Record
from engine.core.deferred import deferred
from engine.models.model import (
    DETAILS,
    MIDDLE,
    UNITS_PER_PIXEL,
    Animation,
    Floats,
    pack_animation,
    pack_mesh,
    whole,
)
from engine.models.pose import skin

_FRAME = 40  # ms
_MOST_FRAMES = 120


def compile_model(data: Record, lookup: Lookup) -> Record:
    """Nothing is built until it is read, and then only the levels of detail that are.

    A part that is at fault is left out, so a model with problems can still be seen.
    """
    others = needs_of(data, lookup)
    return deferred(lambda: _built(figure_of(data, lambda kind, name: others.get(name))))


def _packed(figure: Figure, detail: int) -> Record:
    return deferred(lambda: pack_mesh(mesh_of(figure.pieces, len(figure.riders), detail)))


def _built(figure: Figure) -> Record:
    middle = mesh_of(figure.pieces, len(figure.riders), MIDDLE)
    names, joints, aims = _bones(figure)
    baked = {name: _animation(figure, name) for name in LENGTHS | _keyed(figure)}
    animations = {name: pack_animation(each) for name, each in baked.items()}
    corners = skin(middle, baked["idle"].matrices[0])[0]
    corners = corners if len(corners) else np.zeros((1, 3))
    return {
        "meshes": [pack_mesh(middle) if each == MIDDLE else _packed(figure, each) for each in DETAILS],
        "parts": [part["name"] for part in figure.plan.parts],
        "bones": names,
        "joints": _rounded(joints / UNITS_PER_PIXEL),
        "aims": aims,
        "bounds": _rounded(np.array([corners.min(0), corners.max(0)])),
        "animations": ({"fly": animations["walk"]} if figure.plan.rig == "flyer" else {}) | animations,
    }


def _rounded(values: Floats) -> Floats:
    return (whole(values * 64) / 64).astype(np.float32)


def _bones(figure: Figure) -> tuple[list[str], Floats, list[int]]:
    """The names, joints and aims of its bones and then its riders', whose names start with "1.", "2." and so on."""
    skeleton = figure.skeleton
    names, joints, aims = list(skeleton.names), [skeleton.joints], list[int]()
    for bone, (parent, motion) in enumerate(zip(skeleton.parents, skeleton.motions, strict=True)):
        above = aims[parent] if parent >= 0 else -1
        aims.append(bone if above < 0 and motion == "aims" else above)
    for number, rider in enumerate(figure.riders, 1):
        its_names, its_joints, its_aims = _bones(rider.figure)
        above = aims[rider.bone]
        aims += [above if above >= 0 or aim < 0 else aim + len(names) for aim in its_aims]
        names += [f"{number}.{name}" for name in its_names]
        joints.append(its_joints @ rider.place[:3, :3].T + rider.place[:3, 3])
    return names, np.concatenate(joints), aims


def _keyed(figure: Figure) -> dict[str, Record]:
    """The designer's animations, with those of its riders."""
    found: dict[str, Record] = {}
    for rider in figure.riders:
        found |= _keyed(rider.figure)
    return found | figure.plan.animations


def animation_names(figure: Figure) -> list[str]:
    return [*(LENGTHS | _keyed(figure)), *["fly"] * (figure.plan.rig == "flyer")]


def _animation(figure: Figure, name: str) -> Animation:
    keyed = _keyed(figure).get(name)
    length = (keyed["length"] if keyed else 0) or LENGTHS.get(name, 1000)
    frames = 24 if name == "fight" or (name == "walk" and "rolls" in figure.skeleton.motions) else 16
    if keyed:
        frames = min(max(frames, length // _FRAME // 8 * 8), _MOST_FRAMES)
    loops = name != "die" and not (keyed and keyed["once"])
    matrices, stride = _matrices(figure, name, frames, "walk", loops)
    matrices = matrices[..., :3, :].swapaxes(0, 1) / (1, 1, 1, UNITS_PER_PIXEL)
    return Animation(matrices, length, stride / UNITS_PER_PIXEL, loops)


def _matrices(figure: Figure, name: str, frames: int, stance: str, loops: bool) -> tuple[Floats, float]:
    """Of its bones and its riders', by bone and frame, and its stride."""
    plan, skeleton = figure.plan, figure.skeleton
    own = "idle" if name == "walk" and stance == "stand" else name
    keyed = plan.animations.get(own)
    replaces = keyed and keyed["replace"]
    base = "" if replaces else own if own in LENGTHS else "idle"
    posture = built_in(skeleton, base, frames, stance, plan.fight if own == "fight" else "")
    if keyed:
        posture = with_keys(skeleton, posture, keyed["keys"], loops)
    stride = keyed["stride"] * plan.build["size"] if keyed and replaces else posture.stride
    parts = [matrices_of(skeleton, posture)]
    for rider in figure.riders:
        its, its_stride = _matrices(rider.figure, name, frames, rider.stance, loops)
        stride = stride or its_stride * float(np.linalg.norm(rider.place[:3, 2]))
        parts.append(parts[0][rider.bone] @ rider.place @ its @ np.linalg.inv(rider.place))
    return np.concatenate(parts), stride
