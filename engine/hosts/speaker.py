"""Sound, as every desktop host plays it. With no audio device there is silence."""

from contextlib import suppress
from functools import cache

import numpy as np
import pygame

from engine.core.data import SAMPLE_RATE, Record
from engine.core.loop import Loop
from engine.hosts.guest import as_guest

_VOICES = 16
_BUFFER = 512  # samples, or 12 ms


@cache
def _open() -> bool:
    """Tried once, since failing is slow."""
    pygame.register_quit(_open.cache_clear)
    with suppress(pygame.error), as_guest():
        pygame.mixer.init(SAMPLE_RATE, -16, 2, _BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(_VOICES)

    return pygame.mixer.get_init() is not None


class Speaker:
    """It stops only the sounds that it started, so several can share the device."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[Record, pygame.mixer.Sound]] = {}

    def play(self, name: str, sound: Record) -> None:
        """A compiled sound. It cuts off the last one of its name, and if no voice is free, the oldest of all."""
        if not _open():
            return
        source, made = self._made.get(name, (None, None))
        if made:
            made.stop()
        if made is None or source is not sound:
            made = pygame.mixer.Sound(buffer=np.repeat(sound["samples"], 2).data)
            self._made[name] = sound, made
        pygame.mixer.find_channel(force=True).play(made)

    def follow(self, loop: Loop) -> None:
        """Play what a game has asked for since the last call."""
        sounds, cues = loop.game.pack["sound"], loop.take_cues()
        if sounds and _open():  # on the first frame, rather than in the middle of play
            for name in cues:
                if name in sounds:
                    self.play(name, sounds[name])

    def stop(self) -> None:
        if pygame.mixer.get_init():  # a panel may be hidden after pygame has shut down, at exit
            for _, made in self._made.values():
                made.stop()
        self._made.clear()
