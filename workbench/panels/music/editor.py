"""What the mouse and keys do on the piano roll."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from engine.audio.tune import STEPS_PER_BEAT
from engine.content import notes as text
from engine.content.kinds.music import MAX_BARS, bar_steps
from engine.content.notes import Note, pitches
from workbench.model.edits import Put
from workbench.model.project import Gesture
from workbench.model.tunes import set_notes
from workbench.panels.music.roll import Roll
from workbench.widgets import theme
from workbench.widgets.panel import DocumentPanel, EditCommand

_SHIFT = Qt.KeyboardModifier.ShiftModifier
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_GRID_HINT = (
    "Click or drag to draw a note. Drag a note to move it, or its end to stretch it. "
    "Right-click erases. Shift+drag selects."
)
_RULER_HINT = "Click to choose where playing and pasting start. Drag the flag to where the loop goes back to."

Follow = Callable[[QPoint], None]


class RollEditor(Roll):
    sounded = Signal(int)
    """A pitch to be heard."""
    sought = Signal()

    def __init__(self, panel: DocumentPanel) -> None:
        super().__init__(panel)
        self.setAccessibleName("Notes")
        self._length = 2  # of the next note
        self._follow: Follow | None = None
        self._gesture: Gesture | None = None

    def _note_at(self, point: QPoint) -> Note | None:
        cell = self.cell_at(point)
        return next((n for n in self.notes if n.pitch == cell.pitch and n.step <= cell.step < n.end), None)

    def _on_end(self, note: Note, point: QPoint) -> bool:
        box = self.box(note)
        return not self.drums and box.right() - point.x() < min(theme.em(0.4), box.width() / 3)

    def _fresh(self, point: QPoint) -> Note:
        return self.cell_at(point)._replace(length=1 if self.drums else self._length)

    def _write(self, kept: Iterable[Note], placed: Iterable[Note] = (), title: str = "") -> None:
        """Give the voice these notes, as a step with a title or else as the whole of the drag so far."""
        placed = list(placed)
        if title:
            self.panel.workspace.edit(title, set_notes(self.panel.document, self.number, [*kept, *placed]))
        elif self._gesture:
            self._gesture.reset()
            self._gesture.apply(set_notes(self.panel.document, self.number, [*kept, *placed]))
        places = {(note.step, note.pitch) for note in placed}
        self.chosen = {note for note in self.notes if (note.step, note.pitch) in places}

    def _shifted(self, moving: set[Note], steps: int, up: int) -> list[Note]:
        """As far as all of them can go."""
        span, end = pitches(self.drums), MAX_BARS * bar_steps(self.panel.data)
        steps = max(min(steps, end - max(n.end for n in moving)), -min(n.step for n in moving))
        up = max(min(up, span[-1] - max(n.pitch for n in moving)), span[0] - min(n.pitch for n in moving))
        return [Note(note.step + steps, note.length, note.pitch + up) for note in moving]

    def _begin(self, title: str) -> None:
        self._gesture = self.panel.project.begin(title)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.usable or self._follow:
            return
        point, self._gesture = event.position().toPoint(), None
        if event.button() == Qt.MouseButton.MiddleButton:
            self._follow = self._pan(point)
        elif point.y() < self.grid.top():
            self._follow = self._move_loop(point) if self.loop_flag().contains(point) else self._seek
        elif point.x() < self.grid.left():
            self.sounded.emit(self.cell_at(point).pitch)
        elif event.button() == Qt.MouseButton.RightButton:
            self._follow = self._erase(point)
        elif event.modifiers() & _SHIFT:
            self._follow = self._select(point)
        elif note := self._note_at(point):
            self.chosen = self.chosen if note in self.chosen else {note}
            self._follow = self._stretch(note) if self._on_end(note, point) else self._move(point)
        elif self.box(self.cell_at(point)).contains(point):
            self._follow = self._draw(point)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, self.ghost = event.position().toPoint(), None
        if not self.usable or (self._gesture and not self._gesture.open):
            self._follow = self._gesture = None
        elif self._follow:
            self._follow(point)
        else:
            note = self._note_at(point) if self.grid.contains(point) else None
            if not note and self.box(self.cell_at(point)).intersected(self.grid).contains(point):
                self.ghost = self._fresh(point)
            sideways = self.loop_flag().contains(point) or (note and self._on_end(note, point))
            self.viewport().setCursor(
                Qt.CursorShape.SizeHorCursor if sideways else Qt.CursorShape.ArrowCursor
            )
            self.panel.workspace.hinted.emit(_RULER_HINT if point.y() < self.grid.top() else _GRID_HINT)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._finish()

    def leaveEvent(self, event: QEvent) -> None:
        self.ghost = None
        self.viewport().update()

    def _finish(self) -> None:
        if self._gesture:
            self._gesture.commit()
        self._follow = self._gesture = self.band = None
        self.viewport().update()

    def _pan(self, start: QPoint) -> Follow:
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        grabbed = start + QPoint(across.value(), down.value())

        def follow(point: QPoint) -> None:
            across.setValue(grabbed.x() - point.x())
            down.setValue(grabbed.y() - point.y())

        return follow

    def _seek(self, point: QPoint) -> None:
        self.cursor_step = self.cell_at(point).step // STEPS_PER_BEAT * STEPS_PER_BEAT
        self.sought.emit()

    def _move_loop(self, start: QPoint) -> Follow:
        self._begin("Move the loop start")
        grip = start - self.loop_flag().topLeft()

        def follow(point: QPoint) -> None:
            data = self.panel.data
            bar = min(round(self.cell_at(point - grip).step / bar_steps(data)) + 1, data["bars"])
            if self._gesture:
                self._gesture.apply([Put(self.panel.path, ("loop_bar",), bar)])

        return follow

    def _erase(self, last: QPoint) -> Follow:
        self._begin("Erase notes")
        kept = self.notes

        def follow(point: QPoint) -> None:
            nonlocal kept, last
            swept, last = QRect.span(last, point), point
            kept = [note for note in kept if not self.box(note).intersects(swept)]
            if kept != self.notes:
                self._write(kept)

        return follow

    def _select(self, start: QPoint) -> Follow:
        before = set(self.chosen)

        def follow(point: QPoint) -> None:
            band = self.band = QRect.span(start, point)
            self.chosen = before | {note for note in self.notes if self.box(note).intersects(band)}

        return follow

    def _draw(self, start: QPoint) -> Follow:
        """Dragging stretches a note, and repeats a drum."""
        self._begin("Draw a note")
        kept, note, dragged = self.notes, self._fresh(start), False
        self.sounded.emit(note.pitch)

        def follow(point: QPoint) -> None:
            nonlocal dragged
            reached = self.cell_at(point).step
            dragged |= reached != note.step
            if self.drums:
                first, last = sorted((note.step, reached))
                self._write(kept, [note._replace(step=step) for step in range(first, last + 1)])
                return
            if dragged:
                self._length = max(1, reached + 1 - note.step)
            self._write(kept, [note._replace(length=self._length)])

        return follow

    def _stretch(self, grabbed: Note) -> Follow:
        self._begin("Stretch notes")
        kept, stretching = set(self.notes) - self.chosen, set(self.chosen)

        def follow(point: QPoint) -> None:
            more = self.cell_at(point).step + 1 - grabbed.end
            self._length = max(1, grabbed.length + more)
            self._write(kept, [note._replace(length=max(1, note.length + more)) for note in stretching])

        return follow

    def _move(self, start: QPoint) -> Follow:
        self._begin("Move notes")
        kept, moving, first = set(self.notes) - self.chosen, set(self.chosen), self.cell_at(start)
        heard = None

        def follow(point: QPoint) -> None:
            nonlocal heard
            cell = self.cell_at(point)
            self._write(kept, self._shifted(moving, cell.step - first.step, cell.pitch - first.pitch))
            if heard != cell.pitch:
                self.sounded.emit(heard := cell.pitch)

        return follow

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            if self._gesture:
                self._gesture.cancel()
            self.chosen = set()
            self._finish()
        elif event.key() in _ARROWS and self.chosen and self.usable:
            steps, up = _ARROWS[event.key()]
            if event.modifiers() & _SHIFT:
                steps, up = steps * bar_steps(self.panel.data), up * 12
            moved = self._shifted(self.chosen, steps, up)
            self._write(set(self.notes) - self.chosen, moved, "Move notes")
            self.sounded.emit(min(moved).pitch)
        else:
            super().keyPressEvent(event)

    def perform(self, command: EditCommand) -> None:
        """The clipboard holds notes as a file does."""
        bar, chosen = bar_steps(self.panel.data), sorted(self.chosen)
        first = chosen[0].step // STEPS_PER_BEAT * STEPS_PER_BEAT if chosen else 0
        if command == "select_all":
            self.chosen = set(self.notes)
        elif command == "paste":
            self._paste()
        elif chosen and command == "duplicate":
            span = max(note.end for note in chosen) - first
            unit = bar if span > bar // 2 else STEPS_PER_BEAT
            self._write(self.notes, self._shifted(self.chosen, -(-span // unit) * unit, 0), "Duplicate notes")
        if chosen and command in ("cut", "copy"):
            copied = text.tidied(self._shifted(self.chosen, -first, 0), chosen[-1].end)
            QApplication.clipboard().setText("\n".join(text.write(copied, bar, self.drums)))
        if chosen and command in ("cut", "delete"):
            self._write(set(self.notes) - self.chosen, title="Delete notes")
        self.viewport().update()

    def _paste(self) -> None:
        try:
            lines = QApplication.clipboard().text().splitlines()[:MAX_BARS]
            pasted = set(text.read(lines, bar_steps(self.panel.data), self.drums))
        except ValueError as error:
            self.panel.workspace.refused.emit(f"Nothing was pasted. {error}")
            return
        if pasted:
            self._write(self.notes, self._shifted(pasted, self.cursor_step, 0), "Paste notes")
