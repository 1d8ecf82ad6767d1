"""A GL surface that shows a game's frames inside a panel."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QExposeEvent, QImage, QOpenGLContext, QResizeEvent, QSurfaceFormat, QWindow

from engine.core.data import GameError
from engine.core.pack import Pack
from engine.graphics.frame import Frame
from engine.graphics.video import Video
from engine.hosts.opengl import read_back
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

    def __init__(self) -> None:
        super().__init__()
        wanted = gl_format()
        self.setSurfaceType(QWindow.SurfaceType.OpenGLSurface)
        self.setFormat(wanted)
        self.setFlags(Qt.WindowType.WindowTransparentForInput | Qt.WindowType.WindowDoesNotAcceptFocus)
        self._context = QOpenGLContext(self)
        self._context.setFormat(wanted)
        self._context.create()  # now, so that the first play does not wait for the driver to load
        self._screen: Screen | None = None

    def exposeEvent(self, event: QExposeEvent) -> None:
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
        self._screen = self._screen or Screen()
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
        width, height = self._draw(frame, video, pack)
        pixels = read_back((width, height))
        return QImage(pixels.data, width, height, width * 3, QImage.Format.Format_RGB888).copy()
