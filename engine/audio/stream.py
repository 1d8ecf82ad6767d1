"""A compiled sound or piece of music, read from start to end and round its loop.

Both have a `length` in samples and a `volume`, and one of `samples`, `voices` and `file`. Music has a `loop`
too: its first sample and the one after its last, or None.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np

from engine.audio.synth import Samples
from engine.audio.tune import Tune
from engine.core.data import SAMPLE_RATE, Record

PEAK_MS = 10
_PEAK = SAMPLE_RATE * PEAK_MS // 1000
_PEAKS_AT_ONCE = 100


def _reader(audio: Record) -> Callable[[int, int], Samples]:
    if "file" in audio:
        from engine.audio.recording import Recording  # only a game that has files loads the decoder

        return Recording(audio["file"].tobytes()).read
    if "voices" in audio:
        return Tune(audio).read
    return lambda start, count: np.repeat(audio["samples"][start : start + count], 2).reshape(-1, 2)


class Stream:
    def __init__(self, audio: Record, position: int = 0) -> None:
        self.audio = audio
        self.position = position
        """How many samples have gone by, counting every round of the loop."""

    def place(self, position: int) -> int:
        """Where in the audio a stream is after so many samples."""
        first, end = self.audio.get("loop") or (0, 0)
        return first + (position - first) % (end - first) if end and position >= end else position

    @cached_property
    def _read(self) -> Callable[[int, int], Samples]:
        return _reader(self.audio)

    def spans(self, count: int) -> list[tuple[int, int]]:
        """Move on by so many samples, or to the end. Gives the start and length of each stretch that goes by."""
        end, spans = (self.audio.get("loop") or (0, self.audio["length"]))[1], []
        while count and (size := min(count, end - self.place(self.position))) > 0:
            spans.append((self.place(self.position), size))
            self.position, count = self.position + size, count - size
        return spans

    def take(self, count: int) -> Samples:
        """The next samples, in stereo. There are fewer than asked for only at the end."""
        parts = [np.zeros((0, 2), np.int16), *(self._read(*span) for span in self.spans(count))]
        return (np.concatenate(parts).astype(np.int32) * self.audio["volume"] // 100).astype(np.int16)


def pieces(audio: Record) -> Iterator[Samples]:
    """Once through, a second at a time."""
    stream = Stream(audio | {"loop": None})
    while len(samples := stream.take(_PEAK * _PEAKS_AT_ONCE)):
        yield samples


def milliseconds(audio: Record) -> int:
    return round(audio["length"] * 1000 / SAMPLE_RATE)


def peak_pieces(audio: Record) -> Iterator[Samples]:
    """`peaks`, a second at a time, for a window that must not wait."""
    for samples in pieces(audio):
        starts = np.arange(0, samples.size, 2 * _PEAK)
        yield np.stack([each.reduceat(samples.ravel(), starts) for each in (np.minimum, np.maximum)], axis=1)


def peaks(audio: Record) -> Samples:
    """The lowest and highest sample of each `PEAK_MS`, shaped (count, 2). It reads all of the audio."""
    return np.concatenate([np.zeros((0, 2), np.int16), *peak_pieces(audio)])
