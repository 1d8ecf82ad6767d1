"""What a designer would have to change next, after setting a field. It goes in the same undo step."""

from engine.content.problems import Field
from engine.content.schema import value_at
from engine.core.data import Record
from workbench.model.edits import Edit, Put
from workbench.model.project import Project


def putting(project: Project, path: str, field: Field, value: object) -> list[Edit]:
    """The edit that sets a field, and then its companions."""
    data, around = project.documents[path].data, field[:-1]
    more: Record = {}
    match field:
        case (*_, "variable"):
            more = _comparison(project, value_at(data, around), str(value))
        case ("layers", int(number), "tileset"):
            around, more = (), _cell(project, data, number, str(value))
    return [Put(path, field, value), *(Put(path, (*around, key), each) for key, each in more.items())]


def _comparison(project: Project, record: Record, variable: str) -> Record:
    """A new comparison is “at least 1”, which suits only numbers: every flag is at least “no”."""
    holds = project.builder.holds().get(("variable", variable)) if record.get("type") == "compare" else None
    more: Record = {"op": "=="} if holds in ("flag", "text", "item") and record["op"] == ">=" else {}
    return more | {"value": True} if holds == "flag" and record["value"] == 1 else more


def _cell(project: Project, level: Record, number: int, name: str) -> Record:
    """Diamonds that fitted the floor's tiles go on fitting them. Figures stand on cells, so they keep their places."""
    old, new = (project.data("tileset", each) for each in (level["layers"][number]["tileset"], name))
    is_floor = not any("tiles" in each for each in level["layers"][:number])
    if not (old and new and is_floor and level["grid"] == new["grid"] == "isometric"):
        return {}
    if old["tile_width"] != level["tile_width"]:
        return {}
    height = level["tile_height"] * new["tile_width"] // old["tile_width"]
    return {"tile_width": new["tile_width"], "tile_height": max(2, height)}
