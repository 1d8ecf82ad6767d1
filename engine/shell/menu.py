"""A menu of stacked pages: where the player is in it, and how far each movement has come."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.shell.bindings import Slot

RANGE_STEP = 5
CAPTURE_SECONDS = 5
_OPENING, _SLIDING = 0.16, 0.18  # seconds
_EASE = 22  # the bar and the panel's height close this much of the gap in a second, exponentially


@dataclass(frozen=True)
class Item:
    """`act` takes a step of 1 or -1, or for a range, the new value. Text comes first, and cannot be chosen."""

    kind: Literal["button", "page", "choice", "toggle", "cycle", "range", "key", "text"]
    label: str
    act: Callable[[int], object]
    value: str | int = ""
    slot: Slot | None = None
    obstacle: str = ""  # why it cannot be used


class Page(NamedTuple):
    title: str
    items: list[Item]
    wide: bool = False


@dataclass
class Level:
    page: Callable[[], Page]  # made afresh each time, so it follows the language and live edits
    cursor: int = 0
    top: int = 0  # the first row in view


class Menu:
    def __init__(self) -> None:
        self.is_open = False
        self.stack: list[Level] = []  # it outlasts closing, for as long as that is seen
        self.capturing: Slot | None = None
        self.capture_left = 0.0
        self.shown = 0.0  # from 0 to 1
        self.leaving: Level | None = None
        self.slide = 0.0  # where the page is: 1 is off to the right, and -1 to the left
        self.bar = self.rows = 0.0  # in rows
        self.room = 1  # how many rows the screen has room for

    @property
    def level(self) -> Level:
        return self.stack[-1]

    def page(self) -> Page:
        page, level = self.level.page(), self.level
        first = sum(each.kind == "text" for each in page.items)
        level.cursor = min(max(first, level.cursor), len(page.items) - 1)
        top = max(level.cursor - self.room + 1, min(level.top, level.cursor))
        level.top = max(0, min(top, len(page.items) - self.room))
        return page

    @property
    def item(self) -> Item:
        return self.page().items[self.level.cursor]

    def open(self, page: Callable[[], Page]) -> None:
        self.is_open, self.stack, self.leaving, self.slide = True, [Level(page)], None, 0.0
        self.bar, self.rows = 0.0, min(len(page().items), self.room)

    def close(self) -> None:
        self.is_open, self.capturing = False, None

    def push(self, page: Callable[[], Page]) -> None:
        self.leaving, self.slide = self.level, 1.0
        self.stack.append(Level(page))

    def back(self) -> None:
        if len(self.stack) == 1:
            self.close()
        else:
            self.leaving, self.slide = self.stack.pop(), -1.0

    def capture(self, slot: Slot) -> None:
        self.capturing, self.capture_left = slot, CAPTURE_SECONDS

    def move(self, step: int, wrap: bool = True) -> None:
        count, wanted = len(self.page().items), self.level.cursor + step
        self.level.cursor = wanted % count if wrap else max(0, min(wanted, count - 1))

    def adjust(self, step: int) -> None:
        if not (item := self.item).obstacle:
            if item.kind == "range":
                item.act(int(item.value) + step * RANGE_STEP)
            elif item.kind in ("toggle", "cycle"):
                item.act(step)

    def choose(self) -> None:
        if not (item := self.item).obstacle and item.kind != "range":
            item.act(1)

    def advance(self, seconds: float) -> None:
        self.shown = max(0, min(self.shown + (seconds if self.is_open else -seconds) / _OPENING, 1))
        if not self.is_open:
            return
        self.slide = math.copysign(max(0, abs(self.slide) - seconds / _SLIDING), self.slide)
        rows, share = min(len(self.page().items), self.room), 1 - math.exp(-_EASE * seconds)
        self.rows += (rows - self.rows) * share
        self.bar += (self.level.cursor - self.level.top - self.bar) * share
        self.capture_left -= seconds
        if self.capture_left <= 0:
            self.capturing = None
