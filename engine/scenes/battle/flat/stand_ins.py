"""What is drawn where the designer has chosen no sprite. Sizes are the map's pixels, about the foot."""

import colorsys
import zlib
from typing import NamedTuple

from engine.core.data import Record
from engine.graphics.colors import Rgb, rgb_of
from engine.interface.widgets import Box, Color, Icon, Panel, Ring, Widget

_KIND_ICONS = {
    "attack": "target",
    "barracks": "sword",
    "barrier": "shield",
    "trap": "flame",
    "aura": "crown",
    "income": "coin",
}
_OUTLINE, _STONE, _EARTH, _SAND = (40, 30, 26), (176, 172, 164), (104, 78, 46), (196, 164, 108)


class StandIn(NamedTuple):
    widgets: tuple[Widget, ...]


def _own_color(name: str) -> Rgb:
    red, green, blue = colorsys.hsv_to_rgb(zlib.crc32(name.encode()) % 360 / 360, 0.65, 0.8)
    return int(red * 255), int(green * 255), int(blue * 255)


def _blob(box: Box, color: Color, edge: Color = _OUTLINE, width: float = 1.5) -> tuple[Widget, ...]:
    return Ring(box, color, 1, 1), Ring(box, edge, width)


def tower(level: Record, side: Record, depth: int) -> StandIn:
    """It grows with each upgrade, and wears a star for each."""
    tall = 22 + 3 * min(depth, 4)
    icon = "bolt" if level["kind"] == "attack" and level["pulse"] else _KIND_ICONS[level["kind"]]
    icon = (
        "flame"
        if icon == "target" and level["splash"]
        else "drop"
        if icon == "target" and level["inflicts"]
        else icon
    )
    stars = (Icon((n * 8 - min(depth, 4) * 4 - 1, -4, 10, 10), "star") for n in range(min(depth, 4)))
    return StandIn(
        (
            *_blob((-17, -8, 34, 20), _STONE),
            Panel((-12, 4 - tall, 24, tall), "bar", rgb_of(side["color"])),
            *_blob((-14, -12 - tall, 28, 26), "parchment", rgb_of(side["trim"]), 2.5),
            Icon((-10, -9 - tall, 20, 20), icon),
            *stars,
        )
    )


def _token(color: Color, icon: str, side: float, edge: Color = _OUTLINE) -> StandIn:
    inner = side * 0.72
    return StandIn(
        (
            *_blob((-side / 2, 1 - side, side, side), color, edge),
            Icon((-inner / 2, 1 - (side + inner) / 2, inner, inner), icon),
        )
    )


def enemy(data: Record) -> StandIn:
    traits = {"flies": "wing", "hides": "eye", "tunnels": "shovel", "heals": "plus", "armour": "shield"}
    return _token(
        _own_color(data["name"]), next((icon for key, icon in traits.items() if data[key]), "skull"), 20
    )


def guard(kind: str, side: Record) -> StandIn:
    """A soldier, hero, barrier or trap."""
    if kind == "barrier":
        return StandIn(tuple(Panel((x, -17, 9, 22), "bar") for x in (-14, -4.5, 5)))
    if kind == "trap":
        return StandIn((*_blob((-11, -7, 22, 14), (90, 90, 96)), Icon((-6, -8, 12, 12), "cross")))
    color = rgb_of(side["color"])
    return _token(color, "crown", 24, rgb_of(side["trim"])) if kind == "hero" else _token(color, "sword", 16)


def power(data: Record) -> StandIn:
    return StandIn((Icon((-16, -32, 32, 32), "bolt", rgb_of(data["color"])),))


def shot(level: Record) -> StandIn:
    side = 8 if level["splash"] else 5
    return StandIn(
        _blob(
            (-side / 2, -side / 2, side, side), (70, 70, 76) if level["splash"] else (255, 240, 190), width=1
        )
    )


def base(side: Record) -> StandIn:
    return StandIn(
        (
            Ring((-36, -12, 72, 30), _OUTLINE, 1, 1, opacity=0.3),
            Icon((-24, -42, 48, 48), "tower", _STONE),
            *(Icon((x, -22, 34, 34), "tower", _STONE) for x in (-38, 4)),
            Icon((-7, -60, 24, 24), "flag", rgb_of(side["color"])),
        )
    )


SLOT = StandIn(
    (
        *_blob((-19, -12, 38, 26), _EARTH, (70, 52, 32)),
        *_blob((-16, -11, 32, 20), _SAND, (222, 196, 140)),
        Icon((-8, -10, 16, 16), "shovel"),
    )
)
MOUND = StandIn((*_blob((-9, -6, 18, 10), _EARTH), *_blob((-5, -8, 10, 7), _SAND, _EARTH, 1)))
SHADOW = StandIn((Ring((-9, -3, 18, 8), (0, 0, 0), 1, 1, opacity=0.28),))
