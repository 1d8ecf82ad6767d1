"""A view of a picture that another thread draws."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.core.data import GameError
from workbench.widgets import theme
from workbench.widgets.basics import column, delayed, label

_POLL_MS = 8


class PictureView(QWidget):
    """Shows the picture that a function orders for its size in device pixels. Only the latest wish is drawn.

    The function or its result may raise a `GameError`, whose words are then shown in place of the picture.
    """

    drawn = Signal()

    def __init__(self, order: Callable[[tuple[int, int]], Future[QImage]]) -> None:
        super().__init__()
        self._order = order
        self.image, self.note = QImage(), label("Drawing…", role="dim", wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(None, self.note, None, margin=2))
        self._stale = True
        self._coming: Future[QImage] | None = None
        self._soon = delayed(self, _POLL_MS, self._advance)

    def redraw(self) -> None:
        self._stale = True
        if not self._soon.isActive():
            self._soon.start()

    def _advance(self) -> None:
        try:
            if (coming := self._coming) and coming.done():
                self._coming = None
                self._show(coming.result(), "")
            if self._stale and not self._coming and self.isVisible():
                self._stale, size = False, (self.size() * self.devicePixelRatioF()).expandedTo(QSize(1, 1))
                self._coming = self._order((size.width(), size.height()))
        except GameError as error:
            self._show(QImage(), str(error))
        if self._coming:
            self._soon.start()

    def _show(self, image: QImage, note: str) -> None:
        self.image = image
        self.note.setText(note)
        self.repaint()
        if not self._stale:
            self.drawn.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.WELL)
            painter.drawImage(self.rect(), self.image)
