"""A list of named records as the rows and columns of a sheet, worked out from its schema."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import floor
from typing import Any, Literal, TypeAlias

from engine.content.problems import Field, suggest
from engine.content.schema import Schema, default_of, matters
from engine.content.validate import validate
from engine.core.data import Record
from engine.core.variables import convert, shown

Holds: TypeAlias = Literal[
    "name", "number", "flag", "text", "choice", "reference", "names", "color", "rules", "figure"
]
"""“names” is a list of references, “rules” is for the inspector alone, and a “figure” is worked out."""
LEVEL_MARK = ":"
"""No name has it, so “archer:1:2” is the second upgrade of the archer's first."""
_CHANGE = re.compile(r"([-+*/×x])\s*((?:[0-9]*\.)?[0-9]+)\s*(%?)")
_SHARE = re.compile(r"(.*?)\s*:\s*([0-9]+)\s*%?")


@dataclass(frozen=True, slots=True)
class Row:
    field: Field
    record: Record
    schema: Schema
    name: str
    parent: "Row | None" = None

    @property
    def depth(self) -> int:
        return len(self.field) // 2 - 1

    @property
    def label(self) -> str:
        """What it is called under its parent."""
        if self.parent is None:
            return self.name
        if self.record["title"]:
            return str(self.record["title"])
        if len(self.parent.record[str(self.field[-2])]) > 1:
            return f"Specialisation {chr(ord('A') + int(self.field[-1]))}"
        return f"Level {self.depth + 1}"

    @property
    def caption(self) -> str:
        """What it is called on its own."""
        return f"{self.name.partition(LEVEL_MARK)[0]} › {self.label}" if self.parent else self.name


@dataclass(frozen=True)
class Column:
    title: str
    holds: Holds
    field: Field  # within a row
    schema: Schema

    def has(self, row: Row) -> bool:
        """A level lacks some of its tower's fields."""
        return self.field[0] in row.record

    def matters(self, row: Row) -> bool:
        record, schema = row.record, row.schema
        for key in map(str, self.field):
            if key not in record or not matters(schema := schema["properties"][key], record):
                return False
            record = record[key]
        return True

    def value(self, row: Row) -> Any:
        value: Any = row.record
        for key in self.field:
            value = value.get(key)
        return value

    def text(self, row: Row) -> str:
        """It reads back as the very same value."""
        if self.holds == "name":
            return row.name
        if (value := self.value(row)) is None or self.holds == "rules":
            return ""
        return self.listed(value) if self.holds == "names" else shown(value)

    def listed(self, records: Sequence[Record]) -> str:
        """Such as “slow; burn: 50”, where the number is the record's second field."""
        usual = list(default_of(self.schema["items"]).values())[1:]
        values = ([each[key] for key in self.schema["items"]["properties"]] for each in records)
        words = (
            name.replace(";", ";;") + (f": {more[0]}" if more != usual else "") for name, *more in values
        )
        return "; ".join(words)

    def read(self, text: str, row: Row, relative: bool = False) -> Any:
        """Raises ValueError with a message. No text at all is the default.

        With `relative`, a number may be a change to the row's, such as `*1.1`, `+5` or `-10%`.
        """
        if not (written := text if self.holds == "text" else text.strip()):
            return default_of(self.schema)
        value: Any = written
        if self.holds == "number":
            value = self._number(written, self.value(row) if relative else None)
        elif self.holds == "flag":
            value = convert(written, "flag")
        elif self.holds == "choice":
            labels = self.schema["x-labels"]
            value = next((k for k, said in labels.items() if written.lower() in (k, said.lower())), written)
            if value not in labels:
                raise ValueError(f"“{written}” is none of {', '.join(labels)}.{suggest(written, labels)}")
        elif self.holds == "names":
            parts = (each.replace(";;", ";").strip() for each in re.findall("(?:;;|[^;])+", written))
            value = [self._listed_record(each) for each in parts if each]
        for finding in validate(self.schema, value):
            raise ValueError(finding.message)
        return value

    def _listed_record(self, written: str) -> Record:
        found = _SHARE.fullmatch(written)
        values = (found[1], int(found[2])) if found else (written,)
        given = dict(zip(self.schema["items"]["properties"], values, strict=False))
        return {**default_of(self.schema["items"]), **given}

    def _number(self, written: str, old: int | None) -> int:
        if old is None or not (change := _CHANGE.fullmatch(written)):
            plain = re.sub(r",(?=[0-9]{3}\b)", "", written.removesuffix(self.schema.get("x-unit", "")))
            return floor(float(convert(plain, "number")) + 0.5)
        sign, by = change[1], float(convert(change[2], "number"))
        if change[3] and not (sign in "+-" and self.schema.get("x-unit") == "%"):
            by = by / 100 * (old if sign in "+-" else 1)
        if sign == "/" and not by:
            raise ValueError("Nothing can be divided by 0.")
        new = old / by if sign == "/" else {"+": old + by, "-": old - by}.get(sign, old * by)
        return int(max(self.schema["minimum"], min(self.schema["maximum"], new + 0.5)))

    def covers(self, row: Row, field: Field) -> bool:
        """Whether a field of a row is this cell, or in it."""
        return field[: len(self.field)] == self.field

    def placed(self, record: Record, value: Any) -> tuple[Field, Any]:
        """Which field of a row's record gets what, for the cell to have a value."""
        return self.field, value


@dataclass(frozen=True)
class Figure(Column):
    """It is worked out from the row, and is None where it means nothing."""

    work: Callable[[Row], float | None]

    def has(self, row: Row) -> bool:
        return False

    def matters(self, row: Row) -> bool:
        return self.work(row) is not None

    def value(self, row: Row) -> float | None:
        return self.work(row)

    def text(self, row: Row) -> str:
        return "" if (value := self.work(row)) is None else f"{value:.{self.schema['digits']}f}"


def figure(title: str, hint: str, digits: int, work: Callable[[Row], float | None]) -> Figure:
    return Figure(title, "figure", (title,), {"description": hint, "digits": digits}, work)


def _holds(schema: Schema) -> Holds:
    if "x-defines" in schema:
        return "name"
    if schema["type"] == "array":
        fields = list(schema["items"].get("properties", {}).values())
        return "names" if len(fields) <= 2 and "x-ref" in fields[0] else "rules"
    if schema.get("x-ref", "template") != "template":
        return "reference"
    if "enum" in schema or schema.get("x-editor") == "rgb":
        return "choice" if "enum" in schema else "color"
    return "number" if schema["type"] == "integer" else "flag" if schema["type"] == "boolean" else "text"


def columns_of(record: Schema, within: Field = (), prefix: str = "") -> Iterator[Column]:
    """The fields of a record inside the record get columns too, such as “Hero health”."""
    for key, schema in record["properties"].items():
        title = f"{prefix} {schema['title'].lower()}" if prefix else schema["title"]
        if schema["type"] == "object":
            yield from columns_of(schema, (*within, key), schema["title"])
        elif not schema.get("x-hidden"):
            yield Column(title, _holds(schema), (*within, key), schema)


@dataclass(frozen=True)
class Layout:
    """One list of a document, whose records have a name."""

    key: str
    listing: Schema
    first: tuple[str, ...] = ()
    """The fields that come straight after the name, before any figures."""
    nested: str = ""
    """The field that holds a row's own rows."""
    leftovers: Callable[[Record, set[str]], Iterable[Field]] = lambda data, names: ()
    """What else in the document is deleted along with the rows of some names, in order."""

    @property
    def noun(self) -> str:
        """The kind of name that its rows define."""
        return str(self.listing["items"]["properties"]["name"]["x-defines"])

    def rows(self, data: Record) -> list[Row]:
        """Each before its own rows."""
        rows: list[Row] = []

        def add(row: Row) -> None:
            rows.append(row)
            for number, each in enumerate(row.record[self.nested] if self.nested else ()):
                schema, name = (
                    row.schema["properties"][self.nested]["items"],
                    f"{row.name}{LEVEL_MARK}{number + 1}",
                )
                add(Row((*row.field, self.nested, number), each, schema, name, row))

        for number, record in enumerate(data[self.key]):
            add(Row((self.key, number), record, self.listing["items"], record["name"]))
        return rows

    def columns(self, more: Sequence[Column] = ()) -> list[Column]:
        own = {each.field: each for each in columns_of(self.listing["items"])}
        leading = [own.pop((key,)) for key in ("name", *self.first)]
        return [*leading, *more, *sorted(own.values(), key=lambda each: each.holds == "text")]


def matching(rows: Sequence[Row], columns: Sequence[Column], query: str) -> list[Row]:
    """Those that have every word of the query: in a name, a choice, or the title of a ticked box."""
    words = query.casefold().split()
    worded = [each for each in columns if each.holds in ("text", "choice", "reference", "names", "flag")]

    def said(row: Row) -> str:
        cells = (c for c in worded if c.value(row) and c.matters(row))
        return " ".join(
            [row.caption, *(c.title if c.holds == "flag" else c.text(row) for c in cells)]
        ).casefold()

    return [row for row in rows if all(map(said(row).__contains__, words))] if words else list(rows)
