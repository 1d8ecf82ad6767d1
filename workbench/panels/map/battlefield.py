"""A map as a battle sees it: roads, and what a tower would reach from each slot."""

from collections.abc import Sequence
from math import dist

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from engine.content.kinds.towers import LEVEL
from engine.scenes.battle.ground import Point, objects_of
from workbench.model import coverage
from workbench.model.coverage import Road
from workbench.panels.map.editing import Editing
from workbench.panels.map.object_kinds import SLOT_RADIUS
from workbench.widgets import marks, theme
from workbench.widgets.canvas import line_pen

_ROAD, _VERGE = "#a08c68", "#3b3326"
_MOST_RINGS = 200
_ARROW_GAP = 5  # lines of text


class Battlefield:
    def __init__(self, editing: Editing) -> None:
        self._editing = editing
        self.shown = False
        self.reach: int = LEVEL["properties"]["range"]["default"]
        self.all_slots = False
        self._data: object = None
        self._roads: list[Road] = []

    @property
    def roads(self) -> list[Road]:
        if self._data is not self._editing.data:
            self._data, self._roads = self._editing.data, coverage.roads_of(self._editing.data)
        return self._roads

    @property
    def slots(self) -> dict[int, Point]:
        return {each["id"]: (each["x"], each["y"]) for each in objects_of(self._editing.data, "slot")}

    def covered_length(self, slots: Sequence[Point]) -> int:
        return round(coverage.length(coverage.covered(self.roads, slots, self.reach)))

    def summary(self) -> str:
        total, slots = round(coverage.length(coverage.legs(self.roads))), list(self.slots.values())
        if not total:
            return "Draw a path for the enemies to follow."
        if not objects_of(self._editing.data, "base"):
            return "Place the base that the enemies make for."
        return f"{self.covered_length(slots) / total:.0%} of {total:,} px of road is in range"

    def ringed(self, hovered: int) -> list[Point]:
        wanted = self._editing.selected | {hovered}
        return [at for key, at in self.slots.items() if self.all_slots or key in wanted][:_MOST_RINGS]

    def paint(self, painter: QPainter, slots: Sequence[Point], roads: bool = True) -> None:
        """What goes under the map's objects."""
        for color, more in ((_VERGE, 3), (_ROAD, 0)) if roads else ():
            for road in self.roads:
                points = [QPointF(*point) for point in road.points]
                marks.band(painter, points, marks.tinted(color, 170), road.width + more)
        if slots and self.all_slots:
            self._stroke(painter, list(coverage.legs(self.roads)), theme.ERROR, 0.6)
        self.paint_ranges(painter, slots)
        for road in self.roads:
            marks.line(painter, [QPointF(*point) for point in road.points[-2:]], theme.WARNING, dashed=True)
            marks.tag(
                painter, QPointF(*road.points[0]) - QPointF(0, road.width / 2), road.name, theme.WARNING
            )
        self._paint_arrows(painter)

    def _paint_arrows(self, painter: QPainter) -> None:
        gap = theme.em(_ARROW_GAP) / painter.transform().m11()
        for start, end in coverage.legs(self.roads):
            count = min(50, round(dist(start, end) / gap))
            for number in range(count):
                at = coverage.along(start, end, (number + 0.5) / count)
                marks.arrowhead(painter, QPointF(*at), QPointF(*end) - QPointF(*start), theme.WARNING)

    def _stroke(self, painter: QPainter, parts: Sequence[coverage.Stretch], color: str, width: float) -> None:
        pen = line_pen(color, theme.em(width))
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(pen)
        painter.drawLines([QLineF(*start, *end) for start, end in parts])

    def paint_ranges(self, painter: QPainter, slots: Sequence[Point]) -> None:
        """Rings, with the road inside them lit."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(line_pen(marks.tinted(theme.ACCENT, 200), 1.5))
        painter.setBrush(marks.tinted(theme.ACCENT, 18 if len(slots) > 1 else 40))
        for slot in slots:
            painter.drawEllipse(QPointF(*slot), self.reach, self.reach)
        self._stroke(painter, coverage.covered(self.roads, slots, self.reach), theme.GOOD, 0.7)
        painter.restore()

    def paint_lengths(self, painter: QPainter, slots: Sequence[Point]) -> None:
        for x, y in slots:
            reached = self.covered_length([(x, y)])
            at = QPointF(x - SLOT_RADIUS, y - SLOT_RADIUS)
            marks.tag(
                painter,
                at,
                f"{reached} px of road" if len(slots) == 1 else str(reached),
                theme.GOOD if reached else theme.ERROR,
            )
