"""Frames onto the current GL context, as every desktop host does it."""

import numpy.ma  # noqa: F401  np.unique would load it in the middle of play, which takes 20 ms

from engine.graphics.frame import Frame
from engine.graphics.presenter import Presenter
from engine.hosts.blitter import Blitter
from engine.hosts.opengl import OpenGLDevice


class Screen:
    def __init__(self) -> None:
        self._blitter = Blitter()
        self._presenter = Presenter(OpenGLDevice())

    def show(self, frame: Frame, size: tuple[int, int], framebuffer: int = 0) -> None:
        self._presenter.present(self._blitter.compose(frame), frame.palette, framebuffer, size)
