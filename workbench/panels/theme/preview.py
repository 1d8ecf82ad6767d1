"""One of every widget, painted by the engine. They light up and press as they will in the game."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QSize
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.graphics.art import Memo
from engine.graphics.frame import Blits
from engine.interface.painter import Painter
from engine.interface.specimen import SIZE, specimen
from engine.interface.widgets import State, Widget, hit
from workbench.widgets import theme
from workbench.widgets.pictures import image_of

_MEADOW = 92, 130, 74
_STEPS = 20  # of scale to a whole, so that resizing paints few sizes
_NO_PALETTE = np.zeros((256, 4), np.uint8)


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._painter: Painter | None = None
        self._widgets: list[Widget] = []
        self._images = Memo(256)
        self._over, self._state = "", State.NONE

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(6))

    def show_theme(self, painter: Painter, text: str) -> None:
        self._painter, self._widgets = painter, specimen(text)
        self.update()

    def _scale(self) -> float:
        """Device pixels to a unit."""
        fitting = min(self.width() / SIZE[0], self.height() / SIZE[1]) * self.devicePixelRatio()
        return max(1, int(fitting * _STEPS)) / _STEPS

    def place_of(self, x: float, y: float) -> QPointF:
        """Where a point in units is shown."""
        zoom = self._scale() / self.devicePixelRatio()
        return QPointF(
            self.width() / 2 + (x - SIZE[0] / 2) * zoom, self.height() / 2 + (y - SIZE[1] / 2) * zoom
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        widgets = [
            replace(each, state=self._state) if each.id and each.id == self._over else each
            for each in self._widgets
        ]
        ratio = self.devicePixelRatio()
        corner = (self.place_of(0, 0) * ratio).toPoint()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(*_MEADOW))
            painter.scale(1 / ratio, 1 / ratio)
            for draw in self._painter.paint(widgets, self._scale()) if self._painter else ():
                if isinstance(draw, Blits):
                    painter.drawImage(
                        corner.x() + int(draw.x[0]), corner.y() + int(draw.y[0]), self._image(draw)
                    )

    def _image(self, draw: Blits) -> QImage:
        return self._images.get(draw.images, None, lambda: image_of(draw.images.pixels[0], _NO_PALETTE))

    def _point(self, over: str, state: State) -> None:
        if (over, state) != (self._over, self._state):
            self._over, self._state = over, state
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = (event.position() - self.place_of(0, 0)) * (self.devicePixelRatio() / self._scale())
        self._point(hit(self._widgets, at.x(), at.y()), State.PRESSED if event.buttons() else State.HOVER)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point("", State.NONE)
