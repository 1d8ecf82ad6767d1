"""Where waves and their bars are in the wave view."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication

from engine.scenes.battle.waves import Group
from workbench.panels.battle.editing import Editing
from workbench.panels.battle.plans import Bar, end_of
from workbench.widgets import theme
from workbench.widgets.time_axis import TimeAxis


class Placed(NamedTuple):
    wave: int
    lane: int
    group: Group

    @property
    def bar(self) -> Bar | None:
        """None if it is inherited."""
        return None if self.group.source else Bar(self.wave, self.group.number)


def words_of(group: Group) -> str:
    return f"{group.count} × {group.enemy or '?'}"


class Sheet(TimeAxis):
    """Each wave is a row of lanes. A bar takes the first lane in which it and its words fit."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(theme.em(9), theme.em(0.6))
        self.editing = editing
        self.ruler, self.lane, self.pad = theme.em(1.7), theme.em(1.55), theme.em(0.2)
        self.figures = 0  # the width of the forecast's columns, at the right
        self.rows: list[list[Placed]] = []
        self._tops = [0]
        metrics = QFontMetrics(QApplication.font())
        # Given the method itself, `cache` would read its docstring, which takes PySide 30 ms to make.
        self._advance: Callable[[str], int] = cache(lambda text: metrics.horizontalAdvance(text))

    @property
    def right(self) -> int:
        """Where the time axis ends."""
        return self.width - self.figures

    @property
    def depth(self) -> int:
        return self._tops[-1]

    @property
    def grid(self) -> int:
        return max(10, self.round_times().step // 10)

    def lay_out(self) -> None:
        self.rows, heights = [], []
        for number, wave in enumerate(self.editing.attack.waves):
            ends: list[float] = []
            row = []
            for group in wave.groups:
                start = group.at * self.scale
                lane = next((n for n, end in enumerate(ends) if end <= start), len(ends))
                width = self._width(group.over) + self.pad
                ends[lane : lane + 1] = [
                    start + width + (0 if self.holds_words(group) else self.room_for(group))
                ]
                row.append(Placed(number, lane, group))
            self.rows.append(row)
            heights.append(max(2, len(ends)) * self.lane + 2 * self.pad)
        self._tops = [0, *accumulate(heights)]

    def _width(self, over: int) -> float:
        return max(over * self.scale, self.lane)

    def room_for(self, group: Group) -> int:
        """What its words take."""
        return self._advance(words_of(group)) + (self.lane if group.source else 2 * self.pad)

    def holds_words(self, group: Group) -> bool:
        """If not, they stand after it."""
        return self._width(group.over) >= self.lane + self.room_for(group)

    def y_of(self, wave: int) -> int:
        """Its top. After the last wave is the row that adds one."""
        return self.ruler + self._tops[wave] - self.top

    def row_at(self, y: float) -> int:
        """The nearest wave."""
        return max(0, min(bisect_right(self._tops, y - self.y_of(0)) - 1, len(self.rows) - 1))

    def wave_at(self, y: float) -> int | None:
        return self.row_at(y) if self.ruler <= y < self.y_of(len(self.rows)) else None

    def lane_at(self, wave: int, y: float) -> int:
        lanes = (self._tops[wave + 1] - self._tops[wave]) // self.lane
        return max(0, min(int(y - self.y_of(wave) - self.pad) // self.lane, lanes - 1))

    def waves_between(self, top: float, bottom: float) -> range:
        return range(self.row_at(top), min(self.row_at(bottom) + 1, len(self.rows)))

    def rect_of(self, placed: Placed) -> QRectF:
        top = self.y_of(placed.wave) + self.pad + placed.lane * self.lane
        return QRectF(self.x_of(placed.group.at), top + 1, self._width(placed.group.over), self.lane - 2)

    def add_button(self) -> QRectF:
        return QRectF(0, self.y_of(len(self.rows)), self.header, self.lane + 2 * self.pad)

    def placed_in(self, box: QRectF) -> Iterator[Placed]:
        for wave in self.waves_between(box.top(), box.bottom()):
            yield from (each for each in self.rows[wave] if self.rect_of(each).intersects(box))

    def placed_at(self, point: QPointF) -> Placed | None:
        if point.y() < self.ruler or not self.header <= point.x() < self.right:
            return None
        return next(self.placed_in(QRectF(point.x() - 2, point.y(), 4, 0.1)), None)

    def side_at(self, placed: Placed, x: float) -> int | None:
        """The end that can be stretched there: 0 for the start, 1 for the end."""
        rect = self.rect_of(placed)
        grip = min(self.reach, rect.width() / 4)
        return 1 if x >= rect.right() - grip else 0 if x <= rect.left() + grip else None

    def pause_of(self, wave: int) -> int:
        return self.editing.attack.waves[wave].pause or int(self.editing.data["pause"])

    def next_at(self, wave: int) -> int:
        """When the wave after it starts, in its own time."""
        return end_of(self.editing.attack.waves[wave]) + self.pause_of(wave)

    def marks(self, without: frozenset[Bar]) -> list[int]:
        """The times that pull a drag: the ends of the bars in view."""
        seen = self.placed_in(QRectF(0, 0, self.width, self.height))
        groups = [each.group for each in seen if each.bar not in without]
        return sorted({0, *(each.at for each in groups), *(each.at + each.over for each in groups)})

    def snapped(self, time: int, marks: list[int], flip: bool) -> int:
        return max(0, self.pulled(time, marks, self.grid) if self.editing.snapping != flip else time)
