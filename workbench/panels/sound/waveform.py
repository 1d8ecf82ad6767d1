"""A sound's picture: its loudness as a band, and its pitch as a line."""

import time

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from engine.audio.synth import milliseconds, pitches
from engine.core.data import SAMPLE_RATE, Record
from workbench.widgets import theme

_OCTAVES = 10  # the pitch line's scale, from 10 Hz up


class Waveform(QWidget):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.samples = np.zeros(1, np.int16)
        self._heights, self._length, self._started, self._gain = np.zeros(1), 1, 0.0, 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        self.setFixedHeight(theme.em(7))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("Click to hear it. The band is its loudness, and the line is its pitch.")

    def show_sound(self, data: Record, compiled: Record) -> None:
        self.samples, self._length = compiled["samples"], milliseconds(data)
        peak = max(int(self.samples.max()), -int(self.samples.min()), 1)
        self._gain = (data["volume"] / 100) ** 0.5 / peak  # as it is heard, whatever the wave
        self._heights = np.log2(pitches(data) * (SAMPLE_RATE / 2**32 / 10)) / _OCTAVES
        self.update()

    def sweep(self) -> None:
        """Run a line across, in time with the sound."""
        self._started = time.perf_counter()
        self._timer.start(30)

    def _played(self) -> float:
        return (time.perf_counter() - self._started) * 1000 / self._length

    def _advance(self) -> None:
        if self._played() >= 1:
            self._timer.stop()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.LINE))
            painter.setBrush(QColor(theme.WELL))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            margin = theme.em(0.6)
            inside = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin / 2)
            self._paint_sound(painter, inside.adjusted(0, 0, 0, -theme.em(1.2)))
            for text, color, side in (
                ("0", theme.DIM, Qt.AlignmentFlag.AlignLeft),
                ("— pitch", theme.WARNING, Qt.AlignmentFlag.AlignHCenter),
                (f"{self._length} ms", theme.DIM, Qt.AlignmentFlag.AlignRight),
            ):
                painter.setPen(QColor(color))
                painter.drawText(inside, side | Qt.AlignmentFlag.AlignBottom, text)

    def _paint_sound(self, painter: QPainter, area: QRectF) -> None:
        columns = max(2, int(area.width()) // 3)
        starts = np.arange(columns) * len(self.samples) // columns
        xs = np.linspace(area.left(), area.right(), columns).round().tolist()
        scale = area.height() / 2 * self._gain
        tops, bottoms = (
            (area.center().y() - each.reduceat(self.samples, starts) * scale).tolist()
            for each in (np.maximum, np.minimum)
        )
        painter.setPen(QPen(QColor(theme.ACCENT), 2))
        painter.drawLines([QLineF(x, a, x, b + 1) for x, a, b in zip(xs, tops, bottoms, strict=True)])
        ys = (area.bottom() - self._heights[starts] * area.height()).tolist()
        painter.setPen(QPen(QColor(theme.WARNING), 1.5))
        painter.drawPolyline([QPointF(x, y) for x, y in zip(xs, ys, strict=True)])
        if self._timer.isActive():
            x = area.left() + min(self._played(), 1) * area.width()
            painter.setPen(QColor(theme.TEXT))
            painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
