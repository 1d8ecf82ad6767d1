"""Playing in an SDL window: `playbench play`, and an exported game."""

import math
import time
from dataclasses import replace

import pygame

from engine.core.input import ERASE
from engine.core.listening import answers_to
from engine.core.loop import Loop
from engine.hosts import scancodes
from engine.hosts.display import Display
from engine.hosts.keyboard import layout_labels
from engine.hosts.pads import Pads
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
        loop.video = replace(loop.video, vsync=loop.video.vsync and vsync)
        self.display = Display(loop.game.pack, loop.video, size)
        self._pads, self._speaker = Pads(), Speaker()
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
        self.display.show(self.loop.frame(), self.loop.video, self.loop.game.pack)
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


def play(loop: Loop) -> None:
    try:
        window, limiter, last = Window(loop), pygame.time.Clock(), time.perf_counter()
        while window.frame((now := time.perf_counter()) - last):
            last = now
            limiter.tick(_FASTEST_RATE)
    finally:
        pygame.quit()
