"""The piano roll's picture: time runs to the right and pitch upwards, with a ruler and keys at the edges."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from engine.audio.tune import STEPS_PER_BEAT
from engine.content.kinds.music import MAX_BARS, bar_steps, notes_of
from engine.content.notes import Note, name_of, pitches
from engine.core.data import Record
from workbench.widgets import theme
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import is_readable

VOICE_COLORS = (theme.ACCENT, theme.GOOD, theme.ERROR, "#c79bff", "#5fd4d4", "#ff9f5a", "#ff8fc7", "#c3d465")
_MIDDLE = 66  # the pitch that an empty voice opens at
_NARROWEST, _WIDEST = 3, 48  # pixels to a step
_CENTERED = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


def _tinted(color: str, alpha: int) -> QColor:
    made = QColor(color)
    made.setAlpha(alpha)
    return made


class Roll(QAbstractScrollArea):
    def __init__(self, panel: DocumentPanel) -> None:
        super().__init__()
        self.panel = panel
        self.number = 0  # of the voice that is being edited
        self.chosen: set[Note] = set()
        self.ghost: Note | None = None
        self.band: QRect | None = None
        self.cursor_step = 0  # where playing and pasting start
        self.playhead: float | None = None  # in steps
        self.step_width = theme.em(0.9)
        self._centered = False
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.viewport().setMouseTracking(True)

    @property
    def voice(self) -> Record:
        return self.panel.data["voices"][self.number]

    @property
    def usable(self) -> bool:
        return is_readable(self.panel) and self.number < len(self.panel.data["voices"])

    @property
    def drums(self) -> bool:
        return self.voice["type"] == "drums"

    @property
    def notes(self) -> list[Note]:
        return notes_of(self.panel.data, self.voice)

    @property
    def steps(self) -> int:
        """How many it shows: one bar more than the tune has, to write on into."""
        return min(self.panel.data["bars"] + 1, MAX_BARS) * bar_steps(self.panel.data)

    @property
    def grid(self) -> QRect:
        return self.viewport().rect().adjusted(theme.em(2.8), theme.em(1.5), 0, 0)

    @property
    def _row_height(self) -> int:
        return theme.em(1.9 if self.drums else 0.9)

    def x_of(self, step: float) -> int:
        return self.grid.left() + round(step * self.step_width) - self.horizontalScrollBar().value()

    def box(self, note: Note) -> QRect:
        row = pitches(self.drums)[-1] - note.pitch
        top = self.grid.top() + row * self._row_height - self.verticalScrollBar().value()
        return QRect(self.x_of(note.step), top, note.length * self.step_width, self._row_height)

    def cell_at(self, point: QPoint) -> Note:
        """The nearest one."""
        span = pitches(self.drums)
        offset = point - self.box(Note(0, 1, span[-1])).topLeft()
        step = min(max(offset.x() // self.step_width, 0), self.steps - 1)
        return Note(step, 1, min(max(span[-1] - offset.y() // self._row_height, span[0]), span[-1]))

    def refresh(self) -> None:
        if self.usable:
            self.chosen &= set(self.notes)
            for bar, whole, shown in (
                (self.horizontalScrollBar(), self.steps * self.step_width, self.grid.width()),
                (self.verticalScrollBar(), len(pitches(self.drums)) * self._row_height, self.grid.height()),
            ):
                bar.setRange(0, max(0, whole - shown))
                bar.setPageStep(shown)
                bar.setSingleStep(theme.em())
        self.viewport().update()

    def center(self) -> None:
        """Scroll to the pitches that the voice plays."""
        self.refresh()
        if self.usable:
            played = [note.pitch for note in self.notes] or [
                _MIDDLE - 18 * (self.voice.get("wave") == "triangle")
            ]
            middle, bar = Note(0, 1, (min(played) + max(played)) // 2), self.verticalScrollBar()
            bar.setValue(bar.value() + self.box(middle).top() - self.grid.center().y())

    def show_step(self, step: float) -> None:
        if not self.grid.left() <= self.x_of(step) <= self.grid.right():
            self.horizontalScrollBar().setValue(int(step) * self.step_width)

    def zoom(self, width: int, about: int = 0) -> None:
        step = (max(about, self.grid.left()) - self.x_of(0)) / self.step_width
        x, bar = self.x_of(step), self.horizontalScrollBar()
        self.step_width = min(max(width, _NARROWEST), _WIDEST)
        self.refresh()
        bar.setValue(bar.value() + self.x_of(step) - x)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
        if not self._centered:
            self.center()

    def viewportEvent(self, event: QEvent) -> bool:
        self._centered |= event.type() == QEvent.Type.Paint
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn, across = event.angleDelta().y(), self.horizontalScrollBar()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            change = max(1, self.step_width // 5) * ((turn > 0) - (turn < 0))
            self.zoom(self.step_width + change, round(event.position().x()))
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            across.setValue(across.value() - turn)
        else:
            super().wheelEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(theme.WELL))
            if not self.usable:
                painter.setPen(QColor(theme.DIM))
                painter.drawText(
                    self.viewport().rect(), _CENTERED, "Add a voice, and then draw its notes here."
                )
                return
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.82)
            painter.setFont(font)
            first, last = self.cell_at(self.grid.topLeft()), self.cell_at(self.grid.bottomRight())
            steps, rows = range(first.step, last.step + 2), range(last.pitch, first.pitch + 1)
            self._paint_grid(painter, steps, rows)
            self._paint_notes(painter, steps)
            self._paint_ruler(painter, steps)
            self._paint_keys(painter, rows)

    def _is_black(self, pitch: int) -> bool:
        return bool(pitch % 2) if self.drums else "#" in name_of(pitch, False)

    def _paint_grid(self, painter: QPainter, steps: range, rows: range) -> None:
        bar, bottom = bar_steps(self.panel.data), self.box(Note(0, 1, rows[0])).bottom()
        for pitch in rows:
            row = self.box(Note(0, self.steps, pitch))
            painter.fillRect(row, QColor(theme.WELL if self._is_black(pitch) else theme.PANEL))
            painter.fillRect(
                row.x(), row.bottom(), row.width(), 1, QColor(theme.WELL if pitch % 12 else theme.LINE)
            )
        for step in steps:
            alpha = 110 if step % bar == 0 else 45 if step % STEPS_PER_BEAT == 0 else 14
            painter.fillRect(self.x_of(step), 0, 1, bottom, _tinted(theme.DIM, alpha))
        end = self.x_of(self.panel.data["bars"] * bar) + 1
        painter.fillRect(end, 0, max(0, self.width() - end), self.height(), _tinted(theme.WELL, 170))

    def _paint_notes(self, painter: QPainter, steps: range) -> None:
        data = self.panel.data
        for number, voice in sorted(enumerate(data["voices"]), key=lambda each: each[0] == self.number):
            own = number == self.number
            if not own and (self.drums or voice["type"] == "drums"):
                continue
            color = _tinted(VOICE_COLORS[number], (110 if voice["muted"] else 255) if own else 55)
            for note in notes_of(data, voice):
                if note.end < steps.start or note.step > steps.stop:
                    continue
                box = self.box(note).adjusted(1, 1, -1, -1)
                painter.setPen(QPen(QColor("white"), 2) if own and note in self.chosen else Qt.PenStyle.NoPen)
                painter.setBrush(color)
                painter.drawRoundedRect(box, 2, 2)
                if own and not self.drums and box.width() > theme.em(1.6):
                    painter.setPen(QColor(theme.WELL))
                    painter.drawText(box.adjusted(3, -2, 0, 2), _LEFT, name_of(note.pitch, False))
        if self.ghost:
            painter.fillRect(self.box(self.ghost), _tinted(VOICE_COLORS[self.number], 80))
        if self.band:
            painter.setPen(QColor(theme.ACCENT))
            painter.setBrush(_tinted(theme.ACCENT, 30))
            painter.drawRect(self.band)

    def loop_flag(self) -> QRect:
        data = self.panel.data
        x = self.x_of((min(data["loop_bar"], data["bars"]) - 1) * bar_steps(data))
        return QRect(x, 2, theme.em(2.9), self.grid.top() - 4) if data["loop"] else QRect()

    def _paint_ruler(self, painter: QPainter, steps: range) -> None:
        data, height = self.panel.data, self.grid.top()
        bar = bar_steps(data)
        painter.fillRect(0, 0, self.width(), height, QColor(theme.RAISED))
        for number in range(steps.start // bar, steps[-1] // bar + 1):
            painter.setPen(QColor(theme.TEXT if number < data["bars"] else theme.DISABLED))
            painter.drawText(
                QRect(self.x_of(number * bar) + 4, 0, theme.em(3), height), _LEFT, str(number + 1)
            )
        if not (flag := self.loop_flag()).isNull():
            painter.fillRect(
                flag.x(), height - 4, self.x_of(data["bars"] * bar) - flag.x(), 2, QColor(theme.WARNING)
            )
            painter.fillRect(flag, QColor(theme.WARNING))
            painter.setPen(QColor(theme.WELL))
            painter.drawText(flag, _CENTERED, f"{data['loop_bar']} loop")
        painter.fillRect(self.x_of(self.cursor_step), 0, 1, self.height(), _tinted(theme.ACCENT, 170))
        if self.playhead is not None:
            painter.fillRect(self.x_of(self.playhead), 0, 2, self.height(), QColor(theme.TEXT))

    def _paint_keys(self, painter: QPainter, rows: range) -> None:
        painter.fillRect(0, 0, self.grid.left(), self.height(), QColor(theme.PANEL))
        for pitch in rows:
            key = QRect(0, self.box(Note(0, 1, pitch)).top(), self.grid.left() - 1, self._row_height - 1)
            pointed, dark = self.ghost and self.ghost.pitch == pitch, self.drums or self._is_black(pitch)
            painter.fillRect(key, QColor(theme.ACCENT if pointed else theme.RAISED if dark else theme.DIM))
            if pointed or self.drums or pitch % 12 == 0:
                painter.setPen(QColor(theme.TEXT if dark and not pointed else theme.WELL))
                painter.drawText(
                    key.adjusted(0, -2, 0, 2), _CENTERED, name_of(pitch, self.drums).capitalize()
                )
        painter.fillRect(0, 0, self.grid.left(), self.grid.top(), QColor(theme.RAISED))
