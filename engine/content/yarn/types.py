"""Checking the types in a node, and working out those of the variables that nothing declares."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.content.problems import suggest
from engine.content.yarn.expressions import Expression
from engine.content.yarn.lines import Statement
from engine.content.yarn.nodes import Node
from engine.content.yarn.tree import Fault
from engine.core.data import Value
from engine.core.variables import HOLDS

Signature = tuple[str, ...]
"""What a function gives, then what it takes: "number", "flag", "text", an enum's name, or empty for any."""
BUILT_IN: dict[str, Signature] = {
    **dict.fromkeys(("dice", "round", "floor", "ceil", "inc", "dec", "decimal", "int"), ("number",) * 2),
    **dict.fromkeys(("random_range", "random_range_float", "round_places", "min", "max"), ("number",) * 3),
    **dict.fromkeys(("visited", "has_any_content"), ("flag", "text")),
    "visited_count": ("number", "text"),
    "random": ("number",),
    "string": ("text", ""),
    "number": ("number", ""),
    "bool": ("flag", ""),
    "format_invariant": ("text", "number"),
}


@dataclass(frozen=True)
class Scope:
    """All that a node's meaning depends on outside itself. Variables go by their names in Yarn."""

    types: Mapping[str, str]
    names: Mapping[str, str]  # what the game calls a variable, where that differs
    smart: frozenset[str]
    enums: Mapping[str, Mapping[str, Value]]
    functions: Mapping[str, Signature]


@dataclass
class Typed:
    implied: dict[str, tuple[str, int]] = field(default_factory=dict)  # each variable's type, and a row
    unknown: dict[str, int] = field(default_factory=dict)  # with a row
    cases: dict[int, Value] = field(default_factory=dict)  # by the `id` of the expression
    faults: list[Fault] = field(default_factory=list)


def type_of(value: Value) -> str:
    return "flag" if isinstance(value, bool) else "text" if isinstance(value, str) else "number"


def spoken(kind: str) -> str:
    return HOLDS.get(kind, f"a case of {kind}")


class Checker:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.typed, self.row = scope, Typed(), 0

    def fault(self, message: str) -> str:
        if all(row != self.row for row, _ in self.typed.faults[-1:]):
            self.typed.faults.append((self.row, message))
        return ""

    def need(self, expression: Expression, wanted: str) -> str:
        found = self.infer(expression, wanted)
        if wanted and found and found != wanted:
            is_variable = isinstance(expression, list) and expression[0] == "$"
            what = f"${expression[1]}" if is_variable else "this"
            self.fault(f"{spoken(wanted).capitalize()} is needed here, but {what} is {spoken(found)}.")
        return wanted or found

    def infer(self, expression: Expression, wanted: str = "") -> str:
        """Empty if it cannot be told. What has no type yet takes the `wanted` one."""
        match expression:
            case ["$", name]:
                return self.variable(name, wanted)
            case ["case", enum, name]:
                return self.case(expression, enum, name, wanted)
            case ["call", name, *arguments]:
                return self.call(name, arguments)
            case ["not" | "and" | "or" | "xor", *sides]:
                return [self.need(each, "flag") for each in sides][0]  # noqa: RUF015  (each is checked)
            case ["==" | "!=", a, b]:
                self.alike(a, b, "")
                return "flag"
            case ["+", a, b]:
                both = self.alike(a, b, wanted if wanted in ("number", "text") else "")
                return (
                    both
                    if both in ("number", "text", "")
                    else self.fault("Only numbers or texts can be added.")
                )
            case [operator, *sides]:
                for each in sides:
                    self.need(each, "number")
                return "flag" if operator[0] in "<>" else "number"
        return type_of(expression)

    def alike(self, a: Expression, b: Expression, otherwise: str) -> str:
        if self.is_open(a):
            a, b = b, a
        return self.need(b, self.infer(a, otherwise))

    def is_open(self, expression: Expression) -> bool:
        match expression:
            case ["$", name]:
                return name not in self.scope.types and name not in self.typed.implied
        return isinstance(expression, list) and expression[:2] == ["case", ""]

    def variable(self, name: str, wanted: str) -> str:
        if known := self.scope.types.get(name):
            return known
        if wanted:
            self.typed.implied.setdefault(name, (wanted, self.row))
        elif name not in self.typed.implied:
            self.typed.unknown.setdefault(name, self.row)
        return self.typed.implied.get(name, ("", 0))[0]

    def case(self, expression: Expression, enum: str, name: str, wanted: str) -> str:
        enums = self.scope.enums
        homes = [enum] if enum else [wanted] if wanted in enums else [e for e in enums if name in enums[e]]
        if len(homes) > 1:
            return self.fault(f"Several enums have the case {name}. Say which, as in {homes[0]}.{name}.")
        if not homes or homes[0] not in enums:
            return self.fault(f"There is no enum {enum or f'with the case {name}'}.{suggest(enum, enums)}")
        if name not in (cases := enums[homes[0]]):
            return self.fault(f"{homes[0]} has no case {name}.{suggest(name, cases)}")
        self.typed.cases[id(expression)] = cases[name]
        return homes[0]

    def call(self, name: str, arguments: list[Expression]) -> str:
        if name not in self.scope.functions:
            return self.fault(f"There is no function “{name}”.{suggest(name, self.scope.functions)}")
        gives, *takes = self.scope.functions[name]
        if len(takes) != len(arguments):
            self.fault(f"“{name}” takes {len(takes)} value{'s' * (len(takes) != 1)}, not {len(arguments)}.")
        for argument, wanted in zip(arguments, takes, strict=False):
            self.need(argument, wanted)
        return gives

    def statement(self, each: Statement) -> None:
        self.row = each.row
        if each.condition is not None:
            self.need(each.condition, "flag")
        if each.kind == "set" and each.text in self.scope.smart:
            self.fault(f"${each.text} is worked out from other values, so it cannot be set.")
        elif each.kind in ("set", "declare"):
            self.alike(["$", each.text], each.values[0], "")
        elif each.kind != "case":
            for value in each.values:
                self.need(value, "text" if each.kind in ("jump", "detour") else "")

    def resolve(self, expression: Expression) -> Expression:
        match expression:
            case ["$", name]:
                return ["$", self.scope.names.get(name, name)]
            case ["case", _, _]:
                return self.typed.cases.get(id(expression), 0)
            case [operator, *rest]:
                return [operator, *map(self.resolve, rest)]
        return expression


def checked(node: Node, scope: Scope) -> Checker:
    checker = Checker(scope)
    for checker.row, _, condition in node.when:
        if condition is not None:
            checker.need(condition, "flag")
    for each in node.statements:
        if each.values or each.condition is not None:
            checker.statement(each)
    return checker
