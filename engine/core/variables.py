"""The designer's variables: numbers, flags and text."""

import re
from collections.abc import Mapping

from engine.core.data import Value

LIMIT = 10**15
"""Numbers stay within this, where doubles still count in ones, so every host agrees on every sum."""
HOLDS = {"number": "a number", "flag": "yes or no", "text": "text"}
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")
_FLAGS = {"true": True, "yes": True, "on": True, "1": True} | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def convert(value: Value, holds: str) -> Value:
    """A value as a variable of that kind holds it. Raises ValueError with a message if it cannot."""
    written = str(value).lower() if isinstance(value, bool) else str(value)
    if holds == "text":
        return written
    if holds == "flag" and written.lower() in _FLAGS:
        return _FLAGS[written.lower()]
    if holds == "number" and re.fullmatch(
        r"\s*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?\s*", written
    ):
        return number(float(written))
    raise ValueError(f"“{written}” is not {HOLDS[holds]}.")


def number(value: float) -> int | float:
    """The one form of a number: within the limit, and an int if it is whole."""
    value = max(-LIMIT, min(LIMIT, value))
    return int(value) if value == int(value) else value


def shown(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def fill(template: str, variables: Mapping[str, Value]) -> str:
    """Put values in place of `{name}`. What they say is never read as a template itself."""
    return PLACEHOLDER.sub(lambda m: shown(variables.get(m[1], m[0])) if m[1] else m[0][0], template)
