"""Frames onto the current GL context, as every desktop host does it."""

import time

import numpy.ma  # noqa: F401  np.unique would load it in the middle of play, which takes 20 ms

from engine.core.pack import Pack
from engine.graphics.device import Size
from engine.graphics.frame import Frame
from engine.graphics.presenter import Presenter
from engine.graphics.video import Video
from engine.hosts.blitter import Blitter
from engine.hosts.opengl import OpenGLDevice

_PERIOD = 600  # seconds, after which every animation repeats. A shader's floats could not count much further


class Screen:
    def __init__(self) -> None:
        self._blitter, self._device = Blitter(), OpenGLDevice()
        self._presenter = Presenter(self._device)

    def show(self, frame: Frame, size: Size, video: Video, pack: Pack, framebuffer: int = 0) -> None:
        canvas, seconds = self._blitter.compose(frame), time.perf_counter() % _PERIOD
        self._presenter.present(canvas, frame.palette, framebuffer, size, video, video.look(pack), seconds)

    def close(self) -> None:
        self._device.close()
