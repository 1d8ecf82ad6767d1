"""Stages as images, drawn on a thread with a GL context of its own, so the window never waits for one."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QOffscreenSurface,
    QOpenGLContext,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from engine.core.data import GameError, Pixels
from engine.graphics.frame import Frame
from engine.graphics.windowed import developed
from engine.hosts.stages import new_renderer
from engine.stage.renderer import Renderer
from engine.stage.stage import Render, Stage
from workbench.widgets import theme
from workbench.widgets.basics import delayed
from workbench.widgets.surface import gl_format

_POLL_MS = 8


class _Studio:
    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1, "stages")
        self._surface = QOffscreenSurface()
        self._surface.setFormat(gl_format())
        self._surface.create()
        self._context: QOpenGLContext | None = None
        self._renderer: Renderer | None = None

    def pixels(self, stage: Stage, exact: bool = True) -> Pixels:
        if not self._context:  # it belongs to the thread that makes it
            self._context = QOpenGLContext()
            self._context.setFormat(gl_format())
            self._context.create()
        if not (self._context.format().version() >= (3, 3) and self._context.makeCurrent(self._surface)):
            raise GameError("Pictures in 3D need OpenGL 3.3, which this display does not offer.")
        try:
            self._renderer = self._renderer or new_renderer()
            return self._renderer.render(stage, exact)
        finally:
            self._context.doneCurrent()

    def draw(self, stage: Stage) -> QImage:
        pixels = self.pixels(stage)
        height, width = pixels.shape[:2]
        image = QImage(pixels.data, width, height, width * 4, QImage.Format.Format_RGBA8888)
        return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


_studio = cache(_Studio)


def picture_of(stage: Stage) -> Future[QImage]:
    """Ask from the UI thread. With no GL, the result is a `GameError`."""
    return _studio().thread.submit(_studio().draw, stage)


@cache
def _has_gl() -> bool:
    context = QOpenGLContext()
    context.setFormat(gl_format())
    return context.create() and context.format().version() >= (3, 3)


def stage_renderer() -> Render | None:
    """Ask from the UI thread. What it gives waits for each picture, so it is for other threads. None with no GL."""
    if not _has_gl():
        return None
    studio = _studio()
    return lambda stage: studio.thread.submit(studio.pixels, stage).result()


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
            render = partial(_studio().pixels, exact=not self._wish)
            self._wish, self._rough = None, self._wish
            self._coming = _studio().thread.submit(lambda: developed(wish(), render))
        if self._coming:
            self._soon.start()


class StageView(QWidget):
    """Shows the stage that a function gives for its size in device pixels. Only the latest wish is drawn.

    The function may raise a `GameError`, whose words are then shown in place of the picture.
    """

    drawn = Signal()

    def __init__(self, stage_for: Callable[[tuple[int, int]], Stage]) -> None:
        super().__init__()
        self._stage_for = stage_for
        self.image, self.note = QImage(), ""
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
                self._coming = picture_of(self._stage_for((size.width(), size.height())))
        except GameError as error:
            self._show(QImage(), str(error))
        if self._coming:
            self._soon.start()

    def _show(self, image: QImage, note: str) -> None:
        self.image, self.note = image, note
        self.update()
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
            if self.image.isNull():
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self.note or "Drawing…")
