"""The dialogue panel."""

from PySide6.QtWidgets import QPlainTextEdit

from workbench.model.project import Change
from workbench.widgets.basics import column
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.workspace import Workspace


class DialoguePanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self._text = QPlainTextEdit(readOnly=True)
        self.setLayout(column(self._text))
        self.refresh(Change())

    def refresh(self, change: Change) -> None:
        self._text.setPlainText("\n".join(self.data["lines"]))
