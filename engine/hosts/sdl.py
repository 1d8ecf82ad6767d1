"""Playing in an SDL window: `playbench play`, and an exported game."""

import time

import numpy as np
import pygame

from engine.core.data import GameError
from engine.core.keys import named
from engine.core.loop import Loop
from engine.graphics.stills import game_icon
from engine.hosts.screen import Screen

_FASTEST_RATE = 240  # where the driver gives no vsync, a game should still not burn a whole core


class Window:
    def __init__(self, loop: Loop, size: tuple[int, int] | None = None, vsync: bool = True) -> None:
        self.loop = loop
        game = loop.game.pack.game
        try:
            pygame.display.init()
            if pygame.display.get_driver() in ("offscreen", "dummy"):
                raise pygame.error("there is no display")
            _open(size or _first_size(game["width"], game["height"]), vsync)
            pygame.display.set_caption(game["name"])
            icon = np.ascontiguousarray(game_icon(loop.game.pack))
            pygame.display.set_icon(pygame.image.frombuffer(icon.data, icon.shape[1::-1], "RGBA"))
        except pygame.error as error:
            raise GameError(f"The game needs a display with OpenGL 3.3, but: {error}.") from None
        self._screen = Screen()

    def frame(self, seconds: float) -> bool:
        """Take input, advance and draw. False once the player has closed the window."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
                return False
            if event.type in (pygame.KEYDOWN, pygame.KEYUP):
                self.loop.controls.key(named(pygame.key.name(event.key)), event.type == pygame.KEYDOWN)
            elif event.type == pygame.WINDOWFOCUSLOST:
                self.loop.controls.release_all()
        self.loop.advance(seconds)
        self._screen.show(self.loop.frame(), pygame.display.get_window_size())
        pygame.display.flip()
        return True


def _first_size(width: int, height: int) -> tuple[int, int]:
    across, down = pygame.display.get_desktop_sizes()[0]
    scale = max(1, min(across * 2 // 3 // width, down * 3 // 4 // height))
    return width * scale, height * scale


def _open(size: tuple[int, int], vsync: bool) -> None:
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
    pygame.display.gl_set_attribute(pygame.GL_DEPTH_SIZE, 0)
    flags = pygame.OPENGL | pygame.DOUBLEBUF | pygame.RESIZABLE
    try:
        pygame.display.set_mode(size, flags, vsync=vsync)
    except pygame.error:  # pygame refuses the whole window if the driver refuses vsync
        pygame.display.set_mode(size, flags)


def play(loop: Loop) -> None:
    try:
        window, limiter, last = Window(loop), pygame.time.Clock(), time.perf_counter()
        while window.frame((now := time.perf_counter()) - last):
            last = now
            limiter.tick(_FASTEST_RATE)
    finally:
        pygame.display.quit()
