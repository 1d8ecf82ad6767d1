"""The grid of a table: selecting cells, and typing in them."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from workbench.model.tables import Cell, Column
from workbench.panels.table.cells import Cells
from workbench.widgets import theme
from workbench.widgets.chooser import Index
from workbench.widgets.spreadsheet import dress, mark_cell

_TYPED = ("name", "number", "text")
_WIDTHS = {"name": 9, "text": 11, "number": 4.5, "flag": 4.5, "sprite": 7, "slot": 6, "effects": 6}
_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2)


class _Delegate(QStyledItemDelegate):
    def __init__(self, sheet: "Sheet") -> None:
        super().__init__(sheet)
        self._sheet, self._cells = sheet, sheet.cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        area, cell = self._sheet.visualRect(index), (index.row(), index.column())
        problem = self._cells.problems.get(cell)
        mark_cell(painter, area, problem.severity if problem else "", cell == self._sheet.current)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        line, item = QLineEdit(parent), self._cells.items[index.row()]
        line.setText(self._cells.columns[index.column()].text(item))
        line.setProperty("item", item["name"])
        return line

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Nothing disturbs what is being typed."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(self._sheet.visualRect(index))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        same_item = editor.property("item") == self._cells.items[index.row()]["name"]
        if isinstance(editor, QLineEdit) and editor.isModified() and same_item:
            editor.setModified(False)
            self._sheet.typed.emit(index.row(), index.column(), editor.text())


class Sheet(QTableView):
    typed = Signal(int, int, str)
    opened = Signal(str)
    """The current cell is not one to type in, and the designer wants to change it, perhaps with a letter."""
    selected = Signal()
    row_dropped = Signal(int, int)
    column_dropped = Signal(int, int)

    def __init__(self, make_cells: Callable[[QWidget], Cells]) -> None:
        super().__init__()
        self.cells = make_cells(self)
        self.whole: Literal["", "items", "fields"] = ""
        """What is selected, if that was done in a header."""
        self.widths: dict[str, int] = {}
        self._sizing = False
        self.setModel(self.cells)
        self.setItemDelegate(_Delegate(self))
        dress(self)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.sectionResized.connect(self._resized)
        across.sectionPressed.connect(lambda: self._announce("fields"))
        down.sectionPressed.connect(lambda: self._announce("items"))
        for header in (across, down):
            header.setSectionsMovable(True)
            header.sectionMoved.connect(lambda _, old, new, header=header: self._dropped(header, old, new))
        self.selectionModel().selectionChanged.connect(self.selected)

    # Selection

    @property
    def current(self) -> Cell:
        return self.currentIndex().row(), self.currentIndex().column()

    def _blocks(self) -> list[tuple[range, range]]:
        selection = self.selectionModel().selection()
        blocks = [selection.at(number) for number in range(selection.size())]
        return [(range(b.top(), b.bottom() + 1), range(b.left(), b.right() + 1)) for b in blocks]

    def rows(self) -> list[int]:
        return sorted({row for rows, _ in self._blocks() for row in rows})

    def columns(self) -> list[int]:
        return sorted({column for _, columns in self._blocks() for column in columns})

    def chosen(self) -> list[Cell]:
        return sorted({(row, at) for rows, columns in self._blocks() for row in rows for at in columns})

    def select(
        self, first: Cell, last: Cell | None = None, whole: Literal["", "items", "fields"] = ""
    ) -> None:
        """A block of cells, or as much of it as there is."""
        start, end = (
            self.cells.index(min(row, self.cells.rowCount() - 1), min(at, self.cells.columnCount() - 1))
            for row, at in (first, last or first)
        )
        self.whole = whole
        self.selectionModel().setCurrentIndex(start, QItemSelectionModel.SelectionFlag.NoUpdate)
        self.selectionModel().select(
            QItemSelection(start, end), QItemSelectionModel.SelectionFlag.ClearAndSelect
        )
        self.scrollTo(start)
        self.selected.emit()

    def _announce(self, whole: Literal["", "items", "fields"]) -> None:
        if whole != self.whole:
            self.whole = whole
            self.selected.emit()

    def selectAll(self) -> None:
        self._announce("")
        super().selectAll()

    # Headers

    def fit_columns(self) -> None:
        """A column keeps its width wherever it moves to."""
        self._sizing = True
        for at, column in enumerate(self.cells.columns):
            title = self.fontMetrics().horizontalAdvance(column.title) + theme.em(
                1 + 1.4 * (column.number is not None)
            )
            usual = max(theme.em(_WIDTHS[column.holds]), title)
            self.setColumnWidth(at, self.widths.get(_key(column), usual))
        self._sizing = False

    def _resized(self, at: int, old: int, width: int) -> None:
        if not self._sizing:
            self.widths[_key(self.cells.columns[at])] = width

    def _dropped(self, header: QHeaderView, old: int, new: int) -> None:
        """The header goes back as it was, since it is the document that changes order."""
        if header.logicalIndex(new) != new:
            header.moveSection(new, old)
            (self.row_dropped if header is self.verticalHeader() else self.column_dropped).emit(old, new)

    # Editing

    def open_cell(self, letter: str = "") -> None:
        index = self.currentIndex()
        if not index.isValid():
            return
        if self.cells.columns[index.column()].holds not in _TYPED:
            self.opened.emit(letter)
            return
        self.edit(index)
        if isinstance(line := self.indexWidget(index), QLineEdit):
            line.selectAll()
            if letter:
                line.insert(letter)

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        """Enter goes on to the cell below, as in a spreadsheet."""
        super().closeEditor(editor, hint)
        row, at = self.current
        if hint == QStyledItemDelegate.EndEditHint.SubmitModelCache and self.chosen() == [(row, at)]:
            self.select((row + 1, at))

    def event(self, event: QEvent) -> bool:
        """F2 edits the cell, though elsewhere it renames the document."""
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.key() == Qt.Key.Key_F2
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter = event.text() if event.text().isprintable() else ""
        if self.state() == QTableView.State.EditingState:
            event.ignore()
        elif event.key() in _OPENING_KEYS or letter:
            self.open_cell(letter.strip())
        else:
            before = self.current
            super().keyPressEvent(event)
            self._announce(self.whole if self.current == before else "")

    def _tick_box(self, event: QMouseEvent) -> bool:
        """Whether the left button is on the box of a yes-or-no cell."""
        index = self.indexAt(point := event.position().toPoint())
        if not index.isValid() or self.cells.columns[index.column()].holds != "flag":
            return False
        area = self.visualRect(index)
        box = QRect(area.x(), area.y(), theme.em(1.7), area.height())
        return event.button() == Qt.MouseButton.LeftButton and not event.modifiers() and box.contains(point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        inside, ticks = self.selectionModel().isSelected(index), self._tick_box(event)
        if inside and (ticks or event.button() == Qt.MouseButton.RightButton):
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
        else:
            super().mousePressEvent(event)
            self._announce("")
        if ticks:
            self.open_cell()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        on_cell = self.indexAt(event.position().toPoint()).isValid()
        if on_cell and event.button() == Qt.MouseButton.LeftButton and not self._tick_box(event):
            self.open_cell()


def _key(column: Column) -> str:
    return "/".join(map(str, column.field))
