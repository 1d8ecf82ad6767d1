"""Names for what an import makes, which nothing in the project has, nor anything else in that import."""

import re
from functools import cache
from itertools import count

from engine.content.kinds import KINDS
from engine.content.names import free_name
from workbench.model.operations import taken_names
from workbench.model.project import Project
from workbench.model.story_maps import readable

_IN_YARN = "variable", "dialogue node"


def _identifier(name: str) -> str:
    return re.sub(r"\W|^(?=\d)", "_", name)


class Names:
    def __init__(self, project: Project) -> None:
        self._project, self._taken = project, cache(self._in_project)

    def _in_project(self, kind: str) -> set[str]:
        project = self._project
        names = set(taken_names(project, KINDS[kind]) if kind in KINDS else project.builder.names(kind))
        if kind == "character":
            names.update(each.data["speaker"] for each in readable(project, kind))
        return set(map(_identifier, names)) if kind in _IN_YARN else names

    def take(self, kind: str, wanted: str) -> str:
        """For a kind of document or of symbol."""
        taken = self._taken(kind)
        if kind in _IN_YARN:
            tries = (_identifier(wanted) + f"_{number}" * (number > 1) for number in count(1))
            name = next(each for each in tries if each not in taken)
        else:
            name = free_name(wanted, taken)
        taken.add(name)
        return name
