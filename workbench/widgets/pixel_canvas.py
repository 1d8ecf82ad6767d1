"""A canvas that shows pixels."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engine.content.sprite_layers import merged
from engine.core.data import Pixels
from workbench.widgets import theme
from workbench.widgets.canvas import Canvas, line_pen
from workbench.widgets.pictures import image_of

Overlay = Callable[[QPainter, QRectF], None]


class PixelCanvas(Canvas):
    def __init__(self, layers: Callable[[], Sequence[Pixels]], palette: Callable[[], Pixels]) -> None:
        """`layers` gives pictures of one size, from the back to the front."""
        super().__init__()
        self.setAccessibleName("Pixels")
        self._layers, self._palette = layers, palette
        self.under: list[Overlay] = []
        self.over: list[Overlay] = []

    def content_size(self) -> QSize:
        layers = self._layers()
        return QSize(layers[0].shape[1], layers[0].shape[0]) if layers else QSize()

    def stepped(self, at: QPointF, dx: int, dy: int) -> QPointF:
        return QPointF(at.x() // 1 + dx + 0.5, at.y() // 1 + dy + 0.5)

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        if not (layers := self._layers()):
            return
        self.paint_checkerboard(painter, visible)
        self._paint_each(self.under, painter, visible)
        self.paint_pixels(painter, visible, *layers)
        painter.setPen(line_pen(theme.LINE))
        painter.drawRect(QRectF(QPointF(), self.content_size()))
        self._paint_each(self.over, painter, visible)

    def _paint_each(self, overlays: list[Overlay], painter: QPainter, visible: QRectF) -> None:
        for overlay in overlays:
            painter.save()
            overlay(painter, visible)
            painter.restore()

    def paint_pixels(self, painter: QPainter, visible: QRectF, *layers: Pixels) -> None:
        """Only the pixels that the screen shows are turned to colour, so large art draws as fast as small."""
        box, step = visible.toAlignedRect(), ceil(1 / self.zoom)
        left, top = box.x() // step * step, box.y() // step * step
        part = merged([each[top : box.bottom() + 1 : step, left : box.right() + 1 : step] for each in layers])
        area = QRectF(left, top, part.shape[1] * step, part.shape[0] * step)
        painter.drawImage(area, image_of(part, self._palette()))
