"""A GL surface that shows a game's frames inside a panel."""

from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QExposeEvent, QImage, QOpenGLContext, QResizeEvent, QSurfaceFormat, QWindow

from engine.core.data import GameError
from engine.core.pack import Pack
from engine.graphics.frame import Frame
from engine.graphics.video import Video

if TYPE_CHECKING:
    from engine.hosts.screen import Screen


def gl_format() -> QSurfaceFormat:
    wanted = QSurfaceFormat()
    wanted.setVersion(3, 3)
    wanted.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    return wanted


class Surface(QWindow):
    """A window of its own, which leaves all input to the widget under it.

    With a QOpenGLWidget, Qt would redraw the whole workbench through GL for every frame and every brush
    stroke. Without a GPU that alone takes longer than a frame may.
    """

    damaged = Signal()
    uncovered = Signal()
    """It has come into view, and has nothing on it yet."""

    def __init__(self) -> None:
        super().__init__()
        self._exposed = False
        self.setSurfaceType(QWindow.SurfaceType.OpenGLSurface)
        self.setFormat(gl_format())
        self.setFlags(Qt.WindowType.WindowTransparentForInput | Qt.WindowType.WindowDoesNotAcceptFocus)

    @cached_property
    def _context(self) -> QOpenGLContext:
        context = QOpenGLContext(self)
        context.setFormat(gl_format())
        context.create()
        return context

    @cached_property
    def _screen(self) -> "Screen":
        from engine.hosts.screen import Screen  # PyOpenGL is slow to load

        return Screen()

    def warm_ups(self) -> list[Callable[[], object]]:
        """Steps that load the driver and PyOpenGL, which the first frame would otherwise wait for."""
        modules = "engine.hosts.opengl", "engine.hosts.screen", "OpenGL.arrays.numpymodule"
        return [lambda: self._context, *(partial(import_module, name) for name in modules)]

    def exposeEvent(self, event: QExposeEvent) -> None:
        was, self._exposed = self._exposed, self.isExposed()
        if self._exposed and not was:
            self.uncovered.emit()
        self.damaged.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.damaged.emit()

    @property
    def pixels(self) -> tuple[int, int]:
        """Its size in the device's pixels."""
        size = self.size() * self.devicePixelRatio()
        return size.width(), size.height()

    def _draw(self, frame: Frame, video: Video, pack: Pack) -> tuple[int, int]:
        context = self._context
        if not (context.format().version() >= (3, 3) and context.makeCurrent(self)):
            raise GameError("The game needs OpenGL 3.3, which this display does not offer.")
        self._screen.show(frame, self.pixels, video, pack, context.defaultFramebufferObject())
        return self.pixels

    def _follow_vsync(self, vsync: bool) -> None:
        """Qt reads the swap interval only when it makes the native window."""
        if (wanted := self.requestedFormat()).swapInterval() != vsync:
            wanted.setSwapInterval(vsync)
            self.destroy()
            self.setFormat(wanted)
            self.setVisible(True)

    def present(self, frame: Frame, video: Video, pack: Pack) -> None:
        self._draw(frame, video, pack)
        self._context.swapBuffers(self)
        self._follow_vsync(video.vsync)

    def picture(self, frame: Frame, video: Video, pack: Pack) -> QImage:
        """The frame as GL draws it here."""
        from engine.hosts.opengl import read_back

        width, height = self._draw(frame, video, pack)
        pixels = read_back((width, height))
        return QImage(pixels.data, width, height, width * 3, QImage.Format.Format_RGB888).copy()
