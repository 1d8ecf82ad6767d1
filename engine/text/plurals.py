"""Choosing a plural form by CLDR's rules, which a pack holds as nested lists."""

from typing import Any

from engine.core.variables import shown


def form_for(rules: list[list[Any]], count: float) -> str:
    """The first form whose rule fits the number as it is shown, or else "other"."""
    written = shown(abs(count))
    digits = "" if "e" in written else written.partition(".")[2]
    fraction = int(digits or 0)
    operands = {"n": abs(count), "i": int(abs(count)), "c": 0, "e": 0}
    operands |= {"v": len(digits), "w": len(digits), "f": fraction, "t": fraction}
    return next((form for form, rule in rules if _value(rule, operands)), "other")


def _value(rule: list[Any], operands: dict[str, float]) -> Any:
    match rule:
        case ["or", [a, b]]:
            return _value(a, operands) or _value(b, operands)
        case ["and", [a, b]]:
            return _value(a, operands) and _value(b, operands)
        case ["not", [a]]:
            return not _value(a, operands)
        case ["mod", [a, b]]:
            return _value(a, operands) % _value(b, operands)
        case ["value", [number]]:
            return number
        case ["relation", ["in", of, ["range_list", ranges]]]:
            number = _value(of, operands)
            return number == int(number) and any(
                _value(low, operands) <= number <= _value(high, operands) for low, high in ranges
            )
    return operands[rule[0]]
