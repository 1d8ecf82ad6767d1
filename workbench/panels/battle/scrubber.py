"""The bar that winds a film: its waves, its leaks, the lives that are left and the playhead."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.core.data import TICKS_PER_SECOND
from workbench.panels.battle.film import Film
from workbench.widgets import theme
from workbench.widgets.basics import tip
from workbench.widgets.figures import draw_text


class Scrubber(QWidget):
    sought = Signal(int)
    play_toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.film: Film | None = None
        self.setMinimumWidth(theme.em(6))
        self.setFixedHeight(theme.em(2.4))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setToolTip(
            tip("Drag to scrub. Numbers are waves, red marks are leaks, and the green area is the lives.")
        )

    def x_of(self, tick: int) -> float:
        return 2 + (self.width() - 4) * tick / max(1, self.film.length if self.film else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        height, line = self.height(), theme.em()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WELL))
            if not (film := self.film):
                return
            most, ends = (
                max(lives for _, lives in film.lives),
                [*(tick for tick, _ in film.lives[1:]), film.length],
            )
            for (tick, lives), end in zip(film.lives, ends, strict=True):
                left, tall = round(self.x_of(tick)), round((height - line) * lives / max(1, most))
                painter.fillRect(
                    left, height - tall, round(self.x_of(end)) - left, tall, theme.tint(theme.GOOD, 50)
                )
            free = 0.0
            for number, tick in film.waves.items():
                x = self.x_of(tick)
                painter.fillRect(round(x), 0, 1, height, QColor(theme.DISABLED if x >= free else theme.LINE))
                if x >= free:
                    free = (
                        x + 8 + draw_text(painter, QRectF(x + 3, 0, 3 * line, line), str(number), theme.DIM)
                    )
            for x in {round(self.x_of(tick)) for tick in film.leaks}:
                painter.fillRect(x - 1, height - line * 2 // 3, 2, line, QColor(theme.ERROR))
            x, size = self.x_of(film.tick), line / 3
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(x - 1, 0, 2, height), QColor(theme.ACCENT))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.ACCENT))
            painter.drawPolygon([QPointF(x - size, 0), QPointF(x + size, 0), QPointF(x, size * 1.4)])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.film and Qt.MouseButton.LeftButton in event.buttons():
            self.sought.emit(round((event.position().x() - 2) / (self.width() - 4) * self.film.length))

    mousePressEvent = mouseMoveEvent

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows go by a second, or with Ctrl by a tick."""
        if event.key() == Qt.Key.Key_Space:
            self.play_toggled.emit()
        elif self.film and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = 1 if Qt.KeyboardModifier.ControlModifier in event.modifiers() else TICKS_PER_SECOND
            self.sought.emit(self.film.tick + (step if event.key() == Qt.Key.Key_Right else -step))
        else:
            super().keyPressEvent(event)
