"""A story's maps: where one can walk on them, making more, and joining them by exits."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.content.document import Document, new_document
from engine.content.kinds import KINDS
from engine.content.kinds.map import objects
from engine.content.names import free_name
from engine.core.data import Record
from engine.core.pack import Pack
from engine.core.projection import Cell
from engine.core.tiles import FLIPS, cell_name
from engine.scenes.story.routes import Footprint, facing_of
from engine.scenes.story.site import Site, Thing
from workbench.model.edits import Edit, EditError, Insert, Replace
from workbench.model.project import Project

_SIDE = 8
_TAKEN_OVER = "grid", "tile_width", "tile_height", "background", "hud"


def readable(project: Project, kind: str) -> Iterator[Document]:
    return (
        each for _, each in sorted(project.documents.items()) if each.kind.name == kind and not each.broken
    )


class Reach:
    """Where the entrances of a map lead on foot. Figures that may go or be sent away are in nobody's way."""

    def __init__(self, project: Project, level: Record) -> None:
        tilesets = {each.name: each.data for each in readable(project, "tileset")}
        self.site = site = Site(Pack({"map": {"": level}, "tileset": tilesets}), "")
        named = {use.symbol.name for _, use in project.builder.uses("figure")}
        figures = site.figures.values()
        gone = (
            each.id for each in figures if each.data["if"] or each.interactions or each.data["name"] in named
        )
        self.ground = ground = site.ground(tuple(gone), ())
        starts = list(site.entrances.values()) or [site.entrance("")]
        self._regions = {ground.region(ground.nearest_free(each.cell)) for each in starts} - {0}

    @cached_property
    def walkable(self) -> NDArray[np.bool_]:
        return np.isin(self.ground.regions, list(self._regions))

    @property
    def cut_off(self) -> NDArray[np.bool_]:
        """Floor to which there is no way."""
        return ~self.walkable & ~self.ground.solid

    @cached_property
    def stranded(self) -> list[Thing]:
        """The exits, and the figures with interactions, that nobody can walk up to."""
        things = [
            *((each, False) for each in self.site.active),
            *((e, True) for e in self.site.exits.values()),
        ]
        return [
            each for each, onto in things if not self.ground.regions_by(each.footprint, onto) & self._regions
        ]

    def vacant(self, near: tuple[float, float], *taken: Footprint) -> Cell:
        """The nearest cell that can be walked to and has nothing on it, if there is any such."""
        site, free = self.site, self.walkable.copy()
        things = (
            each.footprint
            for each in (*site.exits.values(), *site.figures.values())
            if not each.data.get("flat")
        )
        for each in (*taken, *things, *(Footprint(*pose.cell) for pose in site.entrances.values())):
            free[each.slices] = False
        rows, columns = np.nonzero(free if free.any() else ~free)
        best = int(np.argmin((columns - near[0]) ** 2 + (rows - near[1]) ** 2))
        return int(columns[best]), int(rows[best])


def next_id(level: Record) -> int:
    return max((each["id"] for _, each in objects(level)), default=0) + 1


def placing(path: str, level: Record, *group: Record) -> list[Edit]:
    """Put objects on a map's front object layer, or on a new one. Their ids go up from `next_id`."""
    made = [each | {"id": key} for key, each in enumerate(group, next_id(level))]
    for number, layer in reversed(list(enumerate(level["layers"]))):
        if layer["type"] == "objects":
            places = enumerate(made, len(layer["objects"]))
            return [Insert(path, ("layers", number, "objects", at), each) for at, each in places]
    return [Insert(path, ("layers", len(level["layers"])), {"type": "objects", "objects": made})]


def new_map(name: str, like: Record, tileset: str, floor: int, *things: Record) -> Document:
    """A floor, an empty layer for what is built on it, and some objects."""
    ground = {
        "type": "tiles",
        "name": "Ground",
        "tileset": tileset,
        "tiles": np.full((_SIDE, _SIDE), floor, np.uint32),
    }
    layers = [
        ground,
        ground | {"name": "Walls", "tiles": np.zeros((_SIDE, _SIDE), np.uint32)},
        {"type": "objects", "objects": [each | {"id": key} for key, each in enumerate(things, 1)]},
    ]
    fields = {key: like[key] for key in _TAKEN_OVER if key in like}
    return new_document(KINDS["map"], name, fields | {"width": _SIDE, "height": _SIDE, "layers": layers})


def map_like(project: Project, name: str, like: Record) -> Document:
    """It has the other's grid and tile set, and its commonest floor."""
    layer = next((each for each in like["layers"] if each.get("tileset")), None)
    if not layer:
        return new_map(name, like, "", 0)
    walls = (project.data("tileset", layer["tileset"]) or {}).get("tiles", {})
    values, counts = (each.tolist() for each in np.unique(layer["tiles"], return_counts=True))
    floors = [
        (count, value)
        for value, count in zip(values, counts, strict=True)
        if value and walls.get(cell_name(value & ~FLIPS), {}).get("collision") != "solid"
    ]
    return new_map(name, like, layer["tileset"], max(floors, default=(0, 0))[1])


def is_story_map(project: Project, document: Document) -> bool:
    if document.data["grid"] == "isometric" or any("column" in each for _, each in objects(document.data)):
        return True
    return any(each.data["map"] == document.name for each in readable(project, "story"))


def _edge(level: Record, side: str) -> tuple[float, float]:
    """The middle of the one that lies that way."""
    right, bottom = level["width"] - 1, level["height"] - 1
    return {
        "se": (right, bottom / 2),
        "nw": (0, bottom / 2),
        "sw": (right / 2, bottom),
        "ne": (right / 2, 0),
    }[side]


def _middle(level: Record) -> Cell:
    return level["width"] // 2, level["height"] // 2


def _exit(place: Footprint, to: str, entrance: str) -> Record:
    return {"type": "exit", "map": to, "entrance": entrance} | place._asdict()


def _arrival(reach: Reach, origin: str, beside: Footprint) -> Record:
    """An entrance next to an exit, on the side of the map's middle, and facing away from it."""
    middle = _middle(reach.site.level)
    column, row = door = beside.nearest(middle)
    inward = np.subtract(middle, door)
    step = 0.6 * np.sign(inward) * (np.arange(2) == np.abs(inward).argmax())
    cell = reach.vacant((column + step[0], row + step[1]), beside)
    name = free_name(f"from {origin}", reach.site.entrances)
    return {
        "type": "spot",
        "name": name,
        "column": cell[0],
        "row": cell[1],
        "facing": facing_of(door, cell, "se"),
    }


def making(project: Project, level: Document) -> list[Edit]:
    """If it is not in the project yet."""
    return [] if level.path in project.documents else [Replace(level.path, level)]


def joining(
    project: Project, here: Document, there: Document, place: Footprint | None, back: bool
) -> list[Edit]:
    """An exit, at `place` or else at an edge, and the entrance that it leads to. `there` may be a new map.

    With `back`, there is also an exit beside that entrance, which leads to an entrance beside the first.
    The first exit gets the `next_id` of its map.
    """
    if here.path == there.path:
        raise EditError(
            "Choose another map. Within one map, place an exit and set where it leads in the inspector."
        )
    near, far = Reach(project, here.data), Reach(project, there.data)
    if place is None:
        side = ("se", "sw", "ne", "nw")[len(near.site.exits) % 4]
        place = Footprint(*near.vacant(_edge(here.data, side)))
    way_in = facing_of(place[:2], _middle(here.data), "nw")
    door = Footprint(*far.vacant(_edge(there.data, way_in)))
    arrival, homecoming = _arrival(far, here.name, door), _arrival(near, there.name, place)
    ours, theirs = [_exit(place, there.name, arrival["name"])], [arrival]
    if back:
        ours.append(homecoming)
        theirs.append(_exit(door, here.name, homecoming["name"]))
    return [
        *making(project, there),
        *placing(there.path, there.data, *theirs),
        *placing(here.path, here.data, *ours),
    ]
