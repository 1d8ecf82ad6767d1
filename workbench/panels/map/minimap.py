"""The whole map, small, with the part that the canvas shows."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.scenery import Scenery
from workbench.widgets import marks, theme
from workbench.widgets.basics import tip


class Minimap(QWidget):
    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__()
        self._canvas, self._editing = canvas, canvas.editing
        self._scenery = Scenery(self._editing)
        self.setMinimumHeight(theme.em(3))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip("The whole map. Click or drag to move the view."))
        self._editing.damaged.connect(self._on_damage)
        canvas.view_changed.connect(self.update)

    def _on_damage(self, area: QRectF | None) -> None:
        self.update()

    def _placing(self) -> tuple[float, QPoint]:
        """The zoom, and the map's corner, in device pixels."""
        bounds, room = self._editing.extent, QRectF(self.rect()).size() * self.devicePixelRatioF()
        zoom = 0.94 * min(room.width() / bounds.width(), room.height() / bounds.height())
        spare = (room - bounds.size() * zoom) * 0.5
        return zoom, (QPointF(spare.width(), spare.height()) - bounds.topLeft() * zoom).toPoint()

    def transform(self) -> QTransform:
        """From pixels of art to the widget's."""
        (zoom, corner), ratio = self._placing(), self.devicePixelRatioF()
        return QTransform(zoom / ratio, 0, 0, zoom / ratio, corner.x() / ratio, corner.y() / ratio)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self._scenery.picture(self.size() * self.devicePixelRatioF(), *self._placing())
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), picture)
            painter.setTransform(self.transform())
            marks.frames(painter, [self._editing.extent], theme.LINE)
            marks.frames(painter, [self._canvas.in_view() & self._editing.extent], theme.ACCENT, bold=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.transform().inverted()[0].map(event.position())
        self._canvas.center_on(*self._editing.inside(at.x(), at.y()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
