"""Expressions as Yarn and in words, and conditions as the rows of a form."""

import re
from typing import NamedTuple

import numpy as np

from engine.content.yarn.expressions import TIGHTNESS, Expression

COMPARISONS = {
    "==": "is",
    "!=": "is not",
    ">=": "is at least",
    "<=": "is at most",
    ">": "is more than",
    "<": "is less than",
}
_CALLS = {
    "has": ("has {}", "lacks {}"),
    "visited": ("has been to {}", "has not been to {}"),
    "owned": ("number of {}",),
    "visited_count": ("visits to {}",),
    "dice": ("a roll of 1 to {}",),
}


def written(expression: Expression, loosest: int = 0) -> str:
    """What `read_expression` reads as this."""
    match expression:
        case bool():
            return str(expression).lower()
        case str():
            return '"' + re.sub(r'["\\]', r"\\\g<0>", expression) + '"'
        case int() | float():
            return np.format_float_positional(expression, trim="-")
        case ["$", name]:
            return f"${name}"
        case ["case", enum, name]:
            return f"{enum}.{name}"
        case ["call", name, *given]:
            return f"{name}({', '.join(map(written, given))})"
        case [operator, inner]:
            return operator + " " * (operator == "not") + written(inner, len(TIGHTNESS))
    operator, left, right = expression
    tightness = TIGHTNESS[operator]
    text = f"{written(left, tightness)} {operator} {written(right, tightness + 1)}"
    return f"({text})" if tightness < loosest else text


class Clause(NamedTuple):
    """A flag is compared with true or false, however it was written."""

    subject: Expression
    comparison: str = "=="
    value: Expression = True

    def expression(self) -> Expression:
        if isinstance(self.value, bool):
            return self.subject if self.value == (self.comparison == "==") else ["not", self.subject]
        return [self.comparison, self.subject, self.value]


def _clause(expression: Expression) -> Clause:
    match expression:
        case ["not", subject]:
            return Clause(subject, "==", False)
        case ["==" | "!=" as comparison, subject, bool(value)]:
            return Clause(subject, "==", value == (comparison == "=="))
        case [str(comparison), subject, value] if comparison in COMPARISONS:
            return Clause(subject, comparison, value)
    return Clause(expression)


def clauses_of(condition: Expression) -> tuple[str, list[Clause]]:
    """Whether "and" or "or" joins them, and the clauses. What is joined otherwise is one clause."""
    joint = "or" if isinstance(condition, list) and condition[0] == "or" else "and"
    clauses = []
    while isinstance(condition, list) and condition[0] == joint:
        clauses.append(_clause(condition[2]))
        condition = condition[1]
    return joint, [] if condition is None else [_clause(condition), *reversed(clauses)]


def joined(joint: str, clauses: list[Clause]) -> Expression:
    whole = None
    for each in clauses:
        whole = each.expression() if whole is None else [joint, whole, each.expression()]
    return whole


def value_in_words(expression: Expression) -> str:
    match expression:
        case bool():
            return "yes" if expression else "no"
        case str():
            return f"“{expression}”"
        case ["$", name] | ["case", _, name]:
            return name
        case ["call", name, str(given) | int(given)] if name in _CALLS:
            return _CALLS[name][0].format(given)
    return written(expression)


def _clause_in_words(clause: Clause) -> str:
    match clause:
        case Clause(["call", "has" | "visited" as name, str(given)], _, bool(value)):
            return _CALLS[name][not value].format(given)
        case Clause(["$", name], _, bool(value)):
            return name if value else f"not {name}"
        case Clause(_, _, bool()):
            return written(clause.expression(), 1)
    return f"{value_in_words(clause.subject)} {COMPARISONS[clause.comparison]} {value_in_words(clause.value)}"


def in_words(condition: Expression) -> str:
    joint, clauses = clauses_of(condition)
    return f" {joint} ".join(map(_clause_in_words, clauses))


def change_of(name: str, value: Expression) -> tuple[str, Expression]:
    """How a `set` changes its variable ("to", "+=" or "-="), and by what."""
    if isinstance(value, list) and value[0] in "+-" and len(value) == 3 and value[1] == ["$", name]:
        return f"{value[0]}=", value[2]
    return "to", value
