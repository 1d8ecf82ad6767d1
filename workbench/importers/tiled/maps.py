"""A Tiled map as one of ours, layer for layer."""

from bisect import bisect
from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.content.kinds.map import ORDERS
from engine.content.problems import ReadError
from engine.core.data import Cells, Record
from engine.core.projection import Projection
from engine.graphics.sheets import tinted
from workbench.importers.files import Outside
from workbench.importers.importer import Draft
from workbench.importers.levels import (
    Names,
    backdrop,
    map_draft,
    pixel,
    require_cells,
    rgba,
    symbol,
    well_formed,
    within,
)
from workbench.importers.pictures import SUFFIXES as PICTURES
from workbench.importers.tiled.grids import ID_MASK, TURN_120, Grid, whole_chunks
from workbench.importers.tiled.objects import Objects, Point
from workbench.importers.tiled.records import is_on, properties
from workbench.importers.tiled.sheets import Sheet, Use, is_oversized
from workbench.importers.tiled.tilesets import TileSet, image_of
from workbench.model.sprites import sprite_fields

_GRIDS = {
    "orthogonal": "square",
    "isometric": "isometric",
    "staggered": "staggered",
    "hexagonal": "staggered",
}
_MAX_LAYERS = 256


class Look(NamedTuple):
    """A layer's, with what its groups add."""

    visible: bool = True
    offset: Point = (0, 0)
    parallax: Point = (1, 1)
    color: tuple[float, ...] = (1, 1, 1, 1)
    properties: tuple[Record, ...] = ()

    def of(self, layer: Record) -> "Look":
        color = [each / 255 for each in rgba(layer.get("tintcolor") or "#ffffff")]
        color[3] *= min(1, max(0, float(layer.get("opacity", 1))))
        (x, y), (across, down) = self.offset, self.parallax
        own = properties(layer, **{"class": layer.get("class")})
        return Look(
            self.visible and is_on(layer, "visible", True),
            (x + float(layer.get("offsetx", 0)), y + float(layer.get("offsety", 0))),
            (across * float(layer.get("parallaxx", 1)), down * float(layer.get("parallaxy", 1))),
            tuple(outer * inner for outer, inner in zip(self.color, color, strict=True)),
            tuple({each["name"]: each for each in (*self.properties, *own)}.values()),
        )

    @property
    def tint(self) -> str:
        return "#" + bytes(round(each * 255) for each in self.color[:3]).hex()

    @property
    def opacity(self) -> int:
        return round(self.color[3] * 100)


class MapReader:
    def __init__(self, file: Outside, record: Record) -> None:
        self._file, self._record = file, record
        if (orientation := record["orientation"]) not in _GRIDS:
            raise ReadError(f"Playbench has no “{orientation}” maps.")
        self._hexagonal, self._isometric = orientation == "hexagonal", orientation == "isometric"
        self._layers = list(self._flattened(record, Look()))
        within(len(self._layers), 0, _MAX_LAYERS, "The number of layers")
        self._declared = int(record["width"]), int(record["height"])
        self._infinite = is_on(record, "infinite")
        tiled = [number for number, (layer, _) in enumerate(self._layers) if layer["type"] == "tilelayer"]
        if not self._infinite:
            require_cells(*self._declared, len(tiled))
        self._grids = {number: Grid(self._layers[number][0], self._infinite, len(tiled)) for number in tiled}
        self._box = whole_chunks(list(self._grids.values())) if self._infinite else (0, 0, *self._declared)
        require_cells(self._box[2] - self._box[0], self._box[3] - self._box[1], len(tiled))
        self._fields = self._grid_fields()
        self._projection = Projection.of(self._fields)
        self._known: dict[object, TileSet] = {}
        entries = sorted(record.get("tilesets") or (), key=lambda each: int(each["firstgid"]))
        self._firsts = [int(each["firstgid"]) for each in entries]
        self._sets = [TileSet.named(file, each, self._known) for each in entries]
        self._pictures: dict[str, Draft] = {}
        self._picture_files: dict[str, Path] = {}

    def _flattened(self, group: Record, outer: Look) -> Iterator[tuple[Record, Look]]:
        for layer in group.get("layers") or ():
            with well_formed(layer):
                look, grouping = outer.of(layer), layer["type"] == "group"
            if grouping:
                self._file.note("Groups are taken apart. Their layers keep what the groups gave them.")
                yield from self._flattened(layer, look)
            else:
                yield layer, look

    def _grid_fields(self) -> Record:
        record, (left, top, right, bottom) = self._record, self._box
        offsets = [look.offset for _, look in self._layers]
        margins = [
            ceil(max([0, *(sign * each[axis] for each in offsets)])) for sign in (-1, 1) for axis in (0, 1)
        ]
        width, height = self._declared if self._infinite else (0, 0)
        sizes = {
            f"tile_{side}": within(record[f"tile{side}"], 2, 512, f"The tile {side}")
            for side in ("width", "height")
        }
        return sizes | {
            "width": right - left,
            "height": bottom - top,
            "grid": _GRIDS[record["orientation"]],
            "stagger": {
                "axis": record.get("staggeraxis", "y"),
                "index": record.get("staggerindex", "odd"),
                "side": within(record.get("hexsidelength", 0), 0, 512, "The hexagons' side")
                * self._hexagonal,
            },
            "order": record.get("renderorder") or ORDERS[0],
            "tiled": {"framed": True, "margins": margins, "width": width, "height": height},
        }

    def _use_of(self, gid: int) -> Use | None:
        if index := bisect(self._firsts, gid & ID_MASK):
            tileset, number = self._sets[index - 1], (gid & ID_MASK) - self._firsts[index - 1]
            if number in tileset.pieces:
                return tileset, number, gid & ~ID_MASK & ~(TURN_120 * (not self._hexagonal))
        if gid & ID_MASK:
            self._file.note("Some tiles are in none of its tile sets, and are left out.")
        return None

    def _to_picture(self, x: float, y: float) -> Point:
        """From where Tiled says that an object is."""
        projection, (left, top) = self._projection, self._box[:2]
        if self._isometric:
            return projection.point(x / projection.cell_height - left, y / projection.cell_height - top)
        return x - left * projection.pitch[0], y - top * projection.pitch[1]

    def _tiles(self) -> tuple[dict[int, tuple[str, Cells]], list[Draft]]:
        """Each tile layer's tile set and cells, and the tile sets."""
        names, usable = Names(), [each for each in dict.fromkeys(self._sets) if not is_oversized(each)]
        for each in dict.fromkeys(self._sets):
            each.name = names.free(each.name)
            if each not in usable:
                self._file.note(f"“{each.name}” has pictures too large for tiles. Only its objects come in.")
        found, needs = {}, dict[tuple[TileSet, ...], dict[Use, None]]()
        for number, grid in self._grids.items():
            self._file.progress(number / len(self._layers))
            gids = grid.within(self._box)
            distinct = np.unique(gids)
            uses = [self._use_of(gid) for gid in distinct.tolist()]
            sets = tuple(
                dict.fromkeys(sorted((use[0] for use in uses if use), key=self._sets.index))
            ) or tuple(usable[:1])
            needs.setdefault(sets, {}).update(dict.fromkeys(filter(None, uses)))
            found[number] = sets, uses, np.searchsorted(distinct, gids)
        sheets = {sets: Sheet(list(sets), uses, self._hexagonal) for sets, uses in needs.items() if sets}
        for sheet in (each for each in sheets.values() if not each.is_original):
            sheet.name = names.free(sheet.name)
            self._file.note(
                f"A layer has one tile set, so “{sheet.name}” is made to hold all that one needs."
            )
        layers = {}
        for number, (sets, uses, which) in found.items():
            cells = np.array([sheets[sets].cell(use) if use else 0 for use in uses], np.uint32)
            layers[number] = sheets[sets].name if sets else "", cells[which]
        rest = [Sheet([each]) for each in usable if not ((each,) in sheets and sheets[each,].is_original)]
        return layers, [each.draft(self._isometric) for each in (*rest, *sheets.values())]

    def _parallax(self, look: Look, name: str) -> int:
        percent = min(400, max(0, round(look.parallax[0] * 100)))
        if any(abs(each * 100 - percent) > 0.5 for each in look.parallax):
            self._file.note(f"The layer “{name}” scrolls at {percent}% both across and down.")
        return percent

    def _picture(self, layer: Record, look: Look, name: str) -> Record:
        sprite = ""
        if layer.get("image") or layer.get("embedded"):
            pixels = tinted(image_of(self._file, layer), look.tint, look.opacity)
            plain = layer.get("image") and look.color == Look().color and not layer.get("transparentcolor")
            origin = self._file.named(layer["image"], PICTURES) if plain else None
            if origin and self._picture_files.setdefault(origin.stem, origin.path) != origin.path:
                origin = None  # another folder's picture has its name
            sprite = origin.stem if origin else f"{self._file.stem} {name}"
            self._pictures[sprite] = Draft("sprite", sprite, sprite_fields([pixels]), origin=origin)
            if look.color != Look().color:
                self._file.note(f"The tint and opacity of “{name}” are part of its picture now.")
        x, y = self._to_picture(0, 0)
        x -= self._declared[1] * self._projection.cell_width / 2 * self._isometric
        repeat = ("none", "x", "y", "both")[is_on(layer, "repeatx") + 2 * is_on(layer, "repeaty")]
        place = {"x": pixel(x + look.offset[0]), "y": pixel(y + look.offset[1])}
        return {
            "type": "image",
            "sprite": sprite,
            "repeat": repeat,
            "parallax": self._parallax(look, name),
        } | place

    def drafts(self) -> list[Draft]:
        (tiles, tilesets), names, layers = self._tiles(), Names(), []
        objects = Objects(self._file, self._known, self._use_of, self._to_picture, self._isometric)
        for number, (layer, look) in enumerate(self._layers):
            self._file.progress(number / len(self._layers))
            name = names.free(symbol(layer.get("name"), "Layer"))
            with well_formed(layer):
                if number in tiles:
                    own = {
                        "type": "tiles",
                        "tileset": tiles[number][0],
                        "parallax": self._parallax(look, name),
                    }
                    own |= {"x": pixel(look.offset[0]), "y": pixel(look.offset[1]), "tiles": tiles[number][1]}
                    own |= {"opacity": look.opacity, "tint": look.tint}
                elif layer["type"] == "imagelayer":
                    own = self._picture(layer, look, name)
                elif layer["type"] != "objectgroup":
                    raise ReadError(
                        f"The layer “{name}” is of the type “{layer['type']}”, which is not one of Tiled's."
                    )
                else:
                    placed = [objects.read(each, look.offset) for each in layer.get("objects") or ()]
                    own = {"type": "objects", "sorted": layer.get("draworder") != "index", "objects": placed}
                    if (look.color, look.parallax) != (Look().color, Look().parallax):
                        self._file.note(f"The objects of “{name}” have no tint, opacity or parallax.")
                if layer.get("mode", "normal") != "normal":
                    self._file.note(f"The blend mode of “{name}” is left out.")
            layers.append({"name": name, "visible": look.visible, "properties": list(look.properties)} | own)
        if color := self._record.get("backgroundcolor"):
            layer, sprite = backdrop(self._file.stem, color)
            layers.insert(0, layer | {"name": names.free(layer["name"])})
            self._pictures[sprite.name] = sprite
        if self._box[:2] != (0, 0):
            self._file.note(
                f"The map is infinite. Its cell {self._box[0]}, {self._box[1]} is the first here."
            )
        fields = self._fields | {
            "properties": properties(self._record, **{"class": self._record.get("class")}),
            "layers": layers,
        }
        return [*tilesets, *self._pictures.values(), *objects.drafts, map_draft(self._file.stem, fields)]
