"""Frames with stages in them, as images for panels."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from engine.core.data import Pixels
from engine.graphics.frame import Frame
from engine.graphics.windowed import developed
from engine.stage.stage import Render
from workbench.widgets.basics import delayed
from workbench.widgets.studio import is_usable, new_context, studio

_POLL_MS = 8


@cache
def _has_gl() -> bool:
    return is_usable(new_context())


def stage_renderer() -> Render | None:
    """Ask from the UI thread. What it gives waits for each picture, so it is for other threads. None with no GL."""
    if not _has_gl():
        return None
    shared = studio()
    return lambda stage: shared.thread.submit(shared.pixels, stage).result()


class Easel(QObject):
    """Draws frames that have stages in them: roughly, and then finely unless there is a newer wish."""

    drawn = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.image = QImage()
        self._wish: Callable[[], Frame] | None = None
        self._rough: Callable[[], Frame] | None = None  # what has yet to be drawn finely
        self._coming: Future[Pixels] | None = None
        self._soon = delayed(self, _POLL_MS, self._advance)

    @property
    def available(self) -> bool:
        return _has_gl()

    @property
    def busy(self) -> bool:
        return bool(self._wish or self._coming)

    def draw(self, wish: Callable[[], Frame]) -> None:
        """The function is called on another thread, when its turn comes."""
        self._wish = wish
        if not self._soon.isActive():
            self._soon.start()

    def _advance(self) -> None:
        if (coming := self._coming) and coming.done():
            self._coming = None
            pixels = coming.result()
            height, width = pixels.shape[:2]
            self.image = QImage(pixels.data, width, height, width * 4, QImage.Format.Format_RGBX8888).copy()
            self.drawn.emit()
        if (wish := self._wish or self._rough) and not self._coming:
            render = partial(studio().pixels, exact=not self._wish)
            self._wish, self._rough = None, self._wish
            self._coming = studio().thread.submit(lambda: developed(wish(), render))
        if self._coming:
            self._soon.start()
