"""From a place in the pack to the field that the designer wrote."""

import re
from typing import NamedTuple

from engine.content.kinds import KINDS
from engine.content.kinds.parts import PART
from engine.content.problems import Field
from engine.core.data import Record
from engine.core.pack import Pack
from engine.core.trace import Cause
from engine.rules.script import data_at
from workbench.model.project import Project


class Origin(NamedTuple):
    path: str
    field: Field


def origins(project: Project, pack: Pack, cause: Cause) -> list[Origin]:
    """Of a rule or other list of effects, or of a line. Placed actors with the same rules share one place."""
    if not cause.place:
        return []
    kind, name, *rest = cause.place
    if not (data := project.data(str(kind), str(name))):
        return []
    path = KINDS[str(kind)].path(str(name))
    field = tuple(rest[:-1] if rest[-1] in ("do", "else") and rest[1:] else rest)
    try:
        match kind, *field:
            case "dialogue", "effects", _ if line := re.search(r"\d+", cause.title):
                return [Origin(path, ("lines", int(line[0]) - 1))]
            case "actor", "rules" | "states", *_:
                return [Origin(path, _in_actor(data, field, data_at(pack, cause.place[:-1])))]
            case "map", "variants", str(variant), *within:
                keys = {
                    int(key) for key, each in pack["map"][str(name)]["variant_of"].items() if each == variant
                }
                rule = data_at(pack, cause.place[:-1])
                return [
                    _in_placement(project, Origin(path, ("layers", n, "objects", m)), each, (*within,), rule)
                    for n, layer in enumerate(data["layers"])
                    for m, each in enumerate(layer.get("objects", ()))
                    if each["id"] in keys
                ]
    except (LookupError, ValueError):  # it has been edited away since
        return [Origin(path, ())]
    return [Origin(path, field)]


def _in_placement(project: Project, at: Origin, placed: Record, field: Field, rule: Record) -> Origin:
    """Its own rules come before its type's."""
    if field[0] == "rules":
        if (number := int(field[1]) - len(placed["rules"])) < 0:
            return Origin(at.path, (*at.field, *field))
        field = "rules", number
    actor = project.data("actor", placed["actor"]) or {}
    return Origin(KINDS["actor"].path(placed["actor"]), _in_actor(actor, field, rule))


def _in_actor(actor: Record, field: Field, rule: Record) -> Field:
    """The rules that parts compile to come after the designer's, and have the parts' titles."""
    holder, way = actor, Field()
    if field[0] == "states":
        number = [each["name"] for each in actor["states"]].index(field[1])
        holder, way, field = actor["states"][number], ("states", number), field[2:]
    if int(field[1]) < len(holder["rules"]):
        return *way, *field
    titles = [PART["x-variants"][each["type"]]["title"] for each in holder["parts"]]
    return *way, "parts", titles.index(rule["name"])
