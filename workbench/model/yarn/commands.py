"""A command as an effect that a form can edit, in which a value in braces is the expression itself."""

import re
from collections.abc import Callable
from typing import Any

from engine.content.schema import filled
from engine.content.sentences import capitalized, sentence
from engine.content.vocabulary.fields import EFFECT
from engine.content.yarn.commands import command_of, commands, effect_of, fields_of
from engine.content.yarn.expressions import STRING, Expression, YarnError
from engine.content.yarn.lines import Statement
from engine.core.data import Record
from workbench.model.yarn.formulas import value_in_words, written

EFFECTS: dict[str, Record] = dict[str, Any](EFFECT)["x-variants"]
"""The schema of each, by its type."""
_USUAL = "give", "take", "background", "enter", "leave", "music", "sound", "walk", "turn", "wait", "finish"


def _mapped(effect: Record, change: Callable[[Any], Any]) -> Record:
    """With each of its values changed."""
    values = {
        name: change(effect[name]) for name, each in fields_of(effect["type"]).items() if "x-value" in each
    }
    if "arguments" in effect:
        values["arguments"] = [each | {"value": change(each["value"])} for each in effect["arguments"]]
    return effect | values


def effect_in(statement: Statement) -> Record | None:
    """None if it is no effect, or has braces where a form has no place for them."""
    used = []

    def expression(value: Any) -> Expression:
        if not isinstance(value, dict):
            return value
        if value["type"] == "math":  # a wait, which Yarn gives in seconds
            match expression(value["a"]):
                case ["/", milliseconds, 1000]:
                    return milliseconds
                case seconds:
                    return ["*", seconds, 1000]
        used.append(value["parameter"])
        return statement.values[int(value["parameter"])]

    try:
        effect = _mapped(effect_of(statement.text), expression)
    except (YarnError, IndexError):
        return None
    return effect if len(used) == len(statement.values) else None


def command_for(effect: Record) -> str:
    """What goes between its brackets."""
    values: list[Expression] = []

    def parameter(value: Expression) -> Any:
        if not isinstance(value, list) and not (isinstance(value, str) and not value.isidentifier()):
            return value
        given = {"type": "parameter", "parameter": str(len(values))}
        if effect["type"] != "wait":
            values.append(value)
            return given
        values.append(value[1] if value[0] == "*" and value[2:] == [1000] else ["/", value, 1000])
        return {"a": given}

    def in_braces(found: re.Match[str]) -> str:
        return f"{{{written(values[int(found[1])])}}}" if found[1] else found[0]

    return re.sub(rf"{STRING}|\{{(\d+)\}}", in_braces, command_of(_mapped(effect, parameter)))


def effect_in_words(effect: Record) -> str:
    def named(value: Expression) -> Any:
        is_worked_out = isinstance(value, list)
        return (
            filled(
                EFFECTS["add"]["properties"]["amount"],
                {"type": "variable", "variable": value_in_words(value)},
            )
            if is_worked_out
            else value
        )

    return capitalized(sentence(EFFECT, _mapped(effect, named)))


def new_effects() -> list[Record]:
    """Each as it starts out. Those that writers use most come first, and those of battles last."""
    rest = (each for each in commands().values() if each not in _USUAL)
    kinds = [*_USUAL, *sorted(rest, key=lambda kind: EFFECTS[kind].get("x-scene") == "battle")]
    return [filled(EFFECT, {"type": kind}) for kind in kinds]
