"""What every field editor is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from engine.content.document import Document
from engine.content.problems import Field, Problem
from engine.content.schema import Schema, value_at
from engine.content.yaml_write import same
from engine.core.data import Record
from workbench.model.companions import putting
from workbench.model.edits import Edit
from workbench.widgets.workspace import Workspace


@dataclass(frozen=True)
class Binding:
    """One field, in one record or in several at once."""

    workspace: Workspace
    path: str
    fields: tuple[Field, ...]
    schema: Schema
    make_editor: Callable[["Binding"], "Editor"]

    @property
    def field(self) -> Field:
        return self.fields[0]

    @property
    def document(self) -> Document:
        return self.workspace.project.documents[self.path]

    @property
    def value(self) -> Any:
        return value_at(self.document.data, self.field)

    @property
    def parent(self) -> Record:
        return value_at(self.document.data, self.field[:-1])

    @property
    def mixed(self) -> bool:
        data, first = self.document.data, self.value
        return not all(same(value_at(data, field), first) for field in self.fields[1:])

    def child(self, key: str | int, schema: Schema) -> "Binding":
        return replace(self, fields=tuple((*field, key) for field in self.fields), schema=schema)

    def set(self, value: Any, *, merge: bool = False, first: Sequence[Edit] = ()) -> bool:
        """`merge` makes a run of changes one undo step. `first` makes what the value names, in the same step."""
        project = self.workspace.project
        edits = [
            *first,
            *(each for field in self.fields for each in putting(project, self.path, field, value)),
        ]
        return self.workspace.edit(
            f"Change {self.schema['title'].lower()}", edits, (merge and (self.path, self.fields)) or None
        )

    def become(self, value: Record) -> None:
        """Set a record of some type, except where there is one of that type already."""
        olds = {field: value_at(self.document.data, field) for field in self.fields}
        if others := tuple(
            field for field, old in olds.items() if not isinstance(old, dict) or old["type"] != value["type"]
        ):
            replace(self, fields=others).set(value)

    def problems(self) -> list[Problem]:
        """Those of this field and of anything in it."""
        size, fields = len(self.field), set(self.fields)
        return [p for p in self.workspace.problems if p.file == self.path and p.field[:size] in fields]


class Editor(QWidget):
    wide = False
    """Whether it stands under its title across the whole form, rather than beside it."""

    single = False
    """Whether it is left out when several things are edited at once."""

    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self.binding = binding
        self.below: QWidget | None = None
        """More of the editor, to stand under its row across the whole form."""

    def refresh(self) -> None:
        """Show the document's value. It never moves the focus, nor disturbs what is being typed."""

    def reveal(self, rest: Field) -> QWidget:
        """Unfold the way to a field inside this one, and give the widget that edits it."""
        return self

    def typed_in(self, field: QWidget) -> None:
        """Make `field` take the focus for this editor, and leave undo to the project."""
        self.setFocusProxy(field)
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.binding.workspace.project.end_merging()
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            return event.matches(QKeySequence.StandardKey.Undo) or event.matches(
                QKeySequence.StandardKey.Redo
            )
        return False
