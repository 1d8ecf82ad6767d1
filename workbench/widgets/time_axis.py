"""Rows along a time axis: where a moment is, what a drag snaps to, and the view that scrolls and zooms."""

from bisect import bisect_left
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from workbench.widgets import theme

SCALES = 0.0001, 4.0
_STEPS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000, 300_000, 600_000, 3_600_000)


def clock(time: int, exact: bool = True) -> str:
    """Such as 1:02.500, or if not `exact`, 1:02.5."""
    text = f"{time // 60_000}:{time // 1000 % 60:02}.{time % 1000:03}"
    return text if exact else text.rstrip("0").rstrip(".")


class TimeAxis:
    def __init__(self, header: int, margin: int) -> None:
        """`header` is the width of the rows' titles, and `margin` the room between them and time 0."""
        self.header, self.margin, self.reach = header, margin, theme.em(0.45)
        self.width = self.height = self.left = self.top = 0
        self.scale = 0.2  # pixels to a millisecond

    def x_of(self, time: float) -> float:
        return self.header + self.margin + time * self.scale - self.left

    def time_at(self, x: float) -> int:
        return round((x - self.x_of(0)) / self.scale)

    def round_times(self) -> range:
        """Those in view, far enough apart to be labelled."""
        step = next((each for each in _STEPS if each * self.scale >= 4 * theme.em()), _STEPS[-1])
        return range(max(0, self.time_at(self.header) // step * step), self.time_at(self.width) + 1, step)

    def pulled(self, time: int, marks: list[int], grid: int) -> int:
        """To one of the sorted marks if it is close on the screen, or else to the grid."""
        place = bisect_left(marks, time)
        near = min(marks[max(0, place - 1) : place + 1], key=lambda mark: abs(mark - time))
        return near if abs(near - time) * self.scale <= self.reach else round(time / grid) * grid


class TimeView(QAbstractScrollArea):
    def __init__(self, axis: TimeAxis) -> None:
        super().__init__()
        self._axis = axis
        self.fitted = True  # until the designer zooms, all the time there is stays in view
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setMouseTracking(True)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setSingleStep(theme.em(1.5))

    def lay_out(self) -> None:
        """Place the rows and set the scroll bars' ranges, for the view's size and scale."""
        raise NotImplementedError

    def redraw(self) -> None:
        self.viewport().update()

    def span(self, end: int, room: int) -> None:
        """Let the view reach a time, in `room` pixels."""
        axis, across = self._axis, self.horizontalScrollBar()
        if self.fitted:
            axis.scale = max(SCALES[0], min((room - 3 * axis.margin) / end, SCALES[1]))
        across.setRange(0, 0 if self.fitted else max(0, round(end * axis.scale - room / 2)))
        across.setPageStep(room)

    def fit(self) -> None:
        self.fitted = True
        self.lay_out()

    def zoom_about(self, steps: float, x: float) -> None:
        axis = self._axis
        time = (x - axis.x_of(0)) / axis.scale
        self.fitted, axis.scale = False, max(SCALES[0], min(axis.scale * 1.4**steps, SCALES[1]))
        self.lay_out()
        self.horizontalScrollBar().setValue(round(axis.left + axis.x_of(time) - x))

    def scroll_by(self, across: float, down: float) -> None:
        for bar, by in ((self.horizontalScrollBar(), across), (self.verticalScrollBar(), down)):
            bar.setValue(bar.value() + round(by))

    def restore_scroll(self, left: int, top: int) -> None:
        """Once the view has its size."""
        QTimer.singleShot(0, self, lambda: self.scroll_by(left - self._axis.left, top - self._axis.top))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._axis.left, self._axis.top = self.horizontalScrollBar().value(), self.verticalScrollBar().value()
        self.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if Qt.KeyboardModifier.ControlModifier in event.modifiers():
            self.zoom_about(event.angleDelta().y() / 120, max(event.position().x(), self._axis.header))
        elif Qt.KeyboardModifier.ShiftModifier in event.modifiers():
            self.scroll_by(-event.angleDelta().y() - event.angleDelta().x(), 0)
        else:
            super().wheelEvent(event)


class _Held(Protocol):
    start: QPointF
    moved: bool


_Drag = TypeVar("_Drag", bound=_Held)


class DragView(TimeView, Generic[_Drag]):
    """One in which a moving mouse pans, carries a drag on, or else hovers."""

    def __init__(self, axis: TimeAxis) -> None:
        super().__init__(axis)
        self._drag: _Drag | None = None
        self._mouse, self._flip, self._panning = QPointF(), False, False

    def _drag_on(self) -> None:
        raise NotImplementedError

    def _hover(self, event: QMouseEvent) -> None:
        raise NotImplementedError

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, point = self._mouse, event.position()
        self._mouse, self._flip = point, Qt.KeyboardModifier.ControlModifier in event.modifiers()
        if self._panning:
            self.scroll_by(before.x() - point.x(), before.y() - point.y())
        elif drag := self._drag:
            drag.moved |= (point - drag.start).manhattanLength() >= QApplication.startDragDistance() / 2
            self._drag_on()
        else:
            self._hover(event)
