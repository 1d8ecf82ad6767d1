"""Making and renaming the names inside documents: variables, states, animations, entrances and so on."""

from collections.abc import Iterator

import numpy as np

from engine.content.document import Document
from engine.content.kind import Kind
from engine.content.kinds import KINDS, name_of
from engine.content.problems import Field
from engine.content.references import FREE_NAMES, SHARED_NAMES, Symbol, index
from engine.content.schema import schema_at, value_at
from engine.content.vocabulary.talking import NODE
from engine.core.data import Record
from engine.core.variables import EMPTY
from workbench.model import battle_starter, operations, story_maps, story_starter, texts
from workbench.model.edits import Edit, EditError, Insert, Put, Replace
from workbench.model.project import Project
from workbench.model.renaming import declared_in
from workbench.model.yarn import nodes, splices

HOMES = {
    "variable": ("game", "variables"),
    "action": ("game", "actions"),
    "state": ("actor", "states"),
    "tag": ("actor", "tags"),
    "animation": ("sprite", "animations"),
    "item": ("table", "items"),
    "field": ("table", "fields"),
    "parameter": ("group", "parameters"),
    "layer": ("map", "layers"),
    "area": ("map", "layers"),
    "entrance": ("map", "layers"),
    "path": ("map", "layers"),
    NODE: ("dialogue", "lines"),
    "tower": ("towers", "towers"),
    "enemy": ("army", "enemies"),
    "side": ("combat", "sides"),
    "damage type": ("combat", "damage"),
    "armour": ("combat", "armours"),
    "status": ("combat", "statuses"),
}
"""The kind of document that defines each kind of name, and the list that it goes in."""
_FIRST_HOMES = {"table": "items", "towers": "towers", "army": "army", "combat": "combat"}
"""The kinds of document that are made along with the first name that needs one, and what it is called."""


def definitions(project: Project) -> list[tuple[Symbol, Field]]:
    """Where each name is. A variable that only dialogue has is at its declaration, or else at its first use."""
    names = {each["name"] for each in project.builder.dialogue().variables}
    spoken: dict[str, tuple[Symbol, Field]] = {}
    for path, use in project.builder.uses("variable") if names else ():
        name = use.symbol.name
        if name in names and use.word and (name not in spoken or name in declared_in([use.value])):
            spoken[name] = Symbol("variable", name, path), use.field
    return [*project.builder.definitions(), *spoken.values()]


def can_create(kind: str) -> bool:
    return kind in KINDS or kind in HOMES or kind in FREE_NAMES or kind == NODE


def creations(
    project: Project, kind: str, name: str, here: str, owner: str, holds: str
) -> Iterator[tuple[str, list[Edit]]]:
    """Each way to make a name that a field of the document `here` wants: where it would go, and the edits."""
    if kind in KINDS:
        yield "", document_creation(project, KINDS[kind], name)
    elif kind in FREE_NAMES:
        yield "", []
    elif kind == NODE:
        if file := project.upkeep.dialogues().get(owner):
            lines, node = file.data["lines"], [f"title: {name}", "---", "===", ""]
            yield owner, [Put(owner, ("lines",), (lines if lines[-1] else lines[:-1]) + node)]
    elif homes := _homes(project, kind, here, owner):
        yield from (
            (path, _definition(project, project.documents[path], kind, name, holds)) for path in homes
        )
    elif not owner and (home := KINDS[HOMES[kind][0]]).name in _FIRST_HOMES:
        first = operations.starter(
            project, home, operations.unused_name(project, home, _FIRST_HOMES[home.name])
        )
        has_it = any(each["name"] == name for each in first.data[HOMES[kind][1]])
        definition = [] if has_it else _definition(project, first, kind, name, holds)
        yield first.path, [Replace(first.path, first), *definition]


def document_creation(project: Project, kind: Kind, name: str) -> list[Edit]:
    """A new document, with the others that it is no use without."""
    if kind.name == "battle":
        return battle_starter.new_battle(project, name)
    if kind.name == "story":
        return story_starter.new_story(project, name)
    made = operations.creation(project, kind, name)
    if kind.name == "map" and (usual := story_starter.usual_map(project, name_of(made.document))):
        return [Replace(made.document, usual)]
    return [made]


def newcomer(project: Project, kind: str, name: str) -> Record:
    """What a new name's record starts as."""
    if kind == "side":
        return battle_starter.new_side(name, project.builder.names("army"), project.builder.names("tower"))
    return battle_starter.new_tower(name) if kind == "tower" else {"name": name}


def _homes(project: Project, kind: str, here: str, owner: str) -> list[str]:
    readable = [path for path, document in project.documents.items() if not document.broken]
    if owner:
        return [owner] * (owner in readable)
    found = [path for path in readable if project.documents[path].kind.name == HOMES[kind][0]]
    if kind == "variable":
        return found + [here] * (project.documents[here].kind.name == "actor")
    return sorted(found, key=lambda path: (path != here, path))


def _definition(project: Project, home: Document, kind: str, name: str, holds: str) -> list[Edit]:
    path, data, key, holds = home.path, home.data, HOMES[kind][1], holds or "number"
    end = key, len(data[key])
    if kind == NODE:
        return splices.changes(path, data["lines"], nodes.created(data["lines"], name))
    if kind == "entrance" and story_maps.is_story_map(project, home):
        column, row = story_maps.Reach(project, data).vacant((data["width"] / 2, data["height"] / 2))
        return story_maps.placing(path, data, {"type": "spot", "name": name, "column": column, "row": row})
    if kind in ("area", "entrance", "path"):
        x, y = data["width"] // 2 * data["tile_width"], data["height"] // 2 * data["tile_height"]
        place: Record = {"points": [[0, y], [x, y]]} if kind == "path" else {"x": x, "y": y}
        return story_maps.placing(path, data, {"type": kind, "name": name} | place)
    more: dict[str, Record] = {
        "variable": {"holds": holds, "start": EMPTY[holds]},
        "parameter": {"holds": holds, "start": EMPTY[holds]},
        "field": {"holds": holds},
    }
    if kind == "layer":
        tileset = next((layer["tileset"] for layer in data["layers"] if "tileset" in layer), "")
        more[kind] = {
            "type": "tiles",
            "tileset": tileset,
            "tiles": np.zeros((data["height"], data["width"]), np.uint32),
        }
    return [Insert(path, end, name if kind == "tag" else newcomer(project, kind, name) | more.get(kind, {}))]


def rename_symbol(project: Project, path: str, field: Field, name: str) -> None:
    """Rename it, and all that refers to it."""
    document = project.documents[path]
    old, kind = (
        value_at(document.data, field),
        schema_at(document.kind.schema, document.data, field)["x-defines"],
    )
    if name == old:
        return
    siblings = [each.name for each, where in index(document).defines if each.kind == kind and where != field]
    if name in siblings and kind not in SHARED_NAMES:
        raise EditError(f"Another {kind} here is named “{name}”.")
    elsewhere = any(each.name == old and each.owner != path for each in project.builder.symbols(kind))
    # Where another document has the name too, a reference that could mean either follows only in this one.
    uses = [
        (user, use)
        for user, use in project.builder.uses(kind, old)
        if old not in siblings
        and (use.symbol.owner == path if use.symbol.owner else user == path or not elsewhere)
    ]
    edits: list[Edit] = [
        Put(path, field, name),
        *(Put(user, use.field, use.renamed(name)) for user, use in uses),
    ]
    for number, item in enumerate(document.data["items"] if kind == "field" else ()):
        edits.append(
            Put(
                path,
                ("items", number, "values"),
                {name if key == old else key: v for key, v in item["values"].items()},
            )
        )
    if kind in ("item", "field"):
        edits += texts.following(project, document.data, kind, old, name)
    project.edit(f"Rename “{old}” to “{name}”", edits)
