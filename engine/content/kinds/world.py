"""Worlds: maps laid edge to edge, so that walking off one leads into the next."""

from collections.abc import Iterator
from itertools import combinations

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding
from engine.content.schema import coordinate, hidden, listing, record, reference
from engine.core.data import Record

ROOM = record(
    "Room",
    "A map, with its top left corner at this place in the world.",
    "{map}",
    map=reference("Map", "map"),
    x=coordinate("X"),
    y=coordinate("Y"),
)
SCHEMA = document_schema(
    "World",
    "Where two maps touch, the player walks from one into the other.",
    rooms=hidden(listing("Rooms", ROOM, high=1000)),
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    placed = [
        (index, room, level["width"] * level["tile_width"], level["height"] * level["tile_height"])
        for index, room in enumerate(data["rooms"])
        if (level := lookup("map", room["map"]))
    ]
    for (_, a, a_width, a_height), (index, b, b_width, b_height) in combinations(placed, 2):
        if a["map"] == b["map"]:
            yield Finding(("rooms", index, "map"), f"“{b['map']}” is in this world twice.")
        elif -b_width < b["x"] - a["x"] < a_width and -b_height < b["y"] - a["y"] < a_height:
            yield Finding(("rooms", index, "x"), f"“{b['map']}” overlaps “{a['map']}”.", "warning")


KIND = Kind("world", "worlds", SCHEMA, dict, check=_check, facts=lambda data: {"rooms": len(data["rooms"])})
