"""The names that a line of one file may use, for pickers and completion."""

from functools import cached_property

from engine.content.names import natural
from engine.content.yarn.declarations import Located, declared
from engine.content.yarn.expressions import Expression
from engine.content.yarn.outline import FUNCTIONS
from engine.content.yarn.types import BUILT_IN, Checker, Scope
from engine.core.data import Record
from engine.core.variables import EMPTY
from workbench.model.project import Project
from workbench.model.yarn.nodes import Layout, dialogues
from workbench.model.yarn.search import words_by_speaker
from workbench.model.yarn.speech import can_be_tag


class Vocabulary:
    """Of the project as it stands. Each part is worked out when it is first asked for."""

    def __init__(self, project: Project, path: str) -> None:
        self._project, self._path = project, path

    @cached_property
    def layouts(self) -> dict[str, Layout]:
        return {path: Layout(lines) for path, lines in dialogues(self._project).items()}

    @cached_property
    def titles(self) -> dict[str, str]:
        """The path of the file that each title leads to from here. This file's come first."""
        found: dict[str, str] = {}
        for path in sorted(self.layouts, key=lambda each: each != self._path):
            for node in self.layouts[path].nodes:
                found.setdefault(node.title, path)
        return {title: path for title, path in found.items() if title}

    def row_of(self, title: str) -> tuple[str, int]:
        layout = self.layouts[path := self.titles[title]]
        return path, layout.title_row([each.title for each in layout.nodes].index(title))

    @cached_property
    def scope(self) -> Scope:
        variables = [*self._project.game.get("variables", ())]
        found = [
            Located(path, 0, each)
            for path, layout in self.layouts.items()
            for node in layout.nodes
            for each in node.statements
            if each.kind in ("declare", "enum")
        ]
        scope = declared(found, {e["name"]: e["holds"] for e in variables}, BUILT_IN | FUNCTIONS).scope
        implied = {each["name"]: each["holds"] for each in self._project.builder.dialogue().variables}
        return Scope({**implied, **scope.types}, scope.names, scope.smart, scope.enums, scope.functions)

    def type_of(self, expression: Expression) -> str:
        """“number”, “flag”, “text” or an enum's name, or empty if nothing says."""
        return Checker(self.scope).infer(expression, "")

    def first_value(self, holds: str) -> Expression:
        """What a new comparison or change starts with."""
        if cases := self.scope.enums.get(holds):
            return ["case", holds, next(iter(cases))]
        return {"flag": True, "number": 1}.get(holds, EMPTY["text"])

    @cached_property
    def characters(self) -> dict[str, tuple[str, Record]]:
        """Each one's document's name and data, by what lines call it."""
        found = (each for each in self._project.documents.values() if each.kind.name == "character")
        return {e.data["speaker"] or e.name: (e.name, e.data) for e in found if not e.broken}

    def character(self, speaker: str) -> tuple[str, Record]:
        known = (each for name, each in self.characters.items() if name.casefold() == speaker.casefold())
        return next(known, ("", {}))

    @cached_property
    def speakers(self) -> list[str]:
        """As lines spell them, with the characters that have yet to speak."""
        spoken = (name for e in self.layouts.values() for node in e.nodes for name in words_by_speaker(node))
        return sorted(
            {name.casefold(): name for name in (*self.characters, *spoken) if name}.values(), key=natural
        )

    def expressions(self, speaker: str) -> list[str]:
        character = self.character(speaker)[1]
        sprites = (self._project.data("sprite", character.get(key, "")) for key in ("portrait", "standing"))
        names = (each["name"] for sprite in sprites if sprite for each in sprite["animations"])
        face = self._project.data("portrait", character.get("face", "")) or {"expressions": ()}
        rendered = (each["name"] for each in face["expressions"])
        return [name for name in dict.fromkeys((*rendered, *names)) if can_be_tag(name)]
