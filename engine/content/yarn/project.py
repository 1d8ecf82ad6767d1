"""A project's dialogue as a whole: its problems, its part of a pack, and the variables that it adds to the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import is_

from engine.content.kinds import KINDS
from engine.content.problems import Problem
from engine.content.yarn.commands import ENDINGS
from engine.content.yarn.link import Linker
from engine.content.yarn.outline import FUNCTIONS, YarnOutline
from engine.content.yarn.types import type_of
from engine.core.data import Record


@dataclass(frozen=True, eq=False)
class Dialogue:
    problems: list[Problem] = field(default_factory=list)
    files: dict[str, Record] = field(default_factory=dict)
    shared: Record = field(default_factory=dict)
    variables: list[Record] = field(default_factory=list)
    """Those that only Yarn declares or uses, as the game's own are declared."""
    linker: Linker = field(default_factory=lambda: Linker(FUNCTIONS, ENDINGS))

    def following(self, outlines: Mapping[str, YarnOutline], game: Mapping[str, str]) -> "Dialogue":
        """What comes after this, sharing the files that stay. `game` says what each of its own variables holds."""
        linked = self.linker.link({name: each.nodes for name, each in outlines.items()}, game)
        files = {name: self._kept(name, each, outlines[name]) for name, each in linked.files.items()}
        variables = [
            {"name": name, "holds": type_of(start), "start": start}
            for name, start in sorted(linked.shared["starts"].items())
        ]
        problems = [
            Problem(KINDS["dialogue"].path(file), line, severity, message, ("lines", line - 1))
            for file, line, message, severity in linked.remarks
        ]
        return Dialogue(problems, files, linked.shared, variables, self.linker)

    def _kept(self, name: str, file: Record, outline: YarnOutline) -> Record:
        old = self.files.get(name)
        is_same = old and old["effects"] is outline.effects and all(map(is_, old["nodes"], file["nodes"]))
        return old if old and is_same else file | {"effects": outline.effects}
