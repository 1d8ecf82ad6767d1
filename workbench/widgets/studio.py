"""Threads that draw, each with a GL context of its own, so that the window never waits for a slow picture."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage, QOffscreenSurface, QOpenGLContext, QSurfaceFormat

from engine.core.data import GameError, Pixels
from engine.core.pack import Pack
from engine.graphics.frame import Frame
from engine.graphics.video import Video
from engine.stage.stage import Stage

if TYPE_CHECKING:
    from engine.hosts.screen import Screen


def gl_format() -> QSurfaceFormat:
    wanted = QSurfaceFormat()
    wanted.setVersion(3, 3)
    wanted.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    return wanted


def new_context() -> QOpenGLContext:
    """It belongs to the thread that makes it."""
    context = QOpenGLContext()
    context.setFormat(gl_format())
    context.create()
    return context


def is_usable(context: QOpenGLContext) -> bool:
    return context.isValid() and context.format().version() >= (3, 3)


def read_image(size: tuple[int, int]) -> QImage:
    """What the current context has just drawn."""
    from engine.hosts.opengl import read_back

    pixels = read_back(size)
    return QImage(pixels.data, *size, size[0] * 3, QImage.Format.Format_RGB888).copy()


class Studio:
    """Its methods are to be submitted to its `thread`. With no GL they raise a `GameError`."""

    def __init__(self, purpose: str) -> None:
        self.thread = ThreadPoolExecutor(1, purpose)
        self._surface = QOffscreenSurface()
        self._surface.setFormat(gl_format())
        self._surface.create()
        self._context: QOpenGLContext | None = None
        self._made: Screen | None = None

    @contextmanager
    def _screen(self) -> Iterator["Screen"]:
        self._context = self._context or new_context()
        if not (is_usable(self._context) and self._context.makeCurrent(self._surface)):
            raise GameError("This picture needs OpenGL 3.3, which this display does not offer.")
        from engine.hosts.screen import Screen  # PyOpenGL is slow to load

        try:
            self._made = self._made or Screen()
            yield self._made
        finally:
            self._context.doneCurrent()

    def pixels(self, stage: Stage, exact: bool = True) -> Pixels:
        with self._screen() as screen:
            return screen.renderer.render(stage, exact)

    def screenshot(self, frame: Frame, size: tuple[int, int], video: Video, pack: Pack) -> QImage:
        """The frame as a window of that size would show it."""
        from PySide6.QtOpenGL import QOpenGLFramebufferObject

        with self._screen() as screen:
            target = QOpenGLFramebufferObject(*size)
            screen.show(frame, size, video, pack, target.handle())
            target.bind()
            image = read_image(size)
            del target  # while its context is current
        return image


@cache
def studio(purpose: str = "pictures") -> Studio:
    """Ask from the UI thread. A renderer keeps the scenery that it last drew, so running views do not share one."""
    return Studio(purpose)
