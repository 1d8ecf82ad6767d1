"""The grid of keys, or of lines of dialogue, against languages."""

from PySide6.QtCore import QAbstractItemModel, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from workbench.model import tables
from workbench.panels.locale.cells import Cells
from workbench.panels.locale.line_cells import LineCells
from workbench.widgets import theme
from workbench.widgets.chooser import Index
from workbench.widgets.forms.typed import from_line, to_line
from workbench.widgets.panel import EditCommand
from workbench.widgets.spreadsheet import Spreadsheet, mark_cell


class _Delegate(QStyledItemDelegate):
    def __init__(self, sheet: "Sheet") -> None:
        super().__init__(sheet)
        self._sheet, self._cells = sheet, sheet.cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        cell = index.row(), index.column()  # an empty one says what is wrong in place of its text
        severity = "warning" if self._cells.text(*cell) and self._cells.fault(*cell) else ""
        mark_cell(painter, self._sheet.visualRect(index), severity, index == self._sheet.currentIndex())

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        """It remembers what it is for, since rows and columns may move while it is open."""
        row, column = index.row(), index.column()
        line = QLineEdit(to_line(self._cells.text(row, column)), parent)
        line.setProperty("place", self._cells.place(row, column))
        return line

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Nothing disturbs what is being typed."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            self._sheet.typed.emit(*editor.property("place"), from_line(editor.text()))

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        """What was typed is kept even if its cell goes."""
        self.setModelData(editor, self._cells, index)
        super().destroyEditor(editor, index)


class Sheet(Spreadsheet):
    typed = Signal(str, str, str, str)
    """A key, a plural form, a language (or none for the key itself) and the text."""

    def __init__(self, cells: Cells | LineCells) -> None:
        super().__init__()
        self.setAccessibleName("Translations")
        self.cells = cells
        self.setModel(self.cells)
        self.setItemDelegate(_Delegate(self))
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setMinimumSectionSize(theme.em(12))

    def chosen(self) -> list[tuple[int, int]]:
        return sorted((index.row(), index.column()) for index in self.selectedIndexes())

    def perform(self, command: EditCommand) -> dict[tuple[int, int], str] | None:
        """Gives what the command would put in each cell, or None if the clipboard's text does not fit."""
        chosen, cells = self.chosen(), self.cells
        if command == "select_all":
            self.selectAll()
        elif command == "paste" and chosen:
            block, (top, left) = tables.from_text(QGuiApplication.clipboard().text()), chosen[0]
            given = {(top + y, left + x): text for y, line in enumerate(block) for x, text in enumerate(line)}
            return given if all(y < cells.rowCount() and x < cells.columnCount() for y, x in given) else None
        elif command in ("copy", "cut") and chosen:
            numbers, columns = (sorted(set(each)) for each in zip(*chosen, strict=True))
            copied = ([cells.text(number, at) for at in columns] for number in numbers)
            QGuiApplication.clipboard().setText(tables.as_text(copied))
        return dict.fromkeys(chosen, "") if command in ("cut", "delete") else {}

    def go_to(self, row: int, column: int) -> None:
        if (index := self.cells.index(row, column)).isValid():
            self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.ClearAndSelect)
            self.scrollTo(index)

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        """Enter goes on to the message below."""
        if hint == QStyledItemDelegate.EndEditHint.RevertModelCache and isinstance(editor, QLineEdit):
            editor.setModified(False)
        super().closeEditor(editor, hint)
        if hint == QStyledItemDelegate.EndEditHint.SubmitModelCache and self.currentIndex().column():
            self.go_to(self.currentIndex().row() + 1, self.currentIndex().column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, editing = self.currentIndex(), self.state() == QTableView.State.EditingState
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or editing:
            super().keyPressEvent(event)
        elif Qt.ItemFlag.ItemIsEditable in self.cells.flags(index):
            self.edit(index)
