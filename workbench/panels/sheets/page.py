"""One list of a document as a spreadsheet, with its buttons and its filter."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QSizePolicy, QWidget

from engine.content.problems import Field
from engine.content.schema import value_at
from engine.core.data import Record
from workbench.model.sheet_edits import Grid
from workbench.model.sheet_rows import Column, Layout, matching
from workbench.panels.sheets.cell_commands import CellCommands
from workbench.panels.sheets.cells import RecordCells
from workbench.panels.sheets.frozen import FrozenSheet
from workbench.panels.sheets.row_commands import RowCommands
from workbench.widgets import theme
from workbench.widgets.basics import action, column, delayed, label, row, tip, toolbar
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import is_readable, show_words
from workbench.widgets.spreadsheet import empty_state

_SETTLE_MS = 120
_HINT = "Type to fill the selected cells: 40, or a change such as *1.1, +5 or -10%. Drag a row's number to move it."


class SheetPage(QWidget):
    def __init__(
        self, panel: DocumentPanel, layout: Layout, about: str, more: Callable[[], Sequence[Column]] = tuple
    ) -> None:
        """`more` gives the columns that the schema does not."""
        super().__init__()
        self._panel, self.listed, self._more = panel, layout, more
        workspace, noun = panel.workspace, layout.noun
        self._shown: tuple[object, ...] = ()
        self.sheet = sheet = FrozenSheet(
            partial(RecordCells, workspace, Grid(panel.project, panel.path, layout, (), ()))
        )
        self.cells = sheet.cells
        self._cell_commands, self.rows = (
            CellCommands(panel, sheet),
            RowCommands(workspace, sheet, self.find_row),
        )
        self.filter, self._count = QLineEdit(), label(role="dim")
        self.filter.setAccessibleName("Filter")
        self._count.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._announcer = delayed(self, _SETTLE_MS, panel.selection_changed.emit)
        self.filter.setPlaceholderText("Filter")
        self.filter.setToolTip(tip("Show only the rows that have these words (Ctrl+F)"))
        self.filter.setClearButtonEnabled(True)
        self.filter.setMaximumWidth(theme.em(10))
        action(self, "Filter the rows", self.filter.setFocus, keys="Ctrl+F")
        self._folded = QAction(self)
        new = action(self, f"New {noun}", self.rows.add, "table-row-plus-after", "Alt+B")
        self._on_rows = self._row_actions()
        self.bar = toolbar(new, *self._on_rows)
        if layout.nested:
            self._folded = action(
                self, "Hide the upgrades", self.refresh, "arrow-collapse-vertical", checkable=True
            )
            self.bar.addAction(self._folded)
        show_words(self.bar, new, *self._on_rows[: bool(layout.nested)])
        title = layout.listing["title"].lower()
        self._empty = empty_state(f"No {title} yet", about, f"Add the first {noun}", new.trigger)
        sheet.viewport().setLayout(column(self._empty))
        self._add_menus(new)
        self.foot = row(self._count, self.filter, margin=0.25, grow=self._count)
        self.setLayout(column(self.bar, sheet, self.foot, gap=0, grow=sheet))
        self.setFocusProxy(sheet)
        self.refresh()
        sheet.selected.connect(self._follow_selection)
        self.filter.textChanged.connect(self._refilter)
        self._folded.toggled.connect(sheet.clearSelection)
        workspace.problems_changed.connect(self._show_problems)

    def _row_actions(self) -> list[QAction]:
        rows = self.rows
        upgrade = (
            [action(self, "Add upgrade", rows.add_level, "file-tree-outline", "Alt+U")]
            if self.listed.nested
            else []
        )
        for each in upgrade:
            each.setToolTip(
                tip("Add a copy of this level for it to become. Two or more are specialisations (Alt+U)")
            )
        return [
            *upgrade,
            action(self, "Duplicate rows", rows.duplicate, "content-duplicate"),
            action(self, "Move rows up", partial(rows.step, -1), "arrow-up", "Alt+Up"),
            action(self, "Move rows down", partial(rows.step, 1), "arrow-down", "Alt+Down"),
            action(self, "Delete rows", rows.delete, "table-row-remove"),
            action(self, "Fill down", self._cell_commands.fill_down, "arrow-expand-down", "Ctrl+Shift+D"),
        ]

    def _add_menus(self, new: QAction) -> None:
        commands, sheet = self._cell_commands, self.sheet
        clipboard = [
            action(self, "Copy with column titles", partial(commands.copy, True), "content-copy"),
            action(self, "Paste as new rows", partial(commands.paste, True), "content-paste"),
        ]
        for widget in (sheet, sheet.verticalHeader()):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
            widget.addActions([new, *self._on_rows, *clipboard])
        sheet.horizontalHeader().setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        sheet.horizontalHeader().customContextMenuRequested.connect(self._offer_sorting)

    def _offer_sorting(self, point: QPoint) -> None:
        header, menu = self.sheet.horizontalHeader(), QMenu(self)
        at = max(0, header.logicalIndexAt(point))
        for way, icon in (("rising", "sort-ascending"), ("falling", "sort-descending")):
            sort = partial(self.rows.sort, at, way == "falling")
            menu.addAction(action(menu, f"Sort by this column, {way}", sort, icon))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(header.mapToGlobal(point))

    def enterEvent(self, event: QEvent) -> None:
        self._panel.workspace.hinted.emit(_HINT)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refilter(self) -> None:
        self.sheet.clearSelection()
        self.refresh()

    def refresh(self) -> None:
        """A row that an edit takes out of the filter stays until the filter changes."""
        panel, layout, before = self._panel, self.listed, self.cells.grid
        if not is_readable(panel):
            return
        records, columns, query = panel.data[layout.key], layout.columns(self._more()), self.filter.text()
        rows, shown = layout.rows(panel.data), (query, self._folded.isChecked(), len(records))
        total = len(rows)
        if query and (*shown, total) == self._shown:
            kept = {each.field for each in before.rows}
            rows = [each for each in rows if each.field in kept]
        else:
            rows = matching([each for each in rows if not (shown[1] and each.parent)], columns, query)
        self._shown = (*shown, total)
        self.cells.show_grid(Grid(panel.project, panel.path, layout, rows, columns))
        if [each.field for each in columns] != [each.field for each in before.columns]:
            self.sheet.fit_columns()
        self._empty.setHidden(bool(records))
        count = f"{len(records):,} {layout.noun if len(records) == 1 else layout.listing['title'].lower()}"
        self._count.setText(count + f"  ·  {len(rows):,} of {total:,} rows shown" * (len(rows) < total))
        self._show_problems()
        self._follow_selection()

    def _show_problems(self) -> None:
        self.cells.show_problems(
            each for each in self._panel.workspace.problems if each.file == self._panel.path
        )
        self.sheet.repaint_cells()

    def _follow_selection(self) -> None:
        """The inspector is slower than the sheet, so it waits while a held key or a drag is moving the selection."""
        if is_readable(self._panel):
            for each in self._on_rows:
                each.setEnabled(self.sheet.selectionModel().hasSelection())
            if self.sheet.is_sweeping:
                self._announcer.start()
            else:
                self._panel.selection_changed.emit()

    def selected(self) -> list[Field]:
        """Of towers and levels together, those like the current row."""
        chosen, number = self.rows.chosen, self.sheet.current[0]
        like = self.cells.grid.rows[number] if number in self.sheet.rows() else next(iter(chosen), None)
        return [each.field for each in chosen if like and each.schema is like.schema]

    def find_row(self, field: Field) -> int | None:
        """The number of the row that holds a field, which the filter gives way for."""
        size = 2
        while (
            self.listed.nested and field[size : size + 1] == (self.listed.nested,) and len(field) > size + 1
        ):
            size += 2
        if all(each.field != field[:size] for each in self.cells.grid.rows):
            try:
                value_at(self._panel.data, field[:size])
            except LookupError:
                return None
            self.filter.clear()
            self._folded.setChecked(self._folded.isChecked() and size == 2)
            self.refresh()
        cell = self.cells.cell_of(field)
        return cell and cell[0]

    def reveal(self, field: Field) -> None:
        if len(field) > 1:
            self.find_row(field)
            if (cell := self.cells.cell_of(field)) and cell not in self.sheet.chosen():
                self.sheet.select(cell)

    def perform(self, command: EditCommand) -> None:
        cells = self._cell_commands
        if command == "select_all":
            self.sheet.selectAll()
        elif command == "paste":
            cells.paste()
        elif command == "duplicate":
            self.rows.duplicate()
        elif command == "delete" and self.sheet.whole == "items":
            self.rows.delete()
        else:
            if command != "delete":
                cells.copy()
            if command != "copy":
                cells.clear()

    def view_state(self) -> Record:
        return self.sheet.view_state() | {"folded": self._folded.isChecked()}

    def restore_view(self, state: Record) -> None:
        self._folded.setChecked(state.get("folded", False))
        self.refresh()
        self.sheet.restore_view(state)
