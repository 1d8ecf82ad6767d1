"""Effects on variables, items and screens, and those that are heard or seen."""

from collections.abc import Callable
from typing import Any

from engine.core.data import TICKS_PER_SECOND, Record, Value
from engine.core.variables import as_number
from engine.rules.script import Call, Enter, Script, Step
from engine.rules.words.base import item_of, words

_MOST_SIGHTS = 200
_MOST_SCREENS = 16


def _write(call: Call[Any], clause: Record, change: Callable[[Value], Value]) -> None:
    name, game = clause["variable"], call.game
    if name in game.variables:
        game.set(name, change(game.variables[name]))
    else:
        call.stage.update(call, clause["who"], name, change)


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


@words.effect("music")
def _music(clause: Record, script: Script) -> Step:
    return lambda call: call.game.play_music(clause["music"], clause["fade"])
