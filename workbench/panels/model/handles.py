"""What a gizmo is on, and the edits that moving, turning and scaling it make."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.content.models.motion import keyed_values
from engine.content.models.space import angles_of, rotation
from engine.models.model import UNITS_PER_PIXEL, Floats
from engine.models.pose import posed_joints
from workbench.model.edits import Edit
from workbench.model.models import scaled, whole_numbers
from workbench.panels.model.editing import Editing


@dataclass(frozen=True, eq=False)
class Handle:
    """It keeps the model as it was when it was made, so each step of a drag is measured from the start."""

    noun: str
    origin: Floats
    axes: dict[str, Floats]
    """For each tool that works on it, the columns that one unit along each axis is in the view's space."""
    at: Floats
    move: Callable[[list[int]], list[Edit]]
    turn: Callable[[int, float], list[Edit]] = lambda axis, degrees: []
    scale: Callable[[list[float]], list[Edit]] = lambda factors: []


def _turned(turn: Floats, axis: int, degrees: float) -> list[int]:
    """Where changing one angle does it, that is all that changes, so a key can pass a half turn."""
    step = np.eye(3)[axis] * degrees
    wanted = rotation(step) @ rotation(turn)
    return whole_numbers(turn + step if np.allclose(rotation(turn + step), wanted) else angles_of(wanted))


def handle_of(editing: Editing) -> Handle | None:
    if editing.part is not None:
        return _part(editing, editing.part)
    return (_key if editing.keying else _joint)(editing) if editing.bone else None


def _part(editing: Editing, index: int) -> Handle:
    modeller, skeleton = editing.modeller, editing.skeleton
    part = modeller.plan.parts[index]
    bone = skeleton.index(part["bone"])
    posed, frame = editing.matrices[bone], skeleton.frames[bone][:3] / UNITS_PER_PIXEL
    axes, turn = posed[:, :3] @ frame[:, :3], np.array(part["turn"], float)
    return Handle(
        part["name"] or part["type"],
        posed @ np.append(frame @ np.append(part["at"], 1), 1),
        {"move": axes, "turn": axes, "scale": axes @ rotation(turn)},
        np.array(part["at"], float),
        lambda at: modeller.change(index, {"at": at}),
        lambda axis, degrees: modeller.change(index, {"turn": _turned(turn, axis, degrees)}),
        lambda factors: modeller.change(index, scaled(part, factors)),
    )


def _parent_axes(editing: Editing, bone: int) -> Floats:
    parent = editing.skeleton.parents[bone]
    turn = editing.matrices[parent, :, :3] if parent >= 0 else np.eye(3)
    return turn * np.array(editing.skeleton.stretches[max(parent, 0)]) / UNITS_PER_PIXEL


def _joint(editing: Editing) -> Handle:
    modeller, name, bone = editing.modeller, editing.bone, editing.skeleton.index(editing.bone)
    origin, axes = posed_joints(editing.model, editing.matrices)[bone], {"move": _parent_axes(editing, bone)}
    return Handle(
        name, origin, axes, np.array(modeller.joint(name), float), lambda at: modeller.move_joint(name, at)
    )


def key_here(editing: Editing) -> dict[str, object]:
    """A key that would leave the selected bone as it now stands."""
    values, at = _values(editing), round(editing.percent)
    scale = whole_numbers(values[6:] * 100, 0, 300)[0]
    return {
        "bone": editing.bone,
        "at": at,
        "turn": whole_numbers(values[:3]),
        "move": whole_numbers(values[3:6]),
        "scale": scale,
    }


def _values(editing: Editing) -> Floats:
    keys = [key for key in editing.modeller.keys(editing.animation) if editing.bone_of(key) == editing.bone]
    shown = editing.model.animations.get(editing.animation)
    if not keys:
        return np.array([0.0, 0, 0, 0, 0, 0, 1])
    exact = next((key for key in keys if key["at"] == round(editing.percent)), None)
    return keyed_values([exact] if exact else keys, 100, bool(shown and shown.loops))[round(editing.percent)]


def _key(editing: Editing) -> Handle:
    modeller, animation, bone = editing.modeller, editing.animation, editing.skeleton.index(editing.bone)
    values, key = _values(editing), key_here(editing)
    own = editing.matrices[bone, :, :3] if values[6] else np.eye(3)

    def set_key(**fields: object) -> list[Edit]:
        return modeller.set_key(animation, key | fields)

    return Handle(
        editing.bone,
        posed_joints(editing.model, editing.matrices)[bone],
        {"move": _parent_axes(editing, bone), "turn": own @ rotation(values[:3]).T, "scale": own},
        values[3:6],
        lambda at: set_key(move=at),
        lambda axis, degrees: set_key(turn=_turned(values[:3], axis, degrees)),
        lambda factors: set_key(
            scale=whole_numbers([values[6] * 100 * max(factors, key=lambda by: abs(by - 1))], 0, 300)[0]
        ),
    )
