"""What one Yarn file names in the rest of the project, and the effects that its commands stand for."""

from dataclasses import replace

from engine.content import references
from engine.content.document import Document, new_document
from engine.content.kinds import KINDS
from engine.content.kinds.dialogue import nodes_of
from engine.content.problems import Field, Finding, Severity
from engine.content.references import Index, Symbol, Use
from engine.content.vocabulary.talking import NODE
from engine.content.yarn.commands import UnknownCommand, effect_of
from engine.content.yarn.expressions import YarnError, parts
from engine.content.yarn.types import Signature
from engine.core.data import Record

FUNCTIONS: dict[str, Signature] = {"has": ("flag", "text"), "owned": ("number", "text")}
"""The game's own: whether the inventory has an item, and how many."""


class YarnOutline:
    def __init__(self, document: Document) -> None:
        self.nodes, self._lines = nodes_of(document.data), document.data["lines"]
        self.index, self.findings = Index(), list[Finding]()
        self.effects: dict[str, list[Record]] = {}
        """By each command's template."""
        self.variables: list[Use] = []
        """By their names in Yarn. The linker checks these."""
        self._rows: list[int] = []  # of each command that is an effect
        effects = []
        for node, line in self.nodes:
            for row, _, condition in node.when:
                self._read_expressions(line + row - 1, [condition])
            for each in node.statements:
                row = line + each.row - 1
                if each.values or each.condition:
                    target = [["$", each.text]] * (each.kind in ("set", "declare"))
                    self._read_expressions(row, [each.condition, *each.values, *target])
                if each.kind == "command" and (effect := self._effect(row, each.text)):
                    effects.append(effect)
        self.as_group = replace(
            new_document(KINDS["group"], "dialogue"), path=KINDS["group"].path(document.name)
        )
        """The effects in a document of their own, so that they are checked as any others are."""
        self.as_group.data["do"] = effects
        own = references.index(self.as_group)
        self.index.implied = own.implied
        titles = {node.title: line + node.row - 1 for node, line in reversed(self.nodes) if node.title}
        self.index.defines = [
            (Symbol(NODE, each, document.path), ("lines", row)) for each, row in titles.items()
        ]
        self.index.unchosen = [(self.field_of(where), schema) for where, schema in own.unchosen]
        for use in own.uses:
            if use.symbol.kind != "parameter" or not use.symbol.name.isdecimal():  # a value in braces
                row, word = self._rows[int(use.field[1])], effects[int(use.field[1])]["type"]
                self.index.uses.append(Use(use.symbol, ("lines", row), use.schema, self._lines[row], word))

    def field_of(self, in_group: Field) -> Field:
        return "lines", self._rows[int(in_group[1])]

    def _effect(self, row: int, template: str) -> Record | None:
        try:
            self.effects[template] = [effect := effect_of(template)]
        except YarnError as error:
            severity: Severity = "warning" if isinstance(error, UnknownCommand) else "error"
            self.findings.append(Finding(("lines", row), str(error), severity))
            return None
        self._rows.append(row)
        return effect

    def _read_expressions(self, row: int, expressions: list[object]) -> None:
        for part in parts(["and", *expressions]):
            match part:
                case ["$", name]:
                    self.variables.append(self._use("variable", name, row))
                case ["call", function, str(name)] if function in FUNCTIONS:
                    self.index.uses.append(self._use("item", name, row))

    def _use(self, kind: str, name: str, row: int) -> Use:
        return Use(
            Symbol(kind, name), ("lines", row), {"x-ref": kind, "title": "Line"}, self._lines[row], "line"
        )
