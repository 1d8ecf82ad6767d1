"""The map as the game shows it, drawn into a picture that is only patched from then on.

An edit draws again the rectangle that it changed, and a pan the strips that come into view. So the cost of
either, and the memory, depend on the view and not on the map.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion, QTransform

from workbench.panels.map.editing import Editing
from workbench.widgets import theme
from workbench.widgets.canvas import line_pen
from workbench.widgets.map_painter import MapPainter

_DOTS_BELOW = 2.5  # device pixels to a cell, under which an actor is a dot
_MARGIN = 2  # device pixels round a patch, for rounding and for those dots
_MOST_PATCHES = 32
Marks = Callable[[QPainter, QRectF], None]


def _no_marks(painter: QPainter, area: QRectF) -> None: ...


class Scenery:
    def __init__(self, editing: Editing, floor: Marks = _no_marks, finish: Marks = _no_marks) -> None:
        """`floor` draws over the ground of each part that is drawn, and `finish` over all of it."""
        self._editing, self._floor, self._finish = editing, floor, finish
        self._pixmap = QPixmap()
        self._view = QTransform()
        self._stale = QRegion()
        editing.damaged.connect(self.damage)

    def damage(self, area: QRectF | None = None) -> None:
        if area is None:
            self._stale = QRegion(self._pixmap.rect())
            return
        patch = self._view.mapRect(area).toAlignedRect().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        self._stale += patch & self._pixmap.rect()
        if self._stale.rectCount() > _MOST_PATCHES:
            self._stale = QRegion(self._stale.boundingRect())

    def release(self) -> None:
        """Give back the picture's memory while it is not showing."""
        self._pixmap = QPixmap()

    def picture(self, size: QSize, zoom: float, origin: QPoint) -> QPixmap:
        """All in device pixels. `origin` is where the map's corner goes."""
        shift = origin - QPoint(round(self._view.dx()), round(self._view.dy()))
        if size != self._pixmap.size() or zoom != self._view.m11():
            self._pixmap = QPixmap(size)
            self.damage()
        elif not shift.isNull():
            whole = self._pixmap.rect()
            self._pixmap.scroll(shift.x(), shift.y(), whole)
            self._stale = (
                self._stale.translated(shift) + (QRegion(whole) - QRegion(whole.translated(shift)))
            ) & whole
        self._view = QTransform(zoom, 0, 0, zoom, origin.x(), origin.y())
        stale, self._stale = self._stale, QRegion()
        for patch in stale:  # type: ignore[attr-defined]
            with QPainter(self._pixmap) as painter:
                self._paint(painter, patch)
        return self._pixmap

    def _paint(self, painter: QPainter, patch: QRect) -> None:
        editing = self._editing
        painter.fillRect(patch, QColor(theme.WELL))
        painter.setClipRect(patch)
        painter.setTransform(self._view)
        around = self._view.inverted()[0].mapRect(
            QRectF(patch.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN))
        )
        area = around & editing.bounds
        # What stands on an isometric map may rise any way out of it.
        drawing = MapPainter(
            painter, editing.art, editing.data, around if editing.projection.isometric else area
        )
        drawing.layers(
            partial(self._paint_actors, painter, drawing, around), partial(self._floor, painter, area)
        )
        if not area.isEmpty():
            self._finish(painter, area)

    def _paint_actors(self, painter: QPainter, drawing: MapPainter, area: QRectF, number: int) -> None:
        editing, index = self._editing, self._editing.objects
        shown = index.within(area) & index.is_actor & (index.layers == number)
        if not shown.any():
            return
        if max(editing.cell) * self._view.m11() < _DOTS_BELOW:
            middles = (index.boxes[shown, :2] + index.boxes[shown, 2:]) // 2
            painter.setPen(line_pen(theme.TEXT, 2))
            painter.drawPoints([QPoint(x, y) for x, y in middles.tolist()])
        else:
            drawing.actors(editing.layers[number], index.where(shown))
