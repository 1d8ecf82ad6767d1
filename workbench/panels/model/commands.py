"""What can be done to the selected part or bone."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.content.models.fields import BONE, PART
from engine.content.names import free_name
from engine.content.validate import validate
from workbench.model.edits import Edit
from workbench.model.models import Modeller
from workbench.panels.model.editing import Editing
from workbench.panels.model.tree import ICONS
from workbench.widgets import theme
from workbench.widgets.basics import action, toolbar
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.dialogs import ask_name
from workbench.widgets.forms.names import Names


def ask_word(parent: QWidget, title: str, start: str, taken: Collection[str], accept: str) -> str | None:
    """A name for a part, bone, colour or animation."""

    def why_not(name: str) -> str | None:
        if not name or name in taken:
            return f"There is already one named “{name}”." if name else "It needs a name."
        return next((finding.message for finding in validate(BONE["properties"]["name"], name)), None)

    return ask_name(parent, title, start, why_not, accept)


class Commands:
    def __init__(self, editing: Editing, owner: QWidget) -> None:
        self._editing, self._owner = editing, owner
        self.add = action(owner, "Add a part or bone", self._offer, "plus", "A")
        self.duplicate = action(owner, "Duplicate part", self._duplicate, "content-duplicate")
        self.mirror = action(owner, "Mirror part", self._mirror, "flip-horizontal", "M", checkable=True)
        self.bind = action(owner, "Bind to a bone…", self._offer_bones, "bone", "B")
        self.rename = action(owner, "Rename…", self._rename, "rename-box-outline")
        self.delete = action(owner, "Delete", self._delete, "delete-outline")
        self.override = action(owner, "Override", self._override, "pencil-outline")
        self.reset = action(owner, "Reset to inherited", self._reset, "restore")
        self.actions = [self.add, self.duplicate, self.mirror, self.bind, self.rename, self.delete]
        self.bar = toolbar(*self.actions)
        self.bar.setStyleSheet("QToolBar { spacing: 0; padding: 2px 0; }")
        editing.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        editing, modeller, part = self._editing, self._editing.modeller, self._editing.part
        for each in (self.duplicate, self.mirror, self.bind):
            each.setEnabled(part is not None)
        self.mirror.setChecked(bool(editing.record and editing.record["mirror"]))
        self.rename.setEnabled(part is not None or bool(editing.bone and modeller.is_own_bone(editing.bone)))
        self.delete.setEnabled(part is not None or bool(modeller.bone_field(editing.bone)))
        self.override.setVisible(part is not None and part < modeller.first_own)
        self.reset.setVisible(bool(editing.removed) or (part is not None and modeller.overrides(part)))

    def _on_part(self, title: str, plan: Callable[[Modeller, int], list[Edit]]) -> bool:
        part = self._editing.part
        return part is not None and self._editing.attempt(title, lambda modeller: plan(modeller, part))

    def _select_last(self) -> None:
        self._editing.select(len(self._editing.modeller.plan.parts) - 1)

    def _bone(self) -> str:
        """Where something new goes."""
        return self._editing.record["bone"] if self._editing.record else self._editing.bone

    def _offer(self) -> None:
        choices = [
            Choice(
                part["title"], partial(self._add, kind), part["description"], partial(theme.icon, ICONS[kind])
            )
            for kind, part in PART["x-variants"].items()
        ]
        bone = Choice("Bone", self._add_bone, "For parts that move together.", partial(theme.icon, "bone"))
        Chooser(self.bar, [*choices, bone])

    def _add(self, kind: str) -> None:
        def add(model: str, first: list[Edit]) -> None:
            fields = {"model": model} if model else {}
            if self._editing.attempt(f"Add {kind}", lambda m: [*first, *m.add(kind, self._bone(), **fields)]):
                self._select_last()

        if kind == "model":
            names = Names(self._editing.workspace, "model")
            Chooser(self.bar, names.known(add), partial(names.new, add), "Which model?")
        else:
            add("", [])

    def _add_bone(self) -> None:
        name = free_name("bone", self._editing.skeleton.names)
        if self._editing.attempt("Add bone", lambda m: m.move_joint(name, [0, 30, 0], self._bone())):
            self._editing.select(bone=name)

    def _duplicate(self) -> None:
        if self._on_part("Duplicate part", Modeller.duplicate):
            self._select_last()

    def _mirror(self) -> None:
        self._on_part("Mirror part", lambda m, at: m.change(at, {"mirror": not m.plan.parts[at]["mirror"]}))
        self._refresh()

    def _offer_bones(self) -> None:
        def bind(name: str) -> None:
            self._on_part("Bind to bone", lambda modeller, at: modeller.bind(at, name))

        names = self._editing.skeleton.names
        Chooser(self.bar, [Choice(name, partial(bind, name), current=name == self._bone()) for name in names])

    def _rename(self) -> None:
        editing, old = self._editing, self._editing.bone
        if editing.record:
            old = editing.record["name"]
            taken = {
                part["name"] for part in (*editing.modeller.plan.parts, *editing.modeller.base.parts)
            } - {old}
            if name := ask_word(self._owner, "Rename part", old, taken, "Rename"):
                self._on_part("Rename part", lambda modeller, at: modeller.rename_part(at, name))
        elif (
            new := ask_word(self._owner, "Rename bone", old, set(editing.skeleton.names) - {old}, "Rename")
        ) and (editing.attempt("Rename bone", lambda modeller: modeller.rename_bone(old, new))):
            editing.select(bone=new)

    def _delete(self) -> None:
        if bone := self._editing.bone:
            self._editing.attempt("Delete bone", lambda modeller: modeller.delete_bone(bone))
        elif self._on_part("Delete part", Modeller.delete):
            self._editing.select()

    def _override(self) -> None:
        self._on_part("Override part", lambda modeller, at: modeller.own(at)[0])

    def _reset(self) -> None:
        name = self._editing.record["name"] if self._editing.record else self._editing.removed
        self._editing.attempt(f"Reset “{name}”", lambda modeller: modeller.reset(name))
