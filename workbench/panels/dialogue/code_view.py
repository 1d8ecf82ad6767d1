"""How the script looks: colours, line numbers, and marks for problems, the caret's line and the preview's."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QHelpEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QToolTip, QWidget

from workbench.model.yarn.splices import lead_of
from workbench.panels.dialogue.highlight import Highlighter, units
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme
from workbench.widgets.basics import tip


class _Gutter(QWidget):
    def __init__(self, view: "CodeView") -> None:
        super().__init__(view)
        self._view = view

    def paintEvent(self, event: QPaintEvent) -> None:
        view, side = self._view, self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.WELL))
            for block, box in view.blocks_in_view():
                row, top = block.blockNumber(), round(box.top())
                painter.setPen(QColor(theme.TEXT if row == view.caret_row else theme.DISABLED))
                painter.drawText(
                    QRect(0, top, self.width() - 6, side), Qt.AlignmentFlag.AlignRight, str(row + 1)
                )
                if problem := view.script.problems.get(row):
                    theme.icon(*theme.SEVERITY[problem.severity]).paint(painter, 1, top, side, side)
                elif row == view.script.playing:
                    theme.icon("play", theme.GOOD).paint(painter, 1, top, side, side)


class CodeView(QPlainTextEdit):
    def __init__(self, script: Script) -> None:
        super().__init__()
        self.script, self._gutter = script, _Gutter(self)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.font().pointSizeF() + 0.5)
        self.setFont(font)
        self.setStyleSheet(f"QPlainTextEdit {{ background: {theme.WELL}; }}")
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance("    "))
        self._highlighter = Highlighter(self.document())
        self.updateRequest.connect(self._gutter.update)
        self.verticalScrollBar().valueChanged.connect(self.dress)
        self.cursorPositionChanged.connect(self._mark)
        script.marked.connect(self._mark)

    @property
    def caret_row(self) -> int:
        return self.textCursor().blockNumber()

    def blocks_in_view(self) -> Iterator[tuple[QTextBlock, QRectF]]:
        block = self.firstVisibleBlock()
        while block.isValid():
            box = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if box.top() > self.height():
                return
            yield block, box
            block = block.next()

    def _rows_in_view(self) -> range:
        first = self.firstVisibleBlock().blockNumber()
        return range(first, first + self.height() // self.fontMetrics().height() + 2)

    def dress(self) -> None:
        width = self.fontMetrics().horizontalAdvance("9" * max(3, len(str(self.blockCount())))) + theme.em(
            1.6
        )
        self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(0, 0, width, self.height())
        self._highlighter.look_at(self._rows_in_view())
        self._mark()

    def redress(self) -> None:
        """Lines have come or gone, so others are in view."""
        self._highlighter.forget()
        self.dress()

    def _mark(self) -> None:
        marks = [self._band(self.caret_row, QColor(theme.PANEL))]
        if self.script.playing is not None:
            marks.append(self._band(self.script.playing, theme.tint(theme.GOOD, 30)))
        for row in (each for each in self._rows_in_view() if each in self.script.problems):
            if (block := self.document().findBlockByNumber(row)).isValid():
                cursor, look = QTextCursor(block), QTextCharFormat()
                cursor.setPosition(block.position() + units(lead_of(block.text())))
                cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
                look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
                look.setUnderlineColor(QColor(theme.SEVERITY[self.script.problems[row].severity][1]))
                marks.append(_selection(cursor, look))
        self.setExtraSelections(marks)

    def _band(self, row: int, color: QColor) -> QTextEdit.ExtraSelection:
        look = QTextCharFormat()
        look.setBackground(color)
        look.setProperty(QTextFormat.Property.FullWidthSelection, True)
        return _selection(
            QTextCursor(self.document().findBlockByNumber(min(row, self.blockCount() - 1))), look
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.dress()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            problem = self.script.problems.get(self.cursorForPosition(event.pos()).blockNumber())
            QToolTip.showText(event.globalPos(), tip(problem.message) if problem else "")
            return True
        return super().viewportEvent(event)


def _selection(cursor: QTextCursor, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
    made = QTextEdit.ExtraSelection()
    made.cursor, made.format = cursor, look  # type: ignore[attr-defined]
    return made
