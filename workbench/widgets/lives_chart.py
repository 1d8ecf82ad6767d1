"""Lives from wave to wave, or from stage to stage, as lines. One of them may be dragged."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from workbench.balance.figures import Forecast
from workbench.widgets import theme
from workbench.widgets.figures import amount, draw_text

_CENTER, _RIGHT = Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


class Line(NamedTuple):
    title: str
    lives: Sequence[float]
    color: str
    style: Qt.PenStyle = Qt.PenStyle.SolidLine


def lives_of(forecast: Forecast | None) -> list[float]:
    return [wave.lives for wave in forecast.waves] if forecast else []


class LivesChart(QWidget):
    dragged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Lives by wave")
        self.title, self.full, self.count = "Lives", 1, 1
        self.lines: list[Line] = []
        self.notes: dict[int, str] = {}  # under the waves' numbers
        self.wanted: list[float] = []
        """The line that the mouse draws, if there is one. It never rises."""
        self._drag: tuple[list[float], dict[int, float]] | None = None
        self.setMinimumSize(theme.em(8), theme.em(5))

    def show_lines(self, full: int, count: int, lines: list[Line]) -> None:
        self.full, self.count, self.lines = (
            max(1, full),
            max(1, count),
            [line for line in lines if line.lives],
        )
        self.update()

    def _area(self) -> QRectF:
        em, left = theme.em(), self.fontMetrics().horizontalAdvance(amount(self.full))
        return QRectF(self.rect()).adjusted(
            left + em * 0.7, em * 1.9, -em * 1.3, -em * (2.4 if self.wanted else 1.3)
        )

    def point_of(self, waves: float, lives: float) -> QPointF:
        """After so many waves."""
        area = self._area()
        height = area.height() * min(lives / self.full, 1.1)
        return QPointF(area.left() + area.width() * waves / self.count, area.bottom() - height)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, em = self._area(), theme.em()
        with QPainter(self) as painter:
            painter.fillRect(area, QColor(theme.WELL))
            for lives in (0, self.full / 2, self.full):
                y = self.point_of(0, lives).y()
                draw_text(
                    painter,
                    QRectF(0, y - em / 2, area.left() - em * 0.3, em),
                    amount(round(lives)),
                    theme.DIM,
                    _RIGHT,
                )
                painter.setPen(QColor(theme.RAISED))
                painter.drawLine(QLineF(area.left(), y, area.right(), y))
            step = ceil(self.count * em * (3 if self.wanted else 1.7) / max(1, area.width()))
            for wave in range(step, self.count + 1, step):
                below = QRectF(self.point_of(wave, 0).x() - 2 * em, area.bottom() + em * 0.2, 4 * em, em)
                draw_text(painter, below, str(wave), theme.DIM, _CENTER)
                draw_text(
                    painter, below.translated(0, em), self.notes.get(wave - 1, ""), theme.WARNING, _CENTER
                )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            wanted = [Line("wanted", self.wanted, theme.ACCENT)] if self.wanted else []
            x = (
                float(
                    draw_text(painter, QRectF(0, 0, self.width(), em * 1.4), self.title, theme.DIM, bold=True)
                )
                + em / 2
            )
            for line in [*wanted, *self.lines]:
                painter.setPen(QPen(QColor(line.color), 2, line.style))
                painter.drawPolyline([self.point_of(*each) for each in enumerate([self.full, *line.lives])])
                painter.drawLine(QLineF(x, em * 0.7, x + em, em * 0.7))
                x += em * 1.9 + draw_text(
                    painter, QRectF(x + em * 1.3, 0, 9 * em, em * 1.4), line.title, theme.DIM
                )
            painter.setPen(QPen(QColor(theme.ACCENT), 2))
            painter.setBrush(QColor(theme.WELL))
            for each in enumerate(self.wanted if area.width() > self.count * em * 0.7 else (), 1):
                painter.drawEllipse(self.point_of(*each), em / 4, em / 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.wanted and event.button() == Qt.MouseButton.LeftButton:
            self._drag = self.wanted, {}
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """It sets the wave under the mouse, and those that the mouse has just passed over."""
        if not self._drag or len(self._drag[0]) != len(self.wanted):
            return
        (original, drawn), area, at = self._drag, self._area(), event.position()
        wave = max(0, min(round((at.x() - area.left()) / area.width() * self.count), len(original)) - 1)
        lives = max(1.0, min((area.bottom() - at.y()) / area.height(), 1) * self.full)
        last, was = next(reversed(drawn.items()), (wave, lives))
        for number in range(last, wave, 1 if wave > last else -1):
            drawn[number] = was + (lives - was) * (number - last) / (wave - last)
        drawn.pop(wave, None)
        drawn[wave], self.wanted = lives, original
        for number, level in drawn.items():
            self.wanted = [
                level if n == number else (max if n < number else min)(each, level)
                for n, each in enumerate(self.wanted)
            ]
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag = None
            self.dragged.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._drag and event.key() == Qt.Key.Key_Escape:
            self.wanted, self._drag = self._drag[0], None
            self.update()
        else:
            super().keyPressEvent(event)
