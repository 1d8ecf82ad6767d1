"""Tables: the designer's own data, with fields that they define. Each row is an item."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding, suggest
from engine.content.schema import choice, hidden, integer, listing, record, reference, symbol, table
from engine.content.vocabulary.fields import EFFECTS, literal
from engine.core.data import Record, Value
from engine.core.variables import EMPTY, HOLDS, convert

BUILT_IN = ("name", "count")
"""What `{item:name}` and `{item:count}` mean, so no field can have these names."""

FIELD_HOLDS = {holds: words for holds, words in HOLDS.items() if holds != "item"}
FIELD = record(
    "Field",
    "A column of the table, such as a price.",
    "{name} holds {holds}",
    name=symbol("Name", "field"),
    holds=choice("Holds", FIELD_HOLDS),
)
ITEM = record(
    "Item",
    "A row of the table. Its name is its own in the whole project.",
    "{name}",
    name=symbol("Name", "item"),
    icon=reference("Icon", "sprite", empty="none"),
    slot=reference("Equipped in", "slot", "One item at a time is equipped in each slot.", empty="no slot"),
    start=integer("Owned at the start", 0, 0, 1_000_000),
    values=hidden(
        table("Values", ".+", "a field's name", literal("Value", ""), "By field. One left out is empty.")
    ),
    do=EFFECTS | {"title": "When used"},
)
SCHEMA = document_schema(
    "Table",
    "Items, weapons, goods or any other data. Rules read it, the inventory holds it, and grids show it.",
    fields=listing("Fields", FIELD, high=256),
    items=hidden(listing("Items", ITEM)),
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    holds = {field["name"]: field["holds"] for field in data["fields"]}
    for index, field in enumerate(data["fields"]):
        if field["name"] in BUILT_IN:
            yield Finding(
                ("fields", index, "name"), f"Every item has a {field['name']} already. Choose another name."
            )
    for index, item in enumerate(data["items"]):
        for name, value in item["values"].items():
            try:
                convert(value, holds[name])
            except KeyError:
                yield Finding(
                    ("items", index, "values", name),
                    f"The table has no field “{name}”.{suggest(name, holds)}",
                )
            except ValueError as error:
                yield Finding(("items", index, "values", name), str(error))


def cell(item: Record, field: Record) -> Value:
    """What an item has in a field. A value that does not suit the field, which is a problem, is as it was given."""
    given = item["values"].get(field["name"], EMPTY[field["holds"]])
    try:
        return convert(given, field["holds"])
    except ValueError:
        return given


def _compile(data: Record) -> Record:
    return {
        "items": [
            item | {"values": {f["name"]: cell(item, f) for f in data["fields"]}} for item in data["items"]
        ]
    }


def _facts(data: Record) -> Record:
    return {"fields": [field["name"] for field in data["fields"]], "items": len(data["items"])}


KIND = Kind("table", "tables", SCHEMA, dict, check=_check, compile=_compile, facts=_facts)
