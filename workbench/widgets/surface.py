"""A GL surface that shows a game's frames inside a panel."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QExposeEvent, QImage, QOpenGLContext, QResizeEvent, QWindow

from engine.core.data import GameError, Pixels
from engine.core.pack import Pack
from engine.graphics.frame import Frame
from engine.graphics.video import Video
from engine.stage.stage import Stage
from workbench.widgets.basics import delayed
from workbench.widgets.studio import gl_format, is_usable, new_context, read_image, studio

if TYPE_CHECKING:
    from engine.hosts.screen import Screen

_POLL_MS = 2


class Surface(QWindow):
    """A window of its own, which leaves all input to the widget under it.

    With a QOpenGLWidget, Qt would redraw the whole workbench through GL for every frame and every brush
    stroke. Without a GPU that alone takes longer than a frame may.
    """

    damaged = Signal()
    uncovered = Signal()
    """It has come into view, and has nothing on it yet."""

    def __init__(self, purpose: str) -> None:
        """The purpose names the studio that draws its stages."""
        super().__init__()
        self._purpose, self._exposed = purpose, False
        self._stages: dict[Stage, Future[Pixels]] = {}  # of the frame that is being drawn
        self._held: tuple[Frame, Video, Pack, dict[Stage, Future[Pixels]]] | None = None
        self._missed = False
        self._fault: Exception | None = None
        self._soon = delayed(self, _POLL_MS, self._release)
        self.setSurfaceType(QWindow.SurfaceType.OpenGLSurface)
        self.setFormat(gl_format())
        self.setFlags(Qt.WindowType.WindowTransparentForInput | Qt.WindowType.WindowDoesNotAcceptFocus)

    @cached_property
    def _context(self) -> QOpenGLContext:
        context = new_context()
        context.setParent(self)
        return context

    @cached_property
    def _screen(self) -> "Screen":
        from engine.hosts.screen import Screen  # PyOpenGL is slow to load

        stages = self._stages
        return Screen(lambda stage: stages[stage].result())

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

    def _make_current(self) -> None:
        if not (is_usable(self._context) and self._context.makeCurrent(self)):
            raise GameError("The game needs OpenGL 3.3, which this display does not offer.")

    def _order(self, frame: Frame) -> dict[Stage, Future[Pixels]]:
        return {
            draw: studio(self._purpose).thread.submit(studio(self._purpose).pixels, draw, exact=False)
            for draw in frame.draws
            if isinstance(draw, Stage)
        }

    def _draw(self, frame: Frame, video: Video, pack: Pack, stages: dict[Stage, Future[Pixels]]) -> None:
        self._make_current()
        self._stages.update(stages)
        try:
            self._screen.show(frame, self.pixels, video, pack, self._context.defaultFramebufferObject())
        finally:
            self._stages.clear()

    def _follow_vsync(self, vsync: bool) -> None:
        """Qt reads the swap interval only when it makes the native window."""
        if (wanted := self.requestedFormat()).swapInterval() != vsync:
            wanted.setSwapInterval(vsync)
            self.destroy()
            self.setFormat(wanted)
            self.setVisible(True)

    def ready(self) -> bool:
        """Whether it can take a frame. If not, it is `damaged` as soon as it can."""
        self._missed |= self._held is not None
        return self._held is None

    def present(self, frame: Frame, video: Video, pack: Pack) -> None:
        """A frame with stages is shown once they are drawn, and the next call raises its faults."""
        fault, self._fault = self._fault, None
        if fault:
            raise fault
        if not self.ready():
            return
        if stages := self._order(frame):
            self._make_current()  # with no GL, say so now
            self._held = frame, video, pack, stages
            self._soon.start()
        else:
            self._swap(frame, video, pack, stages)

    def _swap(self, frame: Frame, video: Video, pack: Pack, stages: dict[Stage, Future[Pixels]]) -> None:
        self._draw(frame, video, pack, stages)
        self._context.swapBuffers(self)
        self._follow_vsync(video.vsync)

    def _release(self) -> None:
        if not (held := self._held):
            return
        if not all(each.done() for each in held[-1].values()):
            self._soon.start()
            return
        missed, self._missed, self._held = self._missed, False, None
        try:
            if self.isExposed():
                self._swap(*held)
        except Exception as error:
            self._fault = error
        if missed or self._fault:
            self.damaged.emit()

    def picture(self, frame: Frame, video: Video, pack: Pack) -> QImage:
        """The frame as GL draws it here."""
        self._draw(frame, video, pack, self._order(frame))
        return read_image(self.pixels)
