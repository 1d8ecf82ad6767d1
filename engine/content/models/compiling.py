"""A model document, as the record that `engine.models.model.Model` reads."""

import numpy as np

from engine.content.kind import Lookup
from engine.content.models.figure import Figure, figure_of
from engine.content.models.imported import Imported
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
    Mesh,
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


def _mesh(figure: Figure, file: Imported | None, detail: int) -> Mesh:
    mesh = mesh_of(figure.pieces, len(figure.riders), detail)
    return file.added_to(mesh, figure.bones, detail) if file else mesh


def _packed(figure: Figure, file: Imported | None, detail: int) -> Record:
    return deferred(lambda: pack_mesh(_mesh(figure, file, detail)))


def _built(figure: Figure) -> Record:
    file = Imported.of(figure.plan)
    middle = _mesh(figure, file, MIDDLE)
    names, joints, aims = _bones(figure)
    extras, clips = Record(), file.scene.clips if file else {}
    if file:
        names, joints = names + file.names, np.concatenate([joints, file.joints])
        aims += aims[:1] * len(file.names)
        extras = {"texture": file.scene.texture, "counts": file.scene.counts}
    baked = {name: _animation(figure, file, name) for name in LENGTHS | _keyed(figure) | clips}
    animations = {name: pack_animation(each) for name, each in baked.items()}
    corners = skin(middle, baked["idle"].matrices[0])[0]
    corners = corners if len(corners) else np.zeros((1, 3))
    return extras | {
        "meshes": [pack_mesh(middle) if each == MIDDLE else _packed(figure, file, each) for each in DETAILS],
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
    clips = file.scene.clips if (file := Imported.of(figure.plan)) else {}
    return [*(LENGTHS | _keyed(figure) | clips), *["fly"] * (figure.plan.rig == "flyer")]


def _animation(figure: Figure, file: Imported | None, name: str) -> Animation:
    keyed = _keyed(figure).get(name)
    length = (keyed["length"] if keyed else 0) or (file and file.length(name)) or LENGTHS.get(name, 1000)
    frames = 24 if name == "fight" or (name == "walk" and "rolls" in figure.skeleton.motions) else 16
    plays_clip = bool(file and file.clip(name))
    if keyed or plays_clip:
        frames = min(max(frames, length // _FRAME // 8 * 8), _MOST_FRAMES)
    loops = name != "die" and not (keyed and keyed["once"])
    own = "idle" if plays_clip and not keyed and figure.plan.rig == "none" else name
    matrices, stride = _matrices(figure, own, frames, "walk", loops)
    if file:
        matrices = np.concatenate([matrices, matrices[0] @ file.matrices(name, matrices.shape[1])])
        if plays_clip and name == "walk":
            stride = file.settings["stride"] * figure.plan.build["size"]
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
