"""The values, conditions and effects that every scene kind has."""

import math
import operator
from bisect import bisect
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from engine.core.context import Destination
from engine.core.data import TICKS_PER_SECOND, Record, Value
from engine.core.pack import Pack
from engine.core.variables import as_number, like, number
from engine.flow import route, saves
from engine.rules.script import Call, Enter, Getter, Script, Step, Stop, Test, Wait, Words
from engine.text.messages import item_key, keep, keep_key, translated

SHARED = words = Words()
COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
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
_MOST_SIGHTS = 200
_MOST_SCREENS = 16


def read(call: Call[Any], name: str, who: str = "self") -> Value:
    """An actor's variable that none of `who` has is 0, no or no text."""
    variables = call.game.variables
    found = variables[name] if name in variables else call.stage.variable(call, who, name)
    return call.game.blanks.get(name, 0) if found is None else found


def _write(call: Call[Any], clause: Record, change: Callable[[Value], Value]) -> None:
    name, game = clause["variable"], call.game
    if name in game.variables:
        game.set(name, change(game.variables[name]))
    else:
        call.stage.update(call, clause["who"], name, change)


def item_of(call: Call[Any], which: str) -> str:
    """The name of the item that `this` or `KIND:NAME` means, or nothing."""
    match which.partition(":"):
        case "item", _, name:
            return name
        case "slot", _, name:
            return call.game.equipment.get(name, "")
        case "variable", _, name:
            return str(read(call, name))
        case "parameter", _, name:
            return str(call.parameters.get(name, ""))
    return call.item


def _field(call: Call[Any], item: str, name: str, otherwise: Value = 0) -> Value:
    found = call.game.items.get(item)
    return found["values"].get(name, otherwise) if found else otherwise


def _holds_item(pack: Pack, variable: str) -> bool:
    declared = (each for owner in (pack.game, *pack["actor"].values()) for each in owner["variables"])
    return any(each["name"] == variable and each["holds"] == "item" for each in declared)


def text_of(template: str, call: Call[Any]) -> str:
    """A template as the player reads it. It depends on the language, so it must never reach the state."""
    return translated(call.game.pack, call.game.language, kept_text(template, call))


def kept_text(template: str, call: Call[Any]) -> str:
    """A template with its values put in, and the same in every language."""
    game = call.game

    def of_item(item: str, field: str, otherwise: str) -> str:
        key = item_key(item, field)
        return keep_key(game.pack, key, otherwise, lambda inside: "") if item else otherwise

    def look_up(inside: str) -> Value:
        match inside.partition(":"):
            case "key", ":", name:
                keys: list[str] = next(
                    (action["keys"] for action in game.pack.game["actions"] if action["name"] == name), []
                )
                return game.labels[keys[0]] if keys else ""
            case "slot", ":", name:
                return of_item(worn := game.equipment.get(name, ""), "name", worn)
            case "item", ":", "name":
                return of_item(call.item, "name", call.item)
            case "item", ":", "count":
                return game.inventory.get(call.item, 0)
            case "item", ":", name:
                value = _field(call, call.item, name, "")
                return of_item(call.item, name, value) if isinstance(value, str) else value
        value = read(call, inside)
        is_item = isinstance(value, str) and value in game.items and _holds_item(game.pack, inside)
        return of_item(str(value), "name", str(value)) if is_item else value

    return keep(game.pack, template, look_up)


def waiting(milliseconds: float) -> Wait:
    return Wait(max(1, int(milliseconds * TICKS_PER_SECOND / 1000 + 0.5)))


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
    return lambda call: _field(call, item_of(call, clause["item"]), clause["field"])


@words.value("equipment")
def _equipment(clause: Record, script: Script) -> Getter:
    def get(call: Call[Any]) -> Value:
        worn = (item for _, item in sorted(call.game.equipment.items()))
        return number(math.fsum(as_number(_field(call, item, clause["field"])) for item in worn))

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


@words.condition("saved")
def _saved(clause: Record, script: Script) -> Test:
    return lambda call: saves.way_back(call.game) is not None


@words.condition("equipped")
def _equipped(clause: Record, script: Script) -> Test:
    return lambda call: item_of(call, clause["item"]) in call.game.equipment.values()


# Effects


@words.effect("add")
@words.effect("subtract")
def _add(clause: Record, script: Script) -> Step:
    amount, sign = script.number(clause["amount"]), 1 if clause["type"] == "add" else -1

    def step(call: Call[Any]) -> None:
        by = sign * amount(call)
        _write(call, clause, lambda now: as_number(now) + by)

    return step


@words.effect("set")
def _set(clause: Record, script: Script) -> Step:
    get = script.value(clause["value"])

    def step(call: Call[Any]) -> None:
        value = get(call)
        _write(call, clause, lambda now: value)

    return step


@words.effect("give")
@words.effect("take")
def _give(clause: Record, script: Script) -> Step:
    count, sign = script.number(clause["count"]), 1 if clause["type"] == "give" else -1
    return lambda call: call.game.give(item_of(call, clause["item"]), sign * max(0, int(count(call))))


@words.effect("equip")
def _equip(clause: Record, script: Script) -> Step:
    def step(call: Call[Any]) -> None:
        game, item = call.game, item_of(call, clause["item"])
        if item in game.inventory and (slot := game.items[item]["slot"]):
            if game.equipment.get(slot) != item and clause["how"] != "off":
                game.equipment[slot] = item
            elif game.equipment.get(slot) == item and clause["how"] != "on":
                del game.equipment[slot]

    return step


@words.effect("use")
def _use(clause: Record, script: Script) -> Step:
    def step(call: Call[Any]) -> Enter | None:
        item = call.game.items.get(item_of(call, clause["item"]))
        return Enter(item["place"], nested=False, item=item["name"]) if item else None

    return step


@words.effect("restart_game")
def _restart_game(clause: Record, script: Script) -> Step:
    return lambda call: setattr(call.game, "leaving", route.beginning(script.pack))


@words.effect("finish")
def _finish(clause: Record, script: Script) -> Step:
    return lambda call: call.game.finish(clause["outcome"])


@words.effect("go")
def _go(clause: Record, script: Script) -> Step:
    destination = Destination(clause["map"], {"entrance": clause["entrance"]})
    return lambda call: setattr(call.game, "leaving", destination)


@words.effect("save")
def _save(clause: Record, script: Script) -> Step:
    return lambda call: saves.save(call.game)


@words.effect("continue")
def _continue(clause: Record, script: Script) -> Step:
    return lambda call: setattr(call.game, "leaving", saves.way_back(call.game) or call.game.leaving)


@words.effect("erase_save")
def _erase_save(clause: Record, script: Script) -> Step:
    return lambda call: setattr(call.game, "saved", None)


@words.effect("cutscene")
def _cutscene(clause: Record, script: Script) -> Step:
    def step(call: Call[Any]) -> Wait:
        call.game.play_cutscene(clause["timeline"], clause["over"])
        return Wait(1)  # the clock that this counts on stands still until the cut-scene is over

    return step


@words.effect("open")
def _open(clause: Record, script: Script) -> Step:
    def step(call: Call[Any]) -> None:
        others = [each for each in call.game.screens if each["name"] != clause["screen"]][1 - _MOST_SCREENS :]
        call.game.screens = [
            *others,
            {"name": clause["screen"], "focus": None, "scroll": {}, "item": call.item},
        ]

    return step


@words.effect("close")
def _close(clause: Record, script: Script) -> Step:
    return lambda call: setattr(call.game, "screens", call.game.screens[:-1])


@words.effect("sound")
def _sound(clause: Record, script: Script) -> Step:
    def step(call: Call[Any]) -> None:
        if clause["sound"] not in call.game.cues:
            call.game.cues.append(clause["sound"])

    return step


@words.effect("music")
def _music(clause: Record, script: Script) -> Step:
    return lambda call: call.game.play_music(clause["music"], clause["fade"])


def show(call: Call[Any], sight: Record) -> None:
    """Start something that is only seen."""
    game = call.game
    going = (
        each for each in game.sights if (game.ticks - each["tick"]) * 1000 < each["ms"] * TICKS_PER_SECOND
    )
    game.sights = [*going, sight | {"tick": game.ticks}][-_MOST_SIGHTS:]


@words.effect("shake")
@words.effect("flash")
def _sight(clause: Record, script: Script) -> Step:
    return lambda call: show(call, clause)


@words.effect("wait")
def _wait(clause: Record, script: Script) -> Step:
    milliseconds = script.number(clause["ms"])
    return lambda call: waiting(milliseconds(call))


@words.effect("until")
def _until(clause: Record, script: Script) -> Step:
    return lambda call: None if script.holds(clause["if"], call) else Wait(1, again=True)


@words.effect("if")
def _if(clause: Record, script: Script) -> Step:
    then, otherwise = (Enter((key,)) if clause[key] else None for key in ("do", "else"))
    return lambda call: then if script.holds(clause["if"], call) else otherwise


@words.effect("repeat")
def _repeat(clause: Record, script: Script) -> Step:
    times = script.number(clause["times"])
    return lambda call: Enter(("do",), rounds=rounds) if (rounds := int(times(call))) > 0 else None


@words.effect("while")
def _while(clause: Record, script: Script) -> Step:
    return lambda call: Enter(("do",), again=True) if script.holds(clause["if"], call) else None


@words.effect("choose")
def _choose(clause: Record, script: Script) -> Step:
    ends = list(accumulate(option["weight"] for option in clause["options"]))

    def step(call: Call[Any]) -> Enter | None:
        return (
            Enter(("options", bisect(ends, int(call.game.roll(1, ends[-1])[0])), "do")) if any(ends) else None
        )

    return step


@words.effect("call")
def _call(clause: Record, script: Script) -> Step:
    arguments = script.arguments(clause)
    return lambda call: Enter(("group", clause["group"], "do"), nested=False, parameters=arguments(call))


@words.effect("stop")
def _stop(clause: Record, script: Script) -> Step:
    return lambda call: Stop()
