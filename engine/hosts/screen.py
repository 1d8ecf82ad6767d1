"""Frames onto the current GL context, as every desktop host does it."""

import time
from functools import cached_property

import numpy.ma  # noqa: F401  np.unique would load it in the middle of play, which takes 20 ms

from engine.core.data import Pixels
from engine.core.pack import Pack
from engine.graphics.device import Size
from engine.graphics.frame import Frame
from engine.graphics.presenter import PERIOD, Presenter
from engine.graphics.video import Video
from engine.graphics.windowed import FILLING
from engine.hosts.blitter import Blitter
from engine.hosts.opengl_solid import SolidOpenGLDevice
from engine.stage.renderer import Renderer
from engine.stage.stage import Render, Stage


class Screen:
    def __init__(self, render: Render | None = None) -> None:
        """It renders stages itself, unless it is given something that does."""
        self._blitter, self._device = Blitter(render or self._render), SolidOpenGLDevice()
        self._presenter = Presenter(self._device)

    @cached_property
    def renderer(self) -> Renderer:
        return Renderer(self._device)

    def _render(self, stage: Stage) -> Pixels:
        return self.renderer.render(stage)

    def show(self, frame: Frame, size: Size, video: Video, pack: Pack, framebuffer: int = 0) -> None:
        video = FILLING if frame.windowed else video
        canvas, seconds = self._blitter.compose(frame), time.perf_counter() % PERIOD
        self._presenter.present(canvas, frame.palette, framebuffer, size, video, video.look(pack), seconds)

    def close(self) -> None:
        self._device.close()
