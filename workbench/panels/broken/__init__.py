"""What stands in for a document that cannot be read: why not, and where."""

from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QDesktopServices, QFontDatabase, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.workspace import Workspace

_MOST_FAULTS = 6
_MOST_BYTES = 200_000


class BrokenPanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.shown = document = self.document
        text = QPlainTextEdit()
        text.setReadOnly(True)
        text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        text.setPlainText(
            document.source.yaml[:_MOST_BYTES].decode("utf-8-sig", "replace") if document.source else ""
        )
        faults = document.faults[:_MOST_FAULTS]
        cursors = [QTextCursor(text.document().findBlockByNumber(fault.line - 1)) for fault in faults]
        text.setExtraSelections([_mark(cursor) for cursor in cursors])
        text.setTextCursor(cursors[0])
        file = QUrl.fromLocalFile(str(self.project.store.files.get(path, self.project.root)))
        advice = "Playbench leaves this file as it is. Mend it in a text editor, and it reloads by itself."
        self.setLayout(
            column(
                label(f"{path} cannot be opened", "title", wrap=True),
                *(label(f"Line {fault.line}: {fault.message}", "error", wrap=True) for fault in faults),
                label(advice, "dim", wrap=True),
                row(
                    push_button(
                        "Open in a text editor", lambda: QDesktopServices.openUrl(file), "open-in-new"
                    ),
                    None,
                ),
                text,
                margin=1,
                grow=text,
            )
        )


def _mark(cursor: QTextCursor) -> QTextEdit.ExtraSelection:
    mark: Any = QTextEdit.ExtraSelection()
    mark.cursor = cursor
    mark.format.setBackground(QColor(theme.ERROR).darker(300))
    mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
    return mark
