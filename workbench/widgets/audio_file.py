"""The audio file of a sound or a piece of music: its waveform, and choosing, dropping and removing it."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QDropEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.audio.stream import PEAK_MS, milliseconds, peak_pieces
from engine.audio.synth import FULL, Samples
from engine.content.audio_files import ATTACHMENT, check_file, suffix_of
from engine.content.document import as_array
from engine.content.kinds.music import SHORTEST_LOOP_MS
from engine.core.data import Record
from workbench import importers
from workbench.model.edits import Edit, Put
from workbench.model.project import Gesture
from workbench.widgets import theme
from workbench.widgets.basics import ask
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import is_readable
from workbench.widgets.time_axis import clock

_SLICE_SECONDS = 0.01  # of decoding, between two turns of the event loop
_MARKS = {"loop_start": "Loop start", "loop_end": "Loop end"}


class AudioFile(QObject):
    """An audio file that is dropped on the panel becomes its document's."""

    def __init__(self, panel: DocumentPanel) -> None:
        super().__init__(panel)
        self._panel = panel
        panel.setAcceptDrops(True)
        panel.installEventFilter(self)

    @property
    def present(self) -> bool:
        return bool(len(self._panel.data["file"]))

    def describe(self) -> str:
        document = self._panel.document
        for fault in check_file(document.data, document.kind.name):
            return fault.message
        content = document.data["file"]
        form = suffix_of(content[:4].tobytes())[1:].upper()
        return f"An audio file plays in place of the synthesiser ({form}, {len(content) / 1000:,.0f} KB)."

    def choose(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in ATTACHMENT.suffixes)
        if name := QFileDialog.getOpenFileName(self._panel, "Use an audio file", "", f"Audio ({patterns})")[
            0
        ]:
            self.use(Path(name))

    def use(self, file: Path) -> None:
        try:
            draft = importers.read(file)[0]
            if not isinstance(draft, importers.Draft) or not draft.overrides:
                raise importers.ImportFailure(file.name, "It is not audio.")
            fields = draft.fields
        except importers.ImportFailure as error:
            ask(self._panel, "Use an audio file", str(error))
            return
        for fault in check_file(fields, self._panel.document.kind.name):
            ask(self._panel, "Use an audio file", f"{file.name} is not used. {fault.message}")
            return
        self._set(f"Use {file.name}", fields["file"])

    def remove(self) -> None:
        self._set("Remove the audio file", as_array(b""))

    def _set(self, title: str, content: object) -> None:
        panel = self._panel
        edits: list[Edit] = [Put(panel.path, (name,), 0) for name in _MARKS if name in panel.data]
        panel.workspace.edit(title, [Put(panel.path, ("file",), content), *edits])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls()]
        if len(files) != 1 or files[0].suffix.lower() not in ATTACHMENT.suffixes:
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            QTimer.singleShot(0, self, lambda: self.use(files[0]))  # a message must not hold up the drag
        return True


class FileWave(QWidget):
    """It fills in as the file is decoded. For music that loops, it has the two loop points to drag."""

    clicked = Signal(int)
    """At this many milliseconds."""

    def __init__(self, panel: DocumentPanel) -> None:
        super().__init__()
        self._panel = panel
        self.peaks = np.zeros((0, 2), np.int16)
        self.playhead: int | None = None
        self._content: object = None
        self._length = 1
        self._rest: Iterator[Samples] = iter(())
        self._drag: tuple[str, Gesture] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._decode_more)
        self.setMinimumHeight(theme.em(9))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_file(self, compiled: Record) -> None:
        if self._content is not self._panel.data["file"]:
            self._content, self._length = self._panel.data["file"], max(milliseconds(compiled), 1)
            self.peaks, self._rest = self.peaks[:0], peak_pieces(compiled | {"volume": 100})
            self._timer.start()
        self.update()

    def _decode_more(self) -> None:
        found, until = [self.peaks], time.perf_counter() + _SLICE_SECONDS
        for piece in self._rest:
            found.append(piece)
            if time.perf_counter() > until:
                break
        else:
            self._timer.stop()
        self.peaks = np.concatenate(found)
        self.update()

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(theme.em(0.6), theme.em(1.7), -theme.em(0.6), -theme.em(1.7))

    def x_of(self, ms: int) -> float:
        return self._area().left() + self._area().width() * min(ms / self._length, 1)

    def _ms_at(self, x: float) -> int:
        return round(min(max((x - self._area().left()) / self._area().width(), 0), 1) * self._length)

    def _marks(self) -> dict[str, int]:
        data = self._panel.data
        if not data.get("loop"):
            return {}
        return {
            "loop_start": data["loop_start"],
            "loop_end": min(data["loop_end"] or self._length, self._length),
        }

    def _mark_at(self, x: float) -> str:
        near = sorted((abs(self.x_of(ms) - x), name) for name, ms in self._marks().items())
        return near[0][1] if near and near[0][0] <= theme.em(0.5) else ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if mark := self._mark_at(event.position().x()):
            self._drag = mark, self._panel.project.begin(f"Move the {_MARKS[mark].lower()}")
        else:
            self.clicked.emit(self._ms_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._drag and self._drag[1].open):
            on_mark = self._mark_at(event.position().x())
            self.setCursor(Qt.CursorShape.SizeHorCursor if on_mark else Qt.CursorShape.PointingHandCursor)
            hint = (
                "Drag to move the loop point. The inspector sets it exactly."
                if on_mark
                else "Click to listen."
            )
            self._panel.workspace.hinted.emit(hint)
            return
        (mark, gesture), ms, marks = self._drag, self._ms_at(event.position().x()), self._marks()
        if mark == "loop_start":
            ms = max(0, min(ms, marks["loop_end"] - SHORTEST_LOOP_MS - 1))
        elif (ms := max(ms, marks["loop_start"] + SHORTEST_LOOP_MS + 1)) >= self._length:
            ms = 0
        gesture.apply([Put(self._panel.path, (mark,), ms)])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag[1].commit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._drag:
            self._drag[1].cancel()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not is_readable(self._panel):
            return
        area, marks = self._area(), self._marks()
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.LINE))
            painter.setBrush(QColor(theme.WELL))
            painter.drawRoundedRect(self.rect().adjusted(0, 0, -1, -1), 6, 6)
            if marks:
                left, right = map(self.x_of, marks.values())
                painter.fillRect(QRectF(left, area.top(), right - left, area.height()), QColor(theme.RAISED))
            self._paint_peaks(painter, area)
            painter.setPen(QColor(theme.DIM))
            below = QRectF(area.left(), area.bottom(), area.width(), theme.em(1.7))
            painter.drawText(below, Qt.AlignmentFlag.AlignVCenter, clock(self.playhead or 0))
            painter.drawText(
                below, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, clock(self._length)
            )
            painter.setPen(QPen(QColor(theme.WARNING), 2))
            free = area.left()
            for name, ms in marks.items():
                x, text = self.x_of(ms), _MARKS[name]
                painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
                width = painter.fontMetrics().horizontalAdvance(text)
                left = max(
                    free, min(x - width / 2, area.right() - width * (2.2 if name == "loop_start" else 1))
                )
                painter.drawText(QPointF(left, theme.em(1.3)), text)
                free = left + width + theme.em(0.5)
            if self.playhead is not None:
                painter.setPen(QColor(theme.TEXT))
                painter.drawLine(QLineF(x := self.x_of(self.playhead), area.top(), x, area.bottom()))

    def _paint_peaks(self, painter: QPainter, area: QRectF) -> None:
        columns = max(1, int(area.width()))
        starts = np.arange(columns) * self._length // (PEAK_MS * columns)
        if not len(starts := starts[starts < len(self.peaks)]):
            return
        lows, highs = (
            (
                area.center().y() - each.reduceat(self.peaks[:, side], starts) * (area.height() / 2 / FULL)
            ).tolist()
            for side, each in enumerate((np.minimum, np.maximum))
        )
        painter.setPen(QColor(theme.ACCENT))
        spans = enumerate(zip(lows, highs, strict=True), int(area.left()))
        painter.drawLines([QLineF(x, low, x, high) for x, (low, high) in spans])
