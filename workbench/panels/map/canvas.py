"""The map in a view that zooms and pans, with the marks that only a designer sees."""

from math import floor
from typing import Literal, TypeAlias

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPaintEvent

from engine.core.data import Record
from engine.scenes.arcade.camera import Camera, confined
from engine.scenes.arcade.units import PIXEL
from workbench.panels.map.battlefield import Battlefield
from workbench.panels.map.editing import Editing
from workbench.panels.map.object_edits import position
from workbench.panels.map.object_kinds import KINDS, Point, rect_of
from workbench.panels.map.scenery import Scenery
from workbench.widgets import marks, theme
from workbench.widgets.canvas import ZOOMS, Canvas
from workbench.widgets.map_painter import MapPainter

Overlay: TypeAlias = Literal["grid", "walls", "screen"]
LINK_COLOR = theme.ERROR
_WORKING_SCALE = 2
_BATTLE_ZOOMS = sorted({*ZOOMS, 0.4, 0.625, 0.75, 0.875, 1.5})
_NAMES_FROM = 10  # widget pixels to a cell
_MOST_MARKS = 200  # with more in view, plain boxes stand for them


def camera(middle: int, screen: int, size: int) -> int:
    return confined(middle - screen // 2, screen, 0, size)


class MapCanvas(Canvas):
    confirmed = Signal()
    """Enter was pressed."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing
        self.overlays: set[Overlay] = set()
        self.battlefield = Battlefield(editing)
        self._opened = False
        self._scenery = Scenery(editing, self._paint_overlays)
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
        width, height = self.editing.cell
        return self.to_widget((column + 0.5) * width, (row + 0.5) * height)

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

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        ratio, view = self.devicePixelRatioF(), painter.transform()
        origin = QPointF(view.dx(), view.dy()) * ratio
        picture = self._scenery.picture(self.size() * ratio, self.zoom, origin.toPoint())
        painter.resetTransform()
        painter.scale(1 / ratio, 1 / ratio)
        painter.drawPixmap(0, 0, picture)
        painter.setTransform(view)
        marks.frames(painter, [self.editing.bounds], theme.LINE)
        ringed = self.ringed()
        if self.battlefield.shown:
            self.battlefield.paint(painter, ringed)
        elif "screen" in self.overlays and self.editing.project.game:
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
        self.zooms = _BATTLE_ZOOMS if shown else ZOOMS
        self.update()

    def _paint_overlays(self, painter: QPainter, area: QRectF) -> None:
        if "walls" in self.overlays:
            MapPainter(painter, self.editing.art, self.editing.data, area).walls()
        if "grid" in self.overlays:
            self.paint_grid(painter, area, self.editing.cell, 56)

    def first_screen(self) -> QRectF:
        """What the game shows of the map when it starts. With no player there, one comes in at an entrance."""
        editing, game, places = self.editing, self.editing.project.game, self.editing.objects.places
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
        near = index.within(self.in_view().adjusted(-margin, -margin, margin, margin))
        marked = near & ~index.is_actor
        if marked.sum() > _MOST_MARKS:
            marks.frames(painter, [rect_of(box) for box in index.boxes[marked].tolist()], theme.GOOD)
        else:
            named = max(self.editing.cell) * self.scale >= _NAMES_FROM
            for each in index.where(marked):
                is_road = self.battlefield.shown and each["type"] == "path"  # it is named where it starts
                KINDS[each["type"]].paint(painter, each, named and not is_road)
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
        if len(rows) == 1 and KINDS[(each := index.records[rows[0]])["type"]].handles(each):
            for handle in KINDS[each["type"]].handles(each):
                marks.dot(painter, QPointF(handle.x, handle.y), theme.TEXT, 0.18 if handle.minor else 0.28)
        elif len(rows) <= _MOST_MARKS:
            marks.frames(
                painter, [rect_of(box) for box in index.boxes[rows].tolist()], theme.ACCENT, bold=True
            )
        else:
            marks.frames(painter, [index.around(self.editing.selected)], theme.ACCENT, bold=True)

    def _paint_link(self, painter: QPainter, actor: Record) -> None:
        index = self.editing.objects
        if (path := index.get(actor["path"])) and path["type"] == "path":
            start, end = rect_of(index.box(actor["id"])).center(), QPointF(*position(path))
            marks.line(painter, [start, end], theme.WARNING, dashed=True)
            marks.dot(painter, start, theme.WARNING, 0.18)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirmed.emit()
            self.update()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._scenery.release()
