"""What the editor of one kind of document provides."""

from typing import ClassVar, Literal, TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.content.document import Document
from engine.content.problems import Field
from engine.core.data import Record
from workbench.model.project import Change
from workbench.widgets.workspace import Selection, Workspace

EditCommand: TypeAlias = Literal["cut", "copy", "paste", "duplicate", "delete", "select_all"]


class DocumentPanel(QWidget):
    """It lives in a tab for as long as its document exists and is readable.

    Its own actions (see `basics.action`) are listed in the command palette while it is showing.
    """

    selection_changed = Signal()
    own_fields: ClassVar[frozenset[str]] = frozenset()
    """Top-level fields that this panel shows itself, and that the inspector therefore leaves out."""

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace.panel_parent)
        self.workspace = workspace
        self.project = workspace.project
        self.path = path
        workspace.changed.connect(self._on_change)

    @property
    def document(self) -> Document:
        return self.project.documents[self.path]

    @property
    def data(self) -> Record:
        return self.document.data

    def _on_change(self, change: Change) -> None:
        if change.edits and self.path in self.project.documents and not self.document.broken:
            self.refresh(change)

    def refresh(self, change: Change) -> None:
        """Some document has changed: this one or any other, by any hand, undo and reload included."""

    def selected(self) -> list[Field]:
        """The records for the inspector, all of one schema. None means the document itself."""
        return []

    def selection(self) -> Selection:
        if fields := self.selected():
            return Selection(self.path, tuple(fields))
        return Selection(self.path, skip=self.own_fields)

    def scene(self) -> str:
        """Where "play from here" starts, if this panel points at a scene other than its own document."""
        return ""

    def reveal(self, field: Field) -> None:
        """Select and show what holds a field, for a problem or an undo. The field may no longer exist."""

    def perform(self, command: EditCommand) -> None:
        """A command from the Edit menu."""

    def view_state(self) -> Record:
        """Zoom, scroll and the like, as JSON. It is kept per designer, never in the document."""
        return {}

    def restore_view(self, state: Record) -> None:
        """Called once, before the panel is first shown, with what `view_state` gave or else nothing."""
