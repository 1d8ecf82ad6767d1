"""The list of completions that opens under the caret. The editor keeps the focus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QTreeWidget, QTreeWidgetItem

from workbench.model.yarn.completion import Offers
from workbench.panels.dialogue.highlight import units
from workbench.widgets import theme

_KEY = Qt.Key
_MOST, _MOST_ROWS = 200, 8


class OfferList(QTreeWidget):
    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor)
        self._editor, self._typed = editor, ""
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(f"QTreeWidget {{ border: 1px solid {theme.ACCENT}; }}")
        self.itemClicked.connect(self._take)
        self.hide()

    def offer(self, typed: str, offers: Offers) -> None:
        self._typed = typed
        self.clear()
        for word, about in list(offers.items())[:_MOST]:
            QTreeWidgetItem(self, [word, about]).setForeground(1, QColor(theme.DIM))
        self.setVisible(bool(offers))
        if not (first := self.topLevelItem(0)):
            return
        self.setCurrentItem(first)
        self.setColumnWidth(0, self.sizeHintForColumn(0) + theme.em(0.7))
        editor = self._editor
        width = min(editor.width(), self.columnWidth(0) + self.sizeHintForColumn(1) + theme.em(1.5))
        height = min(len(offers), _MOST_ROWS) * self.sizeHintForRow(0) + 2
        caret = editor.cursorRect().translated(editor.viewport().pos())
        top = caret.bottom() + 2 if caret.bottom() + height < editor.height() else caret.top() - height
        self.setGeometry(min(caret.left(), editor.width() - width), top, width, height)

    def _take(self, item: QTreeWidgetItem) -> None:
        cursor = self._editor.textCursor()
        cursor.setPosition(cursor.position() - units(self._typed), cursor.MoveMode.KeepAnchor)
        self.hide()
        cursor.insertText(item.text(0))

    def uses(self, event: QKeyEvent) -> bool:
        """Enter takes no speaker, since a short line may only happen to start like one."""
        if self.isHidden():
            return False
        key, item = event.key(), self.currentItem()
        if key in (_KEY.Key_Up, _KEY.Key_Down, _KEY.Key_PageUp, _KEY.Key_PageDown):
            self.keyPressEvent(event)
        elif key == _KEY.Key_Tab or (key in (_KEY.Key_Return, _KEY.Key_Enter) and item.text(1) != "speaker"):
            self._take(item)
        else:
            self.hide()
            return key == _KEY.Key_Escape
        return True
