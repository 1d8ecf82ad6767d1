"""Playing in an SDL window: `playbench play`, and an exported game."""

import math
import time

import numpy as np
import pygame

from engine.core.data import GameError
from engine.core.input import ERASE
from engine.core.listening import answers_to
from engine.core.loop import Loop
from engine.graphics.stills import game_icon
from engine.hosts import scancodes
from engine.hosts.keyboard import layout_labels
from engine.hosts.pads import Pads
from engine.hosts.screen import Screen
from engine.hosts.speaker import Speaker

_FASTEST_RATE = 240  # where the driver gives no vsync, a game should still not burn a whole core
_ERASE_AFTER, _ERASE_EVERY = (
    0.4,
    0.04,
)  # seconds. pygame drops the system's repeats of a key that types nothing
_MOUSE = {
    pygame.BUTTON_LEFT: "MouseLeft",
    pygame.BUTTON_RIGHT: "MouseRight",
    pygame.BUTTON_MIDDLE: "MouseMiddle",
}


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
        self._screen, self._pads, self._speaker = Screen(), Pads(), Speaker()
        self._erase_at = math.inf
        self._typing = True  # as SDL starts
        loop.labels = layout_labels()

    def frame(self, seconds: float) -> bool:
        """Take input, advance and draw. False once the player has closed the window."""
        self._follow_text_entry()
        events = pygame.event.get()
        if any(map(self._quits, events)):
            return False
        for event in events:
            self._take(event)
        if time.perf_counter() >= self._erase_at:
            self._erase(_ERASE_EVERY)
        self._pads.take(events, self.loop.controls)
        self.loop.advance(seconds)
        self._speaker.follow(self.loop)
        self._screen.show(self.loop.frame(), pygame.display.get_window_size())
        pygame.display.flip()
        return True

    def _follow_text_entry(self) -> None:
        """While text input is on, an input method or a dead key may keep presses from the game."""
        if self._typing != self.loop.wants_text:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _quits(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and scancodes.SDL.get(event.scancode) == "Escape":
            return not (self.loop.game.context.screens or answers_to(self.loop.game.pack, "Escape"))
        return event.type == pygame.QUIT

    def _take(self, event: pygame.Event) -> None:
        loop = self.loop
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                loop.controls.key(scancodes.SDL.get(event.scancode, ""), event.type == pygame.KEYDOWN)
                self._erase_at = math.inf
                if (event.type, event.key) == (pygame.KEYDOWN, pygame.K_BACKSPACE):
                    self._erase(_ERASE_AFTER)
            case pygame.TEXTINPUT:
                loop.type(event.text)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                loop.point(event.pos[0], event.pos[1], pygame.display.get_window_size())
                if event.type != pygame.MOUSEMOTION:
                    loop.controls.key(_MOUSE.get(event.button, ""), event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.KEYMAPCHANGED:
                loop.labels = layout_labels()
            case pygame.WINDOWFOCUSLOST:
                loop.controls.release_all()

    def _erase(self, again_in: float) -> None:
        self.loop.type(ERASE)
        self._erase_at = time.perf_counter() + again_in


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
        pygame.quit()
