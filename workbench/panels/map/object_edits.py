"""The edits that add, change and remove a map's objects, keeping ids, names and links sound."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from engine.content.kinds.map import objects
from engine.content.names import free_name
from engine.content.problems import Field
from engine.core.data import Record
from workbench.model.edits import Delete, Edit, Insert, Put

MANY = 100
"""With more objects than this, putting a layer's whole list is quicker than an edit for each."""


def shifted(each: Record, dx: int, dy: int) -> Record:
    if "points" in each:
        return each | {"points": [[x + dx, y + dy] for x, y in each["points"]]}
    return each | {"x": each["x"] + dx, "y": each["y"] + dy}


def position(each: Record) -> tuple[int, int]:
    x, y = each["points"][0] if "points" in each else (each["x"], each["y"])
    return x, y


def newcomers(data: Record, group: Sequence[Record], same_map: bool = True) -> list[Record]:
    """Objects made fit to join a map: new ids, links that follow them, and free names for entrances, water and roads.

    A link to an actor or a path outside the group means something only on the map that the group came from.
    """
    present = [each for _, each in objects(data)]
    first = max((each["id"] for each in present), default=0) + 1
    ids = {(each["type"], each["id"]): each["id"] for each in present if same_map}
    ids |= {(each["type"], each.get("id")): first + n for n, each in enumerate(group)}
    unique = ["entrance", "spot", "water"] + ["path"] * is_battlefield(data)
    names = {kind: [each["name"] for each in present if each["type"] == kind] for kind in unique}
    names["entrance"] = names["spot"] = names["entrance"] + names["spot"]
    made: list[Record] = [each | {"id": first + n} for n, each in enumerate(group)]
    for each in made:
        for link in ("path", "joins"):
            if each.get(link):
                each[link] = ids.get(("path", each[link]), 0)
        if each.get("links"):
            each["links"] = [ids["actor", key] for key in each["links"] if ("actor", key) in ids]
        if (taken := names.get(each["type"])) is not None:
            if each["name"] in taken:
                each["name"] = free_name(each["name"], taken)
            taken.append(each["name"])
    return made


def is_battlefield(data: Record) -> bool:
    return any(each["type"] in ("slot", "base") for _, each in objects(data))


def unused_name(data: Record, kind: str) -> str:
    return free_name(kind, [each["name"] for _, each in objects(data) if each["type"] == kind])


def additions(path: str, data: Record, layer: int, group: Sequence[Record]) -> list[Edit]:
    field, present = ("layers", layer, "objects"), data["layers"][layer]["objects"]
    if len(group) > MANY:
        return [Put(path, field, [*present, *group])]
    return [Insert(path, (*field, len(present) + n), each) for n, each in enumerate(group)]


def changes(path: str, data: Record, new: Mapping[int, Record | None]) -> list[Edit]:
    """Give objects, by id, other values, or with None, delete them. Those that are gone are passed over."""
    edits: list[Edit] = []
    for number, layer in enumerate(data["layers"]):
        field, present = ("layers", number, "objects"), layer.get("objects", ())
        touched = [index for index, each in enumerate(present) if each["id"] in new]
        if len(touched) > MANY:
            edits.append(Put(path, field, [kept for each in present if (kept := new.get(each["id"], each))]))
            continue
        for index in reversed(touched):
            if value := new[present[index]["id"]]:
                edits += _differences(path, (*field, index), present[index], value)
            else:
                edits.append(Delete(path, (*field, index)))
    return edits


def _differences(path: str, field: Field, old: Any, new: Any) -> Iterator[Put]:
    """Single values where it can be, since the history keeps only one of each for a whole drag."""
    if old == new:
        return
    if isinstance(new, dict | list) and len(old) == len(new):
        for key in new if isinstance(new, dict) else range(len(new)):
            yield from _differences(path, (*field, key), old[key], new[key])
    else:
        yield Put(path, field, new)


def unlinked(data: Record, ids: Collection[int]) -> dict[int, Record]:
    """What follows, joins or is linked to any of these objects, as it is once those are gone."""
    parted = {each["id"]: each | {"joins": 0} for _, each in objects(data) if each.get("joins") in ids}
    return parted | {
        each["id"]: each
        | {
            "path": each["path"] * (each["path"] not in ids),
            "links": [k for k in each["links"] if k not in ids],
        }
        for _, each in objects(data)
        if each["type"] == "actor" and any(key in ids for key in (each["path"], *each["links"]))
    }


def removals(path: str, data: Record, ids: Collection[int]) -> list[Edit]:
    return changes(path, data, {**unlinked(data, ids), **dict.fromkeys(ids)})
