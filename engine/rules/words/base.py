"""What the shared words have in common: reading variables, items and text."""

from typing import Any

from engine.core.data import Value
from engine.core.keys import action_label
from engine.core.pack import Pack
from engine.rules.script import Call, Words
from engine.text.messages import item_key, keep, keep_key, translated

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
                return game.labels.get(action_label(name)) or (game.labels[keys[0]] if keys else "")
            case "slot", ":", name:
                return of_item(worn := game.equipment.get(name, ""), "name", worn)
            case "item", ":", "name":
                return of_item(call.item, "name", call.item)
            case "item", ":", "count":
                return game.inventory.get(call.item, 0)
            case "item", ":", name:
                value = field_of(call, call.item, name, "")
                return of_item(call.item, name, value) if isinstance(value, str) else value
        value = read(call, inside)
        is_item = isinstance(value, str) and value in game.items and _holds_item(game.pack, inside)
        return of_item(str(value), "name", str(value)) if is_item else value

    return keep(game.pack, template, look_up)
