"""What the shared words have in common: reading variables, items and text."""

from typing import Any

from engine.core.data import Value
from engine.core.variables import fill
from engine.rules.script import Call, Words

words = Words()


def read(call: Call[Any], name: str, who: str = "self") -> Value:
    """An actor's variable that none of `who` has is 0, no or no text."""
    variables = call.game.variables
    found = variables[name] if name in variables else call.stage.variable(call, who, name)
    return call.game.blanks.get(name, 0) if found is None else found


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


def field_of(call: Call[Any], item: str, name: str, otherwise: Value = 0) -> Value:
    found = call.game.items.get(item)
    return found["values"].get(name, otherwise) if found else otherwise


def text_of(template: str, call: Call[Any]) -> str:
    game = call.game

    def look_up(inside: str) -> Value:
        match inside.partition(":"):
            case "key", ":", name:
                keys: list[str] = next(
                    (action["keys"] for action in game.pack.game["actions"] if action["name"] == name), []
                )
                return game.labels[keys[0]] if keys else ""
            case "slot", ":", name:
                return game.equipment.get(name, "")
            case "item", ":", "name":
                return call.item
            case "item", ":", "count":
                return game.inventory.get(call.item, 0)
            case "item", ":", name:
                return field_of(call, call.item, name, "")
        return read(call, inside)

    return fill(template, look_up)
