"""LDtk's grids as tile layers.

LDtk stacks tiles in a cell, places them off the grid, and gives each layer its own cell size. So a layer is
drawn, and cut into the map's cells. A cell that is not one of the atlas's tiles becomes a new tile below them.
"""

import re

import numpy as np
from PIL import ImageColor

from engine.content.problems import ReadError
from engine.core.data import Cells, Pixels, Record
from engine.core.tiles import FLIP_H, FLIP_V, cell, cell_name
from engine.graphics.compositor import paste
from engine.graphics.sheets import tinted
from workbench.importers.files import Outside
from workbench.importers.importer import Draft, require_room
from workbench.importers.ldtk.atlases import Atlas
from workbench.importers.levels import property_of, within
from workbench.model.sprites import joined
from workbench.model.tilesets import sheet_fault

_COLLISIONS = {
    "ladder": "ladder",
    "platform|one.?way": "one_way",
    "water|lava": "none",
    "wall|solid|colli": "solid",
}
_FLIPS = ((0, 1, 1), (FLIP_H, 1, -1), (FLIP_V, -1, 1), (FLIP_H | FLIP_V, -1, -1))
_LEAST_COLUMNS = 16


def placed_tiles(layer: Record) -> list[Record]:
    return [*(layer.get("autoLayerTiles") or ()), *(layer.get("gridTiles") or ())]


def _values(layer: Record) -> Cells:
    """A layer's IntGrid, in its own cells."""
    shape = [within(layer[side], 1, 8192, "A layer's size in cells") for side in ("__cHei", "__cWid")]
    if layer.get("intGridCsv"):
        return np.array(layer["intGridCsv"], np.uint32).reshape(shape)
    values = np.zeros(shape, np.uint32)
    for each in layer.get("intGrid") or ():  # before LDtk 0.8
        values.flat[each["coordId"]] = each["v"] + 1
    return values


class LayerTiles:
    """The tile set that one of a project's layers has in every level."""

    def __init__(self, file: Outside, name: str, definition: Record, atlas: Atlas | None, size: int) -> None:
        self.name, self._file, self._definition, self._atlas, self._size = name, file, definition, atlas, size
        self._values = {
            each.get("value", n): each for n, each in enumerate(definition.get("intGridValues") or (), 1)
        }
        self._tiles: dict[tuple[int, int], tuple[Pixels, int]] = {}
        self._cells: dict[tuple[bytes, int], int] = {(bytes(size * size * 4), 0): 0}
        rows, parts = (atlas.tiles(), atlas.size // size) if atlas and atlas.size % size == 0 else ([], 1)
        self._parts, self._columns = parts, max(_LEAST_COLUMNS, len(rows[0]) * parts if rows else 0)
        self._next = len(rows) * parts * self._columns
        self._require_room()
        for row, column in np.ndindex(len(rows) * parts, len(rows[0]) * parts if rows else 0):
            tile = rows[row // parts][column // parts][row % parts * size :, column % parts * size :]
            self._tiles[column, row] = _cleared(tile[:size, :size]), 0
        for flips, down, across in _FLIPS:
            for place, (tile, _) in self._tiles.items():
                self._cells.setdefault((tile[::down, ::across].tobytes(), 0), cell(*place) | flips)
        for value in () if atlas else self._values:
            self._cell(self._swatch(value), value)

    def _require_room(self) -> None:
        rows = self._next // self._columns + 1
        if fault := sheet_fault(self._columns, rows):
            raise ReadError(f"The layer “{self.name}” has too many different cells. {fault}")
        require_room(self._columns * self._size, rows * self._size, 1)

    def _swatch(self, value: int) -> Pixels:
        color = ImageColor.getrgb(self._values.get(value, {}).get("color", "#808080"))[:3]
        return np.full((self._size, self._size, 4), (*color, 255), np.uint8)

    def _cell(self, pixels: Pixels, value: int) -> int:
        if (key := (pixels.tobytes(), value)) not in self._cells:
            self._require_room()
            row, column = divmod(self._next, self._columns)
            self._tiles[column, row], self._cells[key] = (pixels.copy(), value), cell(column, row)
            self._next += 1
        return self._cells[key]

    def _drawn(self, atlas: Atlas, layer: Record, columns: int, rows: int) -> Pixels:
        require_room(columns * self._size, rows * self._size, 1)
        canvas = np.zeros((rows * self._size, columns * self._size, 4), np.uint8)
        for each in placed_tiles(layer):
            pixels = atlas.part(each["src"][0], each["src"][1], atlas.size, atlas.size)
            pixels = pixels[:: -1 if each["f"] & 2 else 1, :: -1 if each["f"] & 1 else 1]
            if each.get("a", 1) < 1:
                pixels = tinted(pixels, "#ffffff", max(0, round(each["a"] * 100)))
            paste(canvas, pixels, each["px"][0], each["px"][1])
        return canvas

    def cells(self, layer: Record, columns: int, rows: int) -> Cells:
        size, cells = self._size, np.zeros((rows, columns), np.uint32)
        values = np.zeros_like(cells)
        if layer["__type"] == "IntGrid":
            own, grid = _values(layer), within(layer["__gridSize"], 1, 4096, "A layer's grid")
            down, across = (np.arange(count) * size // grid for count in (rows, columns))
            down, across = down[down < own.shape[0]], across[across < own.shape[1]]
            values[: len(down), : len(across)] = own[np.ix_(down, across)]
        if not self._atlas:
            for value in np.unique(values[values != 0]).tolist():
                cells[values == value] = self._cell(self._swatch(value), value)
            return cells
        drawn = (
            self._drawn(self._atlas, layer, columns, rows)
            .reshape(rows, size, columns, size, 4)
            .swapaxes(1, 2)
        )
        for row, column in np.argwhere(drawn[..., 3].any(axis=(2, 3)) | (values != 0)).tolist():
            cells[row, column] = self._cell(drawn[row, column], int(values[row, column]))
        return cells

    def _collision(self, value: int) -> str:
        """By the value's name, or else the layer's."""
        names = self._values.get(value, {}).get("identifier") or "", self._definition["identifier"]
        found = (
            ours for name in names for words, ours in _COLLISIONS.items() if re.search(words, name.lower())
        )
        if (collision := next(found, "none")) != "none":
            self._file.note(
                f"By its name, the value {names[0] or value} of “{names[1]}” collides as “{collision}”."
            )
        return collision

    def draft(self) -> Draft:
        size, marks, said = self._size, {}, {}
        sheet = np.zeros((max(1, -(-self._next // self._columns)), self._columns, size, size, 4), np.uint8)
        for (column, row), found in (self._atlas.properties() if self._atlas else {}).items():
            if (place := (column * self._parts, row * self._parts)) in self._tiles:
                said[cell_name(cell(*place))] = found
        collisions = {
            value: self._collision(value)
            for value in sorted({value for _, value in self._tiles.values()} - {0})
        }
        for (column, row), (pixels, value) in self._tiles.items():
            sheet[row, column], name = pixels, cell_name(cell(column, row))
            if value:
                said[name] = [property_of("value", "int", value)]
                if identifier := self._values.get(value, {}).get("identifier"):
                    said[name].append(property_of("name", "string", identifier))
                if collisions[value] != "none":
                    marks[name] = {"collision": collisions[value]}
        fields = {
            "colors": "full",
            "tile_width": size,
            "tile_height": size,
            "tiles": marks,
            "tile_properties": {name: {"properties": found} for name, found in said.items()},
        }
        return Draft(
            "tileset",
            self.name,
            fields | {"pixels": joined(sheet)},
            together=("tile_width", "tile_height", "pixels"),
        )


def _cleared(pixels: Pixels) -> Pixels:
    """With no colour where nothing shows, as in a drawn layer."""
    cleared: Pixels = pixels * (pixels[..., 3:] != 0)
    return cleared
