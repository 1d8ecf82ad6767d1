"""Where a screen's elements are, and which of them can be chosen."""

from dataclasses import dataclass, replace
from typing import Any

from engine.core.context import Context
from engine.core.data import Record
from engine.graphics.frame import Rect
from engine.rules.script import Call, Script

ANCHORS = {
    "top_left": (0, 0),
    "top": (1, 0),
    "top_right": (2, 0),
    "left": (0, 1),
    "center": (1, 1),
    "right": (2, 1),
    "bottom_left": (0, 2),
    "bottom": (1, 2),
    "bottom_right": (2, 2),
}
"""In halves of the screen."""
SCROLL_BAR = 3


@dataclass(frozen=True)
class Control:
    """A button, a text entry, or one cell of a grid."""

    element: int
    cell: int
    rect: Rect | None  # None while it is scrolled out of sight
    item: str
    enabled: bool

    @property
    def key(self) -> list[int]:
        return [self.element, self.cell]


def anchor_point(game: Record, anchor: str) -> tuple[int, int]:
    across, down = ANCHORS[anchor]
    return game["width"] * across // 2, game["height"] * down // 2


def corner(game: Record, element: Record) -> tuple[int, int]:
    x, y = anchor_point(game, element["anchor"])
    return x + element["x"], y + element["y"]


def cell_rect(game: Record, grid: Record, place: int) -> Rect:
    (x, y), (row, column) = corner(game, grid), divmod(place, grid["columns"])
    return (
        x + column * (grid["width"] + grid["gap"]),
        y + row * (grid["height"] + grid["gap"]),
        grid["width"],
        grid["height"],
    )


def frame_of(game: Record, element: Record) -> Rect:
    """Round an element that has a width and a height, or round all the cells that a grid shows."""
    columns, rows, gap = element.get("columns", 1), element.get("rows", 1), element.get("gap", 0)
    width, height = columns * (element["width"] + gap) - gap, rows * (element["height"] + gap) - gap
    return (*corner(game, element), width, height)


def scroll_bar(game: Record, grid: Record) -> Rect:
    x, y, width, height = frame_of(game, grid)
    return x + width + 2, y, SCROLL_BAR, height


def spare_rows(grid: Record, cells: int) -> int:
    """How many rows there are beyond those that show."""
    return max(0, -(-cells // grid["columns"]) - grid["rows"])


def controls_of(number: int, element: Record, scroll: int, script: Script, call: Call[Any]) -> list[Control]:
    game = script.pack.game
    if element["type"] in ("button", "entry"):
        rect = frame_of(game, element)
        return [Control(number, 0, rect, call.item, script.holds(element.get("enabled", _ALWAYS), call))]
    if element["type"] != "grid":
        return []
    table = script.pack["table"].get(element["table"], {"items": ()})  # a preview's may be missing
    names = (item["name"] for item in table["items"])
    calls = (
        replace(call, item=name) for name in names if name in call.game.inventory or not element["owned"]
    )
    listed = [each for each in calls if script.holds(element["only"], each)]
    first = min(scroll, spare_rows(element, len(listed))) * element["columns"]
    return [
        Control(
            number,
            cell,
            cell_rect(game, element, cell - first)
            if 0 <= cell - first < element["columns"] * element["rows"]
            else None,
            each.item,
            script.holds(element["enabled"], each),
        )
        for cell, each in enumerate(listed)
    ]


_ALWAYS: list[Record] = []


def controls(screen: Record, opened: Record, script: Script, call: Call[Any]) -> list[Control]:
    """`opened` is the screen's entry among the context's open screens."""
    shown = (each for each in enumerate(screen["elements"]) if script.holds(each[1]["if"], call))
    return [
        control
        for number, element in shown
        for control in controls_of(number, element, opened["scroll"].get(str(number), 0), script, call)
    ]


def is_paused(game: Context) -> bool:
    return any(each.get("scene") or game.pack["screen"][each["name"]]["pauses"] for each in game.screens)


def contains(rect: Rect | None, point: tuple[int, int] | None) -> bool:
    return bool(rect and point and 0 <= point[0] - rect[0] < rect[2] and 0 <= point[1] - rect[1] < rect[3])


def pointed_at(found: list[Control], pointer: tuple[int, int] | None) -> Control | None:
    return next((each for each in reversed(found) if contains(each.rect, pointer)), None)


def focused(found: list[Control], opened: Record) -> Control | None:
    """The control with the focus or, if that has gone or scrolled away, the nearest one that shows.

    At first it is the first that is enabled or is about an item.
    """
    shown = [each for each in found if each.rect]
    if not opened["focus"]:
        return min(shown, key=lambda each: not (each.enabled or each.item != opened["item"]), default=None)
    element, cell = opened["focus"]
    return min(shown, key=lambda each: (abs(each.element - element), abs(each.cell - cell)), default=None)


def item_at_hand(focus: Control | None, screen: Record, opened: Record) -> str:
    in_grid = focus is not None and screen["elements"][focus.element]["type"] == "grid"
    return focus.item if focus and in_grid else opened["item"]
