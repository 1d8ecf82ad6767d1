"""The SDL window itself: its size, fullscreen and vsync, and frames onto it, with GL or without."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import numpy as np
import pygame

from engine.core.data import GameError
from engine.core.pack import Pack
from engine.graphics.device import Size
from engine.graphics.frame import Frame
from engine.graphics.presenter import fit, natural_size
from engine.graphics.sheets import look_up
from engine.graphics.stills import game_icon
from engine.graphics.video import Video
from engine.hosts.blitter import Blitter
from engine.hosts.stages import ask_for_gl

if TYPE_CHECKING:
    from engine.hosts.screen import Screen


class NoWindowError(GameError):
    """The machine is at fault, and not the game."""


class Display:
    def __init__(self, pack: Pack, video: Video, size: Size | None = None) -> None:
        self._video, self._blitter = video, Blitter()
        self._screen: Screen | None = None
        try:
            pygame.display.init()
            if pygame.display.get_driver() in ("offscreen", "dummy"):
                raise pygame.error("there is no display")
            self._windowed = size or _zoomed(pack, video)
            self._open(with_gl=True)
            pygame.display.set_caption(pack.game["name"])
            icon = np.ascontiguousarray(game_icon(pack))
            pygame.display.set_icon(pygame.image.frombuffer(icon.data, icon.shape[1::-1], "RGBA"))
        except pygame.error as error:
            raise NoWindowError(f"The game cannot open a window: {error}.") from None

    @property
    def has_gl(self) -> bool:
        """Without it, shaders and supersampling have no effect."""
        return self._screen is not None

    @property
    def size(self) -> Size:
        return pygame.display.get_window_size()

    def show(self, frame: Frame, video: Video, pack: Pack) -> None:
        """Bring the window into line with the settings, draw, and swap."""
        if video != self._video:
            self._follow(video, pack)
        if self._screen:
            self._screen.show(frame, self.size, video, pack)
        else:
            self._draw_plainly(frame, video)
        pygame.display.flip()

    def _follow(self, video: Video, pack: Pack) -> None:
        old, self._video = self._video, video
        if not old.fullscreen:
            self._windowed = self.size
        if resized := (old.zoom, old.aspect) != (video.zoom, video.aspect):
            self._windowed = _zoomed(pack, video)
        if (old.fullscreen, old.vsync) != (video.fullscreen, video.vsync) or (
            resized and not video.fullscreen
        ):
            self._open(self.has_gl)

    def _open(self, with_gl: bool) -> None:
        if self._screen:
            self._screen.close()  # a new mode may or may not keep the context
        fullscreen = self._video.fullscreen
        size, flags = ((0, 0), pygame.FULLSCREEN) if fullscreen else (self._windowed, pygame.RESIZABLE)
        with _surviving_x_errors():
            self._screen = _open_gl(size, flags, self._video.vsync) if with_gl else None
            if not self._screen:
                _open_plainly(size, flags)

    def _draw_plainly(self, frame: Frame, video: Video) -> None:
        window, pixels = pygame.display.get_surface(), self._blitter.compose(frame)
        assert window
        pixels = look_up(pixels, frame.palette) if pixels.ndim == 2 else pixels
        canvas = pygame.image.frombuffer(pixels.data, (frame.width, frame.height), "RGBX").convert(32)
        x, y, width, height = fit(canvas.size, window.size, video)
        scale = pygame.transform.smoothscale if video.filter == "linear" else pygame.transform.scale
        window.fill(0)
        window.blit(scale(canvas, (width, height)), (x, y))


def _zoomed(pack: Pack, video: Video) -> Size:
    """The window's size at a zoom, or at the largest that the desktop has room for."""
    width, height = natural_size((pack.game["width"], pack.game["height"]), video)
    across, down = pygame.display.get_desktop_sizes()[0]
    comfortable = min(across * 2 / 3 // width, down * 3 / 4 // height)
    zoom = max(1, min(video.zoom or comfortable, across // width, down // height))
    return int(np.ceil(width * zoom - 1e-6)), int(height * zoom)


@contextmanager
def _surviving_x_errors() -> Iterator[None]:
    """With a GL library but no driver, SDL's first look at GLX is an X error, on which Xlib would exit."""
    if pygame.display.get_driver() != "x11":
        yield
        return
    set_handler = ctypes.CDLL("libX11.so.6").XSetErrorHandler
    set_handler.argtypes, set_handler.restype = [ctypes.c_void_p], ctypes.c_void_p
    ignore = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda display, error: 0)
    before = set_handler(ignore)
    try:
        yield
    finally:
        set_handler(before)


def _open_plainly(size: Size, flags: int) -> None:
    if pygame.display.get_surface() and pygame.display.is_fullscreen():
        pygame.display.set_mode(pygame.display.get_window_size(), pygame.RESIZABLE)  # or it keeps this size
    pygame.display.set_mode(size, flags)


def _open_gl(size: Size, flags: int, vsync: bool) -> "Screen | None":
    ask_for_gl()
    for wanted in dict.fromkeys(
        (vsync, False)
    ):  # pygame refuses the whole window if the driver refuses vsync
        with suppress(pygame.error, ImportError):
            pygame.display.set_mode(size, flags | pygame.OPENGL | pygame.DOUBLEBUF, vsync=wanted)
            from engine.hosts.screen import Screen  # PyOpenGL cannot be imported without a GL library

            return Screen()
    return None
