"""The palette's colours, to select a range of and to drag into another order."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QSizePolicy

from engine.core.data import Pixels, Record
from workbench.model.palettes import SIZE, order_after
from workbench.widgets import theme
from workbench.widgets.pictures import color_of
from workbench.widgets.swatches import SIDE, Swatches

_HINT = "Drag or Shift+click to select a range. Drag the selected colours to move them; art keeps its look."


class PaletteGrid(Swatches):
    dropped = Signal(int)
    """The index that the first of the selected colours should get."""
    hinted = Signal(str)

    def __init__(self, colors: Callable[[], Pixels], current: int) -> None:
        super().__init__(self._arranged, current, zero_is_clear=False)
        self._colors, self._anchor = colors, current
        self._selecting = False
        self._grip: int | None = None  # the colour by which the selection is being dragged
        self._target: int | None = None
        self.cycles: Sequence[Record] = ()
        self.used: set[int] = set()
        self.setSizePolicy(QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding))
        self.setMouseTracking(True)

    @property
    def span(self) -> range:
        return range(min(self._anchor, self.current), max(self._anchor, self.current) + 1)

    def select(self, anchor: int, current: int) -> None:
        self._anchor = anchor
        self.set_current(current)
        self.chosen.emit(current)

    def _choose(self, index: int) -> None:
        self.select(self._anchor if self._selecting else index, index)

    def _order(self) -> list[int]:
        """During a drag the colours are shown as a drop would leave them."""
        return order_after(self.span, self.span.start if self._target is None else self._target)

    def _arranged(self) -> Pixels:
        return self._colors()[self._order()]

    def _corner(self) -> QPointF:
        return QPointF((self.width() - super().rect_of(0).width() * SIDE) // 2, 0)

    def rect_of(self, index: int) -> QRectF:
        return super().rect_of(index).translated(self._corner())

    def index_at(self, point: QPointF) -> int:
        return super().index_at(point - self._corner())

    def paint_marks(self, painter: QPainter) -> None:
        colors, order, outline = self._arranged(), self._order(), QPainterPath()
        cycling = {index for cycle in self.cycles for index in range(cycle["first"], cycle["last"] + 1)}
        starts = {cycle["first"] for cycle in self.cycles}
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, index in enumerate(order):
            cell, color = self.rect_of(place), color_of(colors, place)
            ink, unit = QColor("black" if color.toHsl().lightness() > 110 else "white"), cell.width() / 10
            painter.setPen(QPen(ink, 1.5))
            if index == 0:
                painter.drawLine(cell.bottomLeft() + QPointF(2, -3), cell.topRight() + QPointF(-3, 2))
            if index in cycling:
                y, left = cell.bottom() - unit * 2, cell.left() + unit * 3 * (index in starts)
                painter.drawLine(QPointF(left, y), QPointF(cell.right(), y))
            if index in self.used:
                painter.fillRect(
                    QRectF(cell.x() + unit * 1.5, cell.y() + unit * 1.5, unit * 1.3, unit * 1.3), ink
                )
            if index in self.span:
                outline.addRect(cell.translated(-0.5, -0.5))
        for name, width in ((theme.WELL, 5), ("white", 2)):
            painter.setPen(QPen(QColor(name), width))
            painter.drawPath(outline.simplified())
        if len(self.span) > 1:
            painter.setPen(QPen(QColor(theme.ACCENT), 2))
            painter.drawRect(self.rect_of(order.index(self.current)).adjusted(3, 3, -4, -4))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.index_at(event.position())
        self._selecting = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
        if self._movable(index) and not self._selecting:
            self._grip = index
        else:
            self._choose(index)
            self._selecting = True

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _movable(self, index: int) -> bool:
        return index in self.span and 0 not in self.span

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index, span = self.index_at(event.position()), self.span
        if self._grip is not None:
            if index != self._grip or self._target is not None:
                self._target = max(1, min(SIZE - len(span), span.start + index - self._grip))
                self.update()
        elif self._selecting and index != self.current:
            self._choose(index)
        hand = Qt.CursorShape.OpenHandCursor if self._grip is None else Qt.CursorShape.ClosedHandCursor
        holding = self._grip is not None or (self._movable(index) and not self._selecting)
        self.setCursor(hand if holding else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, target = self._grip, self._target
        self._end_drag()
        if target is not None and target != self.span.start:
            self.dropped.emit(target)
        elif target is None and grip is not None:
            self._choose(grip)

    def _end_drag(self) -> None:
        self._grip, self._target, self._selecting = None, None, False
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._end_drag()
        self._selecting = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
        super().keyPressEvent(event)
        self._selecting = False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter:
            self.hinted.emit(_HINT)
        return super().event(event)
