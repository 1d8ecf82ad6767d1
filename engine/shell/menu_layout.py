"""Where the menu and its rows are, for drawing it and for finding what is under the mouse."""

from typing import NamedTuple

from engine.shell.menu import RANGE_STEP, Menu


class Metrics(NamedTuple):
    """The sizes of one look of the menu."""

    row: int
    head: int
    foot: int
    pad: int
    widest: int
    figure: int  # the room for a range's number
    margin: int  # above and below together

    def room_for(self, height: int) -> int:
        """How many rows fit."""
        return max(1, (height - self.head - self.foot - self.margin) // self.row)


class Place(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    metrics: Metrics

    @classmethod
    def of(cls, menu: Menu, metrics: Metrics, width: int, height: int) -> "Place":
        across = min(width - 8, metrics.widest * 3 // 2 if menu.page().wide else metrics.widest)
        down = metrics.head + round(menu.rows * metrics.row) + metrics.foot
        return cls((width - across) // 2, (height - down) // 2, across, down, metrics)

    @property
    def right(self) -> int:
        return self.x + self.width - self.metrics.pad

    @property
    def track(self) -> tuple[int, int]:
        """Where a range starts, and its length."""
        length = self.width * 3 // 10
        return self.right - self.metrics.figure - length, length

    @property
    def cycle(self) -> int:
        """Where a cycle's left arrow is."""
        return self.right - self.width * 2 // 5

    def row_at(self, x: int, y: int) -> int | None:
        top, bottom = self.y + self.metrics.head, self.y + self.height - self.metrics.foot
        return (
            (y - top) // self.metrics.row if self.x <= x < self.x + self.width and top <= y < bottom else None
        )

    def in_title(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.metrics.head

    def on_track(self, x: int) -> bool:
        return x >= self.track[0] - self.metrics.row // 3

    def on_left_arrow(self, x: int) -> bool:
        return abs(x - self.cycle - self.metrics.row // 3) < self.metrics.row

    def percent_at(self, x: int) -> int:
        start, length = self.track
        return round((x - start) * 100 / length / RANGE_STEP) * RANGE_STEP
