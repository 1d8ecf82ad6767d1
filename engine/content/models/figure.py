"""A model laid out: every copy of every shape in its place, with the models that it carries."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from engine.content.kind import Lookup
from engine.content.models.inherit import MAX_DEPTH, Plan, plan_of
from engine.content.models.shapes import surface_of
from engine.content.models.skeleton import Skeleton, other_side, skeleton_of
from engine.content.models.space import AXES, placement, rotation
from engine.core.data import Record
from engine.models.model import HIGH, Floats

MAX_COPIES, MAX_TRIANGLES, MAX_BONES = 4000, 100_000, 128
_MIRROR = np.diag([-1.0, 1, 1, 1])


@dataclass(frozen=True)
class Piece:
    """All the copies of one shape."""

    part: Record
    places: Floats  # (copies, 4, 4), at rest
    bones: list[int]  # one for each copy
    colors: dict[str, str]
    owner: int  # which part of the plan it is, or belongs to


@dataclass(frozen=True)
class Rider:
    """A placed model with bones or animations of its own. Its bones follow those before it."""

    figure: "Figure"
    bone: int
    place: Floats
    stance: str


@dataclass
class Figure:
    plan: Plan
    skeleton: Skeleton
    bones: int
    """With those of its riders."""
    pieces: list[Piece] = field(default_factory=list)
    riders: list[Rider] = field(default_factory=list)
    copies: int = 0
    triangles: int = 0
    faults: dict[int, str] = field(default_factory=dict)
    """Why each of some parts of the plan was left out, or is not whole."""

    @property
    def is_rigid(self) -> bool:
        return self.bones == 1 and not self.plan.animations


def figure_of(data: Record, lookup: Lookup) -> Figure:
    return _Layout(lookup).figure(data, {}, {}, ())


class _Layout:
    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._parts_left = MAX_COPIES

    def figure(
        self, data: Record, around: dict[str, str], given: dict[str, str], within: tuple[Record, ...]
    ) -> Figure:
        plan = plan_of(data, self._lookup)
        skeleton = skeleton_of(plan)
        figure = Figure(plan, skeleton, len(skeleton.names))
        colors = plan.colors | (around if plan.rig == "none" else {}) | given
        for owner, part in enumerate(plan.parts):
            self._parts_left -= 1
            if self._parts_left < 0:
                figure.faults[owner] = f"The model has more than {MAX_COPIES:,} shapes."
                break
            if part["type"] == "model":
                fault = self._add_model(figure, owner, colors, (*within, data))
            elif not (fault := _count(figure, part, 1, len(surface_of(part, HIGH).triangles), 0)):
                bones, places = zip(*_copies(part, skeleton), strict=True)
                figure.pieces.append(Piece(part, np.array(places), list(bones), colors, owner))
            if fault:
                figure.faults[owner] = fault
        return figure

    def _add_model(
        self, figure: Figure, owner: int, colors: dict[str, str], within: tuple[Record, ...]
    ) -> str:
        part = figure.plan.parts[owner]
        if (data := self._lookup("model", part["model"])) is None:
            return ""
        if any(data is each for each in within):
            return f"The model “{part['model']}” is placed inside itself."
        if len(within) >= MAX_DEPTH:
            return f"Models are placed inside each other more than {MAX_DEPTH} deep."
        inner = self.figure(data, colors, part["colors"], within)
        if inner.plan.file:
            return f"The model “{part['model']}” is imported, so it can be extended but not placed."
        if fault := _count(figure, part, inner.copies, inner.triangles, 0 if inner.is_rigid else inner.bones):
            return fault
        scale = placement(np.eye(3) * part["scale"] / 100)
        bones, places = [], []
        for bone, place in _copies(part, figure.skeleton):
            if not inner.is_rigid:  # it keeps its shape on a stretched bone
                stretch = np.array(figure.skeleton.stretches[bone])
                place[:3, :3] *= (figure.plan.build["size"] / stretch)[:, None]
                figure.riders.append(Rider(inner, bone, place @ scale, part["stance"]))
                bone, figure.bones = figure.bones, figure.bones + inner.bones
            bones.append(bone)
            places.append(place @ scale)
        for piece in inner.pieces:
            moved = (np.array(places)[:, None] @ piece.places).reshape(-1, 4, 4)
            on = [first + bone for first in bones for bone in piece.bones]
            figure.pieces.append(replace(piece, places=moved, bones=on, owner=owner))
        return next(iter(inner.faults.values()), "")


def _count(figure: Figure, part: Record, shapes: int, triangles: int, bones: int) -> str:
    """Adds what all the copies of a part cost, or says why there is no room for them."""
    times = part["around"] * part["copies"] * (1 + part["mirror"])
    for total, most, what in (
        (figure.copies + times * max(shapes, 1), MAX_COPIES, "shapes"),
        (figure.triangles + times * triangles, MAX_TRIANGLES, "triangles"),
        (figure.bones + times * bones, MAX_BONES, "bones"),
    ):
        if total > most:
            return f"With this part the model has {total:,} {what}, and the limit is {most:,}."
    figure.copies += times * max(shapes, 1)
    figure.triangles += times * triangles
    return ""


def _copies(part: Record, skeleton: Skeleton) -> Iterator[tuple[int, Floats]]:
    """The bone and place of each copy."""
    own = placement(rotation(part["turn"]), part["at"])
    places = [own]
    if part["around"] * part["copies"] > 1:
        row, spoke = np.divmod(np.arange(part["around"] * part["copies"]), part["around"])
        angles = np.zeros((len(row), 3))
        angles[:, AXES[part["axis"]]] = spoke * 360 / part["around"] + row * part["twist"]
        moved = np.tile(own, (len(row), 1, 1))
        moved[:, :3, 3] += row[:, None] * part["step"]
        moved[:, :3] = rotation(angles) @ moved[:, :3]
        places = list(moved)
    bone = skeleton.index(part["bone"])
    yield from ((bone, skeleton.frames[bone] @ place) for place in places)
    if part["mirror"]:
        twin = other_side(part["bone"])
        bone = skeleton.index(twin) if twin in skeleton.names else bone
        yield from ((bone, skeleton.frames[bone] @ _MIRROR @ place) for place in places)
