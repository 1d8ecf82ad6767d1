"""Working out expressions, which `engine.content.yarn.expressions` describes."""

import math
import operator
from collections.abc import Callable
from typing import Any

from engine.core.data import Value
from engine.core.variables import COMPARE, as_number, convert, number
from engine.dialogue.markup import written

_LONGEST = 10_000
FINE = 1_000_000
"""The sides of the die that a fraction is rolled with."""


def _remainder(a: float, b: float) -> float:
    """Of whole numbers, with the sign of the first, as in Yarn Spinner."""
    return math.fmod(round(a), round(b)) if round(b) else 0


def _numeric(work: Callable[..., float]) -> Callable[..., Value]:
    return lambda *given: number(work(*map(float, given)))


PURE: dict[str, Callable[..., Any]] = {
    **COMPARE,
    "xor": operator.ne,
    "not": operator.not_,
    "+": lambda a, b: (a + b)[:_LONGEST] if isinstance(a, str) else number(float(a) + float(b)),
    "-": _numeric(lambda a, b=None: -a if b is None else a - b),
    "*": _numeric(operator.mul),
    "/": _numeric(lambda a, b: a / b if b else 0),
    "%": _numeric(_remainder),
    "min": min,
    "max": max,
    "round": round,
    "round_places": _numeric(lambda a, places: round(a, int(max(0, min(places, 15))))),
    "floor": math.floor,
    "ceil": math.ceil,
    "inc": lambda a: number(math.floor(a) + 1),
    "dec": lambda a: number(math.ceil(a) - 1),
    "decimal": _numeric(lambda a: a - math.trunc(a)),
    "int": math.trunc,
    "string": written,
    "format_invariant": written,
    "number": as_number,
    "bool": lambda a: convert(a, "flag") if isinstance(a, str) else bool(a),
}
"""Operators, and the functions that depend on nothing but what they are given."""


def _whole_between(roll: Callable[[int], int], a: float, b: float) -> int:
    low, high = sorted((math.trunc(a), math.trunc(b)))
    return low + roll(min(high - low + 1, 2**31 - 1))


ROLLED: dict[str, Callable[..., Value]] = {
    "random": lambda roll: number(roll(FINE) / FINE),
    "random_range": _whole_between,
    "random_range_float": lambda roll, a, b: number(a + (b - a) * (roll(FINE) / FINE)),
    "dice": lambda roll, sides: _whole_between(roll, 1, max(1, sides)),
}
"""These are given a die first."""
