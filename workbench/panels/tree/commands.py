"""Create, duplicate, rename, delete and find uses, with the questions that they ask."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QListWidget, QWidget

from engine.content.kind import Kind
from engine.content.problems import Field
from engine.content.sentences import place
from workbench.model import operations, symbols
from workbench.model.edits import EditError
from workbench.widgets import theme
from workbench.widgets.basics import column, label
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.dialogs import Dialog, ask_name
from workbench.widgets.languages import add_language
from workbench.widgets.new_model import new_model
from workbench.widgets.workspace import Workspace


class DocumentCommands:
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        self._workspace, self._project, self._parent = workspace, workspace.project, parent

    def _attempt(self, operation: Callable[[], str | None]) -> None:
        """Open the document that it gives, or say why it was refused."""
        try:
            if path := operation():
                self._workspace.open(path)
        except EditError as error:
            self._workspace.refused.emit(str(error))

    def create(self, kind: Kind) -> None:
        if kind.name == "locale":
            add_language(self._parent, self._workspace, show=True)
            return
        if kind.name == "model":
            new_model(self._parent, self._workspace)
            return
        noun, why_not = kind.title.lower(), partial(operations.why_not, self._project, kind)
        if name := ask_name(
            self._parent, f"New {noun}", operations.unused_name(self._project, kind, noun), why_not, "Create"
        ):
            self._attempt(lambda: self._make(kind, name))

    def _make(self, kind: Kind, name: str) -> str:
        edits = symbols.document_creation(self._project, kind, name)
        self._project.edit(f"New {kind.title.lower()} “{name}”", edits)
        return edits[-1].document

    def offer_kinds(self, anchor: QWidget) -> None:
        choices = [
            Choice(
                kind.title,
                partial(self.create, kind),
                kind.schema["description"],
                partial(theme.icon, theme.KIND_ICONS[kind.name], theme.DIM),
            )
            for kind in operations.creatable_kinds()
        ]
        Chooser(anchor, choices, prompt="What would you like to make?", most_rows=len(choices))

    def duplicate(self, path: str) -> None:
        self._attempt(lambda: operations.duplicate(self._project, path))

    def rename(self, path: str) -> None:
        document = self._project.documents[path]
        why_not = partial(operations.why_not, self._project, document.kind, renaming=document.name)
        if name := ask_name(
            self._parent, f"Rename {document.kind.title.lower()}", document.name, why_not, "Rename"
        ):
            self._attempt(lambda: operations.rename(self._project, path, name))

    def _uses(self, path: str) -> list[tuple[str, str, Field]]:
        documents = self._project.documents
        found = ((user, use) for user, use in operations.uses_of(self._project, path))
        return [
            (user, place(documents[user].kind.schema, documents[user].data, use.field), use.field)
            for user, use in found
        ]

    def find_uses(self, path: str) -> None:
        uses = [
            Choice(user, partial(self._workspace.open, user, field), where)
            for user, where, field in self._uses(path)
        ]
        name = self._project.documents[path].name
        Chooser(self._parent.window(), uses, prompt=f"“{name}” has {len(uses) or 'no'} use(s)", centered=True)

    def delete(self, path: str) -> None:
        """With no uses there is nothing to ask: undo brings it back."""
        if uses := [use for use in self._uses(path) if use[0] != path]:
            name, listing = self._project.documents[path].name, QListWidget()
            listing.addItems([f"{user}  ›  {where}" for user, where, _ in uses])
            about = label(
                f"“{name}” is used here. If you delete it, each use becomes a problem to mend.", wrap=True
            )
            dialog = Dialog(self._parent, f"Delete “{name}”", column(about, listing), "Delete")
            dialog.resize(dialog.minimumWidth() * 3 // 2, dialog.sizeHint().height())

            def go_to_use() -> None:
                dialog.reject()
                self._workspace.open(*uses[listing.currentRow()][::2])

            listing.itemActivated.connect(go_to_use)
            if not dialog.accepts():
                return
        self._attempt(lambda: operations.delete(self._project, path))
