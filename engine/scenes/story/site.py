"""One map as a story sees it: its walls, figures, exits and entrances."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.context import Place
from engine.core.data import Record
from engine.core.pack import Pack
from engine.core.projection import Projection
from engine.core.tiles import FLIPS, parse_cell
from engine.scenes.story.routes import Footprint, Ground
from engine.scenes.story.state import Dealing, Pose

_CELLS_KEPT = 1 << 20  # in all of one map's arrangements of walls


class Interaction(NamedTuple):
    dealing: Dealing
    key: str  # the dealing's
    data: Record
    place: Place


class Thing(NamedTuple):
    """A figure or an exit, where the map has it."""

    id: int
    data: Record
    place: Place
    footprint: Footprint
    title: str  # for errors
    interactions: tuple[Interaction, ...]

    def at(self, pose: Pose | None) -> Footprint:
        return Footprint(*pose.cell, *self.footprint[2:]) if pose else self.footprint


def _thing(name: str, data: Record, place: Place) -> Thing:
    interactions: dict[str, Interaction] = {}
    for number, each in enumerate(data.get("interactions", ())):
        own = each["name"] or (f"{each['dialogue']}/{each['node']}" if each["dialogue"] else str(number + 1))
        while own in interactions:
            own += "+"
        dealing = Dealing(name, data["id"], own)
        interactions[own] = Interaction(dealing, dealing.key, each, (*place, "interactions", number))
    title = f"the figure “{data['name']}”" if "name" in data else f"the exit to “{data['map']}”"
    footprint = Footprint(data["column"], data["row"], data["columns"], data["rows"])
    return Thing(data["id"], data, place, footprint, f"{title} on “{name}”", tuple(interactions.values()))


def solid_tiles(pack: Pack, level: Record) -> NDArray[np.bool_]:
    """A cell with no tile at all is a wall too, unless the map has no tiles."""
    solid = np.zeros((level["height"], level["width"]), bool)
    floor = solid.copy()
    for layer in level["layers"]:
        if layer["type"] == "tiles" and (tileset := pack["tileset"].get(layer["tileset"])):
            cells = layer["tiles"]
            floor |= cells != 0
            if layer["collision"] == "solid":
                solid |= cells != 0
            elif layer["collision"] == "tileset":
                walls = [
                    parse_cell(n) for n, tile in tileset["tiles"].items() if tile["collision"] == "solid"
                ]
                solid |= np.isin(cells & ~np.uint32(FLIPS), walls)
    return solid | ~floor if floor.any() else solid


class Site:
    def __init__(self, pack: Pack, name: str) -> None:
        self.name, self.level = name, pack["map"][name]
        self.projection = Projection.of(self.level)
        self.figures: dict[int, Thing] = {}
        self.exits: dict[int, Thing] = {}
        self.entrances: dict[str, Pose] = {}
        for number, layer in enumerate(self.level["layers"]):
            for index, each in enumerate(layer.get("objects", ())):
                if each["type"] in ("figure", "exit"):
                    things = self.figures if each["type"] == "figure" else self.exits
                    things[each["id"]] = _thing(name, each, ("map", name, "layers", number, "objects", index))
                elif each["type"] == "spot":
                    self.entrances[each["name"]] = Pose((each["column"], each["row"]), each["facing"])
                elif each["type"] == "entrance":
                    self.entrances[each["name"]] = Pose(self.projection.cell_at(each["x"], each["y"]), "se")
        self.active = [each for each in self.figures.values() if each.interactions]
        self.passing = [each for each in self.figures.values() if each.data["if"]]
        self.fickle = [each for each in self.passing if each.data["solid"]]
        """The solid figures that come and go."""
        self._tiles = solid_tiles(pack, self.level)
        self.ground = lru_cache(max(4, min(256, _CELLS_KEPT // self._tiles.size)))(self._ground)

    def entrance(self, name: str) -> Pose:
        """With none such, the first, or else the middle."""
        middle = Pose((self.level["width"] // 2, self.level["height"] // 2), "se")
        return self.entrances.get(name) or next(iter(self.entrances.values()), middle)

    def _ground(self, absent: tuple[int, ...], moved: tuple[tuple[int, Footprint], ...]) -> Ground:
        solid, elsewhere, gone = self._tiles.copy(), dict(moved), set(absent)
        for each in self.figures.values():
            if each.data["solid"] and each.id not in gone:
                solid[elsewhere.get(each.id, each.footprint).slices] = True
        return Ground(solid)
