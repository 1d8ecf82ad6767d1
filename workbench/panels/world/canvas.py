"""A world's maps as pictures, with marks where they join and arrows for their doors."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.data import Record
from workbench.panels.world import ways
from workbench.panels.world.atlas import Atlas
from workbench.widgets import marks, theme
from workbench.widgets.arrange import around, span
from workbench.widgets.canvas import Canvas

_NAMED_FROM = 3  # lines of text that a room is wide


@dataclass(frozen=True)
class Seam:
    """A stretch of an edge that two rooms share."""

    line: QLineF
    walkable: bool


@dataclass(frozen=True)
class Arrow:
    start: QPointF
    end: QPointF | None  # None if the map is not in this world
    map: str


class WorldCanvas(Canvas):
    def __init__(self, atlas: Atlas) -> None:
        super().__init__()
        self.setAccessibleName("World")
        self.atlas = atlas
        self.rooms: list[Record] = []
        self.boxes: list[QRect] = []
        self._overlapping: list[int] = []
        self.shows_doors = True

    def show_rooms(self, rooms: list[Record]) -> None:
        self.rooms, self.boxes = rooms, [self.atlas.box(room) for room in rooms]
        starts, ends = (
            np.array([[span(box, 0), span(box, 1)] for box in self.boxes])
            .reshape(-1, 2, 2)
            .transpose(2, 0, 1)
        )
        before = (starts[:, None] < ends).all(axis=2)
        self._overlapping = np.flatnonzero((before & before.T).sum(axis=1) > 1).tolist()
        self.update()

    def content_rect(self) -> QRectF:
        whole = QRectF(around(self.boxes)) if self.boxes else QRectF(0, 0, 640, 400)
        margin = max(whole.width(), whole.height()) / 40
        return whole.adjusted(-margin, -margin, margin, margin)

    def _placed(self, area: QRectF | None = None) -> list[tuple[str, QRect]]:
        """The rooms whose maps are there, everywhere or in an area."""
        return [
            (room["map"], box)
            for room, box in zip(self.rooms, self.boxes, strict=True)
            if (area is None or area.intersects(QRectF(box))) and self.atlas.level(room["map"])
        ]

    def seams(self, area: QRectF | None = None) -> Iterator[Seam]:
        placed = self._placed(area)
        for axis in (0, 1):
            starting: dict[int, list[tuple[str, QRect]]] = {}
            for name, box in placed:
                starting.setdefault(span(box, axis)[0], []).append((name, box))
            for name, box in placed:
                for other in starting.get(span(box, axis)[1], ()):
                    yield from self._seams_between((name, box), other, axis)

    def _seams_between(
        self, first: tuple[str, QRect], second: tuple[str, QRect], axis: int
    ) -> Iterator[Seam]:
        (a, a_end), (b, b_end) = span(first[1], 1 - axis), span(second[1], 1 - axis)
        low, high, edge = max(a, b), min(a_end, b_end), span(first[1], axis)[1]
        if low < high:
            free = self.atlas.open_edge(first[0], axis, True)[low - a : high - a]
            free = free & self.atlas.open_edge(second[0], axis, False)[low - b : high - b]
            for walkable in (False, True):
                for run in ways.runs(free == walkable):
                    ends = (QPointF(low + end, edge) if axis else QPointF(edge, low + end) for end in run)
                    yield Seam(QLineF(*ends), walkable)

    def arrows(self) -> Iterator[Arrow]:
        """What has no place of its own is in the middle of its map."""

        def point(box: QRect, at: tuple[int, int] | None) -> QPointF:
            return QPointF(box.x() + at[0], box.y() + at[1]) if at else QRectF(box).center()

        boxes = dict(self._placed())
        for name, box in boxes.items():
            for door in self.atlas.doors(name):
                there = boxes.get(door.map)
                end = point(there, self.atlas.entrance(door.map, door.entrance)) if there else None
                yield Arrow(point(box, door.at), end, door.map)

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        shown = [
            pair
            for pair in zip(self.rooms, map(QRectF, self.boxes), strict=True)
            if visible.intersects(pair[1])
        ]
        for room, box in shown:
            if self.atlas.level(room["map"]):
                painter.drawImage(box, self.atlas.picture(room["map"], self.zoom))
            else:
                painter.fillRect(box, QColor(theme.RAISED))
        marks.frames(painter, [box for _, box in shown], theme.DISABLED)
        for number in self._overlapping:
            painter.fillRect(QRectF(self.boxes[number]), marks.tinted(theme.ERROR, 90))
        for room, box in shown:
            if box.width() * self.scale >= theme.em(_NAMED_FROM):
                there = self.atlas.level(room["map"])
                name, color = (
                    (room["map"], theme.TEXT) if there else (f"{room['map']} (missing)", theme.ERROR)
                )
                marks.tag(painter, box.topLeft(), name, color, above=False)

    def paint_ways(self, painter: QPainter) -> None:
        """They go over the selection's outline, which runs along the same edges."""
        for seam in self.seams(self.in_view()):
            self._paint_seam(painter, seam)
        for arrow in self.arrows() if self.shows_doors else ():
            self._paint_arrow(painter, arrow)

    def _paint_seam(self, painter: QPainter, seam: Seam) -> None:
        line = seam.line
        if not seam.walkable:
            marks.line(painter, [line.p1(), line.p2()], theme.DIM, dashed=True, width=1)
            return
        marks.line(painter, [line.p1(), line.p2()], theme.GOOD, width=3)
        way = QPointF(line.dy(), line.dx()) * (theme.em(0.75) / self.scale / line.length())
        for each in (way, -way):
            marks.arrowhead(painter, line.center() + each, each, theme.GOOD)

    def _paint_arrow(self, painter: QPainter, arrow: Arrow) -> None:
        if arrow.end is None:
            marks.tag(painter, arrow.start, f"to {arrow.map}", theme.WARNING)
        else:
            marks.arrow(painter, arrow.start, arrow.end, theme.WARNING)
        marks.dot(painter, arrow.start, theme.WARNING, 0.2)
