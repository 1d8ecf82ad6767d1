"""What a double-click on an object opens."""

from engine.content.kinds import KINDS
from engine.content.problems import Field
from engine.content.vocabulary.talking import NODE
from engine.core.data import Record
from workbench.model.project import Project


def _named(each: Record) -> tuple[str, str, str, str]:
    """A kind of document and its name, then a kind of name in it and that name."""
    if each["type"] == "exit":
        return "map", each["map"], "entrance", each["entrance"]
    if talk := next((one for one in each.get("interactions", ()) if one["dialogue"]), None):
        return "dialogue", talk["dialogue"], NODE, talk["node"]
    return ("actor", each["actor"], "", "") if "actor" in each else ("sprite", each.get("sprite", ""), "", "")


def behind(project: Project, each: Record) -> tuple[str, Field] | None:
    """An actor's type, an exit's entrance, and a figure's conversation or else its sprite."""
    kind, name, inner, title = _named(each)
    if (path := KINDS[kind].path(name)) not in project.documents:
        return None
    defined = project.builder.definitions()
    return path, next((f for s, f in defined if (s.kind, s.name, s.owner) == (inner, title, path)), ())
