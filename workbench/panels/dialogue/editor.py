"""Typing the script. Each change to the text is at once an edit of the project, which alone undoes."""

import re
from itertools import count

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QMenu

from workbench.model.yarn import typing_aids
from workbench.model.yarn.completion import completions
from workbench.model.yarn.splices import Lines, differing, followed, splice
from workbench.panels.dialogue.code_view import CodeView
from workbench.panels.dialogue.highlight import is_header, units
from workbench.panels.dialogue.offers import OfferList
from workbench.panels.dialogue.renaming import offer_renames
from workbench.panels.dialogue.script import Script
from workbench.widgets.focus import LetsTabPass

_KEY, _MOVE, _KEEP = Qt.Key, QTextCursor.MoveOperation, QTextCursor.MoveMode.KeepAnchor
_CTRL = Qt.KeyboardModifier.ControlModifier
_BREAKS = re.compile("[\u2029\ufdd0\ufdd1]")  # Qt would start another line at these
_runs = count()


def is_history_key(event: QEvent) -> bool:
    """Whether a text field is about to keep Undo or Redo from the project."""
    keys = QKeySequence.StandardKey
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.ShortcutOverride
        and (event.matches(keys.Undo) or event.matches(keys.Redo))
    )


class ScriptEditor(CodeView):
    def __init__(self, script: Script) -> None:
        super().__init__(script)
        self.setAccessibleName("Script")
        LetsTabPass(self)
        self.setUndoRedoEnabled(False)
        self.setAcceptDrops(False)
        self.offers = OfferList(self)
        self._lines: Lines = [""]  # as it shows them
        self._busy = False
        self._run = next(_runs)  # typing merges into one undo step for as long as this stays
        self._label = "Type"
        self._unnumbered: set[int] = set()  # rows that were typed in
        self._known = script.vocabulary  # renewed by the line, and not by the keystroke
        self.document().contentsChange.connect(self._on_text)
        self.cursorPositionChanged.connect(self._on_caret)

    # Following the project

    def follow(self, travelled: bool = False) -> None:
        old, new = self._lines, self.script.lines
        if self._busy or old is new:
            return
        self._unnumbered.clear()
        self.offers.hide()
        start, old_end, new_end = differing(old, new)
        row, column = followed(self.caret_row, old, new), self.textCursor().positionInBlock()
        if start < max(old_end, new_end):
            self._write(start, old_end, new_end)
            if travelled and (row := min(max(start, new_end - 1), len(new) - 1)) < len(old):
                column = units(new[row][: differing(list(old[row]), list(new[row]))[2]])
            self._put_caret(row, column)
        self._lines = new
        self.redress()

    def _write(self, start: int, old_end: int, new_end: int) -> None:
        """A line before and after is written too, so that there is always one to take the place of."""
        start, more = max(0, start - 1), int(old_end < len(self._lines))
        cursor = QTextCursor(self.document().findBlockByNumber(start))
        last = self.document().findBlockByNumber(old_end + more - 1)
        cursor.setPosition(last.position() + last.length() - 1, _KEEP)
        self._busy, scroll = True, self.verticalScrollBar().value()
        self._highlighter.forget()
        cursor.insertText(_BREAKS.sub("¶", "\n".join(self.script.lines[start : new_end + more])))
        self.verticalScrollBar().setValue(scroll)
        self._busy = False

    def _put_caret(self, row: int, column: int) -> None:
        cursor = QTextCursor(block := self.document().findBlockByNumber(row))
        cursor.setPosition(block.position() + min(column, block.length() - 1))
        self._busy, scroll = True, self.verticalScrollBar().value()
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(scroll)
        self._busy = False

    def show_row(self, row: int) -> None:
        if row != self.caret_row:
            self._leave_lines(everything=True)
            self._put_caret(row, units(typing_aids.before_id(self._lines[row])))
        if not self.viewport().rect().contains(self.cursorRect().center()):
            self.centerCursor()

    # Editing

    def _on_text(self, position: int, removed: int, added: int) -> None:
        if self._busy:
            return
        document, old = self.document(), self._lines
        start = document.findBlock(position).blockNumber()
        end = document.findBlock(min(position + added, document.characterCount() - 1)).blockNumber() + 1
        put = [document.findBlockByNumber(row).text() for row in range(start, end)]
        grown = document.blockCount() - len(old)
        if not (edits := splice(self.script.path, old, start, end - grown, put)):
            return
        self._busy = True
        self.script.workspace.edit(self._label, edits, self._run)
        self._busy, self._lines = False, [*old[:start], *put, *old[end - grown :]]
        if self._lines == self.script.lines:
            self._lines = self.script.lines
        else:  # a copied line has been given another id, or the edit was refused
            QTimer.singleShot(0, self, self.follow)
        kept = (row + grown * (row >= start) for row in self._unnumbered if not start <= row < end - grown)
        self._unnumbered = {*kept, *range(start, end)}
        self.script.go(end - 1, self)

    def _on_caret(self) -> None:
        if not self._busy and self.caret_row != self.script.row:
            self.script.go(self.caret_row, self)

    def _leave_lines(self, everything: bool = False) -> None:
        """Those that were typed in get ids, as part of that typing. Then another undo step begins."""
        rows = self._unnumbered - (set() if everything else {self.caret_row})
        self._unnumbered -= rows
        self.follow()
        self._number(rows)
        if not self._unnumbered:
            self._run = next(_runs)
        self._known = self.script.vocabulary

    def _number(self, rows: set[int]) -> None:
        old, script = self._lines, self.script
        if not rows or (new := script.numbered(old, rows)) == old:
            return
        self._busy = True
        ends = [(end.blockNumber(), end.positionInBlock()) for end in self._ends()]
        script.edit(self._label, new, self._run)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for row in (each for each in rows if old[each] != new[each]):
            cursor.setPosition(self.document().findBlockByNumber(row).position())
            cursor.movePosition(_MOVE.EndOfBlock, _KEEP)
            cursor.insertText(new[row])
        cursor.endEditBlock()
        for (row, column), mode in zip(ends, (QTextCursor.MoveMode.MoveAnchor, _KEEP), strict=True):
            block = self.document().findBlockByNumber(row)
            cursor.setPosition(block.position() + min(column, block.length() - 1), mode)
        self.setTextCursor(cursor)
        self._busy, self._lines = False, script.lines

    def _ends(self) -> tuple[QTextCursor, QTextCursor]:
        anchor = self.textCursor()
        anchor.setPosition(anchor.anchor())
        return anchor, self.textCursor()

    def _around(self) -> tuple[str, str]:
        """The caret's line before it and after it."""
        cursor = self.textCursor()
        cursor.clearSelection()
        cursor.movePosition(_MOVE.StartOfBlock, _KEEP)
        return cursor.selectedText(), cursor.block().text()[len(cursor.selectedText()) :]

    def _keep_before_id(self) -> None:
        before, after = self._around()
        if (
            not after
            and not self.textCursor().hasSelection()
            and (kept := typing_aids.before_id(before)) != before
        ):
            self._put_caret(self.caret_row, units(kept))

    def _replace_lines(self, first: int, last: int, lines: Lines, select: bool = False) -> None:
        cursor, end = (
            QTextCursor(self.document().findBlockByNumber(first)),
            self.document().findBlockByNumber(last),
        )
        start = cursor.position()
        cursor.setPosition(end.position() + end.length() - 1, _KEEP)
        cursor.insertText("\n".join(lines))
        if select:
            cursor.setPosition(start, _KEEP)
            self.setTextCursor(cursor)

    def _break_line(self) -> None:
        self.textCursor().removeSelectedText()
        row, halves = self.caret_row, typing_aids.broken(*self._around())
        self._replace_lines(row, row, halves)
        self._put_caret(row + 1, len(halves[1]) - len(halves[1].lstrip()))
        self._unnumbered.discard(row + 1)
        self._leave_lines()
        self.ensureCursorVisible()

    def _indent(self, by: int) -> None:
        first, last = sorted(self._ends(), key=QTextCursor.position)
        if by > 0 and first == last and self._around()[0].strip():
            self.insertPlainText("    ")
            return
        rows = first.blockNumber(), last.blockNumber() - (last.atBlockStart() and last != first)
        lines = [typing_aids.indented(each, by) for each in self._lines[rows[0] : rows[1] + 1]]
        column, selected = last.positionInBlock() + len(lines[0]) - len(self._lines[rows[0]]), first != last
        self._replace_lines(*rows, lines, selected)
        if not selected:
            self._put_caret(rows[0], max(0, column))

    def duplicate(self) -> None:
        """The selected lines, or else the caret's."""
        first, last = (each.blockNumber() for each in sorted(self._ends(), key=QTextCursor.position))
        self._run = next(_runs)
        self._replace_lines(last, last, [self._lines[last], *self._lines[first : last + 1]])
        self.follow()
        self._leave_lines(everything=True)

    def _after_typing(self, typed: str) -> None:
        row, (before, after) = self.caret_row, self._around()
        if typed == ">" and not after and (line := typing_aids.aligned(self._lines, row)) != before:
            self._replace_lines(row, row, [line])
        elif typed != " " or before.lstrip().startswith("<<"):
            self.complete(asked=False)

    def complete(self, asked: bool = True) -> None:
        before, after = self._around()
        typed, offers = completions(
            self.script.project, self._known, before, is_header(self.textCursor().block())
        )
        is_opening = before.endswith(("<<", "#", '("', "=")) or re.search(r"<<(?!if|elseif|set)\w+ $", before)
        if asked or ((typed or is_opening) and not after[:1].isalnum()):
            self.offers.offer(typed, offers)

    # Events

    def event(self, event: QEvent) -> bool:
        return is_history_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, lines, row = event.key(), self._lines, self.caret_row
        if self.offers.uses(event):
            return
        if key in (_KEY.Key_Return, _KEY.Key_Enter):
            self._break_line()
        elif key in (_KEY.Key_Tab, _KEY.Key_Backtab):
            self._indent(1 if key == _KEY.Key_Tab else -1)
        elif key == _KEY.Key_Space and event.modifiers() & _CTRL:
            self.complete()
        else:
            at = self.textCursor().position()
            super().keyPressEvent(event)
            if self._lines is not lines:
                self._after_change(event.text(), len(lines))
            elif self.textCursor().position() != at:
                if key == _KEY.Key_End or (self.caret_row != row and key != _KEY.Key_Right):
                    self._keep_before_id()
                self._leave_lines()

    def _after_change(self, typed: str, count_before: int) -> None:
        if len(self._lines) != count_before:
            self.redress()
        elif typed.isprintable() and typed:
            self._after_typing(typed)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """A line whose id is in use gets another. One that was cut keeps its own, and so its translations."""
        self._run, self._label = next(_runs), "Paste"
        self.textCursor().removeSelectedText()
        first = self.caret_row
        self.insertPlainText(source.text())
        self.follow()
        self._number(set(range(first, self.caret_row + 1)))
        self._run, self._label = next(_runs), "Type"
        self.redress()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press always starts a selection, and never drags the old one away from its ids."""
        if (
            event.button() == Qt.MouseButton.LeftButton
            and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            self.setTextCursor(self.cursorForPosition(event.position().toPoint()))
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.offers.hide()
        self._keep_before_id()
        self._leave_lines()
        if event.modifiers() & _CTRL:
            self.go_to_definition()

    def go_to_definition(self) -> None:
        if title := typing_aids.title_in(self._lines[self.caret_row]):
            self.script.show_node(title)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if not self.textCursor().hasSelection():
            self.setTextCursor(self.cursorForPosition(event.pos()))
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Preview from this line", self.script.play_wanted.emit)
        if typing_aids.title_in(self._lines[self.caret_row]):
            menu.addAction("Go to the node", self.go_to_definition)
        offer_renames(menu, self, self.script)
        menu.addSeparator()
        for title, run in (("Cut", self.cut), ("Copy", self.copy), ("Paste", self.paste)):
            menu.addAction(title, run)
        menu.popup(event.globalPos())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._known = self.script.vocabulary

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.offers.hide()
        if self._unnumbered and self.script.path in self.script.project.documents:
            self._leave_lines(everything=True)
