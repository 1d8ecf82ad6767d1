"""The designer's variables: numbers, flags and text."""

import operator
import re
from collections.abc import Callable
from typing import Any

from engine.core.data import Value

LIMIT = 10**15
"""Numbers stay within this, where doubles still count in ones, so every host agrees on every sum."""
HOLDS = {"number": "a number", "flag": "yes or no", "text": "text", "item": "an item"}
"""An item is held as its name, so while the game plays it is text."""
EMPTY: dict[str, Value] = {"number": 0, "flag": False, "text": "", "item": ""}
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")
_FLAGS = {"true": True, "yes": True, "on": True, "1": True} | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def convert(value: Value, holds: str) -> Value:
    """A value as a variable of that kind holds it. Raises ValueError with a message if it cannot."""
    if holds == "number" and type(value) is int and -LIMIT <= value <= LIMIT:
        return value
    written = str(value).lower() if isinstance(value, bool) else str(value)
    if holds in ("text", "item"):
        return written
    if holds == "flag" and written.lower() in _FLAGS:
        return _FLAGS[written.lower()]
    if holds == "number" and re.fullmatch(
        r"\s*[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?\s*", written
    ):
        return number(float(written))
    raise ValueError(f"“{written}” is not {HOLDS[holds]}.")


def like(model: Value, value: Value) -> Any:
    """A value as the variable that now holds `model` would hold it."""
    if type(model) in (int, float):
        return as_number(value)
    return convert(value, "text" if isinstance(model, str) else "flag")


def as_number(value: Any) -> int | float:
    """Yes counts as 1 and no as 0."""
    if type(value) is int and -LIMIT <= value <= LIMIT:
        return value
    return number(float(convert(value, "number")) if isinstance(value, str) else value)


def number(value: float) -> int | float:
    """The one form of a number: within the limit, and an int if it is whole."""
    value = max(-LIMIT, min(LIMIT, value))
    return int(value) if value == int(value) else value


def shown(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def fill(template: str, look_up: Callable[[str], Value]) -> str:
    """Put values in place of `{name}`. What they say is never read as a template itself."""
    return PLACEHOLDER.sub(lambda match: shown(look_up(match[1])) if match[1] else match[0][0], template)
