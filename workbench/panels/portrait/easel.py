"""A portrait on a checkerboard, large and at its true size. Dragging moves the camera or the light."""

from collections.abc import Callable
from math import sqrt

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from engine.content.pictures.portraits import Sitting
from engine.core.data import Pixels
from engine.models.render import Camera
from workbench.widgets import marks, theme
from workbench.widgets.pictures import checkerboard, image_of
from workbench.widgets.refiner import Refiner

_ROUGH, _FINEST = 224, 768


class Easel(QWidget):
    began = Signal(str)
    """What is dragged: "camera", "light" or "place"."""
    dragged = Signal(float, float)
    """How far from where it began, in pictures."""
    ended = Signal(bool)
    """Whether it is kept."""
    zoomed = Signal(float)

    def __init__(self, subject: Callable[[], Sitting | Pixels | None]) -> None:
        super().__init__()
        self.setAccessibleName("Portrait")
        self.tool, self._subject = "camera", subject
        self._from: QPointF | None = None
        self._lighting = False
        self.refiner = Refiner(self, self._plan)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setMinimumSize(theme.em(12), theme.em(10))

    def _plan(self, fine: bool) -> Callable[[], tuple[QImage, QImage]]:
        subject, side = self._subject(), min(round(self.frame().width() * self.devicePixelRatio()), _FINEST)

        def draw() -> tuple[QImage, QImage]:
            if not isinstance(subject, Sitting):
                return (QImage(),) * 2 if subject is None else (image_of(subject, subject),) * 2
            if not fine and subject.is_model:
                return (image_of(rough := subject.draw(_ROUGH, 1), rough),) * 2
            true = subject.draw()
            return image_of(subject.draw(side, 2) if subject.is_model else true, true), image_of(true, true)

        return draw

    def _true_size(self) -> float:
        subject = self._subject()
        if isinstance(subject, Sitting):
            return float(subject.look["size"])
        return 0 if subject is None else max(subject.shape[:2])

    def frame(self) -> QRectF:
        """Where the large picture is. The true-size one stands beside it, where there is room."""
        gap, small = theme.em(1), self._true_size()
        beside = small + gap if small * 2.2 + 3 * gap < self.width() else 0
        side = max(16, min(self.width() - beside - 2 * gap, self.height() - 2 * gap))
        return QRectF(
            round((self.width() - beside - side) / 2), round((self.height() - side) / 2), side, side
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        (large, true), frame, small = self.refiner.picture(), self.frame(), self._true_size()
        corner, subject = QRectF(frame.right() + theme.em(1), frame.top(), small, small), self._subject()
        is_model = isinstance(subject, Sitting) and subject.is_model
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WELL))
            for image, place in [(large, frame), (true, corner)][: 1 + (corner.right() <= self.width())]:
                fitted = QRectF(
                    QPointF(), image.size().toSizeF().scaled(place.size(), Qt.AspectRatioMode.KeepAspectRatio)
                )
                fitted.moveCenter(place.center())
                painter.setRenderHint(
                    QPainter.RenderHint.SmoothPixmapTransform, is_model or image.width() > place.width()
                )
                painter.fillRect(fitted, checkerboard())
                painter.drawImage(fitted, image)
            if corner.right() <= self.width():
                marks.tag(painter, corner.bottomLeft(), f"True size, {small:.0f} px", theme.DIM, above=False)
            if isinstance(subject, Sitting) and is_model and (self._lighting or self.tool == "light"):
                x, y, z = (
                    Camera(subject.look["light"]["yaw"], subject.look["light"]["pitch"]).axes[2].tolist()
                )
                at, reach = (
                    frame.center() + QPointF(x, -y) * frame.width() * 0.45,
                    theme.em(sqrt(1 + 0.6 * z)),
                )
                sun = theme.icon("white-balance-sunny", theme.WARNING if z > 0 else theme.DIM)
                sun.paint(painter, QRectF(at.x() - reach, at.y() - reach, 2 * reach, 2 * reach).toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refiner.outdate()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._from is None:
            pans = (
                event.button() == Qt.MouseButton.MiddleButton
                or Qt.KeyboardModifier.ShiftModifier in event.modifiers()
            )
            what = "place" if pans else "light" if event.button() == Qt.MouseButton.RightButton else self.tool
            self._from, self._lighting = event.position(), what == "light"
            self.began.emit(what)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._from is not None:
            moved, side = event.position() - self._from, self.frame().width()
            self.dragged.emit(moved.x() / side, moved.y() / side)

    def _end(self, kept: bool) -> None:
        self._from, self._lighting = None, False
        self.ended.emit(kept)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._end(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._end(False)
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoomed.emit(1.08 ** (event.angleDelta().y() / 120))
