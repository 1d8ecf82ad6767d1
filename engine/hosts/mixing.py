"""Which sounds and music play, and how loudly, on any host's mixer."""

import time
from itertools import count
from typing import Any, Protocol

from engine.audio.stream import Stream
from engine.audio.synth import samples_in
from engine.core.context import MusicCue
from engine.core.data import SAMPLE_RATE, Record
from engine.core.loop import Loop
from engine.shell.profile import BUSES
from engine.shell.shell import Shell

_VOICES, CHANNELS = 16, 24  # the first channels are for sounds, and the rest for music
_CHUNK = SAMPLE_RATE // 3  # one plays and one waits, so music outlasts a stall of this long
_SPEECH = "", ""  # the key of a line's voice, which is no channel's and no sound's

_clock = count()


class Channel(Protocol):
    """As pygame's: one sound plays, and one may wait behind it."""

    def queue(self, sound: Any, /) -> None: ...
    def get_queue(self) -> object: ...
    def get_busy(self) -> bool: ...
    def set_volume(self, level: float, /) -> None: ...
    def stop(self) -> None: ...
    def pause(self) -> None: ...
    def unpause(self) -> None: ...


class Mixer(Protocol):
    claims: dict[int, tuple[int, object]]
    """When each channel was last taken, and by whom."""

    def open(self) -> bool:
        """False if there is no device."""

    def is_open(self) -> bool: ...
    def channel(self, number: int) -> Channel: ...
    def whole(self, sound: Record) -> object:
        """A compiled sound, as something to queue."""

    def take(self, stream: Stream, count: int) -> object:
        """The same for a stream's next samples, or None at its end."""


class _Output:
    """One of a mixer's channels: a free one, or else the one taken longest ago."""

    def __init__(self, mixer: Mixer, among: range) -> None:
        self._mixer = mixer
        self._number = min(among, key=lambda n: (mixer.channel(n).get_busy(), mixer.claims.get(n, (-1,))[0]))
        self.channel = mixer.channel(self._number)
        mixer.claims[self._number] = next(_clock), self

    @property
    def held(self) -> bool:
        return self._mixer.is_open() and self._mixer.claims.get(self._number, (0, None))[1] is self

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

    def __init__(self, mixer: Mixer, name: str, music: Record, position: int, fade_ms: int) -> None:
        super().__init__(mixer, range(_VOICES, CHANNELS))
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
            start = self.stream.position
            sound = self._mixer.take(self.stream, _CHUNK)
            self._ended = self.stream.position - start < _CHUNK
            if sound is not None:
                self.channel.set_volume(gain * self.level)
                self.channel.queue(sound)


class Mixing:
    """It stops only what it started, so several can share the device.

    While music plays, `follow` or `update` must be called every frame.
    """

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._made: dict[str, tuple[Record, object]] = {}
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
        if not sound["length"] or not self._mixer.open():
            return
        key = key or ((sound["channel"], "") if sound["channel"] else ("", name))
        if key in self._sounds:
            self._sounds[key].stop()
        if name not in self._made or self._made[name][0] is not sound:
            self._made[name] = sound, self._mixer.whole(sound)
        output = self._sounds[key] = _Output(self._mixer, range(_VOICES))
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
        if music and self._mixer.open():
            self._deck = _Deck(self._mixer, name, music, samples_in(at_ms or 0), fade_ms)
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
        if not (pack["sound"] or pack["music"] or self._decks()) or not self._mixer.open():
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
