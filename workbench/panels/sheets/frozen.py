"""A sheet whose first column stays in view."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from workbench.panels.sheets.cells import RecordCells
from workbench.widgets import theme
from workbench.widgets.chooser import Index
from workbench.widgets.sheet import Sheet
from workbench.widgets.spreadsheet import dress

_VISIBLE = QTableView.ScrollHint.EnsureVisible


class _Names(QTableView):
    def scrollTo(self, index: Index, hint: QTableView.ScrollHint = _VISIBLE) -> None:
        """It goes only where the sheet goes."""


class FrozenSheet(Sheet[RecordCells]):
    """Once it is scrolled sideways, a second view of the same cells lies over its left edge."""

    names: _Names | None = None
    is_sweeping = False
    """Whether it is handling a key that is held, or the pointer's moving."""

    def __init__(self, make_cells: Callable[[QWidget], RecordCells]) -> None:
        super().__init__(make_cells)
        self.horizontalHeader().setSectionsMovable(False)
        self.names = names = _Names(self)
        names.setModel(self.cells)
        names.setSelectionModel(self.selectionModel())
        names.setItemDelegate(self.make_delegate())
        dress(names)
        names.setStyleSheet(
            f"{names.styleSheet()} QTableView {{ border-right: 1px solid {theme.DISABLED}; }}"
        )
        names.setFocusProxy(self)
        names.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        names.verticalHeader().hide()
        names.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        names.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        names.horizontalScrollBar().setEnabled(False)
        names.doubleClicked.connect(lambda: self.open_cell())
        names.verticalScrollBar().valueChanged.connect(self.verticalScrollBar().setValue)
        self.verticalScrollBar().valueChanged.connect(self._place_names)
        self.horizontalScrollBar().valueChanged.connect(self._place_names)
        self._place_names()

    def _place_names(self) -> None:
        if names := self.names:
            view, width = self.viewport().geometry(), self.columnWidth(0)
            names.setColumnWidth(0, width)
            names.setGeometry(view.x(), 0, width + 1, view.bottom() + 1)
            names.setVisible(self.horizontalScrollBar().value() > 0)
            names.verticalScrollBar().setValue(self.verticalScrollBar().value())

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._place_names()

    def repaint_cells(self) -> None:
        for view in filter(None, (self, self.names)):
            view.viewport().update()
        self.horizontalHeader().viewport().update()

    def scrollTo(self, index: Index, hint: QTableView.ScrollHint = _VISIBLE) -> None:
        """A name is always in view, and no other cell is left under the names."""
        across = self.horizontalScrollBar()
        before = across.value()
        super().scrollTo(index, hint)
        if index.column() == 0:
            across.setValue(before)
        elif index.isValid():
            across.setValue(across.value() + min(0, self.visualRect(index).x() - self.columnWidth(0)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.is_sweeping = event.isAutoRepeat()
        super().keyPressEvent(event)
        self.is_sweeping = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.is_sweeping = True
        super().mouseMoveEvent(event)
        self.is_sweeping = False

    def open_cell(self, letter: str = "") -> None:
        if self.current[1] == 0:
            self.horizontalScrollBar().setValue(0)
        self.scrollTo(self.currentIndex())
        super().open_cell(letter)
