"""Where rows, times and keys are in the track view."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from engine.content.kinds.timeline import LANES
from engine.core.data import Record
from workbench.panels.timeline.editing import Editing
from workbench.panels.timeline.plans import Key, Lane, span_of
from workbench.panels.timeline.waves import lasts
from workbench.widgets import theme
from workbench.widgets.time_axis import TimeAxis

_BARS = ("timeline", "sound", "music", "map", "text")


class Order(NamedTuple):
    """A lane's keys by time."""

    keys: list[Record]
    times: list[int]
    places: list[int]


class Sheet(TimeAxis):
    def __init__(self, editing: Editing) -> None:
        super().__init__(theme.em(10.5), theme.em(1.2))
        self.editing, self.row_height = editing, theme.em(1.5)
        self.band, self.ruler = theme.em(0.8), theme.em(2.1)  # the loop's band is the top of the ruler
        self.empty_lanes = True
        self.rows: list[Lane] = []
        self.row_of: dict[Lane, int] = {}
        self._orders: dict[Lane, Order] = {}
        self._laid: tuple[object, bool] = None, True

    def lay_out(self) -> None:
        tracks = self.editing.data["tracks"]
        if self._laid[0] is not tracks or self._laid[1] != self.empty_lanes:
            self._laid = tracks, self.empty_lanes
            self.rows = [
                (number, lane)
                for number, track in enumerate(tracks)
                for lane in LANES[track["type"]]
                if self.empty_lanes or lane == "keys" or track[lane]
            ]
            self.row_of = {lane: row for row, lane in enumerate(self.rows)}

    def y_of(self, row: int) -> int:
        """Its top."""
        return self.ruler + row * self.row_height - self.top

    def row_at(self, y: float) -> int:
        return int((y - self.y_of(0)) // self.row_height)

    def lane_at(self, y: float) -> Lane | None:
        row = self.row_at(y)
        return self.rows[row] if y >= self.ruler and 0 <= row < len(self.rows) else None

    def rows_between(self, top: float, bottom: float) -> range:
        return range(max(0, self.row_at(top)), min(len(self.rows), self.row_at(bottom) + 1))

    def order(self, lane: Lane) -> Order:
        keys = self.editing.data["tracks"][lane[0]][lane[1]]
        if lane not in self._orders or self._orders[lane].keys is not keys:
            pairs = sorted((key["at"], place) for place, key in enumerate(keys))
            self._orders[lane] = Order(keys, [at for at, _ in pairs], [place for _, place in pairs])
        return self._orders[lane]

    def between(self, lane: Lane, left: float, right: float) -> range:
        """The ranks, in a lane's order, of the keys from one x to another."""
        times, zero = self.order(lane).times, self.x_of(0)
        return range(
            bisect_left(times, (left - zero) / self.scale), bisect_right(times, (right - zero) / self.scale)
        )

    def bar_end(self, lane: Lane, rank: int) -> int | None:
        """When what a key starts is over, if it is the kind that lasts."""
        editing, (keys, times, places) = self.editing, self.order(lane)
        kind, key = editing.data["tracks"][lane[0]]["type"], keys[places[rank]]
        if lane[1] != "keys" or kind not in _BARS or not key[kind]:
            return None
        end: int = times[rank + 1] if rank + 1 < len(times) else max(editing.data["length"], key["at"])
        own = None
        if kind == "timeline":
            own = (editing.project.data(kind, key[kind]) or {"length": 0})["length"]
        elif kind in ("sound", "music"):
            audio = editing.project.builder.compiled(kind, key[kind])
            own = lasts(audio) if audio else 0
        return end if own is None else min(end, key["at"] + own)

    def key_at(self, point: QPointF) -> Key | None:
        """The nearest key, a selected one first, or else the sound or timeline whose bar is there."""
        if not (lane := self.lane_at(point.y())) or point.x() < self.header:
            return None
        order, time = self.order(lane), self.time_at(point.x())
        near = self.between(lane, point.x() - self.reach, point.x() + self.reach)
        if near:
            rank = min(
                near,
                key=lambda n: (abs(order.times[n] - time), (*lane, order.places[n]) not in self.editing.keys),
            )
            return Key(*lane, order.places[rank])
        barred = self.editing.data["tracks"][lane[0]]["type"] in ("timeline", "sound")
        if barred and near.start and time < (self.bar_end(lane, near.start - 1) or 0):
            return Key(*lane, order.places[near.start - 1])
        return None

    def keys_in(self, box: QRectF) -> set[Key]:
        half = self.row_height / 2 - self.reach
        lanes = [self.rows[row] for row in self.rows_between(box.top() + half, box.bottom() - half)]
        return {
            Key(*lane, self.order(lane).places[rank])
            for lane in lanes
            for rank in self.between(lane, box.left(), box.right())
        }

    def grips(self) -> list[QRectF]:
        """The two ends to stretch the selection by, if it lasts any time."""
        keys = self.editing.keys
        first, last = span_of(self.editing.data, keys)
        if first == last:
            return []
        rows = [self.row_of[lane] for lane in {key[:2] for key in keys}]
        top, bottom = self.y_of(min(rows)) + 2, self.y_of(max(rows) + 1) - 2
        starts = self.x_of(first) - 2 * self.reach - 1, self.x_of(last) + self.reach + 1
        return [QRectF(x, top, self.reach, bottom - top) for x in starts]

    def marks(self, without: set[Key], playhead: bool = True) -> list[int]:
        """The times that pull a drag: the keys in view, the playhead and both ends."""
        times = {0, self.editing.data["length"], *[self.editing.time] * playhead}
        for row in self.rows_between(self.ruler, self.height):
            order = self.order(lane := self.rows[row])
            ranks = self.between(lane, self.header, self.width)
            times.update(order.times[n] for n in ranks if (*lane, order.places[n]) not in without)
        return sorted(times)

    def snapped(self, time: int, marks: list[int], flip: bool) -> int:
        """To a mark that is close on the screen, or else to the grid. `flip` turns snapping on if it is off."""
        if self.editing.snapping != flip:
            time = self.pulled(time, marks, self.editing.grid)
        return max(0, time)
