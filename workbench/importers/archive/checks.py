"""The faults of an archive that its schema cannot state."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from engine.content.problems import Field, Finding, suggest
from engine.content.schema import Schema
from engine.core.data import Record
from workbench.importers.archive.schema import GROUND, SCHEMA

_FLOORS = set(GROUND) - {"~"}


def values(data: Any, schema: Schema = SCHEMA, field: Field = ()) -> Iterator[tuple[Field, Schema, Any]]:
    """Everything in an archive that is not empty."""
    yield field, schema, data
    if isinstance(data, dict | list):
        for key, each in data.items() if isinstance(data, dict) else enumerate(data):
            if each:
                yield from values(each, schema.get("items") or schema["properties"][key], (*field, key))


def faults(archive: Record) -> Iterator[Finding]:
    """Only the first can be relied on."""
    ids: dict[Field, set[str]] = defaultdict(set)
    found = list(values(archive))
    for field, _, value in found:
        if field[-1:] == ("id",):
            if value in ids[field[:-2]]:
                yield Finding(field, f"Another of the {field[-3]} has the id “{value}” too.")
            ids[field[:-2]].add(value)
    for field, schema, value in found:
        if (section := schema.get("x-in")) and value not in (known := ids[section,]):
            yield Finding(
                field, f"None of the {section} has the id “{value}”.{suggest(value, sorted(known))}"
            )
    entrances = {scene["id"]: ids["scenes", n, "entrances"] for n, scene in enumerate(archive["scenes"])}
    for number, scene in enumerate(archive["scenes"]):
        yield from _misplaced(scene, ("scenes", number))
        for index, way in enumerate(scene["exits"]):
            if way["entrance"] and way["entrance"] not in entrances[way["to"]]:
                message = f"The scene “{way['to']}” has no entrance “{way['entrance']}”."
                yield Finding(("scenes", number, "exits", index, "entrance"), message)
    yield from _endless(archive["dialogues"])


def _misplaced(scene: Record, field: Field) -> Iterator[Finding]:
    rows = scene["rows"]
    width = max(map(len, rows))
    for section in ("entrances", "figures", "exits"):
        for number, each in enumerate(scene[section]):
            (column, row), place = each["at"], (*field, section, number, "at")
            if column >= width or row >= len(rows):
                yield Finding(place, f"This is outside the scene, which is {width} by {len(rows)} cells.")
            elif section == "entrances" and rows[row].ljust(width)[column] not in _FLOORS:
                yield Finding(place, "Nobody can stand on this cell.")


def _endless(dialogues: list[Record]) -> Iterator[Finding]:
    sources: dict[str, list[str]] = defaultdict(list)  # of each dialogue, and under "" of the end
    for each in dialogues:
        options = each["options"]
        onward = ["" if option["do"]["end"] else option["next"] or each["next"] for option in options]
        onward += [each["next"]] * all(any(option["if"].values()) for option in options)
        onward += [""] * any(line["do"]["end"] for line in each["lines"])
        for name in onward:
            sources[name].append(each["id"])
    ending = [""]
    for name in ending:
        ending += sources.pop(name, ())
    fine = set(ending)
    for number, each in enumerate(dialogues):
        if each["id"] not in fine:
            yield Finding(("dialogues", number), f"From “{each['id']}” the conversation can never end.")
