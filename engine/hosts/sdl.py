"""Playing in an SDL window: `playbench play`, and an exported game."""

import math
import time
from collections.abc import Callable
from dataclasses import replace

import pygame

from engine.core.input import ERASE
from engine.core.loop import Loop
from engine.hosts import scancodes
from engine.hosts.display import Display
from engine.hosts.keyboard import layout_labels
from engine.hosts.pads import Pads
from engine.hosts.speaker import Speaker
from engine.shell.profile import Profile
from engine.shell.shell import Shell

_FASTEST_RATE = 240  # where the driver gives no vsync, a game should still not burn a whole core
_RESTING_RATE = 60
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
    def __init__(
        self,
        loop: Loop,
        size: tuple[int, int] | None = None,
        vsync: bool = True,
        profile: Profile | None = None,
        mappings: bytes = b"",
    ) -> None:
        self.loop, self.shell = loop, Shell(loop, profile)
        loop.video = replace(loop.video, vsync=loop.video.vsync and vsync)
        self.display = Display(loop.game.pack, loop.video, size)
        self._pads, self._speaker = Pads(mappings), Speaker()
        self._erase_at = math.inf
        self._typing = True  # as SDL starts
        loop.labels = layout_labels()

    def frame(self, seconds: float) -> bool:
        """Take input, advance and draw. False once the player has quit."""
        if lobby := self.shell.lobby:
            lobby.advance()
            self.shell, self.loop = lobby.shell, lobby.shell.loop
        shell = self.shell
        self._follow_text_entry()
        shell.options.has_gl = self.display.has_gl
        if events := pygame.event.get():
            shell.options.measure(self.display.size, pygame.display.get_desktop_sizes()[0])
        for event in events:
            self._take(event)
        if time.perf_counter() >= self._erase_at:
            self._erase(_ERASE_EVERY)
        self._pads.take(events, shell)
        self.loop.game.context.surface = self.display.size
        shell.advance(seconds)
        if shell.done:
            return False
        self._speaker.follow_shell(shell)
        if copied := shell.take_copied():
            pygame.scrap.put_text(copied)
        if shell.shows_cursor != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shell.shows_cursor)
        self.display.show(shell.frame(), self.loop.video, self.loop.game.pack)
        return True

    def _follow_text_entry(self) -> None:
        """While text input is on, an input method or a dead key may keep presses from the game."""
        if self._typing != self.shell.wants_text:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _take(self, event: pygame.Event) -> None:
        shell = self.shell
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                shell.key(scancodes.SDL.get(event.scancode, ""), event.type == pygame.KEYDOWN)
                self._erase_at = math.inf
                if (event.type, event.key) == (pygame.KEYDOWN, pygame.K_BACKSPACE):
                    self._erase(_ERASE_AFTER)
            case pygame.TEXTINPUT:
                shell.type(event.text)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                shell.point(event.pos[0], event.pos[1], pygame.display.get_window_size())
                if event.type != pygame.MOUSEMOTION:
                    shell.key(_MOUSE.get(event.button, ""), event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEWHEEL:
                shell.scroll(event.y)
            case pygame.KEYMAPCHANGED:
                self.loop.labels = layout_labels()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                shell.focus(event.type == pygame.WINDOWFOCUSGAINED)
            case pygame.QUIT:
                shell.quit()

    def _erase(self, again_in: float) -> None:
        self.shell.type(ERASE)
        self._erase_at = time.perf_counter() + again_in


def pasted() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""


def play(loop: Loop, profile: Profile, mappings: bytes, prepare: Callable[[Shell], object]) -> None:
    try:
        window, limiter = Window(loop, profile=profile, mappings=mappings), pygame.time.Clock()
        last = time.perf_counter()
        try:
            prepare(window.shell)
            while window.frame((now := time.perf_counter()) - last):
                last = now
                limiter.tick(_RESTING_RATE if window.shell.holding else _FASTEST_RATE)
        finally:
            (window.shell.lobby or window.shell).close()
    finally:
        pygame.quit()
