"""A table as rows and columns of cells, and edits to it."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine.content.document import Document
from engine.content.kinds.table import BUILT_IN, FIELD, ITEM, cell
from engine.content.limits import MAX_NAME_LENGTH
from engine.content.names import free_name, natural
from engine.content.problems import Field
from engine.content.schema import default_of, value_at
from engine.content.validate import validate
from engine.core.data import Record, Value
from engine.core.variables import EMPTY, convert, shown
from workbench.model.edits import Delete, Edit, EditError, Insert, Put
from workbench.model.project import Project
from workbench.model.texts import following as keys_following

Cell = tuple[int, int]
"""A row and a column."""
_MOST_ROWS_BY_CELL = 100  # for more, one edit for each row is several times faster


@dataclass(frozen=True)
class Column:
    title: str
    holds: str  # as a field does, or else "name", "sprite", "slot" or "effects"
    field: Field  # within an item
    number: int | None = None  # among the designer's own fields

    def value(self, item: Record) -> Value:
        if self.number is not None:
            return cell(item, {"name": self.title, "holds": self.holds})
        return len(item["do"]) if self.holds == "effects" else item[str(self.field[0])]

    def text(self, item: Record) -> str:
        """It reads back as the very same value."""
        value = self.value(item)
        return repr(value) if isinstance(value, float) else shown(value)

    def read(self, text: str) -> Value:
        """Raises ValueError with a message. No text at all is the empty value."""
        if self.holds not in EMPTY:
            return text.strip()
        if self.holds == "text":
            return text
        return convert(text.strip(), self.holds) if text.strip() else EMPTY[self.holds]


def columns_of(table: Record) -> list[Column]:
    def built_in(key: str, holds: str) -> Column:
        return Column(ITEM["properties"][key]["title"], holds, (key,))

    return [
        built_in("name", "name"),
        *(Column(f["name"], f["holds"], ("values", f["name"]), n) for n, f in enumerate(table["fields"])),
        built_in("icon", "sprite"),
        built_in("slot", "slot"),
        built_in("start", "number"),
        built_in("do", "effects"),
    ]


def as_text(rows: Iterable[Sequence[str]]) -> str:
    """Tab-separated, and quoted as spreadsheets do."""
    text = io.StringIO()
    csv.writer(text, "excel-tab").writerows(rows)
    return text.getvalue().removesuffix("\r\n")


def from_text(text: str) -> list[list[str]]:
    try:
        return [row or [""] for row in csv.reader(io.StringIO(text, newline=""), "excel-tab", strict=True)]
    except csv.Error:  # its quotes are part of the text
        return [line.split("\t") for line in text.splitlines()]


def new_names(project: Project, kind: str, wanted: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Names like those wanted that nothing of a kind has. It takes one pass, however many there are."""
    used, last, names = {*project.builder.names(kind), *taken}, dict[str, int](), []
    for name in wanted:
        stem, _, number = name.rpartition(" ")
        stem = (stem if stem and number.isdecimal() else name)[: MAX_NAME_LENGTH - 8]
        while name in used:
            last[stem] = last.get(stem, 1) + 1
            name = f"{stem} {last[stem]}"
        used.add(name)
        names.append(name)
    return names


def writing(project: Project, path: str, texts: Mapping[Cell, str]) -> list[Edit]:
    """Put text in cells. Rows beyond the last become new items, and what refers to a renamed item follows."""
    table = project.documents[path].data
    columns, old, changed = columns_of(table), table["items"], dict[int, Record]()
    blank = default_of(ITEM) | {"name": ""}
    for (row, at), text in texts.items():
        column = columns[at]
        if row not in changed:
            like = old[row] if row < len(old) else blank
            changed[row] = like | {"values": dict(like["values"])}
        try:
            value = column.read(text)
        except ValueError as error:
            raise EditError(f"Row {row + 1}, {column.title}: {error}") from None
        if column.number is not None and value == EMPTY[column.holds]:
            changed[row]["values"].pop(column.title, None)
        elif column.number is not None:
            changed[row]["values"][column.title] = value
        elif column.holds != "effects" and (value or column.holds != "name"):
            changed[row][str(column.field[0])] = value
    if nameless := [item for item in changed.values() if not item["name"]]:
        names = new_names(
            project, "item", ["item"] * len(nameless), (item["name"] for item in changed.values())
        )
        for item, name in zip(nameless, names, strict=True):
            item["name"] = name
    edits: list[Edit] = []
    for row, item in sorted(changed.items()):
        if row >= len(old):
            edits.append(Insert(path, ("items", row), item))
        else:
            edits += _differences(path, row, old[row], item, by_cell=len(changed) <= _MOST_ROWS_BY_CELL)
    return edits + _following(project, path, changed)


def _differences(path: str, row: int, old: Record, new: Record, by_cell: bool) -> list[Edit]:
    at, before, after = ("items", row), old["values"], new["values"]
    own = [Put(path, (*at, key), new[key]) for key in new if key != "values" and new[key] != old[key]]
    if not by_cell:
        return [*own, Put(path, (*at, "values"), after)]
    return [
        *own,
        *(Delete(path, (*at, "values", key)) for key in before if key not in after),
        *(Put(path, (*at, "values", key), v) for key, v in after.items() if v is not before.get(key)),
    ]


def _following(project: Project, path: str, changed: Mapping[int, Record]) -> list[Edit]:
    table = project.documents[path].data
    heirs, edits = renames(
        project, path, "item", table["items"], {n: each["name"] for n, each in changed.items()}
    )
    return edits + [e for old, new in heirs.items() for e in keys_following(project, table, "item", old, new)]


def renames(
    project: Project, path: str, kind: str, records: Sequence[Record], names: Mapping[int, str]
) -> tuple[dict[str, str], list[Edit]]:
    """For rows that get these names: the heir of each old name, and the edits that make references follow.

    A name that only moves to another row keeps what refers to it.
    """
    before = {row: each["name"] for row, each in enumerate(records)}
    named = {row: name for row, name in names.items() if name != before.get(row)}
    if not named:
        return {}, []
    elsewhere = {each.name for each in project.builder.symbols(kind) if each.owner != path}
    kept = {name for row, name in before.items() if row not in named}
    for row, name in named.items():
        if name in kept or name in elsewhere:
            article = "an" if kind[0] in "aeiou" else "a"
            raise EditError(f"Row {row + 1}: there is already {article} {kind} named “{name}”.")
        kept.add(name)
    gone, known = set(before.values()) - kept - elsewhere, set(before.values())
    heirs = {
        before[row]: name for row, name in named.items() if before.get(row) in gone and name not in known
    }
    return heirs, [
        Put(user, use.field, use.renamed(heirs[use.symbol.name]))
        for user, use in project.builder.uses(kind)
        if use.symbol.name in heirs
    ]


def adding(project: Project, path: str, at: int, like: Sequence[Record]) -> list[Edit]:
    names = new_names(project, "item", [item["name"] for item in like])
    return [
        Insert(path, ("items", at + n), item | {"name": name})
        for n, (item, name) in enumerate(zip(like, names, strict=True))
    ]


def moving(document: Document, rows: Sequence[int], to: int, around: Field = ("items",)) -> list[Edit]:
    """Put items side by side, the first of them in row `to`."""
    path, items = document.path, value_at(document.data, around)
    if list(rows) == list(range(to, to + len(rows))):
        return []
    return [
        *(Delete(path, (*around, row)) for row in reversed(rows)),
        *(Insert(path, (*around, to + n), items[row]) for n, row in enumerate(rows)),
    ]


def sorting(document: Document, column: Column, descending: bool) -> list[Edit]:
    def key(item: Record) -> tuple[bool, float, str]:
        value = column.value(item)
        return (True, 0, natural(value)) if isinstance(value, str) else (False, value, "")

    return [Put(document.path, ("items",), sorted(document.data["items"], key=key, reverse=descending))]


def field_fault(table: Record, name: str, renaming: str | None = None) -> str | None:
    """Why a field cannot have this name, if it cannot."""
    if name in BUILT_IN:
        return f"Every item has a {name} already."
    if name != renaming and any(field["name"] == name for field in table["fields"]):
        return f"There is already a field named “{name}”."
    return next((finding.message for finding in validate(FIELD["properties"]["name"], name)), None)


def unused_field(table: Record) -> str:
    return free_name("field", [field["name"] for field in table["fields"]])


def retyping(document: Document, number: int, holds: str) -> list[Edit]:
    """Yes becomes 1. Any other value stays as it was given, and is a problem if it does not suit."""
    path, name = document.path, document.data["fields"][number]["name"]
    return [
        Put(path, ("fields", number, "holds"), holds),
        *(
            Put(path, ("items", row, "values", name), int(item["values"][name]))
            for row, item in enumerate(document.data["items"])
            if holds == "number" and isinstance(item["values"].get(name), bool)
        ),
    ]


def dropping(document: Document, names: set[str]) -> list[Edit]:
    """Delete fields, and the values under these names."""
    path, fields = document.path, list(enumerate(document.data["fields"]))
    return [
        *(
            Delete(path, ("items", row, "values", name))
            for row, item in enumerate(document.data["items"])
            for name in item["values"]
            if name in names
        ),
        *(Delete(path, ("fields", number)) for number, field in reversed(fields) if field["name"] in names),
    ]


def strays(table: Record) -> set[str]:
    """The names that items have values under, though no field has them."""
    return {name for item in table["items"] for name in item["values"]} - {f["name"] for f in table["fields"]}
