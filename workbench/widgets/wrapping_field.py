"""A text field that wraps, and grows with what it holds."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

_MOST_LINES = 10


class WrappingField(QPlainTextEdit):
    """It stands in for a QLineEdit. Enter ends the typing, and Shift+Enter breaks the line."""

    textEdited = Signal(str)
    editingFinished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._setting = False
        self.setProperty("role", "field")
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        self.textChanged.connect(self._on_text)

    def text(self) -> str:
        return self.document().toRawText().replace("\u2029", "\n")  # plain text would lose no-break spaces

    def setText(self, text: str) -> None:
        self._setting = True
        self.setPlainText(text)
        self._setting = False
        self.setModified(False)

    def isModified(self) -> bool:
        return self.document().isModified()

    def setModified(self, modified: bool) -> None:
        self.document().setModified(modified)

    def _on_text(self) -> None:
        self._fit()
        if not self._setting:
            self.textEdited.emit(self.text())

    def _fit(self) -> None:
        document, height = self.document(), 0.0
        for number in range(min(document.blockCount(), _MOST_LINES)):
            height += self.blockBoundingRect(document.findBlockByNumber(number)).height()
        most, margins = self.fontMetrics().lineSpacing() * _MOST_LINES, self.contentsMargins()
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if height > most else policy.ScrollBarAlwaysOff
        )
        self.setFixedHeight(round(min(height, most)) + margins.top() + margins.bottom() + 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            self.editingFinished.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.editingFinished.emit()
