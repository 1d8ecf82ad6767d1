"""An inline colour picker: a field of saturation and value, a hue bar, and numbers."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QRegularExpression, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegularExpressionValidator,
)
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from workbench.widgets import theme
from workbench.widgets.basics import SpinBox, column, row, tip
from workbench.widgets.pictures import checkerboard


class _Pad(QWidget):
    """Gradients to drag a marker over. Its position runs from 0 to 1 on each axis."""

    moved = Signal()
    released = Signal()

    def __init__(
        self, about: str, lines: float, across: Callable[[], list[QColor]], shaded: bool = False
    ) -> None:
        super().__init__()
        self.across, self.down = 0.0, 0.0 if shaded else 0.5
        self._colors, self._shaded = across, shaded
        self.setFixedHeight(theme.em(lines))
        self.setAccessibleName(about)
        self.setToolTip(tip(about))
        self.setCursor(Qt.CursorShape.CrossCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, colors = QRectF(self.rect()), self._colors()
        gradient, shade = (QLinearGradient(QPointF(), end) for end in (area.topRight(), area.bottomLeft()))
        for number, color in enumerate(colors):
            gradient.setColorAt(number / (len(colors) - 1), color)
        shade.setColorAt(0, QColor(0, 0, 0, 0))
        shade.setColorAt(1, QColor(0, 0, 0, 255 * self._shaded))
        marker = QPointF(self.across * area.width(), self.down * area.height())
        with QPainter(self) as painter:
            painter.fillRect(area, checkerboard())
            painter.fillRect(area, gradient)
            painter.fillRect(area, shade)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for name, width in (("black", 3.5), ("white", 1.5)):
                painter.setPen(QPen(QColor(name), width))
                painter.drawEllipse(marker, theme.em(0.3), theme.em(0.3))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.across = max(0, min(1, event.position().x() / (self.width() - 1)))
        if self._shaded:
            self.down = max(0, min(1, event.position().y() / (self.height() - 1)))
        self.moved.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit()


class ColorPicker(QWidget):
    changed = Signal()
    """By the designer's hand, also in mid-drag."""
    finished = Signal()

    def __init__(self, alpha: bool = False, lines: float = 8) -> None:
        super().__init__()
        self.color = QColor()
        self.field = _Pad("Saturation and brightness", lines, lambda: [QColor("white"), self._pure()], True)
        self.hue = _Pad("Hue", 0.9, lambda: [QColor.fromHsvF(sixth / 6, 1, 1) for sixth in range(7)])
        self.opacity = _Pad("Opacity", 0.9, lambda: [QColor(0, 0, 0, 0), QColor(self.color.rgb())])
        self.hex = QLineEdit()
        self.hex.setAccessibleName("Hex")
        self.hex.setToolTip(tip("Six hex digits, such as ff8800"))
        self.hex.setValidator(QRegularExpressionValidator(QRegularExpression("#?[0-9a-fA-F]{6}"), self))
        self.hex.editingFinished.connect(self._take_hex)
        self.channels = [self._channel(name) for name in ("Red", "Green", "Blue", "Alpha")[: 3 + alpha]]
        pads = [self.field, self.hue, self.opacity][: 2 + alpha]
        for pad in pads:
            pad.moved.connect(self._take_pads)
            pad.released.connect(self.finished)
        self.setLayout(column(*pads, row(*self.channels, gap=0.2), self.hex, gap=0.3))
        self.set_color(QColor("white"))

    def _channel(self, name: str) -> SpinBox:
        box = SpinBox(0, 255)
        box.setPrefix(f"{name[0]} ")
        box.setAccessibleName(name)
        box.setToolTip(tip(name))
        box.setKeyboardTracking(False)
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        box.setStyleSheet("QAbstractSpinBox { padding: 3px 0; }")
        box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        box.valueChanged.connect(lambda: self._take(QColor(*(each.value() for each in self.channels))))
        return box

    def _pure(self) -> QColor:
        return QColor.fromHsvF(self.hue.across, 1, 1)

    def set_color(self, color: QColor) -> None:
        """A grey has no hue of its own, so it leaves the hue bar where it is."""
        if color != self.color:
            if color.hsvHueF() >= 0:
                self.hue.across = color.hsvHueF()
            self.field.across, self.field.down = color.hsvSaturationF(), 1 - color.valueF()
            self.opacity.across = color.alphaF()
            self._show(color)

    def _show(self, color: QColor) -> None:
        self.color = color
        self.hex.setText(color.name())
        for box, value in zip(
            self.channels, (color.red(), color.green(), color.blue(), color.alpha()), strict=False
        ):
            box.blockSignals(True)
            box.setValue(value)
            box.blockSignals(False)
        self.update()

    def _take_pads(self) -> None:
        exact = QColor.fromHsvF(self.hue.across, self.field.across, 1 - self.field.down, self.opacity.across)
        self._show(QColor.fromRgba(exact.rgba()))
        self.changed.emit()

    def _take_hex(self) -> None:
        color = QColor(f"#{self.hex.text().removeprefix('#')}")
        color.setAlpha(self.color.alpha())
        self._take(color)

    def _take(self, color: QColor) -> None:
        if color != self.color:
            self.set_color(color)
            self.changed.emit()
            self.finished.emit()
