"""The map in a view that zooms and pans, with the marks that only a designer sees."""

from itertools import pairwise, product
from math import floor
from typing import Literal, TypeAlias

import numpy as np
from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QTransform

from engine.core.data import Record
from engine.core.projection import Projection
from engine.scenes.arcade.camera import Camera, confined
from engine.scenes.arcade.units import PIXEL
from workbench.panels.map.battlefield import Battlefield
from workbench.panels.map.editing import Editing
from workbench.panels.map.object_edits import position
from workbench.panels.map.object_kinds import Point, rect_of
from workbench.panels.map.relief import Relief
from workbench.panels.map.scenery import Scenery
from workbench.panels.map.walks import Walks
from workbench.widgets import marks, theme
from workbench.widgets.canvas import FINE_ZOOMS, ZOOMS, Canvas, line_pen
from workbench.widgets.map_painter import MapPainter

Overlay: TypeAlias = Literal["grid", "walls", "screen"]
LINK_COLOR = theme.ERROR
_WORKING_SCALE = 2
_BUILT = 0.4  # the opacity of marks over what the 3D picture shows already
_NAMES_FROM = 10  # widget pixels to a cell
_MOST_MARKS = 200  # with more in view, plain boxes stand for them


def camera(middle: int, screen: int, size: int) -> int:
    return confined(middle - screen // 2, screen, 0, size)


class MapCanvas(Canvas):
    confirmed = Signal()
    """Enter was pressed."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.setAccessibleName("Map")
        self.editing = editing
        self.overlays: set[Overlay] = set()
        self.battlefield = Battlefield(editing)
        self.walks = Walks(editing, self)
        self.relief = Relief(editing, self)
        self.relief.easel.drawn.connect(self.update)
        self._opened = False
        self._scenery = Scenery(editing, self._paint_grid, self._paint_walls)
        editing.damaged.connect(self._on_damage)
        editing.selection_changed.connect(self.update)
        editing.brush_changed.connect(self.update)

    def _on_damage(self, area: QRectF | None) -> None:
        if area is None:
            self.content_resized()
        self.update()

    @property
    def reach(self) -> float:
        """How near, in pixels of art, a click must be to a line or a handle."""
        return theme.em(0.4) / self.scale

    def center_of(self, column: int, row: int) -> QPoint:
        """Where a cell is in the widget."""
        return self.to_widget(*np.mean(self.editing.projection.outline(column, row), axis=0).tolist())

    def stepped(self, at: QPointF, dx: int, dy: int) -> QPointF:
        column, row = (projection := self.editing.projection).cell_at(at.x(), at.y())
        return QPointF(*np.mean(projection.outline(column + dx, row + dy), axis=0).tolist())

    def bring_into_view(self, area: QRectF) -> None:
        if not self.in_view().intersects(area.adjusted(0, 0, 1, 1)):
            self.center_on(area.center().x(), area.center().y())

    def show_overlay(self, overlay: Overlay, shown: bool) -> None:
        if shown != (overlay in self.overlays):
            self.overlays ^= {overlay}
            self._scenery.damage()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._opened:
            self._opened = True
            self._come_closer()
        super().paintEvent(event)

    def _come_closer(self) -> None:
        """A map that only fits when it is too small to work on opens where the game starts instead."""
        if not self._fitted or not self.editing.project.game or self.battlefield.shown:
            return
        if self.editing.projection.isometric and self.editing.cell[0] * self.scale >= 3 * _NAMES_FROM:
            return
        screen, size, ratio = self.first_screen(), self.content_size(), self.devicePixelRatioF()
        room = min(self.width() / screen.width(), self.height() / screen.height(), _WORKING_SCALE)
        if (zoom := max(1, floor(room * ratio))) > self.zoom and zoom in ZOOMS:
            self.zoom = zoom
            width, height = round(self.width() / self.scale), round(self.height() / self.scale)
            x, y = screen.center().toPoint().x(), screen.center().toPoint().y()
            self.center_on(
                camera(x, width, size.width()) + width / 2, camera(y, height, size.height()) + height / 2
            )

    def content_size(self) -> QSize:
        return self.editing.bounds.size().toSize()

    def content_rect(self) -> QRectF:
        return self.editing.extent

    def perspective(self) -> QTransform:
        return self.relief.perspective if self.relief.shown else QTransform()

    def _paint_relief(self, painter: QPainter) -> None:
        """Building a land is too slow to follow a drag, so meanwhile the roads are drawn over the old one."""
        bounds, view, ringed = self.editing.bounds, painter.transform(), self.ringed()
        if self._button == Qt.MouseButton.NoButton:
            self.relief.follow((bounds.size() * self.zoom).toSize())
        painter.setTransform(self._flat())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(bounds, self.relief.easel.image)
        painter.setTransform(view)
        marks.frames(painter, [bounds], theme.LINE)
        self.battlefield.paint(painter, ringed, roads=not self.relief.is_current)
        self._paint_objects(painter)
        self.battlefield.paint_lengths(painter, ringed)

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        if self.relief.shown:
            self._paint_relief(painter)
            return
        ratio, view = self.devicePixelRatioF(), painter.transform()
        origin = QPointF(view.dx(), view.dy()) * ratio
        picture = self._scenery.picture(self.size() * ratio, self.zoom, origin.toPoint())
        painter.resetTransform()
        painter.scale(1 / ratio, 1 / ratio)
        painter.drawPixmap(origin - QPointF(origin.toPoint()), picture)
        painter.setTransform(view)
        marks.frames(painter, [self.editing.extent], theme.LINE)
        self.walks.paint(painter)
        ringed = self.ringed()
        if self.battlefield.shown:
            self.battlefield.paint(painter, ringed)
        elif (
            "screen" in self.overlays and self.editing.project.game and not self.editing.projection.isometric
        ):
            self._paint_first_screen(painter)
        self._paint_objects(painter)
        self.battlefield.paint_lengths(painter, ringed)

    def ringed(self) -> list[Point]:
        """The slots whose range shows."""
        if not self.battlefield.shown:
            return []
        objects, at = self.editing.objects, self.pointer
        slot = at and objects.at(QPointF(at.x, at.y), self.reach, lambda each: each["type"] == "slot")
        return self.battlefield.ringed(slot["id"] if slot else 0)

    def show_battlefield(self, shown: bool) -> None:
        """A battlefield is worked on whole, so it has more zooms to fit the view with."""
        self.battlefield.shown = shown
        self.zooms = FINE_ZOOMS if shown else ZOOMS
        self.update()

    def _paint_walls(self, painter: QPainter, area: QRectF) -> None:
        if "walls" in self.overlays:
            MapPainter(painter, self.editing.art, self.editing.data, area).walls()

    def _paint_grid(self, painter: QPainter, area: QRectF) -> None:
        projection, shown = self.editing.projection, "grid" in self.overlays
        if area.isEmpty() or not shown:
            return
        if not (projection.isometric or projection.stagger):
            self.paint_grid(painter, area, self.editing.cell, 56)
            return
        rows, columns = projection.span(area.left(), area.top(), area.right(), area.bottom())
        if min(self.editing.cell) * self.scale >= (16 if projection.stagger else 7):
            lines = _grid_lines(projection, rows, columns)
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for color, width in ((QColor(0, 0, 0, 28), 3), (QColor(255, 255, 255, 64), 1)):  # on any floor
                painter.setPen(line_pen(color, width))
                painter.drawLines(lines)
            painter.restore()

    def first_screen(self) -> QRectF:
        """What the game shows of the map when it starts. With no player there, one comes in at an entrance."""
        editing, game, places = self.editing, self.editing.project.game, self.editing.objects.places
        if editing.projection.isometric:
            spot = next((each for each in places if each["type"] == "spot"), None)
            screen = QRectF(0, 0, game["width"], game["height"])
            screen.moveCenter(QPointF(*editing.position(spot)) if spot else editing.bounds.center())
            return screen
        watched = editing.objects.players or [each for each in places if each["type"] == "entrance"][:1]
        x, y = (sum(each[axis] for each in watched) * PIXEL // max(len(watched), 1) for axis in "xy")
        lens = Camera()
        lens.follow(game, editing.data, [each for each in places if each["type"] == "area"], (x, y), (x, y))
        left, top = ((lens.corner[1] + PIXEL // 2) // PIXEL).tolist()
        return QRectF(left, top, game["width"], game["height"])

    def _paint_first_screen(self, painter: QPainter) -> None:
        """With the room that it keeps for a HUD, and its dead zone."""
        screen, settings = self.first_screen(), self.editing.data["camera"]
        followed = screen.adjusted(0, min(settings["top"], screen.height()), 0, 0)
        dead = QRectF(0, 0, settings["dead_width"], settings["dead_height"])
        dead.moveCenter(followed.center())
        painter.fillRect(QRectF(screen.topLeft(), followed.topRight()), marks.tinted(theme.TEXT, 40))
        marks.frames(painter, [] if dead.isNull() else [dead], theme.DIM, dashed=True)
        marks.frames(painter, [screen], theme.TEXT, dashed=True)

    def _paint_objects(self, painter: QPainter) -> None:
        index, margin = self.editing.objects, theme.em(12) / self.scale
        seen = self.editing.bounds if self.relief.shown else self.in_view()
        near = index.within(seen.adjusted(-margin, -margin, margin, margin))
        marked = near & ~index.is_actor & ~index.is_prop
        if marked.sum() > _MOST_MARKS:
            marks.frames(painter, [rect_of(box) for box in index.boxes[marked].tolist()], theme.GOOD)
        else:
            named = max(self.editing.cell) * self.scale >= _NAMES_FROM * (
                1 + self.editing.projection.isometric
            )
            for each in index.where(marked):
                painter.setOpacity(_BUILT if self.relief.shown and self.relief.is_current else 1)
                is_road = self.battlefield.shown and each["type"] == "path"  # it is named where it starts
                index.kinds[each["type"]].paint(painter, each, named and not is_road)
        painter.setOpacity(1)
        linked = [each for each in index.followers if near[index.rows[each["id"]]]]
        for each in linked if len(linked) <= _MOST_MARKS else ():
            self._paint_link(painter, each)
        links = [(e["id"], to) for e, to in index.links if near[index.rows[e["id"]]] or near[index.rows[to]]]
        for link in links[:_MOST_MARKS]:
            start, end = index.between(*link)
            marks.arrow(painter, start, end, LINK_COLOR)
            marks.dot(painter, start, LINK_COLOR, 0.16)
        special = index.boxes[near & index.is_special].tolist()
        for _, top, right, _ in special if len(special) <= _MOST_MARKS else ():
            marks.badge(painter, QPointF(right, top), theme.WARNING)
        rows = [row for key in self.editing.selected if near[row := index.rows[key]]]
        handles = (
            index.kinds[(each := index.records[rows[0]])["type"]].handles(each) if len(rows) == 1 else []
        )
        if len(rows) <= _MOST_MARKS:
            for each in (index.records[row] for row in rows):
                if "column" in each or not handles:
                    index.kinds[each["type"]].paint_outline(
                        painter, each, index.box(each["id"]), theme.ACCENT, True
                    )
            for handle in handles:
                marks.dot(painter, QPointF(handle.x, handle.y), theme.TEXT, 0.18 if handle.minor else 0.28)
        else:
            marks.frames(painter, [index.around(self.editing.selected)], theme.ACCENT, bold=True)

    def _paint_link(self, painter: QPainter, actor: Record) -> None:
        index = self.editing.objects
        if (path := index.get(actor["path"])) and path["type"] == "path":
            start, end = rect_of(index.box(actor["id"])).center(), QPointF(*position(path))
            marks.line(painter, [start, end], theme.WARNING, dashed=True)
            marks.dot(painter, start, theme.WARNING, 0.18)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.keyed:
            self.confirmed.emit()
            self.update()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._scenery.release()


def _grid_lines(projection: Projection, rows: slice, columns: slice) -> list[QLineF]:
    if projection.stagger:  # three sides of each cell, since its neighbours draw the rest
        cells = product(range(columns.start, columns.stop), range(rows.start, rows.stop))
        return [QLineF(*a, *b) for cell in cells for a, b in pairwise(projection.outline(*cell)[:4])]
    lines = [((c, 0), (c, projection.rows)) for c in range(columns.start, columns.stop + 1)]
    lines += [((0, r), (projection.columns, r)) for r in range(rows.start, rows.stop + 1)]
    return [QLineF(*projection.point(*a), *projection.point(*b)) for a, b in lines]
