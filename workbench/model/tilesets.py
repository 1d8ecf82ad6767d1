"""Edits to a tile set: the size of its sheet, and what its tiles mean."""

from collections.abc import Iterable, Sequence

import numpy as np

from engine.content.document import Document
from engine.content.kinds.tileset import SIDES
from engine.content.png import size_fault
from engine.content.schema import value_at
from engine.core import tiles
from engine.core.data import Record
from engine.graphics.sheets import sheet_size
from workbench.model.edits import Delete, Edit, EditError, Put
from workbench.model.operations import uses_of
from workbench.model.project import Project
from workbench.model.shapes import Cell

STEPS = dict(zip(SIDES, ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)), strict=True))
"""The way to the neighbour on each side."""


def size_of(tileset: Record) -> tuple[int, int]:
    """The columns and rows of the tiles that can be named."""
    columns, rows = sheet_size(tileset["pixels"], tileset["tile_width"], tileset["tile_height"])
    return min(columns, tiles.MAX_SHEET_TILES), min(rows, tiles.MAX_SHEET_TILES)


def name_of(tile: Cell) -> str:
    return tiles.cell_name(tiles.cell(*tile))


def place_of(name: str) -> Cell:
    return tiles.place(tiles.parse_cell(name))


def sheet_fault(columns: int, rows: int) -> str | None:
    if not 1 <= min(columns, rows) <= max(columns, rows) <= tiles.MAX_SHEET_TILES:
        return f"A tile set has from 1 to {tiles.MAX_SHEET_TILES} columns and rows."
    return None


def resizing(project: Project, path: str, columns: int, rows: int) -> list[Edit]:
    """The sheet grows and shrinks at its right and bottom, so every tile keeps its name."""
    tileset = project.documents[path].data
    old, (old_columns, old_rows) = tileset["pixels"], size_of(tileset)
    width = old.shape[1] if columns == old_columns else columns * tileset["tile_width"]
    height = old.shape[0] if rows == old_rows else rows * tileset["tile_height"]
    if fault := sheet_fault(columns, rows) or size_fault(width, height):
        raise EditError(fault)

    def goes(tile: Cell) -> bool:
        return columns <= tile[0] < old_columns or rows <= tile[1] < old_rows

    for user, use in uses_of(project, path):
        layer = value_at(project.documents[user].data, use.field[:-1])
        for value in np.unique(layer.get("tiles", ())).tolist():
            if value and goes(tile := tiles.place(value)):
                raise EditError(f"{user} uses the tile {name_of(tile)}. Erase it there first.")
    pixels = np.zeros((height, width, *old.shape[2:]), np.uint8)
    pixels[: old.shape[0], : old.shape[1]] = old[:height, :width]
    tables = [
        ("tiles",),
        ("tile_properties",),
        *(("terrains", n, "tiles") for n in range(len(tileset["terrains"]))),
    ]
    animations = [  # one that loses its first tile goes, or it would start to play somewhere else
        each | {"tiles": [name for name in each["tiles"] if not goes(place_of(name))]}
        for each in tileset["animations"]
        if not goes(place_of(each["tiles"][0]))
    ]
    return [
        Put(path, ("pixels",), pixels),
        Put(path, ("animations",), animations),
        *(
            Delete(path, (*each, name))
            for each in tables
            for name in value_at(tileset, each)
            if goes(place_of(name))
        ),
    ]


def colliding(document: Document, places: Iterable[Cell], collision: str) -> list[Edit]:
    names = dict.fromkeys(map(name_of, places))
    if collision == "none":
        return [Delete(document.path, ("tiles", name)) for name in names if name in document.data["tiles"]]
    return [Put(document.path, ("tiles", name), {"collision": collision}) for name in names]


def marking(document: Document, terrain: int, tile: Cell, side: str | None, on: bool) -> list[Edit]:
    """Mark or clear a side of a tile, or with None its middle, which is what puts it in the terrain."""
    field = ("terrains", terrain, "tiles", name_of(tile))
    sides = document.data["terrains"][terrain]["tiles"].get(name_of(tile))
    if not on and sides is None:
        return []
    if not on and side is None:
        return [Delete(document.path, field)]
    return [Put(document.path, field, [s for s in SIDES if (on if s == side else s in (sides or ()))])]


def block_joins(widths: Sequence[int], heights: Sequence[int]) -> dict[Cell, list[str]]:
    """The joins of a block that is divided into patches so wide and high. Tiles join within their patch."""
    across, down = (dict(enumerate(np.repeat(range(len(each)), each).tolist())) for each in (widths, heights))
    return {
        (x, y): [
            s
            for s, (dx, dy) in STEPS.items()
            if (across.get(x + dx), down.get(y + dy)) == (across[x], down[y])
        ]
        for y in down
        for x in across
    }
