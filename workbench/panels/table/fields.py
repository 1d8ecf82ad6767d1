"""The commands that change a table's fields."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFormLayout, QLineEdit, QMenu, QRadioButton

from engine.content.kinds.table import FIELD_HOLDS
from engine.content.sentences import capitalized
from engine.core.variables import HOLDS
from workbench.model import symbols, tables
from workbench.model.edits import EditError, Insert, moved
from workbench.panels.table.cells import HOLDS_ICONS, Cells
from workbench.widgets import theme
from workbench.widgets.basics import action, column
from workbench.widgets.dialogs import Dialog, ask_name
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import is_readable
from workbench.widgets.sheet import Sheet


class Fields:
    """They act on the field of the current cell, or of the header that was clicked."""

    def __init__(self, panel: DocumentPanel, sheet: Sheet[Cells]) -> None:
        self._panel, self._sheet, self._workspace = panel, sheet, panel.workspace
        self._clicked = 0  # a table without items has no current cell
        self.new = action(panel, "New field…", self._add, "table-column-plus-after", "Alt+N")
        self.rename = action(panel, "Rename the field…", self._rename, "form-textbox")
        self._retypes = {
            holds: action(panel, f"Holds {words}", partial(self._retype, holds), HOLDS_ICONS[holds])
            for holds, words in FIELD_HOLDS.items()
        }
        self.left = action(panel, "Move the field left", partial(self._step, -1), "arrow-left", "Alt+Left")
        self.right = action(panel, "Move the field right", partial(self._step, 1), "arrow-right", "Alt+Right")
        self.remove = action(panel, "Delete the field", self.delete, "table-column-remove")
        self._sorts = [
            action(panel, "Sort by this column, rising", partial(self._sort, False), "sort-ascending"),
            action(panel, "Sort by this column, falling", partial(self._sort, True), "sort-descending"),
        ]
        header = sheet.horizontalHeader()
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.customContextMenuRequested.connect(self._show_menu)
        header.sectionPressed.connect(self._press)
        header.sectionDoubleClicked.connect(lambda: self._rename())
        sheet.column_dropped.connect(lambda old, new: self._move(old - 1, new - 1))

    @property
    def _column(self) -> tables.Column:
        columns, at = self._sheet.cells.columns, self._sheet.current[1]
        return columns[min(at if at >= 0 else self._clicked, len(columns) - 1)]

    @property
    def current(self) -> int | None:
        return self._column.number

    def chosen(self) -> list[int]:
        """The fields whose headers are selected, or else the current one."""
        columns = [
            self._sheet.cells.columns[at] for at in self._sheet.columns() if self._sheet.whole == "fields"
        ]
        return [each.number for each in columns or [self._column] if each.number is not None]

    def refresh(self) -> None:
        number = self.current
        for each in (self.rename, self.remove):
            each.setEnabled(number is not None)
        for holds, each in self._retypes.items():
            each.setEnabled(number is not None and holds != self._column.holds)
        self.left.setEnabled(bool(number))
        self.right.setEnabled(number is not None and number + 1 < len(self._panel.data["fields"]))

    def choose(self, at: int) -> None:
        self._clicked, sheet = at, self._sheet
        top = sheet.verticalScrollBar().value()
        sheet.select((0, at), (sheet.cells.rowCount(), at), "fields")
        sheet.verticalScrollBar().setValue(top)

    def _press(self, at: int) -> None:
        self._clicked = at
        self._sheet.selected.emit()

    def _show_menu(self, point: QPoint) -> None:
        header, menu = self._sheet.horizontalHeader(), QMenu(self._panel)
        groups = [[self.new]]
        if (at := header.logicalIndexAt(point)) >= 0:
            self.choose(at)
            own = [[self.rename], list(self._retypes.values()), [self.left, self.right, self.remove]]
            groups += [self._sorts, *(own if self.current is not None else [])]
        for group in groups:
            menu.addActions(group)
            menu.addSeparator()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(header.mapToGlobal(point))

    def _add(self) -> None:
        panel, form = self._panel, QFormLayout()
        name = QLineEdit(tables.unused_field(panel.data))
        name.selectAll()
        kinds = {holds: QRadioButton(capitalized(words)) for holds, words in FIELD_HOLDS.items()}
        for holds, button in kinds.items():
            button.setIcon(theme.icon(HOLDS_ICONS[holds], theme.DIM))
        kinds["number"].setChecked(True)
        form.addRow("Name", name)
        form.addRow("Holds", column(*kinds.values()))
        dialog, table = Dialog(panel, "New field", form, "Create"), panel.data
        name.textChanged.connect(lambda text: dialog.set_fault(tables.field_fault(table, text.strip())))
        name.setFocus()
        if dialog.accepts() and is_readable(panel):
            field = {"name": name.text().strip(), "holds": next(h for h in kinds if kinds[h].isChecked())}
            end = len(panel.data["fields"])
            if self._workspace.edit(
                f"New field “{field['name']}”", [Insert(panel.path, ("fields", end), field)]
            ):
                self._clicked = end + 1
                self._sheet.select((max(self._sheet.current[0], 0), end + 1))
                self._sheet.setFocus()

    def _rename(self) -> None:
        panel, number, old = self._panel, self.current, self._column.title
        if number is None:
            return
        table = panel.data
        name = ask_name(panel, "Rename field", old, lambda new: tables.field_fault(table, new, old), "Rename")
        if name and is_readable(panel) and panel.data["fields"] == table["fields"]:
            try:
                symbols.rename_symbol(panel.project, panel.path, ("fields", number, "name"), name)
            except EditError as error:
                self._workspace.refused.emit(str(error))

    def _retype(self, holds: str) -> None:
        if self.current is not None:
            edits = tables.retyping(self._panel.document, self.current, holds)
            self._workspace.edit(f"Make “{self._column.title}” hold {HOLDS[holds]}", edits)

    def _step(self, by: int) -> None:
        if self.current is not None:
            self._move(self.current, self.current + by)

    def _move(self, number: int, to: int) -> None:
        count = len(self._panel.data["fields"])
        if not 0 <= number < count:
            self._workspace.refused.emit("Every table has that column, and it keeps its place.")
        elif (to := max(0, min(count - 1, to))) != number:
            self._workspace.edit("Move field", moved(self._panel.document, ("fields", number), to))
            self.choose(to + 1)

    def delete(self) -> None:
        names = {self._panel.data["fields"][number]["name"] for number in self.chosen()}
        self._workspace.edit(
            "Delete field" + "s" * (len(names) > 1), tables.dropping(self._panel.document, names)
        )

    def _sort(self, descending: bool) -> None:
        edits = tables.sorting(self._panel.document, self._column, descending)
        self._workspace.edit(f"Sort by “{self._column.title}”", edits)
