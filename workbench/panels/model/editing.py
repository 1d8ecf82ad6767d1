"""What the parts of the model panel share: the model as it stands, the selection and the moment shown."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from engine.content.models.skeleton import Skeleton, skeleton_of
from engine.content.pictures.order import Subject
from engine.content.problems import Field
from engine.core.data import Record
from engine.models.model import Floats, Model
from engine.models.pose import pose
from workbench.model.edits import Edit, Insert, Put
from workbench.model.models import Modeller
from workbench.model.project import Gesture
from workbench.widgets.named_colors import SIDE
from workbench.widgets.panel_parts import attempt
from workbench.widgets.workspace import Workspace


def continue_with(gesture: Gesture, edits: list[Edit]) -> None:
    """The next step of a drag. Its edits start by inserting what they override, which only the first step must."""
    gesture.apply([_again(edit) for edit in edits] if gesture.step.edits else edits)


def _again(edit: Edit) -> Edit:
    return Put(edit.document, edit.field, edit.value) if isinstance(edit, Insert) else edit


class Editing(QObject):
    changed = Signal()
    """The model, or what is selected in it."""
    moved = Signal()
    """The moment, or the colours that it is shown in."""

    def __init__(self, workspace: Workspace, path: str, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.project, self.path = workspace, workspace.project, path
        self.modeller = Modeller(self.project, path)
        self._subject = Subject.of(self.modeller.data, self.project.data)
        self.part: int | None = None
        self.bone = self.removed = ""
        """The selected bone, or the selected name among those that the model removes."""
        self.animation, self.percent, self.keying = "idle", 0.0, False
        """With no animation it is shown at rest. While keying, gizmos pose bones."""
        self.side = SIDE

    @cached_property
    def model(self) -> Model:
        return self._subject.model()

    @cached_property
    def skeleton(self) -> Skeleton:
        return skeleton_of(self.modeller.plan)

    @property
    def matrices(self) -> Floats:
        return pose(self.model, self.animation, self.percent / 100)

    @property
    def record(self) -> Record | None:
        return None if self.part is None else self.modeller.plan.parts[self.part]

    def follow(self) -> None:
        data, before = self.project.documents[self.path].data, self.modeller
        subject = Subject.of(data, self.project.data)
        if subject == self._subject and data is before.data:
            return
        key, field = self.key, before.animation_field(self.animation)
        self._subject, self.modeller = subject, Modeller(self.project, self.path)
        for name in ("model", "skeleton"):
            vars(self).pop(name, None)
        self.part = None if self.part is None else self._same_part(before, self.part)
        self._follow_animation(before, field, key)
        self.bone *= self.bone in self.skeleton.names
        self.removed *= self.removed in data["remove"]
        self.changed.emit()

    def _follow_animation(self, before: Modeller, field: Field | None, key: int | None) -> None:
        """The animation stays shown when it is renamed, and the key selected when it is moved."""
        now = self.modeller
        if field and len(before.data["animations"]) == len(now.data["animations"]):
            self.animation = next(
                (name for name in now.plan.animations if now.animation_field(name) == field), self.animation
            )
        keys = now.keys(self.animation)
        if key is not None and len(keys) == len(before.keys(self.animation)):
            self.bone, self.percent = self.bone_of(keys[key]), keys[key]["at"]

    def _same_part(self, before: Modeller, index: int) -> int | None:
        """Where a part is now that it has been edited, overridden, reset or moved along."""
        now, was = self.modeller, before.plan.parts[index]
        if index >= before.first_own and len(before.data["parts"]) == len(now.data["parts"]):
            return index - before.first_own + now.first_own
        old, new = (
            [at for at, part in enumerate(m.plan.parts) if part["name"] == was["name"]] for m in (before, now)
        )
        return new[old.index(index)] if len(old) == len(new) else None

    def select(self, part: int | None = None, bone: str = "", removed: str = "") -> None:
        """While keying, a part stands for its bone."""
        self.part, self.bone, self.removed = part, bone, removed
        if self.keying and self.record:
            self.part, self.bone = None, self.bone_of(self.record)
        self.changed.emit()

    def show(self, animation: str, percent: float) -> None:
        self.animation, self.percent = animation, percent
        self.moved.emit()

    @property
    def key(self) -> int | None:
        """Which of the animation's keys is the selected bone's at this moment."""
        keys, place = self.modeller.keys(self.animation), (self.bone, round(self.percent))
        found = (at for at, key in enumerate(keys) if (self.bone_of(key), key["at"]) == place)
        return next(found, None) if self.keying else None

    def bone_of(self, record: Record) -> str:
        return self.skeleton.names[self.skeleton.index(record["bone"])]

    def field(self) -> Field | None:
        """What the inspector shows."""
        modeller = self.modeller
        if self.keying:
            field = modeller.animation_field(self.animation)
            return (*field, "keys", self.key) if field and self.key is not None else field
        if self.part is not None:
            return ("parts", self.part - modeller.first_own) if self.part >= modeller.first_own else None
        return modeller.bone_field(self.bone) if self.bone else None

    def attempt(self, title: str, plan: Callable[[Modeller], list[Edit]]) -> bool:
        return attempt(self.workspace, title, lambda: plan(self.modeller))
