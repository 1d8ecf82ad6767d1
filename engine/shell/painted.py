"""The shell in the game's theme."""

from collections.abc import Callable
from dataclasses import replace

from engine.core.pack import Pack
from engine.graphics.frame import Draw
from engine.interface.painter import painter_of
from engine.interface.widgets import (
    Align,
    Bar,
    Color,
    Icon,
    Label,
    Panel,
    State,
    Veil,
    Widget,
    scale_of,
)
from engine.shell.menu import Item, Menu
from engine.shell.menu_layout import Metrics, Place
from engine.shell.notices import Notice

_ROW, _HEAD, _FOOT, _PAD = 32, 68, 44, 34
_TEXT, _MARK = 19, 18
_CARD_TOP = 22  # the title's banner stands out above the card
_FAINT = 0.45


class Painted:
    """For one frame. `Retro` has the same members."""

    metrics = Metrics(_ROW, _HEAD, _FOOT, _PAD, widest=540, figure=48, margin=8)
    smallest = 320, 200

    def __init__(self, pack: Pack, language: str, size: tuple[int, int]) -> None:
        self._painter, self.scale = painter_of(pack, language), scale_of(size)
        self.size = int(size[0] / self.scale), int(size[1] / self.scale)
        self.widgets: list[Widget] = []

    def draws(self) -> list[Draw]:
        return self._painter.paint(self.widgets, self.scale)

    def _window(self, x: int, y: int, width: int, height: int, title: str, hint: str) -> list[Widget]:
        ribbon = min(max(self._painter.measure(title, 26)[0] + 110, 260), width - 110)
        left = x + (width - ribbon) / 2
        return [
            Panel((x, y + _CARD_TOP, width, height - _CARD_TOP), "card"),
            Panel((left, y + 2, ribbon, 54), "banner"),
            Label((left + 38, y + 8, ribbon - 76, 34), title, 26),
            Label((x + 20, y + height - 38, width - 40, 22), hint, 15, color="ink", opacity=0.8),
        ]

    def _veil(self, share: float) -> None:
        self.widgets.append(Veil((0, 0, self.size[0] + 2, self.size[1] + 2), opacity=share))

    def menu(self, menu: Menu, hint: str, prompt: str) -> None:
        """The card drops in, and grows by whole rows, so that few pictures of it are painted."""
        page, level = menu.page(), menu.level
        items = page.items[level.top : level.top + menu.room]
        place = Place.of(menu, self.metrics, *self.size)
        height, lift = _HEAD + len(items) * _ROW + _FOOT, 1 - menu.shown
        y = place.y + (place.height - height) // 2 - round(lift * lift * (self.size[1] + height) / 2)
        place = place._replace(y=y, height=height)
        self._veil(menu.shown)
        self.widgets += self._window(*place[:4], page.title, hint)
        if len(menu.stack) > 1:
            self.widgets.append(Icon((place.x + 24, y + 39, 20, 20), "left", "brass"))
        bar = y + _HEAD + max(0, min(menu.bar, len(items) - 1)) * _ROW
        self.widgets.append(Panel((place.x + 20, round(bar), place.width - 40, _ROW), "bar"))
        shift = round(menu.slide * menu.slide * menu.slide * 14)
        for row, item in enumerate(items):
            chosen = level.top + row == level.cursor
            at = place._replace(x=place.x + shift, y=y + _HEAD + row * _ROW)
            self.widgets += _Row(at, item, chosen).widgets(prompt if chosen else "", self._painter.measure)
        if (count := len(page.items)) > menu.room:
            length = menu.room * _ROW
            thumb = (
                place.x + place.width - 17,
                y + _HEAD + length * level.top // count,
                5,
                length * menu.room // count,
            )
            self.widgets.append(Panel(thumb, "inset", "dark"))

    def info(self, text: str, place: str) -> None:
        width, y = self._painter.measure(text, 15)[0] + 20, 2 if place == "top" else self.size[1] - 28
        box = self.size[0] - width - 2, y, width, 26
        self.widgets += [Panel(box, "tooltip"), Label(box, text, 15, color="good")]

    def sign(self, title: str, hint: str) -> None:
        width = round(min(max(self._painter.measure(hint, 15)[0] + 70, 400), self.size[0] - 8))
        self._veil(0.7)
        self.widgets += self._window(
            (self.size[0] - width) // 2, self.size[1] // 2 - 56, width, 104, title, hint
        )

    def prompt(self, text: str) -> None:
        width = min(self._painter.measure(text, _TEXT)[0] + 40, self.size[0] - 8)
        x, y = (self.size[0] - width) / 2, self.size[1] - 70
        self.widgets += [Panel((x, y, width, 42), "bar"), Label((x + 12, y, width - 24, 42), text, _TEXT)]

    def notice(self, notice: Notice) -> None:
        width, height = self._painter.measure(notice.text, 17, self.size[0] - 90)
        y = round(10 - (height + 40) * (1 - notice.shown) * (1 - notice.shown))
        self.widgets += [
            Panel((10, y, width + 58, height + 18), "tooltip"),
            Icon((21, y + 9, 20, 20), "cross" if notice.alarming else "info"),
            Label((50, y + 9, width, height), notice.text, 17, "left", wrap=True),
        ]


class _Row:
    """The chosen one is on wood, and the others on parchment."""

    def __init__(self, place: Place, item: Item, chosen: bool) -> None:
        self._place, self._item, self._chosen = place, item, chosen
        self._color: Color = "text" if chosen else "ink"

    def widgets(self, prompt: str, measure: Callable[[str, float], tuple[float, float]]) -> list[Widget]:
        place, item = self._place, self._item
        if item.kind == "text":
            return [self._label(item.label, place.x + _PAD, place.right, "center", "wood")]
        value = prompt or (str(item.value) if item.kind in ("page", "key") else "")
        end = place.right - (_MARK + 6) * (item.kind == "page")
        start = end - min(measure(value, _TEXT)[0], place.width / 2)
        parts = [self._label(value, start, end, "right", "gold" if self._chosen else "wood")] * bool(value)
        parts += self._control()
        left = min((each.box[0] for each in parts), default=place.right)
        parts.append(self._label(item.label, place.x + _PAD, left - 10, "left", self._color))
        return [replace(each, opacity=_FAINT) for each in parts] if item.obstacle else parts

    def _label(self, text: str, start: float, end: float, align: Align, color: Color) -> Widget:
        return Label((start, self._place.y + 3, end - start, _ROW - 6), text, _TEXT, align, color=color)

    def _mark(self, shape: str, x: float, color: Color | None = None, side: float = _MARK) -> Widget:
        return Icon((x, self._place.y + (_ROW - side) / 2, side, side), shape, color)

    def _control(self) -> list[Widget]:
        place, item = self._place, self._item
        right, y, arrows = place.right, place.y, "gold" if self._chosen else "brass"
        match item.kind:
            case "toggle":
                knob = self._mark(
                    "dot", right - (20 if item.value else 40), None if item.value else "muted", 20
                )
                return [Bar((right - 38, y + 8, 36, 16), int(item.value)), knob]
            case "choice":
                ring = Icon((right - 16, y + 9, 14, 14), "dot", state=State.DISABLED)
                return [self._mark("check", right - 20, side=22) if item.value else ring]
            case "cycle":
                value = self._label(str(item.value), place.cycle + 22, right - 22, "center", self._color)
                return [
                    self._mark("left", place.cycle, arrows),
                    value,
                    self._mark("right", right - _MARK, arrows),
                ]
            case "range":
                (start, length), share = place.track, int(item.value) / 100
                return [
                    Bar((start, y + 10, length, 12), share, "gold"),
                    self._mark("dot", start + length * share - 10, side=20),
                    self._label(str(item.value), start + length + 12, right, "right", self._color),
                ]
            case "page":
                return [self._mark("right", right - _MARK, arrows)]
        return []
