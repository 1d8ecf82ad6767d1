"""Drawing a screen with the theme's widgets. Its elements are where they would be in pixels."""

from dataclasses import replace
from typing import Any

from engine.core.data import Record
from engine.graphics.art import sprite_image, sprite_of
from engine.graphics.frame import Draw, Rect
from engine.graphics.stills import palette_of
from engine.graphics.text import aligned
from engine.interface.painter import painter_of
from engine.interface.widgets import Bar, Box, Button, Color, Label, Panel, Picture, State, Widget, scale_of
from engine.rules.script import Call, Script
from engine.rules.words import text_of
from engine.screens import layout
from engine.screens.draw import Painter
from engine.screens.layout import Control
from engine.text.messages import translated

TEXT_SIZE = 10
"""In the game's pixels, for text of size 1."""
FACE_TEXT = 0.5
"""The size of the text on a button, cell or entry, as a share of its height."""


def painter_for(
    screen: Record, opened: Record, script: Script, call: Call[Any], size: tuple[int, int] | None = None
) -> Painter:
    """`size` is the frame's, where that is not the game's."""
    if screen["themed"]:
        return ThemedPainter(screen, opened, script, call, size)
    return Painter(screen, opened, script, call)


class ThemedPainter(Painter):
    """In a frame of another size, the game's screen is as large as fits, in the middle."""

    def __init__(
        self, screen: Record, opened: Record, script: Script, call: Call[Any], size: tuple[int, int] | None
    ) -> None:
        super().__init__(screen, opened, script, call)
        own = self._pack.game["width"], self._pack.game["height"]
        width, height = size or own
        zoom = min(width / own[0], height / own[1])
        self._unit, self._scale = scale_of(own), scale_of(own) * zoom
        self._origin = (width / zoom - own[0]) / 2, (height / zoom - own[1]) / 2
        self._painter = painter_of(self._pack, call.game.language)

    def element(self, number: int) -> list[Draw]:
        return self._painter.paint(self._widgets(number), self._scale)

    def _units(self, box: Box) -> Box:
        (x, y, width, height), unit = box, self._unit
        return (x + self._origin[0]) / unit, (y + self._origin[1]) / unit, width / unit, height / unit

    def _rgb(self, index: int) -> Color:
        red, green, blue = palette_of(self._pack)[index, :3].tolist()
        return red, green, blue

    def _widgets(self, number: int) -> list[Widget]:
        element, game = self._screen["elements"][number], self._pack.game
        match element["type"]:
            case "text":
                return [self._words(element)]
            case "icon":
                name, places = self._icon_places(element, layout.corner(game, element)[0])
                sprite, y = sprite_of(self._pack, name), layout.corner(game, element)[1]
                boxes = (self._units((x, y, sprite["width"], sprite["height"])) for x in places.tolist())
                return [Picture(box, sprite_image(sprite, self._time)) for box in boxes]
            case "bar":
                box = self._units(layout.frame_of(game, element))
                return [Bar(box, self._bar_length(element) / element["width"], self._rgb(element["color"]))]
            case "box":
                return [Panel(self._units(layout.frame_of(game, element)), element["role"])]
        scroll = self._opened["scroll"].get(str(number), 0)
        found = layout.controls_of(number, element, scroll, self._script, self._call)
        widgets = [part for each in found if each.rect for part in self._parts(element, each, each.rect)]
        if element["type"] == "grid":
            widgets += [Panel(self._units(each), "inset") for each in self._empty_rects(element, found)]
            thumb = self._thumb(element, len(found), scroll)
            widgets += [Panel(self._units(thumb), "inset", "dark")] if thumb else []
        return widgets

    def _words(self, element: Record) -> Label:
        text, size = text_of(element["text"], self._call), element["scale"] * TEXT_SIZE
        width, height = self._painter.measure(text, size, element["wrap"])
        x, y = layout.corner(self._pack.game, element)
        box = self._units((x - aligned(round(width), element["align"]), y, width, element["clip"] or height))
        wrap, color, outline = bool(element["wrap"]), self._rgb(element["color"]), element["shadow"] or None
        return Label(box, text, size / self._unit, element["align"], "top", wrap, color, outline)

    def _parts(self, element: Record, control: Control, rect: Rect) -> list[Widget]:
        call, box = replace(self._call, item=control.item), self._units(rect)
        (x, y, width, height), lit = box, control.key == self._lit
        state = State((State.FOCUS if lit else 0) | (0 if control.enabled else State.DISABLED))
        size, pad = height * FACE_TEXT, min(height / 4, 12)
        if element["type"] == "button":
            return [Button(box, text_of(element["text"], call), size=size, state=state)]
        if element["type"] == "entry":
            typed = translated(self._pack, call.game.language, str(call.game.variables[element["variable"]]))
            shown = typed + "|" * (lit and self._caret_shows)
            return [
                Panel(box, "tooltip", state=state),
                Label((x + pad, y, width - 2 * pad, height), shown, size, "left"),
            ]
        text, note, left = text_of(element["text"], call), text_of(element["note"], call), x + pad
        worn = State.CHOSEN if call.item in call.game.equipment.values() else State.NONE
        parts: list[Widget] = [Button(box, state=state | worn)]
        if icon := self._icon_of(call.item):
            side = (height - pad * 1.5) if text else width - 2 * pad
            place = left, y + pad * 0.75, side, height - pad * 1.5
            parts.append(Picture(place, sprite_image(sprite_of(self._pack, icon), self._time)))
            left += side + pad / 2
        right, color = x + width - pad, "text" if control.enabled else "muted"
        if not text:
            return [*parts, Label((x, y, width - pad / 2, height - 2), note, size * 0.7, "right", "bottom")]
        tail = min(self._painter.measure(note, size)[0], width / 2)
        return [
            *parts,
            Label(
                (left, y, right - tail - left - pad * bool(note), height - 2), text, size, "left", color=color
            ),
            Label((right - tail, y, tail, height - 2), note, size, "right", color=color),
        ]
