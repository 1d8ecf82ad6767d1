"""Sound and music, as every desktop host plays them. With no audio device there is silence."""

from contextlib import suppress
from functools import cache

import numpy as np
import pygame

from engine.audio.stream import Stream, pieces
from engine.core.data import SAMPLE_RATE, Record
from engine.hosts.guest import as_guest
from engine.hosts.mixing import CHANNELS, Channel, Mixing

_BUFFER = (
    1024  # samples, or 23 ms: longer than a frame, since starting a queued chunk waits for Python's lock
)


@cache
def _open() -> bool:
    """Tried once, since failing is slow."""
    pygame.register_quit(_open.cache_clear)
    _MIXER.claims.clear()
    with suppress(pygame.error), as_guest():
        pygame.mixer.init(SAMPLE_RATE, -16, 2, _BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(CHANNELS)

    return _MIXER.is_open()


class _SdlMixer:
    def __init__(self) -> None:
        self.claims: dict[int, tuple[int, object]] = {}

    def open(self) -> bool:
        return _open()

    def is_open(self) -> bool:
        return pygame.mixer.get_init() is not None

    def channel(self, number: int) -> Channel:
        return pygame.mixer.Channel(number)

    def whole(self, sound: Record) -> object:
        return pygame.mixer.Sound(buffer=np.concatenate([*pieces(sound)]).data)

    def take(self, stream: Stream, count: int) -> object:
        samples = stream.take(count)
        return pygame.mixer.Sound(buffer=samples.data) if len(samples) else None


_MIXER = _SdlMixer()


class Speaker(Mixing):
    def __init__(self) -> None:
        super().__init__(_MIXER)
