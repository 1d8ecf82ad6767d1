"""A palette as a grid of 16 by 16 colours to choose from."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from engine.core.data import Pixels
from workbench.widgets import theme
from workbench.widgets.pictures import checkerboard, color_of

SIDE = 16
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -SIDE, Qt.Key.Key_Down: SIDE}


class Swatches(QWidget):
    chosen = Signal(int)
    activated = Signal(int)
    """By a double click or Enter."""

    def __init__(self, colors: Callable[[], Pixels], current: int = 0, zero_is_clear: bool = True) -> None:
        super().__init__()
        self.setAccessibleName("Colours")
        self.colors = colors
        self.current = current
        self._zero_is_clear = zero_is_clear
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMinimumSize(SIDE * 8, SIDE * 8)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(SIDE), theme.em(SIDE))

    def heightForWidth(self, width: int) -> int:
        return width

    def set_current(self, index: int) -> None:
        self.current = index
        self.update()

    def rect_of(self, index: int) -> QRectF:
        side = min(self.width(), self.height()) // SIDE
        return QRectF(index % SIDE * side, index // SIDE * side, side, side)

    def index_at(self, point: QPointF) -> int:
        """The nearest colour, even to a point outside."""
        column, row = (
            max(0, min(SIDE - 1, int(axis // self.rect_of(0).width()))) for axis in (point.x(), point.y())
        )
        return row * SIDE + column

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = self.colors()
        with QPainter(self) as painter:
            for index in range(SIDE * SIDE):
                painter.fillRect(self.rect_of(index).adjusted(0, 0, -1, -1), color_of(colors, index))
            if self._zero_is_clear:
                corner = self.rect_of(0).adjusted(0, 0, -1, -1)
                painter.fillRect(corner, checkerboard())
                painter.setPen(QColor(theme.ERROR))
                painter.drawLine(corner.bottomLeft(), corner.topRight())
            self.paint_marks(painter)

    def paint_marks(self, painter: QPainter) -> None:
        for color, inset in (("white", 0.5), ("black", 2)):
            painter.setPen(QPen(QColor(color), 1.5))
            painter.drawRect(self.rect_of(self.current).adjusted(inset, inset, -inset - 1, -inset - 1))

    def _choose(self, index: int) -> None:
        self.set_current(index)
        self.chosen.emit(index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose(self.index_at(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.activated.emit(self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._choose((self.current + step) % (SIDE * SIDE))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit(self.current)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            index = self.index_at(QPointF(event.pos()))
            note = ", transparent in art" if index == 0 else ""
            QToolTip.showText(
                event.globalPos(), f"Colour {index}: {color_of(self.colors(), index).name()}{note}", self
            )
            return True
        return super().event(event)
