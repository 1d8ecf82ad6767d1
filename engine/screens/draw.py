"""Drawing screens."""

from dataclasses import replace
from typing import Any

import numpy as np

from engine.core.data import TICKS_PER_SECOND, Ints, Record
from engine.graphics.art import font_of, sprite_image, sprite_of
from engine.graphics.frame import Blits, Draw, Fill, Rect, blit
from engine.graphics.stills import palette_of
from engine.graphics.text import Font, aligned, solid_index
from engine.rules.script import Call, Script
from engine.rules.words import item_of, text_of
from engine.screens import layout
from engine.screens.layout import Control
from engine.text.messages import translated

_MAX_ICONS = 200
PADDING = 4
_MOST_EMPTY_CELLS = 256
_BLINK_TICKS = 20


class Painter:
    """Draws one screen as it stands. `opened` is its entry among the context's open screens."""

    def __init__(self, screen: Record, opened: Record, script: Script, call: Call[Any]) -> None:
        self._screen, self._opened, self._script, self._pack = screen, opened, script, script.pack
        call = replace(call, item=opened["item"])
        game, found = call.game, layout.controls(screen, opened, script, call)
        focus = layout.focused(found, opened)
        if layout.is_paused(game):
            lit = focus if opened is game.screens[-1] else None
        else:  # the keys are the game's
            lit = layout.pointed_at(found, game.input.pointer)
        self._lit = lit.key if lit else None
        self._call = replace(call, item=layout.item_at_hand(focus, screen, opened))
        self._time = call.game.ticks * 1000 // TICKS_PER_SECOND

    def is_shown(self, number: int) -> bool:
        return self._script.holds(self._screen["elements"][number]["if"], self._call)

    def _font(self, element: Record) -> Font:
        return font_of(self._pack, element["font"], self._call.game.language)

    def _bar_length(self, bar: Record) -> int:
        """A little is not none."""
        value, full = (self._script.number(bar[key])(self._call) for key in ("value", "full"))
        return int(-(-max(0, min(value, full)) * bar["width"] // full)) if full > 0 else 0

    @property
    def _caret_shows(self) -> bool:
        return self._call.game.ticks // _BLINK_TICKS % 2 == 0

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
                words = self._text(element, text_of(element["text"], call), x, y, *looks)
                box = int(words.x[0]), y, words.images.pixels[0].shape[1], element["clip"]
                return [replace(words, clip=box) if element["clip"] else words]
            case "icon":
                return self._icons(element, x, y)
            case "bar":
                width, height, length = element["width"], element["height"], self._bar_length(element)
                return [
                    Fill((x, y, width, height), element["back"]),
                    Fill((x, y, length, height), element["color"]),
                ]
            case "box":
                border = element["border_color"] if element["border"] else None
                return _box(
                    layout.frame_of(self._pack.game, element), element["color"], border, element["rounded"]
                )
        scroll = self._opened["scroll"].get(str(number), 0)
        found = layout.controls_of(number, element, scroll, self._script, call)
        draws = [draw for each in found if each.rect for draw in self._control(element, each, each.rect)]
        if element["type"] == "grid":
            style = self._screen["style"]
            draws += [
                draw for rect in self._empty_rects(element, found) for draw in _box(rect, style["shade"])
            ]
            if thumb := self._thumb(element, len(found), scroll):
                draws += _box(layout.scroll_bar(self._pack.game, element), style["shade"]) + _box(
                    thumb, style["dim"]
                )
        return draws

    def _text(
        self,
        element: Record,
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
        image = self._font(element).image(text, solid_index(color, palette), shadow, scale, align, wrap)
        return blit(image, x - aligned(image.pixels[0].shape[1], align), y)

    def _icon_of(self, item: str) -> str:
        return self._call.game.items.get(item, {}).get("icon", "")

    def _icon_places(self, element: Record, x: int) -> tuple[str, Ints]:
        """The sprite, and how far across each of its copies is."""
        name = element["sprite"] or self._icon_of(item_of(self._call, element["item"]))
        count = int(self._script.number(element["count"])(self._call)) if name or not element["item"] else 0
        places = np.arange(max(0, min(count, _MAX_ICONS)), dtype=np.int32)
        return name, x + places * (sprite_of(self._pack, name)["width"] + element["gap"])

    def _icons(self, element: Record, x: int, y: int) -> list[Draw]:
        name, across = self._icon_places(element, x)
        if element["item"] and not name:
            return []
        return [
            Blits(sprite_image(sprite_of(self._pack, name), self._time), across * 0, across, across * 0 + y)
        ]

    def _control(self, element: Record, control: Control, rect: Rect) -> list[Draw]:
        style, (x, y, width, height) = self._screen["style"], rect
        call, lit = replace(self._call, item=control.item), control.key == self._lit
        color = style["text"] if control.enabled else style["dim"]
        middle = y + (height - self._font(element).line_height) // 2
        if element["type"] == "entry":
            face = _box(rect, style["shade"], style["focus"] if lit else style["dim"])
            typed = str(call.game.variables[element["variable"]])
            parts = self._entry(element, translated(self._pack, call.game.language, typed), rect, middle, lit)
        else:
            face = self._face(rect, lit, control.enabled)
            parts = (
                [
                    self._text(
                        element, text_of(element["text"], call), x + (width + 2) // 2, middle, color, "center"
                    )
                ]
                if element["type"] == "button"
                else self._cell(element, call, rect, middle, color)
            )
        inside = x + 1, y + 1, max(width - 2, 0), max(height - 2, 0)
        return face + [replace(p, clip=p.clip or inside) if isinstance(p, Blits) else p for p in parts]

    def _face(self, rect: Rect, lit: bool, enabled: bool) -> list[Draw]:
        """One that can be chosen stands on its shadow, and one that cannot lies flat."""
        style, (x, y, width, height) = self._screen["style"], rect
        if lit or not enabled:
            return _box(rect, style["face" if enabled else "shade"], style["focus" if lit else "face"])
        return _box(rect, style["shade"]) + _box((x, y, width, height - 1), style["face"])

    def _entry(self, element: Record, text: str, rect: Rect, middle: int, lit: bool) -> list[Draw]:
        """Text that is too long shows its end."""
        style, (x, y, width, height) = self._screen["style"], rect
        words = self._text(element, text, 0, middle, style["text"], "left")
        length = words.images.pixels[0].shape[1]
        end = min(x + PADDING + length, x + width - PADDING)
        draws: list[Draw] = [blit(words.images, end - length, middle)]
        if lit and self._caret_shows:
            draws.append(Fill((end - 1, y + 3, 1, max(height - 6, 1)), style["focus"]))
        return draws

    def _cell(self, grid: Record, call: Call[Any], rect: Rect, middle: int, color: int) -> list[Draw]:
        """With no text, the icon is in the middle and the note in a corner. What is equipped has a stripe."""
        style, (x, y, width, height) = self._screen["style"], rect
        text, note, left = text_of(grid["text"], call), text_of(grid["note"], call), x + PADDING + 2
        draws: list[Draw] = []
        if icon := self._icon_of(call.item):
            sprite = sprite_of(self._pack, icon)
            left = left if text else x + (width - sprite["width"]) // 2
            draws.append(blit(sprite_image(sprite, self._time), left, y + (height - sprite["height"]) // 2))
            left += sprite["width"] + PADDING
        if call.item in call.game.equipment.values():
            draws.append(Fill((x + 2, y + 3, 2, max(height - 6, 1)), style["focus"]))
        if text:
            tail = self._text(grid, note, x + width - PADDING + 1, middle, color, "right")
            before_it = x, y, max(int(tail.x[0]) - x - 1, 0), height
            return [
                *draws,
                replace(self._text(grid, text, left, middle, color, "left"), clip=before_it),
                tail,
            ]
        bottom = y + height - self._font(grid).line_height
        return [*draws, self._text(grid, note, x + width - 1, bottom, color, "right", style["shade"])]

    def _empty_rects(self, grid: Record, found: list[Control]) -> list[Rect]:
        taken = sum(each.rect is not None for each in found)
        places = range(taken, min(grid["columns"] * grid["rows"], _MOST_EMPTY_CELLS))
        return [layout.cell_rect(self._pack.game, grid, place) for place in places]

    def _thumb(self, grid: Record, cells: int, scroll: int) -> Rect | None:
        """The moving part of a grid's scroll bar, if it has one."""
        if not (spare := layout.spare_rows(grid, cells)):
            return None
        x, y, width, height = layout.scroll_bar(self._pack.game, grid)
        length = min(height, max(4, height * grid["rows"] // (grid["rows"] + spare)))
        return x, y + (height - length) * min(scroll, spare) // spare, width, length


def _box(rect: Rect, color: int, border: int | None = None, rounded: bool = True) -> list[Draw]:
    """A rounded one lacks its four corner pixels."""
    x, y, width, height = rect
    outer = color if border is None else border
    shape = [(x + 1, y, width - 2, height), (x, y + 1, width, height - 2)]
    draws: list[Draw] = [
        Fill(part, outer) for part in (shape if rounded and min(width, height) > 2 else [rect])
    ]
    if border is not None:
        draws.append(Fill((x + 1, y + 1, max(width - 2, 0), max(height - 2, 0)), color))
    return draws
