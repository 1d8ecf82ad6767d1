"""An LDtk project's levels and worlds."""

from collections.abc import Iterator
from math import gcd

import numpy as np
from PIL import Image

from engine.content.problems import ReadError
from engine.core.data import Record
from workbench.importers.files import Outside
from workbench.importers.importer import Draft, require_room
from workbench.importers.ldtk.atlases import Atlas, image_of
from workbench.importers.ldtk.entities import Entities, fields_of
from workbench.importers.ldtk.layers import LayerTiles
from workbench.importers.levels import (
    MAX_CELLS,
    Names,
    backdrop,
    map_draft,
    pixel,
    require_cells,
    symbol,
    well_formed,
    within,
)
from workbench.model.sprites import sprite_fields


class ProjectReader:
    def __init__(self, file: Outside) -> None:
        self._file, definitions = file, file.json["defs"]
        self._atlases = {each["uid"]: Atlas(file, each) for each in definitions["tilesets"]}
        self._layers = {each["uid"]: each for each in definitions["layers"]}
        self._entities = Entities(definitions["entities"], self._atlases)
        grids = {each["gridSize"] for each in self._layers.values() if each["__type"] != "Entities"}
        self._size = within(
            gcd(*grids) or file.json["defaultGridSize"], 2, 512, "The grid that all layers share"
        )
        if len(grids) > 1:
            file.note(f"Its layers have different grids, so all are cut into cells of {self._size} pixels.")
        if any(each.get("autoRuleGroups") for each in self._layers.values()):
            file.note("Auto-layers come as the tiles that their rules placed. The rules stay in LDtk.")
        self._tiles: dict[tuple[int, int | None], LayerTiles] = {}
        self._tileset_names, self._level_names = Names(), Names()
        self._pictures: list[Draft] = []
        self._cells = 0

    def drafts(self) -> list[Draft]:
        project, maps, worlds, names = self._file.json, [], [], Names()
        for world in project.get("worlds") or [project]:
            rooms: dict[int, list[Record]] = {}
            for number, (level, x, y) in enumerate(_laid_out(world)):
                self._file.progress(number / len(world["levels"]))
                maps.append(self._level(level))
                rooms.setdefault(level.get("worldDepth", 0), []).append(
                    {"map": maps[-1].name, "x": x, "y": y}
                )
            for depth, floor in rooms.items():
                name = f"{world.get('identifier', self._file.stem)}{f' depth {depth}' if depth else ''}"
                worlds += [Draft("world", names.free(name), {"rooms": floor}, keys={"rooms": "map"})] * (
                    len(floor) > 1
                )
        if not maps:
            raise ReadError("It has no levels.")
        tilesets = [each.draft() for each in self._tiles.values()]
        return [*tilesets, *self._pictures, *self._entities.drafts, *worlds, *reversed(maps)]

    def _level(self, level: Record) -> Draft:
        if level.get("layerInstances") is not None or not level.get("externalRelPath"):
            return self._map(level)
        source = self._file.named(level["externalRelPath"], (".ldtkl",))
        with source.blamed(), well_formed():
            return self._map(source.json)

    def _map(self, level: Record) -> Draft:
        columns, rows = (-(-int(level[side]) // self._size) for side in ("pxWid", "pxHei"))
        given, name = level["layerInstances"], self._level_names.free(str(level["identifier"]))
        require_cells(columns, rows, len(given))
        self._cells = within(
            self._cells + columns * rows * len(given), 0, MAX_CELLS, "The number of cells in all levels"
        )
        layers, names, ids = list(self._background(level, name)), Names(), set[int]()
        for layer in reversed(given):
            offset = layer["__pxTotalOffsetX"], layer["__pxTotalOffsetY"]
            own = {
                "name": names.free(symbol(layer["__identifier"], "Layer")),
                "visible": layer.get("visible", True),
            }
            if layer["__type"] == "Entities":
                own |= {
                    "type": "objects",
                    "objects": [self._entities.read(each, offset, ids) for each in layer["entityInstances"]],
                }
            else:
                own |= self._tile_layer(layer, columns, rows) | {"x": pixel(offset[0]), "y": pixel(offset[1])}
            layers.append(own)
        sizes = {"width": columns, "height": rows, "tile_width": self._size, "tile_height": self._size}
        return map_draft(name, sizes | {"properties": fields_of(level), "layers": layers})

    def _tile_layer(self, layer: Record, columns: int, rows: int) -> Record:
        definition, uid = self._layers[layer["layerDefUid"]], layer.get("__tilesetDefUid")
        if layer["__type"] == "IntGrid" and not definition.get("autoRuleGroups"):
            uid = None
        if (key := (definition["uid"], uid)) not in self._tiles:
            name = self._tileset_names.free(f"{definition['identifier']} of {self._file.stem[:24]}")
            self._tiles[key] = LayerTiles(self._file, name, definition, self._atlases.get(uid), self._size)
        across, down = (definition.get(f"parallaxFactor{axis}", 0) for axis in "XY")
        if across or down:
            self._file.note(
                f"“{definition['identifier']}” scrolls at one rate across and down, and is not scaled."
            )
        return {
            "type": "tiles",
            "tileset": self._tiles[key].name,
            "opacity": round(layer["__opacity"] * 100),
            "parallax": round((1 - across) * 100),
            "tiles": self._tiles[key].cells(layer, columns, rows),
        }

    def _background(self, level: Record, name: str) -> Iterator[Record]:
        if color := level.get("__bgColor"):
            layer, draft = backdrop(name if level.get("bgColor") else self._file.stem, color)
            if all(each.name != draft.name for each in self._pictures):
                self._pictures.append(draft)
            yield layer
        if level.get("bgRelPath") and (place := level.get("__bgPos")):
            left, top, width, height = place["cropRect"]
            size = max(1, round(width * place["scale"][0])), max(1, round(height * place["scale"][1]))
            require_room(*size, 1)
            whole = Image.fromarray(image_of(self._file, level["bgRelPath"]))
            box = left, top, min(whole.width, left + width), min(whole.height, top + height)
            sprite = f"{name} background"
            self._pictures.append(
                Draft(
                    "sprite",
                    sprite,
                    sprite_fields([np.array(whole.resize(size, Image.Resampling.NEAREST, box))]),
                )
            )
            x, y = map(pixel, place["topLeftPx"])
            repeat = "both" if level.get("bgPos") == "Repeat" else "none"
            yield {
                "type": "image",
                "name": "Background picture",
                "sprite": sprite,
                "x": x,
                "y": y,
                "repeat": repeat,
                "backdrop": True,
            }


def _laid_out(world: Record) -> Iterator[tuple[Record, int, int]]:
    """Each level and its corner. In a linear world, each follows the last."""
    along = 0
    for level in world["levels"]:
        if world.get("worldLayout") == "LinearHorizontal":
            yield level, along, 0
            along += level["pxWid"]
        elif world.get("worldLayout") == "LinearVertical":
            yield level, 0, along
            along += level["pxHei"]
        else:
            yield level, level["worldX"], level["worldY"]
