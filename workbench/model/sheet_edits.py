"""Edits to the rows of a sheet: writing text in cells, and adding, copying, moving and sorting rows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from engine.content.document import Document
from engine.content.names import natural
from engine.content.problems import Field
from engine.content.schema import default_of, filled, value_at
from engine.core.data import Record
from workbench.model import symbols, tables
from workbench.model.edits import Delete, Edit, EditError, Insert, Put
from workbench.model.formulas import guarded, unguarded
from workbench.model.project import Project
from workbench.model.sheet_rows import LEVEL_MARK, Column, Layout, Row
from workbench.model.tables import Cell

_MANY = 100
"""With more changes than this, putting the whole list is quicker than an edit for each."""


def outermost(rows: Sequence[Row]) -> list[Row]:
    """Without those that are inside another of them."""
    fields = {row.field for row in rows}
    return [row for row in rows if not any(row.field[:n] in fields for n in range(2, len(row.field), 2))]


@dataclass(frozen=True)
class Grid:
    """Some rows and columns of one list of a document, as they are shown."""

    project: Project
    path: str
    layout: Layout
    rows: Sequence[Row]
    columns: Sequence[Column]

    @property
    def document(self) -> Document:
        return self.project.documents[self.path]

    @property
    def records(self) -> list[Record]:
        return list(self.document.data[self.layout.key])

    def texts(self, rows: Iterable[int], columns: Sequence[int]) -> list[list[str]]:
        """For a spreadsheet."""
        return [[guarded(self.columns[at].text(self.rows[number])) for at in columns] for number in rows]

    def cells_of(self, block: Sequence[Sequence[str]], top: int, left: int) -> dict[Cell, str]:
        """Where a spreadsheet's cells go. Under a line of column titles, they go to those columns."""
        titles = {each.title.casefold(): at for at, each in reversed(list(enumerate(self.columns)))}
        headings = [unguarded(text).strip().casefold() for text in block[0]]
        places: Sequence[int] = range(left, len(self.columns))
        if len(block) > 1 and len(headings) > 1 and titles.keys() >= set(headings):
            places, block = [titles[each] for each in headings], block[1:]
        if (width := max(map(len, block))) > len(places):
            raise EditError(f"The text has {width} columns, and {len(places)} fit here.")
        return {
            (top + y, places[x]): unguarded(text)
            for y, line in enumerate(block)
            for x, text in enumerate(line)
        }

    def writing(self, texts: Mapping[Cell, str], relative: bool = False) -> list[Edit]:
        """Rows beyond the last are added, and what refers to a renamed row follows."""
        key, old = self.layout.key, self.records
        new = {key: filled(self.layout.listing, old) if len(texts) > _MANY else None}
        changes: dict[Field, Any] = {}
        added: list[Record] = []
        named: dict[int, str] = {}
        for number, cells in groupby(sorted(texts), lambda cell: cell[0]):
            is_new = number >= len(self.rows)
            row = self._added(added, texts.get((number, 0), "")) if is_new else self.rows[number]
            record = row.record if is_new else dict(row.record)
            for _, at in cells:
                column, text = self.columns[at], texts[number, at]
                if (
                    not column.has(row)
                    or column.holds == "rules"
                    or (column.holds == "name" and not text.strip())
                ):
                    continue
                try:
                    field, value = column.placed(record, column.read(text, row, relative))
                except ValueError as error:
                    raise EditError(f"Row {number + 1}, {column.title}: {error}") from None
                if is_new or len(field) == 1:
                    value_at(record, field[:-1])[field[-1]] = value
                if not is_new:
                    changes[*row.field, *field] = value
            if not is_new and row.parent is None and record["name"] != row.name:
                named[int(row.field[1])] = record["name"]
        for record, name in zip(
            added, self._free([each["name"] for each in added], named.values()), strict=True
        ):
            record["name"] = name
        if len(old) + len(added) > (most := self.layout.listing["maxItems"]):
            raise EditError(f"There is room for {most} rows, and this would make {len(old) + len(added)}.")
        following = tables.renames(self.project, self.path, self.layout.noun, old, named)[1]
        if (whole := new[key]) is None:
            edits: list[Edit] = [Put(self.path, field, value) for field, value in changes.items()]
            edits += [Insert(self.path, (key, len(old) + n), each) for n, each in enumerate(added)]
            return edits + following
        for field, value in changes.items():
            value_at(new, field[:-1])[field[-1]] = value
        return [Put(self.path, (key,), whole + added), *following]

    def _added(self, added: list[Record], name: str) -> Row:
        """A new row. A level's name puts it under the new row before it that is one step less deep."""
        schema, holder = self.layout.listing["items"], added
        for _ in range(name.count(LEVEL_MARK) if self.layout.nested else 0):
            if not holder:
                raise EditError(f"“{name}” is a level, so its {self.layout.noun} must come before it.")
            schema, holder = schema["properties"][self.layout.nested]["items"], holder[-1][self.layout.nested]
        holder.append(default_of(schema))
        return Row((), holder[-1], schema, name)

    def _free(self, wanted: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
        return tables.new_names(self.project, self.layout.noun, wanted, taken) if wanted else []

    def adding(self, at: int) -> list[Edit]:
        record = symbols.newcomer(self.project, self.layout.noun, *self._free([self.layout.noun]))
        return [Insert(self.path, (self.layout.key, at), record)]

    def duplicating(self, rows: Sequence[Row]) -> list[Insert]:
        """The copies go after the last of the rows that are in the same list. Later ones come first."""
        lists: dict[Field, list[Row]] = {}
        for row in outermost(rows):
            lists.setdefault(row.field[:-1], []).append(row)
        edits = []
        for around, group in sorted(lists.items(), key=lambda each: each[1][-1].field, reverse=True):
            names = self._free([row.name for row in group if row.parent is None])
            copies = [row.record | {"name": names[n]} if names else row.record for n, row in enumerate(group)]
            edits += [
                Insert(self.path, (*around, int(group[-1].field[-1]) + 1), each) for each in copies[::-1]
            ]
        return edits

    def deleting(self, rows: Sequence[Row]) -> list[Edit]:
        leftovers = self.layout.leftovers(self.document.data, {row.name for row in rows})
        fields = [*(row.field for row in outermost(rows)), *leftovers]
        return [Delete(self.path, field) for field in reversed(fields)]

    def sorting(self, column: Column, descending: bool) -> list[Edit]:
        """Levels stay with their tower."""

        def key(row: Row) -> tuple[float, str]:
            return (
                (column.value(row) or 0, "")
                if column.holds in ("number", "figure")
                else (0, natural(column.text(row)))
            )

        rows = (row for row in self.layout.rows(self.document.data) if row.parent is None)
        return [
            Put(
                self.path,
                (self.layout.key,),
                [row.record for row in sorted(rows, key=key, reverse=descending)],
            )
        ]
