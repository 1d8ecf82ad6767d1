"""Whole screens to start from. Each works as it is, and is made of ordinary elements."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.core.data import Record
from engine.text.messages import as_template
from workbench.panels.screen.supplies import Supplies

_CLOSE = {"type": "close"}
_MOST_READINGS = 4
_LARGEST_TEXT = 8


@dataclass(frozen=True)
class Starter:
    about: str
    icon: str
    elements: Callable[[Supplies], list[Record]]


def _at(anchor: str, *elements: Record) -> list[Record]:
    return [each | {"anchor": anchor} for each in elements]


def _text(supplies: Supplies, text: str, x: int, y: int, color: str = "text", **more: object) -> Record:
    return supplies.element("text") | {"text": text, "x": x, "y": y, "color": supplies.colors[color]} | more


def _window(supplies: Supplies, title: str, width: int, height: int) -> list[Record]:
    left, top = -width // 2, -height // 2
    box = supplies.element("box") | {"x": left, "y": top, "width": width, "height": height}
    return [box, _text(supplies, title, 0, top + 6, "focus", align="center", scale=2)]


def _button(text: str, x: int, y: int, width: int, *do: Record) -> Record:
    return {"type": "button", "text": text, "x": x, "y": y, "width": width, "do": list(do)}


def _finish(outcome: str) -> Record:
    return {"type": "finish", "outcome": outcome}


def _hud(supplies: Supplies) -> list[Record]:
    names = [each["name"] for each in supplies.variables("number")] or [supplies.variable("number", "score")]
    lines = enumerate(names[:_MOST_READINGS])
    return [_text(supplies, f"{name.capitalize()} {{{name}}}", 4, 4 + 12 * line) for line, name in lines]


def _menu(supplies: Supplies) -> list[Record]:
    choices = {
        "Resume": _CLOSE,
        "Restart the map": {"type": "restart_map"},
        "New game": {"type": "restart_game"},
    }
    buttons = (_button(text, -56, -18 + 20 * n, 112, do) for n, (text, do) in enumerate(choices.items()))
    return _at("center", *_window(supplies, "Paused", 136, 100), *buttons)


def _page(supplies: Supplies, heading: str, choices: dict[str, Record]) -> list[Record]:
    """It is the whole picture, so it grows with the game's screen."""
    zoom = supplies.zoom
    buttons = (
        _button(text, -44 * zoom, (4 + 20 * n) * zoom, 88 * zoom, do) | {"height": 16 * zoom}
        for n, (text, do) in enumerate(choices.items())
    )
    words = _text(
        supplies, heading, 0, -56 * zoom, "focus", align="center", scale=min(3 * zoom, _LARGEST_TEXT)
    )
    return _at("center", words, *buttons)


def _title(supplies: Supplies) -> list[Record]:
    choices = {"Play": _finish("play"), "Options": {"type": "options"}, "Quit": {"type": "quit"}}
    return _page(supplies, as_template(supplies.game_name), choices)


def _ending(supplies: Supplies) -> list[Record]:
    return _page(supplies, "The end", {"Play again": _finish("again"), "Title": _finish("title")})


def _shop(supplies: Supplies) -> list[Record]:
    (table, field), money = supplies.priced_table(), supplies.variable("number", "coins", "gold", "money")
    price = {"type": "field", "field": field, "item": "this"}
    goods = {
        "type": "grid",
        "table": table,
        "x": -80,
        "y": -42,
        "width": 160,
        "note": f"{{item:{field}}}",
    } | {
        "enabled": [{"type": "compare", "variable": money, "op": ">=", "value": price}],
        "do": [{"type": "subtract", "variable": money, "amount": price}, {"type": "give", "item": "this"}],
    }
    return _at(
        "center",
        *_window(supplies, "Shop", 184, 148),
        goods,
        _text(supplies, f"{money.capitalize()} {{{money}}}", -80, 53, "focus"),
        _text(supplies, "Owned {item:count}", -14, 53, "dim"),
        _button("Leave", 40, 50, 40, _CLOSE),
    )


def _inventory(supplies: Supplies) -> list[Record]:
    things = supplies.element("grid") | {
        "x": -80,
        "y": -42,
        "width": 160,
        "owned": True,
        "note": "×{item:count}",
    }
    things["do"] = [{"type": "equip", "item": "this", "how": "toggle"}, {"type": "use", "item": "this"}]
    return _at("center", *_window(supplies, "Items", 184, 148), things, _button("Close", 40, 50, 40, _CLOSE))


def _message(supplies: Supplies) -> list[Record]:
    return _at(
        "bottom",
        supplies.element("box") | {"x": -120, "y": -62, "width": 240, "height": 54},
        _text(supplies, "Hello, traveller! The road ahead is long.", -112, -55, wrap=224),
        _button("OK", 80, -30, 32, _CLOSE),
    )


STARTERS = {
    "HUD": Starter("The game's numbers, in a corner.", "heart-outline", _hud),
    "Title": Starter("The game's name, and buttons for a flow to start from.", "flag-outline", _title),
    "Ending": Starter("For a win or a loss, with buttons that lead on in a flow.", "flag-checkered", _ending),
    "Menu": Starter("Buttons to resume and restart.", "menu", _menu),
    "Shop": Starter("Items for sale at their price.", "store-outline", _shop),
    "Inventory": Starter("Owned items, to equip and use.", "bag-personal-outline", _inventory),
    "Message": Starter("Some words and an OK button.", "message-outline", _message),
}
