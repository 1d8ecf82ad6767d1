"""The ways from one map to another: across an edge, and by doors."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.content.kinds import KINDS
from engine.content.kinds.actor import overridden
from engine.content.kinds.map import objects
from engine.content.schema import Schema, value_at, walk
from engine.content.vocabulary import RULE
from engine.core.data import Record
from engine.core.projection import Projection
from engine.scenes.arcade.walls import SOLID, layer_collision
from workbench.model.project import Project

_REFERENCES = frozenset({"x-ref"})


@dataclass(frozen=True)
class Door:
    """Anything that warps: a Door part, or a “Go to a map” effect."""

    at: tuple[int, int] | None  # None for a rule of the map that belongs to no place
    map: str
    entrance: str


def size_of(level: Record) -> tuple[int, int]:
    return Projection.of(level).size


def open_edge(project: Project, level: Record, axis: int, far: bool) -> NDArray[np.bool_]:
    """For each pixel along the edge that one crosses by moving along an axis, whether it is free of walls."""
    if level["grid"] == "isometric":  # only its exits lead out
        return np.zeros(size_of(level)[1 - axis], bool)
    solid = np.zeros(level["width" if axis else "height"], bool)
    for layer in (each for each in level["layers"] if each["type"] == "tiles"):
        cells = layer["tiles"].take([-1 if far else 0], axis=1 - axis)
        solid |= layer_collision(layer, project.data("tileset", layer["tileset"]), cells).ravel() & SOLID != 0
    return ~solid.repeat(level["tile_width" if axis else "tile_height"])


def runs(mask: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """The start and end of each stretch that is true."""
    ends = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(ends[::2], ends[1::2], strict=True))


def _destinations(
    project: Project, schema: Schema, data: Record, seen: set[str]
) -> Iterator[tuple[str, str]]:
    """Each map and entrance that some data names, by itself or through the rule groups that it uses."""
    for field, found, name in walk(schema, data, _REFERENCES):
        if found["x-ref"] == "map" and name:
            yield name, value_at(data, field[:-1]).get("entrance", "")
        elif found["x-ref"] == "group" and name not in seen and (group := project.data("group", name)):
            seen.add(name)
            yield from _destinations(project, KINDS["group"].schema, group, seen)


def doors(project: Project, level: Record) -> list[Door]:
    found: list[Door] = []
    leads: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for _, each in objects(level):
        if each["type"] == "actor" and (actor := project.data("actor", each["actor"])):
            if (key := (each["actor"], repr((each["overrides"], each["rules"])))) not in leads:
                leads[key] = list(
                    _destinations(project, KINDS["actor"].schema, overridden(actor, each), set())
                )
            found += [Door((each["x"], each["y"]), *end) for end in leads[key]]
    for rule in level["rules"]:
        areas = (
            e for _, e in objects(level) if e["type"] == "area" and e["name"] == rule["when"].get("area")
        )
        places: list[tuple[int, int] | None] = [
            (each["x"] + each["width"] // 2, each["y"] + each["height"] // 2) for each in areas
        ]
        found += [
            Door(at, *end) for end in _destinations(project, RULE, rule, set()) for at in places or [None]
        ]
    return list(dict.fromkeys(found))
