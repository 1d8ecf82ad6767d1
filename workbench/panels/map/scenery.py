"""The map as the game shows it, drawn into a picture that is only patched from then on.

An edit draws again the rectangle that it changed, and a pan the strips that come into view. So the cost of
either, and the memory, depend on the view and not on the map.
"""

from collections.abc import Callable, Iterator
from math import ceil, floor

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap, QRegion, QTransform

from engine.core.data import Cells, Record
from engine.scenes.arcade.walls import layer_collision
from workbench.panels.map.editing import Editing
from workbench.widgets import theme
from workbench.widgets.canvas import line_pen
from workbench.widgets.pictures import color_of

_DOTS_BELOW = 2.5  # device pixels to a cell, under which an actor is a dot
_MARGIN = 2  # device pixels round a patch, for rounding and for those dots
_MOST_PATCHES = 32


class Scenery:
    def __init__(
        self, editing: Editing, finish: Callable[[QPainter, QRectF], None] = lambda painter, area: None
    ) -> None:
        """`finish` draws over each part that is drawn."""
        self._editing, self._finish = editing, finish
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
        painter.fillRect(area, color_of(editing.project.palette, editing.data["background"]))
        for number, layer in enumerate(editing.layers):
            if layer["visible"] and layer["type"] == "objects":
                self._paint_actors(painter, around, number)
            elif layer["visible"] and not area.isEmpty():
                {"tiles": self._paint_tiles, "image": self._paint_picture}[layer["type"]](
                    painter, area, layer
                )
        if not area.isEmpty():
            self._finish(painter, area)

    def _cells(self, area: QRectF, layer: Record) -> Iterator[tuple[QRectF, Cells]]:
        """The tiles in an area, if there are any, and where they go. Cells under a pixel in size are sampled."""
        width, height = self._editing.cell
        step = max(1, floor(1 / (max(width, height) * self._view.m11())))
        left, top = floor(area.left() / width / step) * step, floor(area.top() / height / step) * step
        cells = layer["tiles"][
            top : ceil(area.bottom() / height) : step, left : ceil(area.right() / width) : step
        ]
        if cells.any():
            rows, columns = cells.shape
            yield QRectF(left * width, top * height, columns * step * width, rows * step * height), cells

    def _paint_tiles(self, painter: QPainter, area: QRectF, layer: Record) -> None:
        if tileset := self._editing.project.data("tileset", layer["tileset"]):
            # A tile set of the wrong size is squeezed into the cells, so it needs no more detail than they do.
            zoom = self._view.m11() * min(1, self._editing.cell[0] / tileset["tile_width"])
            for place, cells in self._cells(area, layer):
                painter.drawImage(place, self._editing.art.tiles(tileset, cells, zoom))

    def paint_walls(self, painter: QPainter, area: QRectF) -> None:
        """Those of hidden layers too, since they count in the game."""
        editing = self._editing
        for layer in (each for each in editing.layers if each["type"] == "tiles"):
            for place, cells in self._cells(area, layer):
                walls = layer_collision(layer, editing.project.data("tileset", layer["tileset"]), cells)
                if walls.any():
                    painter.drawImage(
                        place, editing.art.walls(walls, self._view.m11() * editing.cell[0] / 16)
                    )

    def _paint_picture(self, painter: QPainter, area: QRectF, layer: Record) -> None:
        image = self._editing.art.picture(layer["sprite"])
        if image.isNull():
            return
        x, width = (
            (area.x(), area.width()) if layer["repeat"] in ("x", "both") else (layer["x"], image.width())
        )
        y, height = (
            (area.y(), area.height()) if layer["repeat"] in ("y", "both") else (layer["y"], image.height())
        )
        brush = QBrush(image)
        brush.setTransform(QTransform.fromTranslate(layer["x"], layer["y"]))
        painter.fillRect(QRectF(x, y, width, height) & area, brush)

    def _paint_actors(self, painter: QPainter, area: QRectF, number: int) -> None:
        editing, index = self._editing, self._editing.objects
        shown = index.within(area) & index.is_actor & (index.layers == number)
        if not shown.any():
            return
        if max(editing.cell) * self._view.m11() < _DOTS_BELOW:
            middles = (index.boxes[shown, :2] + index.boxes[shown, 2:]) // 2
            painter.setPen(line_pen(theme.TEXT, 2))
            painter.drawPoints([QPoint(x, y) for x, y in middles.tolist()])
            return
        for each, (x, y) in zip(index.where(shown), index.boxes[shown, :2].tolist(), strict=True):
            painter.drawImage(QPointF(x, y), editing.art.look(each["actor"], each["facing"]).image)
