"""The table panel: a spreadsheet of items against the designer's own fields."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.content.kinds.table import ITEM
from engine.content.problems import Field
from engine.content.sentences import capitalized
from engine.core.data import Record
from workbench.model import tables
from workbench.model.edits import Delete, Edit
from workbench.model.project import Change
from workbench.model.tables import Cell
from workbench.panels.table.cells import HEADER, Cells
from workbench.panels.table.fields import Fields
from workbench.widgets import theme
from workbench.widgets.basics import action, column, label, push_button, row, tip, toolbar
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import attempt, is_readable, show_words
from workbench.widgets.sheet import Sheet, ticked
from workbench.widgets.spreadsheet import empty_state
from workbench.widgets.workspace import Selection, Workspace

_HINT = "Type to fill the selected cells, or press Enter. Drag a row's number or a field's name to move it."
_EMPTY = (
    "Each row is an item, such as a sword or a potion. Each field is something to know about it, "
    "such as its price. You can also paste rows from a spreadsheet."
)


class TablePanel(DocumentPanel):
    own_fields = frozenset({"fields"})

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.sheet = sheet = Sheet(partial(Cells, workspace))
        self.cells, self._fields = sheet.cells, Fields(self, sheet)
        self._anchor = QWidget(sheet.viewport())  # where a cell's picker opens
        self._anchor.hide()
        new = action(self, "New item", self._add, "table-row-plus-after", "Alt+B")
        self._on_items = [
            action(self, "Duplicate items", self._duplicate, "content-duplicate"),
            action(self, "Move items up", partial(self._step, -1), "arrow-up", "Alt+Up"),
            action(self, "Move items down", partial(self._step, 1), "arrow-down", "Alt+Down"),
            action(self, "Delete items", self._delete, "table-row-remove"),
        ]
        self._strays = push_button("Delete values that have no field", self._drop_strays)
        self.search, self._facts = QLineEdit(), label(role="dim")
        self.search.setAccessibleName("Find")
        self.search.setPlaceholderText("Find")
        self.search.setToolTip(tip("Go to a cell that has this text. Enter goes to the next (Ctrl+F)"))
        self.search.setMaximumWidth(theme.em(10))
        action(self, "Find in the table", self.search.setFocus, keys="Ctrl+F")
        fields = self._fields
        bar = toolbar(
            new, *self._on_items, None, fields.new, fields.rename, fields.left, fields.right, fields.remove
        )
        show_words(bar, new, fields.new)
        self._empty = empty_state("No items yet", _EMPTY, "Add the first item", new.trigger)
        sheet.viewport().setLayout(column(self._empty))
        for widget in (sheet, sheet.verticalHeader()):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
            widget.addActions([new, *self._on_items])
        foot = row(self._facts, None, self._strays, self.search, margin=0.25)
        self.setLayout(column(bar, sheet, foot, gap=0, grow=sheet))
        self.setFocusProxy(sheet)
        self.refresh(Change())
        self._show_problems()
        sheet.typed.connect(lambda item, at, text: self._fill((item, at), text))
        sheet.opened.connect(self._open_cell)
        sheet.selected.connect(self._follow_selection)
        sheet.row_dropped.connect(self._drop_row)
        self.search.textEdited.connect(lambda: self._find(0))
        self.search.returnPressed.connect(lambda: self._find(1))
        workspace.problems_changed.connect(self._show_problems)

    def enterEvent(self, event: QEvent) -> None:
        self.workspace.hinted.emit(_HINT)

    # Following the document

    def refresh(self, change: Change) -> None:
        if not change.edits or self.path in change.documents:
            columns, (items, fields) = (
                self.cells.columns,
                (len(self.data[key]) for key in ("items", "fields")),
            )
            self.cells.show_table(self.data)
            if columns != self.cells.columns:
                self.sheet.fit_columns()
                self.sheet.horizontalHeader().viewport().update()
            self._empty.setHidden(bool(items))
            self._facts.setText(f"{items:,} item{'s' * (items != 1)}  ·  {fields} field{'s' * (fields != 1)}")
            self._follow_selection()
        self.sheet.viewport().update()

    def _show_problems(self) -> None:
        self.cells.show_problems(each for each in self.workspace.problems if each.file == self.path)
        self._strays.setVisible(bool(self.cells.problems and is_readable(self) and tables.strays(self.data)))
        for widget in (self.sheet, self.sheet.horizontalHeader()):
            widget.viewport().update()

    def _follow_selection(self) -> None:
        if is_readable(self):
            for each in self._on_items:
                each.setEnabled(self.sheet.selectionModel().hasSelection() and self.sheet.whole != "fields")
            self._fields.refresh()
            self.selection_changed.emit()

    def selected(self) -> list[Field]:
        if self.sheet.whole == "fields" and (fields := self._fields.chosen()):
            return [("fields", number) for number in fields]
        return [("items", number) for number in self.sheet.rows()]

    def selection(self) -> Selection:
        """Several things cannot be given one name."""
        fields = tuple(self.selected())
        return Selection(self.path, fields, frozenset({"name"})) if len(fields) > 1 else super().selection()

    def reveal(self, field: Field) -> None:
        cell = self.cells.cell_of(field)
        if cell and cell[0] == HEADER and cell[1] <= len(self.data["fields"]):
            self._fields.choose(cell[1])
        elif cell and cell[0] != HEADER and cell not in self.sheet.chosen():
            self.sheet.select(cell)

    def view_state(self) -> Record:
        return self.sheet.view_state()

    def restore_view(self, state: Record) -> None:
        self.sheet.restore_view(state)

    # Cells

    def _write(self, title: str, texts: Mapping[Cell, str], first: Sequence[Edit] = ()) -> bool:
        return attempt(
            self.workspace, title, lambda: [*first, *tables.writing(self.project, self.path, texts)]
        )

    def _fill(self, cell: Cell, text: str, first: Sequence[Edit] = ()) -> None:
        """Put text in a cell, and in the selected ones that hold the same. `first` makes what it names."""
        columns, chosen = self.cells.columns, self.sheet.chosen()
        if not is_readable(self) or cell[0] >= len(self.cells.items) or cell[1] >= len(columns):
            return
        like = columns[cell[1]]
        others = [each for each in chosen if columns[each[1]].holds == like.holds != "name"]
        self._write(
            f"Change {like.title.lower()}", dict.fromkeys([cell, *others * (cell in chosen)], text), first
        )

    def _open_cell(self, letter: str) -> None:
        cell = number, at = self.sheet.current
        item, like = self.cells.items[number], self.cells.columns[at]
        if like.holds == "effects":
            self.sheet.select(cell)
            self.workspace.open(self.path, ("items", number, "do"))
        elif like.holds == "flag":
            if text := ticked(like.value(item), letter):
                self._fill(cell, text)
        else:
            names, take = Names(self.workspace, like.holds, self.path), partial(self._fill, cell)
            nothing = capitalized(ITEM["properties"][like.field[0]]["x-empty"])
            choices = [Choice(nothing, partial(take, "")), *names.known(take, like.text(item))]
            self._anchor.setGeometry(self.sheet.visualRect(self.sheet.currentIndex()))
            Chooser(self._anchor, choices, partial(names.new, take), NEW_PROMPT).search.setText(letter)

    def perform(self, command: EditCommand) -> None:
        sheet = self.sheet
        if command == "select_all":
            sheet.selectAll()
        elif command == "paste":
            self._paste()
        elif command == "duplicate":
            self._duplicate()
        elif command == "delete" and sheet.whole == "items":
            self._delete()
        elif command == "delete" and sheet.whole == "fields" and self._fields.chosen():
            self._fields.delete()
        elif sheet.rows():
            if command != "delete":
                self._copy()
            if command != "copy":
                self._write("Clear cells", dict.fromkeys(sheet.chosen(), ""))

    def _copy(self) -> None:
        columns = [each for at in self.sheet.columns() if (each := self.cells.columns[at]).holds != "effects"]
        rows = ([each.text(self.cells.items[number]) for each in columns] for number in self.sheet.rows())
        QGuiApplication.clipboard().setText(tables.as_text(rows))

    def _paste(self) -> None:
        """One value fills the selection. A block starts at its top left, and adds the items that it needs."""
        rows, chosen = tables.from_text(QGuiApplication.clipboard().text()), self.sheet.chosen()
        top, left = chosen[0] if chosen else (len(self.cells.items), 0)
        width, room = max(map(len, rows), default=0), len(self.cells.columns) - 1 - left
        if not rows:
            self.workspace.refused.emit("There is no text on the clipboard.")
        elif width > room:
            self.workspace.refused.emit(
                f"The text has {width} columns, and {room} fit here. Add fields first."
            )
        elif len(rows) == width == 1 and chosen:
            self._write("Paste cells", dict.fromkeys(chosen, rows[0][0]))
        elif self._write(
            "Paste cells",
            {(top + y, left + x): text for y, texts in enumerate(rows) for x, text in enumerate(texts)},
        ):
            self.sheet.select((top, left), (top + len(rows) - 1, left + width - 1))

    def _find(self, skip: int) -> None:
        wanted, items, columns = self.search.text().casefold(), self.cells.items, self.cells.columns[:-1]
        number, at = self.sheet.current
        start, count = max(number, 0) * len(columns) + max(at, 0) + skip, len(items) * len(columns)
        for place in range(start, start + count) if wanted else ():
            number, at = divmod(place % count, len(columns))
            if wanted in columns[at].text(items[number]).casefold():
                self.sheet.select((number, at))
                return
        if wanted:
            self.workspace.refused.emit(f"No cell has “{self.search.text()}”.")

    def _drop_strays(self) -> None:
        edits = tables.dropping(self.document, tables.strays(self.data))
        self.workspace.edit("Delete values that have no field", edits)

    # Items

    def _select_items(self, first: int, count: int) -> None:
        self.sheet.select((first, 0), (first + count - 1, len(self.cells.columns)), "items")

    def _add(self) -> None:
        """After the selection, ready for its name to be typed."""
        self.sheet.setFocus()
        at = max(self.sheet.rows(), default=len(self.cells.items) - 1) + 1
        if self.workspace.edit("New item", tables.adding(self.project, self.path, at, [{"name": "item"}])):
            self.sheet.select((at, 0))
            self.sheet.open_cell()

    def _duplicate(self) -> None:
        self.sheet.setFocus()
        if rows := self.sheet.rows():
            edits = tables.adding(self.project, self.path, rows[-1] + 1, [self.cells.items[n] for n in rows])
            if self.workspace.edit("Duplicate items", edits):
                self._select_items(rows[-1] + 1, len(rows))

    def _delete(self) -> None:
        self.sheet.setFocus()
        if rows := self.sheet.rows():
            self.workspace.edit("Delete items", [Delete(self.path, ("items", n)) for n in reversed(rows)])
            self._select_items(rows[0], 1)

    def _step(self, by: int) -> None:
        self.sheet.setFocus()
        if rows := self.sheet.rows():
            self._move(rows, rows[0] + by)

    def _drop_row(self, old: int, new: int) -> None:
        self._move([old], new)

    def _move(self, rows: Sequence[int], to: int) -> None:
        to = max(0, min(to, len(self.cells.items) - len(rows)))
        if self.workspace.edit("Move items", tables.moving(self.document, rows, to)):
            self._select_items(to, len(rows))
