"""The enums and variables that a project's Yarn declares, which all its files share with the game."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from engine.content.problems import Severity
from engine.content.yarn.expressions import Expression, parts
from engine.content.yarn.lines import Statement
from engine.content.yarn.types import Checker, Scope, Signature, spoken, type_of
from engine.core.data import Value

_TYPES = {"number": "number", "string": "text", "bool": "flag"}
MAX_SMART_SIZE = 300  # operators and variables, with those of the smart variables that it uses


class Remark(NamedTuple):
    file: str
    line: int
    message: str
    severity: Severity = "error"


class Located(NamedTuple):
    file: str
    line: int
    statement: Statement


def yarn_name(name: str) -> str:
    """What Yarn calls one of the game's variables, whose name may have spaces and the like."""
    return re.sub(r"\W|^(?=\d)", "_", name)


@dataclass
class Declarations:
    scope: Scope
    starts: dict[str, Value] = field(default_factory=dict)  # of those that the game does not have
    smart: dict[str, Expression] = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)

    def fault(self, where: Located, message: str) -> None:
        self.remarks.append(Remark(where.file, where.line, message))


def declared(
    found: Iterable[Located], game: Mapping[str, str], functions: Mapping[str, Signature]
) -> Declarations:
    """From every `declare` and `enum`. `game` says what each of its own variables holds."""
    found = list(found)
    enums: dict[str, dict[str, Value]] = {}
    types = {yarn_name(name): "text" if holds == "item" else holds for name, holds in game.items()}
    names = {yarn_name(name): name for name in game if yarn_name(name) != name}
    own = set(types)
    result = Declarations(Scope(types, names, frozenset(), enums, functions))
    for each in found:
        if each.statement.kind == "enum":
            _add_enum(result, enums, each)
    first: dict[str, Located] = {}
    for each in found:
        name = each.statement.text
        if (
            each.statement.kind == "declare"
            and first.setdefault(name, each).statement.values != each.statement.values
        ):
            result.fault(
                each, f"${name} is declared differently in “{first[name].file}”, line {first[name].line}."
            )
    sizes: dict[str, int] = {}
    for name in _in_order(result, first):
        each, checker = first[name], Checker(result.scope)
        [value], written = each.statement.values, each.statement.holds
        wanted = _TYPES.get(written.lower(), written)
        if wanted not in ("", *_TYPES.values(), *enums):
            result.fault(each, f"There is no type “{written}”. Write number, string, bool or an enum's name.")
            continue
        kind, is_smart = checker.infer(value, wanted), isinstance(value, list) and value[0] != "case"
        sizes[name] = sum(sizes.get(part[1], 1) if part[0] == "$" else 1 for part in parts(value)) or 1
        if sizes[name] > MAX_SMART_SIZE:
            result.fault(each, f"${name} is worked out from more than {MAX_SMART_SIZE} parts.")
        elif name in own and (is_smart or kind != types[name]):
            result.fault(
                each,
                f"The game has the variable “{names.get(name, name)}”, which holds {spoken(types[name])}.",
            )
        elif name not in own and (wanted or kind):
            types[name] = wanted or kind
            (result.smart if is_smart else result.starts)[name] = checker.resolve(value)
    result.scope = replace(result.scope, smart=frozenset(result.smart))
    return result


def _in_order(result: Declarations, first: dict[str, Located]) -> list[str]:
    """Each after those that it is worked out from."""
    needs = {
        name: [part[1] for part in parts(each.statement.values[0]) if part[0] == "$" and part[1] in first]
        for name, each in first.items()
    }
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        ring = error.args[1][::-1]
        result.fault(first[ring[0]], f"${ring[0]} is worked out from itself: ${' → $'.join(ring)}.")
        return [name for name in first if not needs[name]]


def _add_enum(result: Declarations, enums: dict[str, dict[str, Value]], where: Located) -> None:
    name, cases = where.statement.text, where.statement.body
    given = [value for each in cases for value in each.values]
    values = {each.text: each.values[0] if each.values else number for number, each in enumerate(cases)}
    kinds = {"" if isinstance(value, list) else type_of(value) for value in given}
    if name in enums and enums[name] != values:
        result.fault(where, f"Another enum is named {name}.")
    elif not cases or len(values) < len(cases):
        result.fault(where, f"{name} needs at least one case, and each with a name of its own.")
    elif given and (
        len(given) < len(cases) or kinds not in ({"number"}, {"text"}) or len(set(given)) < len(given)
    ):
        result.fault(
            where, f"Give every case of {name} its own number, or every one its own text, or none a value."
        )
    else:
        enums[name] = values
