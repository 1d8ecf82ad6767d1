"""Changing the cells of a sheet: typing, pickers, the clipboard and filling down."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from engine.content.schema import default_of
from engine.content.sentences import capitalized
from workbench.model import tables
from workbench.model.edits import Edit, EditError
from workbench.model.formulas import guarded, unguarded
from workbench.model.sheet_edits import Grid
from workbench.model.sheet_rows import Column
from workbench.model.tables import Cell
from workbench.panels.sheets.frozen import FrozenSheet
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import attempt, is_readable
from workbench.widgets.sheet import tick_box, ticked


def _kin(column: Column) -> object:
    """Columns of one kin take the same text."""
    return column.field if column.holds in ("names", "choice") else (column.holds, column.schema.get("x-ref"))


class CellCommands:
    def __init__(self, panel: DocumentPanel, sheet: FrozenSheet) -> None:
        self._panel, self._sheet, self._workspace = panel, sheet, panel.workspace
        self._anchor = QWidget(sheet.viewport())  # where a cell's picker opens
        self._anchor.hide()
        sheet.typed.connect(self._typed)
        sheet.opened.connect(self._open)

    @property
    def _grid(self) -> Grid:
        return self._sheet.cells.grid

    def _write(
        self, title: str, texts: Mapping[Cell, str], first: Sequence[Edit] = (), relative: bool = False
    ) -> bool:
        """`first` makes what the text names. It comes last, since many cells are written as a whole list."""
        return attempt(self._workspace, title, lambda: [*self._grid.writing(texts, relative), *first])

    def _alike(self, cell: Cell) -> list[Cell]:
        """A cell, and if it is selected, the selected ones that matter and take the same text."""
        rows, columns, chosen = self._grid.rows, self._grid.columns, self._sheet.chosen()
        if not is_readable(self._panel) or cell[0] >= len(rows) or cell[1] >= len(columns):
            return []
        if cell not in chosen or columns[cell[1]].holds == "name":
            return [cell]
        kin = _kin(columns[cell[1]])
        return [
            cell,
            *((n, at) for n, at in chosen if _kin(columns[at]) == kin and columns[at].matters(rows[n])),
        ]

    def _fill(self, cell: Cell, text: str | Callable[[Cell], str], first: Sequence[Edit] = ()) -> None:
        if cells := self._alike(cell):
            texts = {each: text if isinstance(text, str) else text(each) for each in cells}
            self._write(f"Change {self._grid.columns[cell[1]].title.lower()}", texts, first, relative=True)

    def _typed(self, number: int, at: int, text: str) -> None:
        """A level has no name, so what is typed there is its title."""
        if at == 0 and self._grid.rows[number].parent:
            at = next(at for at, each in enumerate(self._grid.columns) if each.field == ("title",))
            self._write("Change title", {(number, at): text})
        else:
            self._fill((number, at), text)

    def _open(self, letter: str) -> None:
        cell = number, at = self._sheet.current
        row, column, holds = self._grid.rows[number], self._grid.columns[at], self._sheet.cells.holds(cell)
        take = partial(self._fill, cell)
        self._anchor.setGeometry(self._sheet.visualRect(self._sheet.currentIndex()))
        if holds == "flag":
            if text := ticked(column.value(row), letter):
                take(text)
        elif holds == "choice":
            labels = column.schema["x-labels"].items()
            choices = [
                Choice(said, partial(take, key), current=key == column.value(row)) for key, said in labels
            ]
            Chooser(self._anchor, choices).search.setText(letter)
        elif holds == "reference":
            names, empty = (
                Names(self._workspace, column.schema["x-ref"], self._panel.path),
                column.schema.get("x-empty"),
            )
            choices = [Choice(capitalized(empty), partial(take, ""))] if empty else []
            choices += names.known(take, column.value(row))
            Chooser(self._anchor, choices, partial(names.new, take), NEW_PROMPT).search.setText(letter)
        elif holds == "names":
            self._offer_names(cell).search.setText(letter)
        elif holds:
            self._sheet.select(cell)
            self._workspace.open(self._panel.path, (*row.field, *column.field))
        else:
            why = (
                "is worked out from the other cells"
                if column.holds == "figure"
                else "does not apply to this row"
            )
            self._workspace.refused.emit(f"{column.title} {why}.")

    def _offer_names(self, cell: Cell) -> Chooser:
        """Choosing a name puts it in the list, or takes it out."""
        rows, column = self._grid.rows, self._grid.columns[cell[1]]
        key, schema = next(iter(column.schema["items"]["properties"].items()))
        present = [each[key] for each in column.value(rows[cell[0]])]
        names = Names(self._workspace, schema["x-ref"], self._panel.path)

        def take(name: str, first: Sequence[Edit] = ()) -> None:
            def text(each: Cell) -> str:
                listed = column.value(self._grid.rows[each[0]])
                if name in present:
                    return column.listed([one for one in listed if one[key] != name])
                lacks = all(one[key] != name for one in listed)
                return column.listed(listed + [default_of(column.schema["items"]) | {key: name}] * lacks)

            self._fill(cell, text, first)

        listed = dict.fromkeys([*present, *names.all()])
        choices = [
            Choice(name, partial(take, name), icon=partial(tick_box, name in present)) for name in listed
        ]
        return Chooser(self._anchor, choices, partial(names.new, take), NEW_PROMPT)

    def copy(self, titled: bool = False) -> None:
        if rows := self._sheet.rows():
            columns = self._sheet.columns()
            titles = [[guarded(self._grid.columns[at].title) for at in columns]] * titled
            QGuiApplication.clipboard().setText(tables.as_text([*titles, *self._grid.texts(rows, columns)]))

    def clear(self) -> None:
        self._write("Reset cells", dict.fromkeys(self._sheet.chosen(), ""))

    def paste(self, at_end: bool = False) -> None:
        """One value fills the selection. A block starts at its top left, and adds the rows that it needs."""
        block, grid = tables.from_text(QGuiApplication.clipboard().text()), self._grid
        chosen = [] if at_end else self._sheet.chosen()
        try:
            if not block:
                raise EditError("There is no text on the clipboard.")
            texts = grid.cells_of(block, *(chosen[0] if chosen else (len(grid.rows), 0)))
        except EditError as error:
            self._workspace.refused.emit(str(error))
            return
        if len(texts) == 1 and chosen:
            self._write("Paste cells", dict.fromkeys(chosen, unguarded(block[0][0])))
        elif self._write("Paste cells", texts):
            rows, columns = zip(*texts, strict=True)
            self._sheet.select((min(rows), min(columns)), (max(rows), max(columns)))

    def fill_down(self) -> None:
        """From the top selected cell of each column, or with one row selected, from the row above."""
        rows, columns, chosen = self._grid.rows, self._grid.columns, self._sheet.chosen()
        above = len(self._sheet.rows()) == 1
        tops = {at: max(0, number - above) for number, at in reversed(chosen)}
        texts = {
            (n, at): columns[at].text(rows[tops[at]])
            for n, at in chosen
            if at and columns[at].has(rows[tops[at]])
        }
        self._write("Fill down", texts)
