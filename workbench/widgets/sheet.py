"""The grid of a spreadsheet: selecting cells, and typing in them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, Literal, TypeVar

from PySide6.QtCore import (
    QAbstractItemModel,
    QItemSelection,
    QItemSelectionModel,
    QObject,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QIcon, QKeyEvent, QMouseEvent, QPainter, QStandardItemModel
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from engine.content.problems import Field, Problem
from engine.core.data import Record
from workbench.model.tables import Cell
from workbench.widgets import theme
from workbench.widgets.chooser import Index
from workbench.widgets.spreadsheet import Spreadsheet, mark_cell

_TYPED = ("name", "number", "text")
_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2)


class SheetCells(QStandardItemModel):
    """It stores no items. Its base class counts rows without calling Python, so large selections are quick."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.problems: dict[Cell, Problem] = {}

    @contextmanager
    def resized(self, rows: int, columns: int) -> Iterator[None]:
        """Take new content inside it. Rows and columns come and go at the end, so selection and scrolling stay."""
        self.setRowCount(min(rows, self.rowCount()))
        self.setColumnCount(min(columns, self.columnCount()))
        yield
        self.setRowCount(rows)
        self.setColumnCount(columns)

    def show_problems(self, problems: Iterable[Problem]) -> None:
        self.problems = {}
        for problem in problems:
            if cell := self.cell_of(problem.field):
                self.problems.setdefault(cell, problem)

    def cell_of(self, field: Field) -> Cell | None:
        raise NotImplementedError

    def holds(self, cell: Cell) -> str:
        """A “name”, “number” or “text” is typed in, a “flag” has a box, and the panel opens anything else."""
        raise NotImplementedError

    def written(self, cell: Cell) -> str:
        """The text that typing starts from."""
        raise NotImplementedError

    def identity(self, row: int) -> str:
        """What is typed is dropped if this changes meanwhile."""
        raise NotImplementedError

    def heading(self, at: int) -> tuple[str, int]:
        """What a column's width is remembered by, and its usual width."""
        raise NotImplementedError

    def indent(self, cell: Cell) -> int:
        return 0

    def decorate(self, painter: QPainter, area: QRect, cell: Cell) -> None:
        """Draw over a cell."""


Cells = TypeVar("Cells", bound=SheetCells)


def title_width(title: str) -> int:
    return QFontMetrics(QApplication.font()).horizontalAdvance(title) + theme.em(1)


def tick_box(value: bool) -> QIcon:
    return (
        theme.icon("checkbox-marked", theme.ACCENT)
        if value
        else theme.icon("checkbox-blank-outline", theme.DISABLED)
    )


def ticked(value: object, letter: str) -> str:
    """The text for a yes-or-no cell that is opened with a letter, or with none, flipped. Other letters give none."""
    typed = {"y": True, "1": True, "n": False, "0": False, "": value is not True}.get(letter.lower())
    return "" if typed is None else "yes" if typed else "no"


class _Delegate(QStyledItemDelegate):
    def __init__(self, sheet: "Sheet[Any]") -> None:
        super().__init__(sheet)
        self._sheet = sheet
        self._cells: SheetCells = sheet.cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area, cell = QRect(option.rect), (index.row(), index.column())  # type: ignore[attr-defined]
        inner = QStyleOptionViewItem(option)
        inner.rect = area.adjusted(self._cells.indent(cell), 0, 0, 0)  # type: ignore[attr-defined]
        super().paint(painter, inner, index)
        self._cells.decorate(painter, area, cell)
        problem = self._cells.problems.get(cell)
        mark_cell(painter, area, problem.severity if problem else "", cell == self._sheet.current)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        line = QLineEdit(self._cells.written((index.row(), index.column())), parent)
        line.setProperty("item", self._cells.identity(index.row()))
        return line

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Nothing disturbs what is being typed."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(self._sheet.visualRect(index))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        same_item = editor.property("item") == self._cells.identity(index.row())
        if isinstance(editor, QLineEdit) and editor.isModified() and same_item:
            editor.setModified(False)
            self._sheet.typed.emit(index.row(), index.column(), editor.text())


class Sheet(Spreadsheet, Generic[Cells]):
    typed = Signal(int, int, str)
    opened = Signal(str)
    """The current cell is not one to type in, and the designer wants to change it, perhaps with a letter."""
    selected = Signal()
    row_dropped = Signal(int, int)
    column_dropped = Signal(int, int)

    def __init__(self, make_cells: Callable[[QWidget], Cells]) -> None:
        super().__init__()
        self.setAccessibleName("Sheet")
        self.cells: Cells = make_cells(self)
        self.whole: Literal["", "items", "fields"] = ""
        """What is selected, if that was done in a header."""
        self.widths: dict[str, int] = {}
        self._sizing = False
        self.setModel(self.cells)
        self.setItemDelegate(self.make_delegate())
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.sectionResized.connect(self._resized)
        across.sectionPressed.connect(lambda: self._announce("fields"))
        down.sectionPressed.connect(lambda: self._announce("items"))
        for header in (across, down):
            header.setSectionsMovable(True)
            header.sectionMoved.connect(lambda _, old, new, header=header: self._dropped(header, old, new))
        self.selectionModel().selectionChanged.connect(self.selected)

    def make_delegate(self) -> QStyledItemDelegate:
        return _Delegate(self)

    def view_state(self) -> Record:
        return {"widths": self.widths, "cell": list(self.current)}

    def restore_view(self, state: Record) -> None:
        self.widths = dict(state.get("widths", {}))
        self.fit_columns()
        row, at = state.get("cell", (0, 0))
        self.select((max(row, 0), max(at, 0)))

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
        for at in range(self.cells.columnCount()):
            self.setColumnWidth(at, self.widths.get(*self.cells.heading(at)))
        self._sizing = False

    def _resized(self, at: int, old: int, width: int) -> None:
        if not self._sizing:
            self.widths[self.cells.heading(at)[0]] = width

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
        if self.cells.holds(self.current) not in _TYPED:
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
        if not index.isValid() or self.cells.holds((index.row(), index.column())) != "flag":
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
