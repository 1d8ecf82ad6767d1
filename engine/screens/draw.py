"""Drawing screens."""

from dataclasses import replace
from typing import Any

import numpy as np

from engine.core.data import TICKS_PER_SECOND, Record
from engine.graphics.art import font_of, sprite_image, sprite_of
from engine.graphics.frame import Blits, Draw, Fill, Rect, blit
from engine.graphics.stills import palette_of
from engine.graphics.text import aligned, solid_index
from engine.rules.script import Call, Script
from engine.rules.words import item_of, text_of
from engine.screens import layout
from engine.screens.layout import Control

_MAX_ICONS = 200
_PADDING = 3
_BLINK_TICKS = 20


class Painter:
    """Draws one screen as it stands. `opened` is its entry among the context's open screens."""

    def __init__(self, screen: Record, opened: Record, script: Script, call: Call[Any]) -> None:
        self._screen, self._opened, self._script, self._pack = screen, opened, script, script.pack
        call = replace(call, item=opened["item"])
        focus = layout.focused(layout.controls(screen, opened, script, call), opened)
        self._focus = focus.key if focus and not opened.get("hud") else None
        self._call = replace(call, item=layout.item_at_hand(focus, screen, opened))
        self._time = call.game.ticks * 1000 // TICKS_PER_SECOND

    def is_shown(self, number: int) -> bool:
        return self._script.holds(self._screen["elements"][number]["if"], self._call)

    def all(self) -> list[Draw]:
        shown = filter(self.is_shown, range(len(self._screen["elements"])))
        return [draw for number in shown for draw in self.element(number)]

    def element(self, number: int) -> list[Draw]:
        element, call = self._screen["elements"][number], self._call
        x, y = layout.corner(self._pack.game, element)
        match element["type"]:
            case "text":
                shadow = element["shadow_color"] if element["shadow"] else None
                looks = element["color"], element["align"], shadow, element["scale"], element["wrap"]
                return [self._text(text_of(element["text"], call), x, y, *looks)]
            case "icon":
                return self._icons(element, x, y)
            case "bar":
                width, height = element["width"], element["height"]
                value, full = (self._script.number(element[key])(call) for key in ("value", "full"))
                length = (
                    int(-(-max(0, min(value, full)) * width // full)) if full > 0 else 0
                )  # a little is not none
                return [
                    Fill((x, y, width, height), element["back"]),
                    Fill((x, y, length, height), element["color"]),
                ]
            case "box":
                rect = x, y, element["width"], element["height"]
                return _box(rect, element["color"], element["border_color"] if element["border"] else None)
        scroll = self._opened["scroll"].get(str(number), 0)
        found = layout.controls_of(number, element, scroll, self._script, call)
        draws = [draw for each in found if each.rect for draw in self._control(element, each, each.rect)]
        return draws + (self._scroll_bar(element, len(found), scroll) if element["type"] == "grid" else [])

    def _text(
        self,
        text: str,
        x: int,
        y: int,
        color: int,
        align: str,
        shadow: int | None = None,
        scale: int = 1,
        wrap: int = 0,
    ) -> Blits:
        palette = palette_of(self._pack)
        shadow = None if shadow is None else solid_index(shadow, palette)
        image = font_of(self._pack).image(text, solid_index(color, palette), shadow, scale, align, wrap)
        return blit(image, x - aligned(image.pixels[0].shape[1], align), y)

    def _icon_of(self, item: str) -> str:
        return self._call.game.items.get(item, {}).get("icon", "")

    def _icons(self, element: Record, x: int, y: int) -> list[Draw]:
        if not (name := element["sprite"] or self._icon_of(item_of(self._call, element["item"]))):
            return []
        sprite, count = sprite_of(self._pack, name), int(self._script.number(element["count"])(self._call))
        places = np.arange(max(0, min(count, _MAX_ICONS)), dtype=np.int32)
        across = x + places * (sprite["width"] + element["gap"])
        return [Blits(sprite_image(sprite, self._time), places * 0, across, places * 0 + y)]

    def _control(self, element: Record, control: Control, rect: Rect) -> list[Draw]:
        style, call, (x, y, width, height) = (
            self._screen["style"],
            replace(self._call, item=control.item),
            rect,
        )
        has_focus = control.key == self._focus
        color = style["text"] if control.enabled else style["dim"]
        middle = y + (height - font_of(self._pack).line_height + 1) // 2
        parts: list[Blits] = []
        if element["type"] == "button":
            parts.append(
                self._text(text_of(element["text"], call), x + (width + 2) // 2, middle, color, "center")
            )
        elif element["type"] == "entry":
            caret = "_" if has_focus and call.game.ticks // _BLINK_TICKS % 2 == 0 else ""
            parts.append(
                self._text(
                    f"{call.game.variables[element['variable']]}{caret}", x + _PADDING, middle, color, "left"
                )
            )
        else:
            text, note, left = text_of(element["text"], call), text_of(element["note"], call), x + _PADDING
            if icon := self._icon_of(control.item):
                sprite = sprite_of(self._pack, icon)
                left = left if text else x + (width - sprite["width"]) // 2
                parts.append(
                    blit(sprite_image(sprite, self._time), left, y + (height - sprite["height"]) // 2)
                )
                left += sprite["width"] + _PADDING
            worn = control.enabled and control.item in call.game.equipment.values()
            parts.append(self._text(text, left, middle, style["focus"] if worn else color, "left"))
            parts.append(self._text(note, x + width - 1, middle if text else y + height - 10, color, "right"))
        return [
            *_box(rect, style["face"], style["focus"] if has_focus else None),
            *(replace(p, clip=rect) for p in parts),
        ]

    def _scroll_bar(self, grid: Record, cells: int, scroll: int) -> list[Draw]:
        if not (spare := layout.spare_rows(grid, cells)):
            return []
        style, (x, y, width, height) = self._screen["style"], layout.scroll_bar(self._pack.game, grid)
        length = max(3, height * grid["rows"] // (grid["rows"] + spare))
        top = y + (height - length) * min(scroll, spare) // spare
        return [Fill((x, y, width, height), style["face"]), Fill((x, top, width, length), style["dim"])]


def _box(rect: Rect, color: int, border: int | None) -> list[Draw]:
    x, y, width, height = rect
    if border is None:
        return [Fill(rect, color)]
    return [Fill(rect, border), Fill((x + 1, y + 1, max(width - 2, 0), max(height - 2, 0)), color)]
