"""Tile sets: a PNG sheet, with collision and terrain for its tiles."""

from collections.abc import Iterator

import numpy as np

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.kinds.properties import PROPERTIES
from engine.content.kinds.sprite import COLORS, PIXELS
from engine.content.problems import Finding
from engine.content.schema import (
    Schema,
    choice,
    duration,
    flag,
    hidden,
    integer,
    listing,
    record,
    table,
    text,
)
from engine.core.data import Record
from engine.core.tiles import TILE_NAME, parse_cell, place
from engine.graphics.sheets import sheet_size

TILE_WIDTH, TILE_HEIGHT = (integer(f"Tile {side}", 16, 2, 512, "px") for side in ("width", "height"))
SIDES = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


def _by_tile(title: str, item: Schema, hint: str) -> Schema:
    return hidden(table(title, TILE_NAME, "a tile's column and row, such as A1 or C4", item, hint))


TILE = record(
    "Tile",
    collision=choice(
        "Collision",
        {
            "none": "none",
            "solid": "solid",
            "one_way": "solid from above",
            "ladder": "ladder",
            "rise": "slope up to the right",
            "fall": "slope down to the right",
            "rise_low": "gently up, lower half",
            "rise_high": "gently up, upper half",
            "fall_high": "gently down, upper half",
            "fall_low": "gently down, lower half",
        },
        "Slopes hold up actors with gravity, and mirror when their tile is flipped across.",
    ),
)
TERRAIN = record(
    "Terrain",
    "Tiles that the terrain brush chooses between, so that their edges meet.",
    "{name}",
    name=text("Name", "Terrain"),
    tiles=_by_tile(
        "Tiles",
        listing("Joins", choice("Side", {side: side for side in SIDES}), high=len(SIDES)),
        "For each tile, the sides and corners where the terrain goes on.",
    ),
)
_NAME = text("Tile", "A1") | {
    "pattern": f"^{TILE_NAME}$",
    "x-expected": "a tile's column and row, such as C4",
}
ANIMATION = record(
    "Animation",
    "Wherever the first of these tiles is on a map, they all play in a loop.",
    "{tiles}, {ms} each",
    tiles=listing("Tiles", _NAME, low=1, high=256),
    ms=duration("Each for", 200),
    tile=_NAME
    | {
        "title": "In place of",
        "description": "The tile that it plays on, if not the first.",
        "default": "",
        "pattern": f"^({TILE_NAME})?$",
    },
)
SCHEMA = document_schema(
    "Tile set",
    "A tile is named by its column and row, such as C4, so the sheet can grow without changing a map.",
    colors=COLORS,
    grid=choice(
        "Drawn for",
        {"square": "square maps", "isometric": "isometric maps"},
        "An isometric tile shows its cell's diamond while it is drawn. Play is the same either way.",
    ),
    tile_width=TILE_WIDTH,
    tile_height=TILE_HEIGHT,
    overlaps=flag(
        "Any size", hint="The tiles need not be the size of a map's cells, and overlap as in Tiled."
    ),
    offset=record(
        "Offset",
        "An isometric or any-size tile's bottom left is that of its cell. This moves it, as for a thick floor.",
        x=integer("X", 0, -512, 512, "px"),
        y=integer("Y", 0, -512, 512, "px"),
    ),
    tiles=_by_tile("Tiles", TILE, "Tiles that have something to say."),
    terrains=listing("Terrains", TERRAIN, "Groups of tiles that the terrain brush fits together."),
    animations=listing("Animated tiles", ANIMATION),
    tile_properties=_by_tile(
        "Tiles' properties",
        record("Tile's properties", properties=PROPERTIES),
        "For the tiles that have any.",
    ),
    properties=PROPERTIES,
    pixels=PIXELS,
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    (columns, rows), firsts = sheet_size(data["pixels"], data["tile_width"], data["tile_height"]), set()
    for index, animation in enumerate(data["animations"]):
        field, first = ("animations", index, "tiles"), animation["tile"] or animation["tiles"][0]
        for name in dict.fromkeys(animation["tiles"]):
            column, row = place(parse_cell(name))
            if column >= columns or row >= rows:
                yield Finding(field, f"The sheet has no tile {name}, so it shows as nothing.", "warning")
        if first in firsts:
            yield Finding(
                field, f"Another animation starts with {first} too, and only one can play.", "warning"
            )
        firsts.add(first)


def _new() -> Record:
    return {"colors": "indexed", "pixels": np.zeros((4 * 16, 8 * 16), np.uint8)}


def _facts(data: Record) -> Record:
    columns, rows = sheet_size(data["pixels"], data["tile_width"], data["tile_height"])
    return {key: data[key] for key in ("tile_width", "tile_height")} | {"columns": columns, "rows": rows}


KIND = Kind("tileset", "tilesets", SCHEMA, _new, check=_check, facts=_facts)
