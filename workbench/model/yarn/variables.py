"""Renaming a variable by the name that Yarn has for it, wherever it comes from."""

import re

from engine.content.kinds import GAME
from engine.content.yarn.declarations import yarn_name
from engine.content.yarn.expressions import NAME
from workbench.model.edits import Edit, Insert, Put
from workbench.model.project import Project
from workbench.model.symbols import rename_symbol
from workbench.model.yarn.nodes import Layout, dialogues


def named_in(project: Project, path: str, row: int) -> list[str]:
    uses = project.builder.uses("variable")
    return sorted(
        {yarn_name(use.symbol.name) for user, use in uses if (user, use.field) == (path, ("lines", row))}
    )


def why_not(project: Project, old: str, new: str) -> str | None:
    if not re.fullmatch(NAME, new):
        return "A name is letters, digits and “_”, with no digit first."
    names = (
        *project.builder.names("variable"),
        *(use.symbol.name for _, use in project.builder.uses("variable")),
    )
    return f"There is a variable “{new}” already." if new != old and new in map(yarn_name, names) else None


def rename(project: Project, old: str, new: str) -> None:
    for number, each in enumerate(project.game["variables"]):
        if yarn_name(each["name"]) == old:
            rename_symbol(project, GAME, ("variables", number, "name"), new)
            return
    edits: list[Edit] = [
        Put(user, use.field, use.renamed(new)) for user, use in project.builder.uses("variable", old)
    ]
    nodes = (node for lines in dialogues(project).values() for node in Layout(lines).nodes)
    if not any(each.kind == "declare" and each.text == old for node in nodes for each in node.statements):
        record = {"kind": "variable", "from": old, "to": new}  # a changed declaration is recorded by itself
        edits.append(Insert(GAME, ("renames", len(project.game["renames"])), record))
    project.edit(f"Rename “{old}” to “{new}”", edits)
