"""The provenance panel: a source's notes, to read. The inspector edits them."""

from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from workbench.model.project import Change
from workbench.widgets import theme
from workbench.widgets.basics import column, label
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.workspace import Workspace

_PRIVATE = "Private. These notes stay in the project's folder, and reach no pack, release, upload or export."


class ProvenancePanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.page = QTextEdit()
        self.page.setReadOnly(True)
        self.page.setUndoRedoEnabled(False)
        self.page.setAccessibleName("Notes")
        self.page.setPlaceholderText("There are no notes. Add one in the inspector.")
        self.page.document().setDocumentMargin(theme.em(1))
        self.setLayout(column(label(_PRIVATE, "dim", wrap=True), self.page, margin=0.8, grow=self.page))
        self._show()

    def _show(self) -> None:
        scrolled, heading, apart = (
            self.page.verticalScrollBar().value(),
            QTextCharFormat(),
            QTextBlockFormat(),
        )
        heading.setFontWeight(QFont.Weight.Bold)
        apart.setTopMargin(theme.em(1))
        self.page.clear()
        cursor = QTextCursor(self.page.document())
        cursor.beginEditBlock()
        for number, note in enumerate(self.data["notes"]):
            if number:
                cursor.insertBlock(apart)
            cursor.insertText(note["about"] or self.data["source"] or "Note", heading)
            cursor.insertBlock(QTextBlockFormat())
            cursor.insertText(note["text"], QTextCharFormat())
        cursor.endEditBlock()
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.page.verticalScrollBar().setValue(scrolled)

    def refresh(self, change: Change) -> None:
        if change.touches(self.path):
            self._show()
