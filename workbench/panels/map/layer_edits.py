"""The edits that add, copy and remove layers, and that resize them all."""

import numpy as np

from engine.content.kinds.map import LAYER, objects
from engine.content.names import free_name
from engine.core.data import Record
from engine.core.projection import Projection
from workbench.model.edits import Delete, Edit, Insert, Put
from workbench.panels.map import cells, object_edits


def _free(data: Record, name: str) -> str:
    return free_name(name, [layer["name"] for layer in data["layers"]])


def addition(path: str, data: Record, kind: str, at: int, tileset: str) -> Insert:
    layer: Record = {
        "type": kind,
        "name": _free(data, LAYER["x-variants"][kind]["properties"]["name"]["default"]),
    }
    if kind == "tiles":
        layer |= {"tileset": tileset, "tiles": np.zeros((data["height"], data["width"]), np.uint32)}
    return Insert(path, ("layers", at), layer)


def duplication(path: str, data: Record, number: int) -> Insert:
    layer = data["layers"][number]
    copy = layer | {"name": _free(data, layer["name"])}
    if "objects" in layer:
        copy["objects"] = object_edits.newcomers(data, layer["objects"])
    return Insert(path, ("layers", number + 1), copy)


def removal(path: str, data: Record, number: int) -> list[Edit]:
    ids = {each["id"] for each in data["layers"][number].get("objects", ())}
    return [
        *object_edits.changes(path, data, object_edits.unlinked(data, ids)),
        Delete(path, ("layers", number)),
    ]


def resizing(path: str, data: Record, width: int, height: int, anchor: tuple[int, int]) -> list[Edit]:
    """The anchor is 0, 1 or 2 for the start, middle or end of each axis. Objects are never cut off."""
    x, y = int((width - data["width"]) * anchor[0] / 2), int((height - data["height"]) * anchor[1] / 2)
    before, after = Projection.of(data), Projection.of(data | {"width": width, "height": height})
    dx, dy = (new - old for new, old in zip(after.middle(x, y), before.middle(0, 0), strict=True))
    edits: list[Edit] = [Put(path, ("width",), width), Put(path, ("height",), height)]
    for number, layer in enumerate(data["layers"]):
        field = "layers", number
        if layer["type"] == "tiles":
            edits.append(Put(path, (*field, "tiles"), cells.resized(layer["tiles"], width, height, x, y)))
        elif layer["type"] == "image":
            edits += [Put(path, (*field, "x"), layer["x"] + dx), Put(path, (*field, "y"), layer["y"] + dy)]
    moved = {
        each["id"]: each | {"column": each["column"] + x, "row": each["row"] + y}
        if "column" in each
        else object_edits.shifted(each, dx, dy)
        for _, each in objects(data)
    }
    return edits + object_edits.changes(path, data, moved)
