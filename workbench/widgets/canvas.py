"""A view that zooms and pans, and hands the mouse to a tool. Pixels, tiles and screens all use it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, inf

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QActionGroup,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from engine.core.data import Record
from workbench.widgets import theme
from workbench.widgets.basics import action
from workbench.widgets.panel import EditCommand
from workbench.widgets.pictures import checkerboard

ZOOMS = (1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64)
"""Device pixels to one pixel of art."""
FINE_ZOOMS = sorted({*ZOOMS, 0.4, 0.625, 0.75, 0.875, 1.5})
"""For art that is worked on whole, to fit the view with."""
_NUDGES = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
_MODIFIER = Qt.KeyboardModifier
_FAR = 8  # steps of the pointer, with Shift


@dataclass(frozen=True)
class Pointer:
    """The mouse, in pixels of art."""

    x: float
    y: float
    right: bool = False  # the drag is with the right button
    shift: bool = False
    ctrl: bool = False

    def cell(self, size: tuple[int, int] = (1, 1)) -> tuple[int, int]:
        return floor(self.x / size[0]), floor(self.y / size[1])


class Tool:
    """It interprets the mouse, and brings its own name, icon, key, cursor and hint."""

    title = ""
    icon = ""
    key = ""
    hint = ""
    cursor = Qt.CursorShape.CrossCursor

    def press(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def double_click(self, pointer: Pointer) -> None:
        self.press(pointer)

    def cancel(self) -> None:
        """Esc, or another tool was chosen. Abandon a drag without a trace."""

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        """An arrow key, with Shift if `far`."""

    def perform(self, command: EditCommand) -> None: ...

    def paint(self, painter: QPainter, canvas: "Canvas") -> None:
        """Draw ghosts and handles, in pixels of art. `canvas.pointer` is where the mouse is."""


def line_pen(color: str | QColor, width: float = 1, dashed: bool = False) -> QPen:
    """A pen that keeps its width at any zoom."""
    pen = QPen(QColor(color), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    pen.setCosmetic(True)
    return pen


class Canvas(QWidget):
    """Subclasses give `content_size` and `paint_content`."""

    zooms: Sequence[float] = ZOOMS
    closest_fit: float = inf  # fitting never enlarges more than this

    view_changed = Signal()
    pointer_moved = Signal()
    tool_changed = Signal()
    hinted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.zoom: float = 1
        self.tool = Tool()
        self.pointer: Pointer | None = None
        self._origin = QPointF()  # of the art, in device pixels
        self._fitted = True  # until the designer zooms or pans, the art follows the size of the view
        self._center: QPointF | None = None  # to restore once the view has its size
        self._button = Qt.MouseButton.NoButton
        self._panning: QPointF | None = None
        self.keyed = False
        """Whether the arrow keys moved the pointer last, so that Enter is its button."""
        self._space = False
        self._wheel = 0.0
        self._tool_actions: dict[Tool, QAction] = {}
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(theme.em(6), theme.em(6))

    def content_size(self) -> QSize:
        raise NotImplementedError

    def content_rect(self) -> QRectF:
        """Art that does not start at 0, 0 gives this in place of its size."""
        return QRectF(QPointF(), self.content_size())

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        """Draw in pixels of art. `visible` is the part of the art that is in view."""
        raise NotImplementedError

    # Tools

    def tool_actions(self, owner: QWidget, tools: Sequence[Tool]) -> list[QAction]:
        """One action for each tool, of which one is checked at a time. The first tool is chosen."""
        group = QActionGroup(owner)
        for tool in tools:
            choose = lambda tool=tool: self.set_tool(tool)  # noqa: E731
            self._tool_actions[tool] = group.addAction(
                action(owner, tool.title, choose, tool.icon, tool.key, True)
            )
        self.set_tool(tools[0])
        return group.actions()

    def view_actions(self, owner: QWidget) -> list[QAction]:
        return [
            action(owner, "Zoom out", lambda: self.zoom_by(-1), "magnify-minus-outline", "Ctrl+-"),
            action(owner, "Zoom in", lambda: self.zoom_by(1), "magnify-plus-outline", ("Ctrl+=", "Ctrl++")),
            action(owner, "Fit in view", self.fit, "fit-to-screen-outline", "Ctrl+0"),
        ]

    def set_tool(self, tool: Tool) -> None:
        if tool is not self.tool:
            self._abandon()
            self.tool = tool
            self.setCursor(tool.cursor)
            if tool in self._tool_actions:
                self._tool_actions[tool].setChecked(True)
            self.hinted.emit(tool.hint)
            self.tool_changed.emit()

    def _abandon(self) -> None:
        self._button = Qt.MouseButton.NoButton
        self.tool.cancel()
        self.update()

    # The view

    @property
    def scale(self) -> float:
        """Widget pixels to one pixel of art. Divide by it for a handle that keeps its size."""
        return self.zoom / self.devicePixelRatioF()

    def perspective(self) -> QTransform:
        """How the art is seen, before it is zoomed and panned."""
        return QTransform()

    def _transform(self) -> QTransform:
        return self.perspective() * self._flat()

    def _flat(self) -> QTransform:
        """The art starts on a whole pixel of the device, though at 150% the widget may start half way in one."""
        ratio = self.devicePixelRatioF()
        corner = QPointF(self.mapTo(self.window(), QPoint())) * ratio
        origin = (QPointF((self._origin + corner).toPoint()) - corner) * (1 / ratio)
        return QTransform(self.scale, 0, 0, self.scale, origin.x(), origin.y())

    def to_widget(self, x: float, y: float) -> QPoint:
        point = self._transform().map(QPointF(x, y))
        return QPoint(floor(point.x()), floor(point.y()))

    def to_art(self, position: QPointF) -> QPointF:
        return self._transform().inverted()[0].map(position)

    def in_view(self) -> QRectF:
        return self._flat().inverted()[0].mapRect(QRectF(self.rect()))

    def fit(self) -> None:
        size, ratio, margin = self.content_rect(), self.devicePixelRatioF(), theme.em(1.5)
        room = min(
            (self.width() - margin) / max(size.width(), 1), (self.height() - margin) / max(size.height(), 1)
        )
        self.zoom = max(
            (zoom for zoom in self.zooms if zoom <= min(room, self.closest_fit) * ratio),
            default=self.zooms[0],
        )
        self.center_on(size.center().x(), size.center().y())
        self._fitted = True

    def center_on(self, x: float, y: float) -> None:
        self._place(QPointF(x, y), QRectF(self.rect()).center())

    def zoom_by(self, steps: int, about: QPointF | None = None) -> None:
        about = QRectF(self.rect()).center() if about is None else about
        anchor = self._flat().inverted()[0].map(about)
        now = bisect_left(self.zooms, self.zoom) if steps < 0 else bisect_right(self.zooms, self.zoom) - 1
        self.zoom = self.zooms[max(0, min(len(self.zooms) - 1, now + steps))]
        self._place(anchor, about)

    def _place(self, art: QPointF, position: QPointF) -> None:
        self._origin = position * self.devicePixelRatioF() - art * self.zoom
        self._pan(QPointF())

    def _pan(self, by: QPointF) -> None:
        """Some of the art always stays in view."""
        ratio, art = self.devicePixelRatioF(), self.content_rect()
        origin, keep = self._origin + by * ratio, theme.em(2) * ratio
        self._origin = QPointF(
            max(
                keep - art.right() * self.zoom,
                min(self.width() * ratio - keep - art.x() * self.zoom, origin.x()),
            ),
            max(
                keep - art.bottom() * self.zoom,
                min(self.height() * ratio - keep - art.y() * self.zoom, origin.y()),
            ),
        )
        self._fitted = False
        self.update()
        self.view_changed.emit()

    def content_resized(self) -> None:
        if self._fitted:
            self.fit()
        self.update()

    def view_state(self) -> Record:
        center = self._center or self.in_view().center()
        return {} if self._fitted else {"zoom": self.zoom, "x": center.x(), "y": center.y()}

    def restore_view(self, state: Record) -> None:
        if state.get("zoom") in self.zooms:
            self.zoom, self._center, self._fitted = state["zoom"], QPointF(state["x"], state["y"]), False

    # Events

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitted:
            self.fit()
        elif self._center is None and event.oldSize().isValid():
            growth = event.size() - event.oldSize()
            self._pan(QPointF(growth.width(), growth.height()) * 0.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._center is not None:
            center, self._center = self._center, None
            self.center_on(center.x(), center.y())
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.WELL))
            painter.setTransform(self._transform())
            painter.save()
            self.paint_content(painter, self.in_view() & self.content_rect())
            painter.restore()
            self.tool.paint(painter, self)
            if self.keyed and self.pointer:
                painter.resetTransform()
                for color, width in (("black", 4), ("white", 2)):
                    painter.setPen(line_pen(color, width))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawEllipse(self.to_widget(self.pointer.x, self.pointer.y), 4, 4)

    def paint_checkerboard(self, painter: QPainter, area: QRectF) -> None:
        painter.save()
        on_screen = painter.transform().mapRect(area)
        painter.setBrushOrigin(painter.transform().map(QPointF()))
        painter.resetTransform()
        painter.fillRect(on_screen, checkerboard())
        painter.restore()

    def paint_grid(self, painter: QPainter, visible: QRectF, cell: tuple[int, int], alpha: int = 36) -> None:
        """Lines between cells, unless they would crowd the art."""
        if min(cell) * self.scale >= 7:
            painter.setPen(line_pen(QColor(160, 170, 190, alpha)))
            for x in range(-int(-visible.left() // cell[0]) * cell[0], int(visible.right()) + 1, cell[0]):
                painter.drawLine(QPointF(x, visible.top()), QPointF(x, visible.bottom()))
            for y in range(-int(-visible.top() // cell[1]) * cell[1], int(visible.bottom()) + 1, cell[1]):
                painter.drawLine(QPointF(visible.left(), y), QPointF(visible.right(), y))

    def _track(self, event: QMouseEvent) -> Pointer:
        point, keys = self.to_art(event.position()), event.modifiers()
        right, self.keyed = self._button == Qt.MouseButton.RightButton, False
        x, y = round(point.x(), 6), round(point.y(), 6)  # or a pixel's first column could be 4.999…
        self.pointer = Pointer(
            x, y, right, _MODIFIER.ShiftModifier in keys, _MODIFIER.ControlModifier in keys
        )
        self.update()
        self.pointer_moved.emit()
        return self.pointer

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._button != Qt.MouseButton.NoButton:
            return
        self._button = event.button()
        if self._button == Qt.MouseButton.MiddleButton or self._space:
            self._panning = event.position()
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif event.type() == QEvent.Type.MouseButtonDblClick:
            self.tool.double_click(self._track(event))
        else:
            self.tool.press(self._track(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning is not None:
            self._pan(event.position() - self._panning)
            self._panning = event.position()
        elif self._button != Qt.MouseButton.NoButton:
            self.tool.drag(self._track(event))
        else:
            self._track(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._panning is not None:
            self._panning = None
            self.setCursor(self.tool.cursor)
        elif event.button() == self._button:
            self.tool.release(self._track(event))
        else:
            return
        self._button = Qt.MouseButton.NoButton

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _MODIFIER.ControlModifier in event.modifiers():
            self._zoom_gradually(event.angleDelta().y() / 120, event.position())
            return
        by = (
            QPointF(event.pixelDelta())
            if not event.pixelDelta().isNull()
            else QPointF(event.angleDelta()) * 0.5
        )
        self._pan(QPointF(by.y(), 0) if _MODIFIER.ShiftModifier in event.modifiers() and not by.x() else by)

    def _zoom_gradually(self, amount: float, about: QPointF) -> None:
        self._wheel += amount
        if steps := int(self._wheel):
            self._wheel -= steps
            self.zoom_by(steps, about)

    def stepped(self, at: QPointF, dx: int, dy: int) -> QPointF:
        """Where the pointer comes to by some steps of the arrow keys. Art with cells goes by them."""
        return at + QPointF(dx, dy) * (theme.em(0.5) / self.scale)

    def _steer(self, dx: int, dy: int) -> None:
        """It sets out from the mouse, or else from the middle of the view, which then follows it."""
        middle = QRectF(self.rect()).center()
        start = QPointF(self.pointer.x, self.pointer.y) if self.pointer else self.to_art(middle)
        at = self.stepped(start, dx, dy)
        if not self.rect().contains(place := self.to_widget(at.x(), at.y())):
            self._pan(middle - QPointF(place))
        if self.rect().contains(self.to_widget(at.x(), at.y())):
            self.pointer, self.keyed = Pointer(at.x(), at.y()), True
            if self._button != Qt.MouseButton.NoButton:
                self.tool.drag(self.pointer)
            self.hinted.emit("The arrow keys move the pointer. Enter clicks, and drags while it is held.")
            self.pointer_moved.emit()

    def _let_go(self) -> None:
        if self.keyed and self.pointer and self._button != Qt.MouseButton.NoButton:
            self._button = Qt.MouseButton.NoButton
            self.tool.release(self.pointer)
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = Qt.Key(event.key()), event.modifiers()
        idle = self._button == Qt.MouseButton.NoButton
        steers = _MODIFIER.ControlModifier in held or type(self.tool).nudge is Tool.nudge
        if key == Qt.Key.Key_Space:
            self._space = True
        elif key == Qt.Key.Key_Escape:
            self._abandon()
        elif key in _NUDGES and (steers if idle else self.keyed):
            self._steer(*(step * (_FAR if _MODIFIER.ShiftModifier in held else 1) for step in _NUDGES[key]))
            self.update()
        elif key in _NUDGES and idle:
            self.tool.nudge(*_NUDGES[key], _MODIFIER.ShiftModifier in held)
            self.update()
        elif key in _ENTER and self.keyed and self.pointer:
            if idle and not event.isAutoRepeat():
                self._button = Qt.MouseButton.LeftButton
                self.tool.press(self.pointer)
                self.update()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space = False
        elif event.key() in _ENTER and not event.isAutoRepeat():
            self._let_go()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self._zoom_gradually(event.value() * 4, event.position())
            return True
        if kind == QEvent.Type.Enter:
            self.hinted.emit(self.tool.hint)
        elif kind == QEvent.Type.Leave and not self.keyed:
            self.pointer = None
            self.update()
            self.pointer_moved.emit()
        elif kind == QEvent.Type.FocusOut:
            self._space = False
            self._let_go()
        elif (
            kind in (QEvent.Type.Hide, QEvent.Type.WindowBlocked) and self._button != Qt.MouseButton.NoButton
        ):
            # The release will go elsewhere, so the drag ends here, keeping what it has done.
            if self._panning is None and self.pointer:
                self.tool.release(self.pointer)
            self._button, self._panning = Qt.MouseButton.NoButton, None
        return super().event(event)
