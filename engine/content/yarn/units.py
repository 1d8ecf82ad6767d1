"""What is worked out from one node, and kept for as long as its text stays the same."""

from functools import cached_property

from engine.content.yarn.compile import compile_node
from engine.content.yarn.expressions import parts
from engine.content.yarn.nodes import Node
from engine.content.yarn.tree import Fault
from engine.content.yarn.types import Scope, checked
from engine.core.data import Record
from engine.dialogue.markup import MarkupError, marked_up

_ABOUT_NODES = "visited", "visited_count", "has_any_content"


class Unit:
    """A node in one scope."""

    def __init__(self, node: Node, home: str, scope: Scope) -> None:
        self._node, self.home, self.scope = node, home, scope
        self._checker = checked(node, scope)
        self.typed = self._checker.typed

    @cached_property
    def compiled(self) -> Record:
        return compile_node(self._node, self.home, self._checker.resolve)


class Outline:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.declarations = [each for each in node.statements if each.kind in ("declare", "enum")]
        self.ids = [(own, each.row) for each in node.statements if each.tags and (own := each.line_id)]
        self.keys = {key for key, _ in self.ids}
        self.shadows = [each for each in node.statements if each.tags and each.shadows]
        self._units: list[Unit] = []

    def unit(self, home: str, scope: Scope) -> Unit:
        """One that was made in another scope serves if that says the same of all that the node names."""
        for each in reversed(self._units):
            if each.home == home and (each.scope is scope or self._part(each.scope) == self._part(scope)):
                each.scope = scope
                return each
        self._units = [*self._units[-3:], Unit(self.node, home, scope)]
        return self._units[-1]

    def _part(self, scope: Scope) -> object:
        known = [
            (scope.types.get(each), scope.names.get(each), each in scope.smart) for each in self._variables
        ]
        return known, scope.enums, scope.functions

    @cached_property
    def _variables(self) -> list[str]:
        statements = [each for each in self.node.statements if each.values or each.condition]
        expressions = [each.condition for each in self.node.when] + [each.condition for each in statements]
        expressions += [value for each in statements for value in each.values]
        names = {part[1] for part in parts(["and", *expressions]) if part[0] == "$"}
        return [*names.union(each.text for each in statements if each.kind in ("set", "declare"))]

    @cached_property
    def mentions(self) -> list[tuple[str, int]]:
        """The titles that it names outright, each with a row."""
        found = []
        rows = [(each.row, [each.condition]) for each in self.node.when]
        for each in self.node.statements:
            if each.kind in ("jump", "detour") and isinstance(each.values[0], str):
                found.append((each.values[0], each.row))
            elif each.values or each.condition:
                rows.append((each.row, [each.condition, *each.values]))
        for row, expressions in rows:
            for part in parts(["and", *expressions]):
                if part[0] == "call" and part[1] in _ABOUT_NODES and list(map(type, part[2:])) == [str]:
                    found.append((part[2].partition(".")[0], row))
        return found

    @cached_property
    def doubts(self) -> list[Fault]:
        """Faulty markup is shown as it is written, so it is no error."""
        found = []
        for each in self.node.statements:
            try:
                if "[" in each.text and each.kind != "command":
                    marked_up(each.text, [1] * len(each.values), lambda kind, count: "other")
            except MarkupError as error:
                found.append((each.row, str(error)))
        return found

    @cached_property
    def recursing(self) -> list[int]:
        """The rows of the “when” headers that ask what has content, which could ask about themselves."""
        return [
            row
            for row, _, test in self.node.when
            if any(p[:2] == ["call", _ABOUT_NODES[2]] for p in parts(test))
        ]
