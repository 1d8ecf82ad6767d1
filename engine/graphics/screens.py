"""Drawing a screen document, such as the HUD."""

import numpy as np

from engine.core.context import Context
from engine.core.data import TICKS_PER_SECOND, Record
from engine.core.rules import all_hold
from engine.core.variables import fill
from engine.graphics.art import font_of, sprite_image, sprite_of
from engine.graphics.frame import Blits, Draw, Fill, blit
from engine.graphics.text import aligned, solid_index

_MAX_ICONS = 200


def draw_screen(screen: Record, game: Context) -> list[Draw]:
    shown = (element for element in screen["elements"] if all_hold(element["if"], game))
    return [draw for element in shown for draw in draw_element(element, game)]


def draw_element(element: Record, game: Context) -> list[Draw]:
    x, y = element["x"], element["y"]
    match element["type"]:
        case "text":
            palette = game.pack["palette"][game.pack.game["palette"]]["colors"]
            image = font_of(game.pack).image(
                fill(element["text"], game.variables),
                solid_index(element["color"], palette),
                solid_index(element["shadow_color"], palette) if element["shadow"] else None,
                element["scale"],
                element["align"],
            )
            return [blit(image, x - aligned(image.pixels[0].shape[1], element["align"]), y)]
        case "icon":
            sprite = sprite_of(game.pack, element["sprite"])
            places = np.arange(max(0, min(int(game.amount(element["count"])), _MAX_ICONS)), dtype=np.int32)
            image = sprite_image(sprite, game.age * 1000 // TICKS_PER_SECOND)
            return [Blits(image, places * 0, x + places * (sprite["width"] + element["gap"]), places * 0 + y)]
        case "bar":
            width, height, full = element["width"], element["height"], game.amount(element["full"])
            value = max(0, min(game.amount({"variable": element["variable"]}), full))
            length = int(-(-value * width // full)) if full > 0 else 0  # rounded up: a little is not nothing
            return [
                Fill((x, y, width, height), element["back"]),
                Fill((x, y, length, height), element["color"]),
            ]
    return [Fill((x, y, element["width"], element["height"]), element["color"])]
