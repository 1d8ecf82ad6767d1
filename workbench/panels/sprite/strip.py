"""A sprite's frames in a row, to select and to drag into another order."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame

from engine.core.data import Record
from workbench.model.sprites import attack_box
from workbench.widgets import theme
from workbench.widgets.art_view import glance_frame, paint_fitted
from workbench.widgets.pixel_panel import PixelPanel

_HINT = (
    "Click a frame to draw on it. Shift+click or Ctrl+click selects several. Drag to reorder. "
    "A sword marks an attack box, and a bolt effects."
)


class FrameStrip(QAbstractScrollArea):
    selected = Signal()
    clicked = Signal()
    dropped = Signal(int)
    """The number that the first of the selected frames should get."""

    def __init__(self, panel: PixelPanel) -> None:
        super().__init__()
        self.setAccessibleName("Frames")
        self._panel = panel
        self.current = 0
        self.selection = [0]
        self._anchor = 0
        self._pressed: int | None = None  # where, along the view
        self._gap: int | None = None  # where a drop would go
        self._pitch = theme.em(4.2)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFixedHeight(theme.em(5) + self.horizontalScrollBar().sizeHint().height())
        self.horizontalScrollBar().setSingleStep(self._pitch // 3)

    @property
    def count(self) -> int:
        return len(self._panel.data["frames"]) if self._panel.readable else 1

    def rect_of(self, number: int) -> QRect:
        left = number * self._pitch - self.horizontalScrollBar().value()
        return QRect(left + 4, 0, self._pitch - 4, self._pitch + theme.em(0.8))

    def select(self, numbers: Sequence[int], current: int | None = None) -> None:
        last = self.count - 1
        self.selection = sorted({max(0, min(number, last)) for number in numbers})
        self.current = self.selection[0] if current is None else max(0, min(current, last))
        if len(self.selection) == 1:
            self._anchor = self.current
        self._fit_scroll_bar()
        bar, cell = self.horizontalScrollBar(), self.rect_of(self.current)
        bar.setValue(bar.value() + min(cell.left() - 4, max(0, cell.right() + 4 - self.viewport().width())))
        self.viewport().update()
        self.selected.emit()

    def step(self, by: int) -> None:
        self.select([(self.current + by) % self.count])

    def refresh(self) -> None:
        if self.selection[-1] >= self.count:
            self.select(self.selection, self.current)
        self._fit_scroll_bar()
        self.viewport().update()

    def _fit_scroll_bar(self) -> None:
        width = self.viewport().width()
        self.horizontalScrollBar().setRange(0, max(0, self.count * self._pitch + 4 - width))
        self.horizontalScrollBar().setPageStep(width)

    def _along(self, x: float) -> float:
        """In frames."""
        return (x + self.horizontalScrollBar().value()) / self._pitch

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._panel.readable:
            return
        sprite, align = self._panel.data, Qt.AlignmentFlag
        with QPainter(self.viewport()) as painter:
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.85)
            painter.setFont(font)
            for number in range(int(self._along(0)), min(self.count, int(self._along(self.width())) + 1)):
                cell = self.rect_of(number)
                painter.setPen(QColor(theme.ACCENT if number == self.current else theme.LINE))
                painter.setBrush(QColor(theme.SELECTED if number in self.selection else theme.RAISED))
                painter.drawRect(cell.adjusted(0, 0, -1, -1))
                inner = cell.adjusted(3, 3, -3, -2)
                image = glance_frame(sprite, number, self._panel.project.palette)
                paint_fitted(painter, QRect(inner.x(), inner.y(), inner.width(), inner.width()), image)
                _paint_marks(painter, inner, sprite["frames"][number])
                painter.setPen(QColor(theme.TEXT))
                painter.drawText(inner, align.AlignLeft | align.AlignBottom, str(number))
                painter.setPen(QColor(theme.DIM))
                painter.drawText(
                    inner, align.AlignRight | align.AlignBottom, _short(sprite["frames"][number]["ms"])
                )
            if self._gap is not None:
                painter.fillRect(self.rect_of(self._gap).x() - 4, 0, 4, self.height(), QColor(theme.ACCENT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = int(self._along(event.position().x()))
        if number >= self.count:
            return
        if Qt.KeyboardModifier.ShiftModifier in event.modifiers():
            self.select(range(min(number, self._anchor), max(number, self._anchor) + 1), number)
        elif Qt.KeyboardModifier.ControlModifier in event.modifiers():
            numbers = sorted(set(self.selection) ^ {number}) or [number]
            self.select(numbers, number if number in numbers else None)
        else:
            self._pressed = round(event.position().x())
            self.select(self.selection if number in self.selection else [number], number)
        self.clicked.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = round(event.position().x())
        if self._pressed is None or (
            self._gap is None and abs(x - self._pressed) < QApplication.startDragDistance()
        ):
            return
        bar = self.horizontalScrollBar()
        bar.setValue(bar.value() + min(x, max(0, x - self.viewport().width())))
        self._gap = max(0, min(self.count, round(self._along(x))))
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gap, pressed, self._gap, self._pressed = self._gap, self._pressed, None, None
        if gap is not None:
            self.dropped.emit(gap - sum(number < gap for number in self.selection))
        elif pressed is not None:
            self.select([self.current])
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.step(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.key() == Qt.Key.Key_Escape:
            self._gap = self._pressed = None
            self.viewport().update()
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.horizontalScrollBar(), event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_scroll_bar()
        elif event.type() == QEvent.Type.Enter:
            self._panel.workspace.hinted.emit(_HINT)
        return super().viewportEvent(event)


def _paint_marks(painter: QPainter, area: QRect, frame: Record) -> None:
    side = theme.em(1)
    for has, left, icon, color in (
        (attack_box(frame), area.left(), "sword", theme.ERROR),
        (frame["do"], area.right() + 1 - side, "flash", theme.WARNING),
    ):
        if has:
            painter.fillRect(mark := QRect(left, area.top(), side, side), QColor(theme.WELL))
            theme.icon(icon, color).paint(painter, mark)


def _short(milliseconds: int) -> str:
    return f"{milliseconds}ms" if milliseconds < 1000 else f"{milliseconds / 1000:.3g}s"
