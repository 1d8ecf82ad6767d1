"""A project's dialogue as a whole: its problems, its part of a pack, and the variables that it adds to the game."""

from collections.abc import Mapping

from engine.content.kinds import KINDS
from engine.content.problems import Problem
from engine.content.yarn.commands import ENDINGS
from engine.content.yarn.link import Linker
from engine.content.yarn.outline import FUNCTIONS, YarnOutline
from engine.content.yarn.types import type_of
from engine.core.data import Record


class Dialogue:
    def __init__(self) -> None:
        self._linker = Linker(FUNCTIONS, ENDINGS)
        self._inputs: object = None
        self.problems: list[Problem] = []
        self.files: dict[str, Record] = {}
        self.shared: Record = {}
        self.variables: list[Record] = []
        """Those that only Yarn declares or uses, as the game's own are declared."""

    def follow(self, outlines: Mapping[str, YarnOutline], game: Mapping[str, str]) -> "Dialogue":
        """`game` says what each of its own variables holds."""
        if self._inputs != (outlines, game):
            linked = self._linker.link({name: each.nodes for name, each in outlines.items()}, game)
            self.files = {
                name: each | {"effects": outlines[name].effects} for name, each in linked.files.items()
            }
            self.shared, self._inputs = linked.shared, (outlines, game)
            self.variables = [
                {"name": name, "holds": type_of(start), "start": start}
                for name, start in sorted(linked.shared["starts"].items())
            ]
            self.problems = [
                Problem(KINDS["dialogue"].path(file), line, severity, message, ("lines", line - 1))
                for file, line, message, severity in linked.remarks
            ]
        return self
