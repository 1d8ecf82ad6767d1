"""Palettes."""

from collections.abc import Iterator

import numpy as np

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding
from engine.content.schema import duration, flag, hidden, integer, listing, record, text
from engine.core.data import Pixels, Record

_COLOR = text("Colour", "000000") | {
    "pattern": "^#?[0-9a-fA-F]{6}$",
    "x-expected": "six hex digits such as ff8800 (in quotes, if it starts with #)",
}
CYCLE = record(
    "Cycle",
    "A range of colours that rotates while the game plays.",
    "colours {first} to {last}, a step every {ms}",
    first=integer("First colour", 1, 1, 255),
    last=integer("Last colour", 2, 1, 255),
    ms=duration("Step every", 120),
    reverse=flag("Backwards"),
)
SCHEMA = document_schema(
    "Palette",
    "Up to 256 colours. In art, colour 0 is transparent.",
    colors=hidden(listing("Colours", _COLOR, "In index order. Those left out are black.", low=1, high=256)),
    cycles=listing("Cycling ranges", CYCLE, "Ranges of colours that rotate while the game plays."),
)


def rgba(data: Record) -> Pixels:
    """All 256 colours, opaque, shaped (256, 4)."""
    table = np.zeros((256, 4), np.uint8)
    listed = bytes.fromhex("".join(data["colors"]).replace("#", ""))
    table[: len(data["colors"]), :3] = np.frombuffer(listed, np.uint8).reshape(-1, 3)
    table[:, 3] = 255
    return table


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    for index, cycle in enumerate(data["cycles"]):
        if cycle["last"] <= cycle["first"]:
            yield Finding(("cycles", index, "last"), "A range must end after it starts.", "warning")


def _new() -> Record:
    return {"colors": [f"{level:02x}" * 3 for level in range(256)]}


KIND = Kind(
    "palette",
    "palettes",
    SCHEMA,
    _new,
    check=_check,
    compile=lambda data: {"colors": rgba(data), "cycles": data["cycles"]},
    facts=lambda data: {"colors": rgba(data)[: len(data["colors"]), :3].tolist()},
)
