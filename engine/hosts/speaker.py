"""Sound and music, as every desktop host plays them. With no audio device there is silence."""

import time
from contextlib import suppress
from functools import cache
from itertools import count

import numpy as np
import pygame

from engine.audio.stream import Stream, pieces
from engine.audio.synth import samples_in
from engine.core.context import MusicCue
from engine.core.data import SAMPLE_RATE, Record
from engine.core.loop import Loop
from engine.hosts.guest import as_guest
from engine.shell.profile import BUSES
from engine.shell.shell import Shell

_VOICES, _DECKS = 16, 8  # SDL's channels: the first for sounds, and the rest for music
_BUFFER = (
    1024  # samples, or 23 ms: longer than a frame, since starting a queued chunk waits for Python's lock
)
_CHUNK = SAMPLE_RATE // 3  # one plays and one waits, so music outlasts a stall of this long
_SPEECH = "", ""  # the key of a line's voice, which is no channel's and no sound's

_clock = count()
_claims: dict[int, tuple[int, object]] = {}
"""When each of SDL's channels was last taken, and by whom."""


@cache
def _open() -> bool:
    """Tried once, since failing is slow."""
    pygame.register_quit(_open.cache_clear)
    _claims.clear()
    with suppress(pygame.error), as_guest():
        pygame.mixer.init(SAMPLE_RATE, -16, 2, _BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(_VOICES + _DECKS)

    return pygame.mixer.get_init() is not None


class _Output:
    """One of SDL's channels: a free one, or else the one taken longest ago."""

    def __init__(self, among: range) -> None:
        self._number = min(
            among, key=lambda n: (pygame.mixer.Channel(n).get_busy(), _claims.get(n, (-1,))[0])
        )
        self.channel = pygame.mixer.Channel(self._number)
        _claims[self._number] = next(_clock), self

    @property
    def held(self) -> bool:
        return bool(pygame.mixer.get_init()) and _claims.get(self._number, (0, None))[1] is self

    @property
    def busy(self) -> bool:
        return self.held and self.channel.get_busy()

    def stop(self) -> None:
        if self.held:
            self.channel.set_volume(0)
            self.channel.stop()
            self.channel.stop()  # the first only moved on to what was queued


class _Deck(_Output):
    """A piece of music, fed to its channel a chunk at a time."""

    def __init__(self, name: str, music: Record, position: int, fade_ms: int) -> None:
        super().__init__(range(_VOICES, _VOICES + _DECKS))
        self.stop()
        self.name, self.stream = name, Stream(music, position)
        self.heard = float(position)  # samples, by the clock
        self.level, self._target, self._seconds = float(not fade_ms), 1, fade_ms / 1000
        self._ended = False

    def fade(self, target: int, fade_ms: int) -> None:
        self._target, self._seconds = target, fade_ms / 1000

    @property
    def done(self) -> bool:
        return not self.held or self.level == self._target == 0 or (self._ended and not self.busy)

    def advance(self, seconds: float) -> None:
        change = seconds / self._seconds if self._seconds else 1
        self.level = min(1, self.level + change) if self._target else max(0, self.level - change)
        self.heard = min(self.heard + seconds * SAMPLE_RATE, self.stream.position)

    def feed(self, gain: float) -> None:
        for _ in range(2):
            if self._ended or self.channel.get_queue():
                break
            samples = self.stream.take(_CHUNK)
            self._ended = len(samples) < _CHUNK
            if len(samples):
                self.channel.set_volume(gain * self.level)
                self.channel.queue(pygame.mixer.Sound(buffer=samples.data))


class Speaker:
    """It stops only what it started, so several can share the device.

    While music plays, `follow` or `update` must be called every frame.
    """

    def __init__(self) -> None:
        self._made: dict[str, tuple[Record, pygame.mixer.Sound]] = {}
        self._sounds: dict[tuple[str, str], _Output] = {}  # by channel, or by name if it has none
        self._deck: _Deck | None = None
        self._fading: list[_Deck] = []
        self._cue: MusicCue | None = None
        self._voice: tuple[object, str] = None, ""
        self._volumes, self._muted = dict.fromkeys(BUSES, 100), dict.fromkeys(BUSES, False)
        self._paused, self._time = False, time.monotonic()

    def set_volume(self, bus: str, percent: int, muted: bool = False) -> None:
        """`bus` is one of `BUSES`. It takes effect at once, and outlasts `stop`."""
        self._volumes[bus], self._muted[bus] = max(0, min(percent, 100)), muted
        for output in self._sounds.values():
            if output.held:
                output.channel.set_volume(self._gain("sound"))
        self.update()

    def _gain(self, bus: str) -> float:
        silent = self._muted["master"] or self._muted[bus]
        return 0 if silent else self._volumes["master"] * self._volumes[bus] / 10_000

    def play(self, name: str, sound: Record, key: tuple[str, str] | None = None) -> None:
        """A compiled sound. It cuts off the last one of its channel or name, or if no voice is free, the oldest."""
        if not sound["length"] or not _open():
            return
        key = key or ((sound["channel"], "") if sound["channel"] else ("", name))
        if key in self._sounds:
            self._sounds[key].stop()
        if name not in self._made or self._made[name][0] is not sound:
            self._made[name] = sound, pygame.mixer.Sound(buffer=np.concatenate([*pieces(sound)]).data)
        output = self._sounds[key] = _Output(range(_VOICES))
        output.stop()
        output.channel.set_volume(self._gain("sound"))
        output.channel.queue(self._made[name][1])

    def play_music(self, name: str, music: Record | None, fade_ms: int = 0, at_ms: int | None = None) -> None:
        """Cross-fade to compiled music, or with None to silence. What is playing goes on, unless `at_ms` is given."""
        self.update()
        if music and at_ms is None and self._deck and self._deck.name == name:
            return
        if self._deck:
            self._deck.fade(0, fade_ms)
            self._fading.append(self._deck)
            self._deck = None
            self.update()
        if music and _open():
            self._deck = _Deck(name, music, samples_in(at_ms or 0), fade_ms)
            self.update()

    def revise_music(self, music: Record) -> None:
        """Go on from the same place with an edited version of what is playing."""
        if (deck := self._deck) and deck.stream.audio is not music:
            ahead, place = deck.stream.position - deck.heard, deck.stream.place(deck.stream.position)
            deck.stream, deck.heard = Stream(music, place), place - ahead

    @property
    def music_ms(self) -> int | None:
        """How far into itself the music is, if any is playing."""
        deck = self._deck
        return deck.stream.place(max(0, int(deck.heard))) * 1000 // SAMPLE_RATE if deck else None

    def set_paused(self, paused: bool) -> None:
        """Music and its fades wait. Sounds ring out, and new ones play, as a menu's do."""
        if paused != self._paused:
            self.update()
            self._paused = paused
            for deck in self._decks():
                if deck.held:
                    deck.channel.pause() if paused else deck.channel.unpause()

    def _decks(self) -> list[_Deck]:
        return [*self._fading, self._deck] if self._deck else self._fading

    def update(self) -> None:
        now = time.monotonic()
        seconds, self._time = 0 if self._paused else now - self._time, now
        for deck in self._decks():
            deck.advance(seconds)
            if deck.done:
                deck.stop()
                self._fading = [each for each in self._fading if each is not deck]
                self._deck = None if deck is self._deck else self._deck
                continue
            deck.channel.set_volume(self._gain("music") * deck.level)
            if not self._paused:
                deck.feed(self._gain("music"))

    def follow_shell(self, shell: Shell) -> None:
        """`follow`, at the player's volumes."""
        for bus in BUSES:
            if (wanted := shell.options.volume(bus)) != (self._volumes[bus], self._muted[bus]):
                self.set_volume(bus, *wanted)
        self.follow(shell.loop, shell.silent)

    def follow(self, loop: Loop, paused: bool = False) -> None:
        """Play what a game has asked for since the last call. Its music waits while it or its host is paused."""
        pack, cue, cues = loop.game.pack, loop.game.context.music, loop.take_cues()
        if not (pack["sound"] or pack["music"] or self._decks()) or not _open():
            return  # otherwise the device opens on the first frame, rather than in the middle of play
        self.set_paused(paused or loop.paused)
        for name in cues:
            if pack["sound"].get(name):
                self.play(name, pack["sound"][name])
        self._speak(loop.game.reader.voice, pack["sound"])
        music = pack["music"].get(cue.name) or None  # in a room it is empty until it has come
        if cue is not self._cue or music is None:
            self._cue = cue
            self.play_music(cue.name, music, cue.fade_ms, cue.at_ms)
        else:
            self.revise_music(music)
        self.update()

    def _speak(self, voice: tuple[object, str], sounds: dict[str, Record]) -> None:
        """A line's voice stops when the line goes. It is not kept, since a story may have thousands."""
        if voice != self._voice:
            self._voice, name = voice, voice[1]
            if _SPEECH in self._sounds:
                self._sounds.pop(_SPEECH).stop()
            if sounds.get(name):
                self.play(name, sounds[name], _SPEECH)
                self._made.pop(name, None)

    def stop(self) -> None:
        for output in (*self._sounds.values(), *self._decks()):
            output.stop()
        self._made, self._sounds, self._fading = {}, {}, []
        self._deck = self._cue = None
        self._paused = False
