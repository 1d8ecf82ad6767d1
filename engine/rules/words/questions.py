"""Values and conditions."""

import math
import operator
from collections.abc import Callable
from typing import Any

from engine.core.data import Record, Value
from engine.core.variables import COMPARE, as_number, like, number
from engine.rules.script import Call, Getter, Script, Test
from engine.rules.words.base import field_of, item_of, kept_text, read, words

# In doubles, with operations that are exactly rounded, so every host gets the same result.
_MATH: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else 0,
    "%": lambda a, b: a % b if b else 0,
    "min": min,
    "max": max,
}
_ROUND: dict[str, Callable[[float], float]] = {
    "nearest": lambda a: math.floor(a + 0.5),
    "down": math.floor,
    "up": math.ceil,
    "size": abs,
}


# Values


@words.value("variable")
def _variable(clause: Record, script: Script) -> Getter:
    name, who = clause["variable"], clause["who"]
    return lambda call: read(call, name, who)


@words.value("math")
def _math(clause: Record, script: Script) -> Getter:
    a, b, combine = script.number(clause["a"]), script.number(clause["b"]), _MATH[clause["op"]]
    return lambda call: number(combine(float(a(call)), float(b(call))))


@words.value("round")
def _round(clause: Record, script: Script) -> Getter:
    of, how = script.number(clause["of"]), _ROUND[clause["how"]]
    return lambda call: number(how(of(call)))


@words.value("random")
def _random(clause: Record, script: Script) -> Getter:
    ends = script.number(clause["low"]), script.number(clause["high"])

    def get(call: Call[Any]) -> int:
        low, high = sorted(math.floor(end(call)) for end in ends)
        return low + int(call.game.roll(1, min(high - low + 1, 2**31 - 1))[0])

    return get


@words.value("owned")
def _owned(clause: Record, script: Script) -> Getter:
    return lambda call: call.game.inventory.get(item_of(call, clause["item"]), 0)


@words.value("field")
def _field_of_item(clause: Record, script: Script) -> Getter:
    return lambda call: field_of(call, item_of(call, clause["item"]), clause["field"])


@words.value("equipment")
def _equipment(clause: Record, script: Script) -> Getter:
    def get(call: Call[Any]) -> Value:
        worn = (item for _, item in sorted(call.game.equipment.items()))
        return number(math.fsum(as_number(field_of(call, item, clause["field"])) for item in worn))

    return get


@words.value("parameter")
def _parameter(clause: Record, script: Script) -> Getter:
    return lambda call: call.parameters.get(clause["parameter"], 0)


@words.value("text")
def _text(clause: Record, script: Script) -> Getter:
    return lambda call: kept_text(clause["text"], call)[:10_000]


# Conditions


@words.condition("compare")
def _compare(clause: Record, script: Script) -> Test:
    name, who, compare, value = (
        clause["variable"],
        clause["who"],
        COMPARE[clause["op"]],
        script.value(clause["value"]),
    )
    return lambda call: compare(now := read(call, name, who), like(now, value(call)))


@words.condition("test")
def _test(clause: Record, script: Script) -> Test:
    a, b, compare = script.number(clause["a"]), script.number(clause["b"]), COMPARE[clause["op"]]
    return lambda call: compare(a(call), b(call))


@words.condition("any")
@words.condition("all")
@words.condition("none")
def _several(clause: Record, script: Script) -> Test:
    tests, gather, wanted = (
        script.tests(clause["of"]),
        all if clause["type"] == "all" else any,
        clause["type"] != "none",
    )
    return lambda call: gather(test(call) for test in tests) == wanted


@words.condition("chance")
def _chance(clause: Record, script: Script) -> Test:
    percent = script.number(clause["percent"])
    return lambda call: int(call.game.roll(1, 1_000_000)[0]) < percent(call) * 10_000


@words.condition("holding")
def _holding(clause: Record, script: Script) -> Test:
    return lambda call: call.game.is_down(
        clause["action"], "hold", call.stage.player(call.me, clause["player"])
    )


@words.condition("has")
def _has(clause: Record, script: Script) -> Test:
    owned, count = _owned(clause, script), script.number(clause["count"])
    return lambda call: owned(call) >= count(call)


@words.condition("equipped")
def _equipped(clause: Record, script: Script) -> Test:
    return lambda call: item_of(call, clause["item"]) in call.game.equipment.values()
