"""Making one of our tile sets out of one or more of Tiled's, since a layer of ours has one sheet."""

from collections.abc import Iterable
from math import ceil, sqrt

import numpy as np

from engine.content.kinds.tileset import TILE_WIDTH
from engine.content.limits import MAX_IMAGE_SIDE
from engine.content.png import size_fault
from engine.content.problems import ReadError
from engine.core import tiles
from engine.core.data import Pixels, Record
from workbench.importers.importer import Draft
from workbench.importers.tiled.grids import FLIP_D, FLIP_H, FLIP_V, TURN_120
from workbench.importers.tiled.records import properties
from workbench.importers.tiled.tilesets import Piece, TileSet

Use = tuple[TileSet, int, int]
"""A tile set, a tile's id in it, and Tiled's flags."""
_FLIPS = {FLIP_H: tiles.FLIP_H, FLIP_V: tiles.FLIP_V, FLIP_D: tiles.FLIP_D}


def _box(pieces: Iterable[Piece]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom, from a cell's bottom left."""
    boxes = {(x, y - pixels.shape[0], x + pixels.shape[1], y) for pixels, x, y in pieces} or {(0, -16, 16, 0)}
    left, top, right, bottom = zip(*boxes, strict=True)
    return min(left), min(*top, max(bottom) - 2), max(*right, min(left) + 2), max(bottom)


def is_oversized(tileset: TileSet) -> bool:
    left, top, right, bottom = _box(tileset.pieces.values())
    return bool(max(right - left, bottom - top) > TILE_WIDTH["maximum"])


class Sheet:
    """The tile sets lie one under another. Below them are tiles that are turned as a cell cannot turn them."""

    def __init__(self, sets: list[TileSet], uses: Iterable[Use] = (), hexagonal: bool = False) -> None:
        self.sets, self._hexagonal = sets, hexagonal
        self._pieces = {(each, number, 0): piece for each in sets for number, piece in each.pieces.items()}
        self._box = _box(self._pieces.values())
        flipped = [use for use in uses if use[2]]
        self._turned: list[Use] = []
        while more := [use for use in flipped if use not in self._pieces and not self._can_flip(use)]:
            self._turned += more
            self._pieces |= {use: use[0].pieces[use[1]].flipped(use[2], hexagonal) for use in more}
            self._box = _box(self._pieces.values())
        self.name = " + ".join(each.name for each in sets) + " turned" * bool(self._turned)
        self._size = self._box[2] - self._box[0], self._box[3] - self._box[1]
        if max(self._size) > TILE_WIDTH["maximum"]:
            raise ReadError(
                f"“{self.name}” has tiles {max(self._size)} pixels across. The limit is {TILE_WIDTH['maximum']}."
            )
        self._places = self._laid_out()

    @property
    def is_original(self) -> bool:
        return len(self.sets) == 1 and not self._turned

    def _can_flip(self, use: Use) -> bool:
        piece, flags = use[0].pieces[use[1]], use[2]
        if flags & (FLIP_D | TURN_120) and self._hexagonal:
            return False
        return _box([piece]) == self._box and not (
            flags & FLIP_D and piece.pixels.shape[0] != piece.pixels.shape[1]
        )

    def _laid_out(self) -> dict[Use, tuple[int, int]]:
        """Each tile keeps its column and row if that fits, so a sheet looks as it does in Tiled."""
        places, row = dict[Use, tuple[int, int]](), 0
        for each in self.sets:
            places |= {(each, n, 0): (n % each.columns, row + n // each.columns) for n in each.pieces}
            row += max(each.pieces, default=0) // each.columns + 1
        columns = max(each.columns for each in self.sets)
        places |= {use: (n % columns, row + n // columns) for n, use in enumerate(self._turned)}
        rows = row + ceil(len(self._turned) / columns)
        if (
            max(columns, rows) > tiles.MAX_SHEET_TILES
            or max(columns * self._size[0], rows * self._size[1]) > MAX_IMAGE_SIDE
        ):
            columns = ceil(sqrt(len(places)))
            return {use: (n % columns, n // columns) for n, use in enumerate(places)}
        return places

    def cell(self, use: Use) -> int:
        if use in self._places:
            return tiles.cell(*self._places[use])
        return self.cell((use[0], use[1], 0)) | sum(
            ours for theirs, ours in _FLIPS.items() if use[2] & theirs
        )

    def _name(self, tileset: TileSet, number: int) -> str:
        return tiles.cell_name(self.cell((tileset, number, 0)))

    def _pixels(self) -> Pixels:
        (width, height), places = self._size, self._places.values() or [(0, 0)]
        columns, rows = (max(axis) + 1 for axis in zip(*places, strict=True))
        if fault := size_fault(columns * width, rows * height):
            raise ReadError(f"The tiles of “{self.name}” do not fit on one sheet. {fault}")
        sheet = np.zeros((rows * height, columns * width, 4), np.uint8)
        for use, (column, row) in self._places.items():
            pixels, x, y = self._pieces[use]
            left, bottom = column * width + x - self._box[0], row * height + y - self._box[1]
            sheet[bottom - pixels.shape[0] : bottom, left : left + pixels.shape[1]] = pixels
        return sheet

    def _marks(self) -> Record:
        marks: Record = {"tiles": {}, "tile_properties": {}, "animations": []}
        for (each, number, flags), place in self._places.items():
            if not (about := each.about.get(number)):
                continue
            name = tiles.cell_name(tiles.cell(*place))
            if collision := each.collision(number):
                marks["tiles"][name] = {"collision": collision}
            if found := properties(about, **{"class": about.get("class") or about.get("type")}):
                marks["tile_properties"][name] = {"properties": found}
            if each.frames(number) and flags:
                each.file.note(f"Turned tiles of “{each.name}” are not animated.")
            elif each.frames(number):
                steps, ms = each.steps(number)
                names = [self._name(each, step) for step in steps]
                marks["animations"].append({"tiles": names, "ms": ms, "tile": name * (name != names[0])})
            if float(about.get("probability", 1)) != 1:
                each.file.note(f"The tiles' probabilities in “{each.name}” are left out.")
        return marks

    def draft(self, isometric: bool = False) -> Draft:
        first, offset = self.sets[0], {"x": self._box[0], "y": self._box[3]}
        isometric = isometric or first.record.get("grid", {}).get("orientation") == "isometric"
        terrains = [
            {
                "name": name,
                "tiles": {self._name(each, n): sides for n, sides in joins.items() if n in each.pieces},
            }
            for each in self.sets
            for name, joins in each.terrains()
        ]
        fields = {
            "colors": "full",
            "grid": "isometric" if isometric else "square",
            "tile_width": self._size[0],
            "tile_height": self._size[1],
            "overlaps": True,
            "offset": offset,
            **self._marks(),
            "terrains": terrains,
            "properties": properties(first.record),
            "pixels": self._pixels(),
        }
        origin = first.file if first.external and self.is_original else None
        together = "tile_width", "tile_height", "pixels"
        return Draft(
            "tileset", self.name, fields, keys={"terrains": "name"}, together=together, origin=origin
        )
