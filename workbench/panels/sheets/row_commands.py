"""Adding, copying, moving, sorting and deleting the rows of a sheet."""

from collections.abc import Callable, Sequence

from engine.content.problems import Field
from engine.content.schema import value_at
from workbench.model import tables
from workbench.model.battle_starter import upgrade_of
from workbench.model.edits import Edit, Insert
from workbench.model.sheet_edits import Grid, outermost
from workbench.model.sheet_rows import Row
from workbench.panels.sheets.frozen import FrozenSheet
from workbench.widgets.workspace import Workspace


class RowCommands:
    def __init__(self, workspace: Workspace, sheet: FrozenSheet, find: Callable[[Field], int | None]) -> None:
        """`find` gives the number of a row, bringing it out if it was hidden."""
        self._workspace, self._sheet, self._find = workspace, sheet, find
        sheet.row_dropped.connect(self._drop)

    @property
    def _grid(self) -> Grid:
        return self._sheet.cells.grid

    @property
    def chosen(self) -> list[Row]:
        return [self._grid.rows[number] for number in self._sheet.rows()]

    def _edit(self, title: str, edits: Sequence[Edit]) -> bool:
        self._sheet.setFocus()
        return bool(edits) and self._workspace.edit(title, edits)

    def _select(self, first: Field, count: int = 1) -> None:
        """Some rows that are side by side in a list."""
        self._find(first)
        bottom, top = self._find((*first[:-1], int(first[-1]) + count - 1)), self._find(first)
        if top is not None and bottom is not None:
            self._sheet.select((top, 0), (bottom, len(self._grid.columns)), "items")

    def _type_name(self, field: Field) -> None:
        if (number := self._find(field)) is not None:
            self._sheet.select((number, 0))
            self._sheet.open_cell()

    def add(self) -> None:
        """After the selection, ready for its name to be typed."""
        self._sheet.setFocus()
        grid, chosen = self._grid, self.chosen
        at = int(chosen[-1].field[1]) + 1 if chosen else len(grid.records)
        if self._edit(f"New {grid.layout.noun}", grid.adding(at)):
            self._type_name((grid.layout.key, at))

    def add_level(self) -> None:
        """A copy of each selected level, as one more thing that it can become."""
        self._sheet.setFocus()
        path, nested = self._grid.path, self._grid.layout.nested
        edits = [
            Insert(path, (*row.field, nested, len(row.record[nested])), upgrade_of(row.record))
            for row in self.chosen
        ]
        if self._edit("Add upgrade", edits):
            self._select(edits[0].field)

    def duplicate(self) -> None:
        self._sheet.setFocus()
        edits = self._grid.duplicating(self.chosen)
        if self._edit("Duplicate rows", edits):
            self._select(edits[-1].field, sum(each.field == edits[-1].field for each in edits))

    def delete(self) -> None:
        self._sheet.setFocus()
        top = min(self._sheet.rows(), default=0)
        if self._edit("Delete rows", self._grid.deleting(self.chosen)):
            self._sheet.select((top, 0), (top, len(self._grid.columns)), "items")

    def step(self, by: int) -> None:
        self._sheet.setFocus()
        if rows := outermost(self.chosen):
            self._move(rows, int(rows[0].field[-1]) + by)

    def _drop(self, old: int, new: int) -> None:
        row, onto = self._grid.rows[old], self._grid.rows[new].field
        size = len(row.field)
        if len(onto) >= size and onto[: size - 1] == row.field[:-1]:
            self._move([row], int(onto[size - 1]))
        else:
            self._workspace.refused.emit("A level moves only among the other upgrades of the same level.")

    def _move(self, rows: Sequence[Row], to: int) -> None:
        """Those that are in the same list as the first."""
        document, around = self._grid.document, rows[0].field[:-1]
        numbers = [int(row.field[-1]) for row in rows if row.field[:-1] == around]
        to = max(0, min(to, len(value_at(document.data, around)) - len(numbers)))
        if self._edit("Move rows", tables.moving(document, numbers, to, around)):
            self._select((*around, to), len(numbers))

    def sort(self, at: int, descending: bool) -> None:
        for column in self._grid.columns[at : at + 1]:
            self._edit(f"Sort by “{column.title}”", self._grid.sorting(column, descending))
