"""Frames onto the page, which has a GL canvas with a flat one over it.

A game's own canvas is painted flat, and then presented by GL. A frame of the window's size needs no
presenting, so the flat canvas shows it, over the land in the GL canvas if it has one. No picture of that size
is ever copied. Without GL the flat canvas shows every frame, enlarged by the browser.
"""

import time
from dataclasses import replace
from functools import cached_property
from typing import Any

from engine.core.data import Pixels
from engine.core.pack import Pack
from engine.graphics.device import Size
from engine.graphics.frame import Frame, Rect
from engine.graphics.presenter import PERIOD, Presenter, fit
from engine.graphics.video import Video
from engine.graphics.windowed import FILLING
from engine.hosts.web.device import WebGLDevice
from engine.hosts.web.painter import Painter
from engine.stage.renderer import Renderer
from engine.stage.stage import Stage


class _Context:
    """All that is lost with a GL context."""

    def __init__(self, gl: Any) -> None:
        self.device = WebGLDevice(gl)
        self.presenter = Presenter(self.device)

    @cached_property
    def renderer(self) -> Renderer:
        return Renderer(self.device)

    def render(self, stage: Stage) -> Pixels:
        return self.renderer.render(stage)


class Screen:
    def __init__(self, page: Any) -> None:
        self._page, self.painter = page, Painter(page.painter)
        self._gl: _Context | None = None
        self._arranged: object = None

    @property
    def has_gl(self) -> bool:
        return self._gl is not None

    def set_gl(self, present: bool) -> None:
        self._gl = _Context(self._page.newDevice()) if present else None
        self.painter.invalidate()

    def show(self, frame: Frame, size: Size, video: Video, pack: Pack) -> Rect:
        """Gives where on the surface the frame lies."""
        gl, canvas, video = self._gl, (frame.width, frame.height), FILLING if frame.windowed else video
        rect, solid, flat = fit(canvas, size, video), False, True
        if gl and frame.windowed and (land := _land(frame)):
            gl.device.show(gl.renderer.draw(land[1]), 0, size, rect)
            frame, solid = replace(frame, draws=frame.draws[land[0] + 1 :]), True
        self.painter.paint(frame, gl.render if gl else None, clear=solid)
        if gl and not frame.windowed:
            look, seconds, solid, flat = video.look(pack), time.perf_counter() % PERIOD, True, False
            gl.presenter.present_texture(gl.device.painted(), canvas, 0, size, video, look, seconds)
        shares = (100 * each / side for each, side in zip(rect, size * 2, strict=True))
        if self._arranged != (arranged := (solid, flat, video.filter == "linear", *shares)):
            self._arranged = arranged
            self._page.arrange(*arranged)
        return rect


def _land(frame: Frame) -> tuple[int, Stage] | None:
    """The last stage that hides all that is under it, and its place among the draws."""
    whole = 0, 0, frame.width, frame.height
    for number, draw in reversed(list(enumerate(frame.draws))):
        if isinstance(draw, Stage) and draw.rect == whole and (draw.land or draw.backdrop[3] == 1):
            return number, draw
    return None
