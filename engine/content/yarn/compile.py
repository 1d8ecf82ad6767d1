"""From a node's statements to the steps that `engine.dialogue.machine` takes, which describes them."""

import zlib
from collections import Counter
from collections.abc import Callable
from typing import Any

from engine.content.yarn.expressions import Expression, parts
from engine.content.yarn.lines import Statement
from engine.content.yarn.nodes import Node
from engine.core.data import Record

Resolve = Callable[[Expression], Expression]


def complexity(once: bool, condition: Expression) -> int:
    """As Yarn counts it: the more that content asks for, the better it fits when it may be shown."""
    joints = sum(part[0] in ("and", "or", "xor", "not") for part in parts(condition))
    return once + (0 if condition is None else 1 + joints)


class _Compiler:
    def __init__(self, home: str, resolve: Resolve) -> None:
        self.steps: list[list[Any]] = []
        self.rows: list[int] = []
        self.lines: dict[str, Record] = {}
        self._home, self._resolve = home, resolve
        self._made: Counter[str] = Counter()

    def emit(self, source: Statement, *step: Any) -> list[Any]:
        self.steps.append(list(step))
        self.rows.append(source.row)
        return self.steps[-1]

    def key_of(self, statement: Statement) -> str:
        """What has no id of its own is known by its node and words, so that it keeps its key when it moves."""
        if own := statement.line_id:
            return own
        words = statement.text or next((each.line_id or each.text for each in statement.body), "")
        key = f"{self._home}/{statement.kind}/{zlib.crc32(words.encode(errors='replace')):08x}"
        self._made[key] += 1
        return key + "+" * (self._made[key] - 1)

    def line(self, statement: Statement) -> str:
        key, tags = self.key_of(statement), [tag for tag in statement.tags if not tag.startswith("line:")]
        values = [self._resolve(each) for each in statement.values]
        self.lines[key] = {"text": statement.text, "values": values, "tags": tags, "row": statement.row}
        if statement.tags and statement.shadows:
            self.lines[key]["shadows"] = statement.shadows
        return key

    def gate(self, statement: Statement, key: str) -> Record:
        condition = True if statement.condition is None else self._resolve(statement.condition)
        return {"key": key, "if": condition, "once": statement.once}

    def body(self, statements: list[Statement]) -> None:
        for each in statements:
            if each.kind == "line":
                key = self.line(each)
                if each.once or each.condition is not None:
                    self.emit(each, "gate", self.gate(each, key), len(self.steps) + 2)
                self.emit(each, "line", key)
            elif each.kind in ("options", "group"):
                self.choices(each)
            elif each.kind == "block" and each.body[0].kind != "enum":
                self.branches(each.body)
            elif each.kind == "set":
                self.emit(each, "set", self._resolve(["$", each.text])[1], self._resolve(each.values[0]))
            elif each.kind == "command":
                self.emit(each, each.kind, each.text, *map(self._resolve, each.values))
            elif each.kind in ("call", "jump", "detour", "return", "stop"):
                self.emit(each, each.kind, *map(self._resolve, each.values))

    def choices(self, whole: Statement) -> None:
        gates: list[Record] = []
        exits = [self.emit(whole, whole.kind, gates)]
        for each in whole.body:
            key, rank = self.line(each), complexity(each.once, each.condition)
            gates.append(self.gate(each, key) | {"rank": rank, "to": len(self.steps)})
            if each.kind == "item":
                self.emit(each, "line", key)
            self.body(each.body)
            exits.append(self.emit(each, "goto"))
        for step in exits:
            step.append(len(self.steps))

    def branches(self, branches: list[Statement]) -> None:
        exits = []
        for each in branches:
            gate = self.emit(each, "gate", self.gate(each, self.key_of(each) if each.once else ""))
            self.body(each.body)
            exits.append(self.emit(each, "goto"))
            gate.append(len(self.steps))
        for step in exits:
            step.append(len(self.steps))


def compile_node(node: Node, home: str, resolve: Resolve) -> Record:
    """`home` is a name that no other node has. `resolve` gives enums their values and variables the game's names."""
    compiler = _Compiler(home, resolve)
    compiler.body(node.body)
    compiler.emit(Statement("return", node.statements[-1].row if node.statements else node.row), "return")
    condition: Expression = True
    for each in node.when:
        condition = condition if each.condition is None else ["and", condition, resolve(each.condition)]
    rank = sum(complexity(each.once, each.condition) for each in node.when)
    gate = {
        "key": f"{home}/when",
        "if": condition,
        "once": any(each.once for each in node.when),
        "rank": rank,
    }
    return {
        "title": node.title,
        "headers": node.headers,
        "when": gate if node.when else None,
        "steps": compiler.steps,
        "rows": compiler.rows,
        "lines": compiler.lines,
    }
