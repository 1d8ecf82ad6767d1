"""The chip-tune synthesiser. Any stretch of a tune is made on demand, so a pack holds only its notes."""

from functools import cache

import numpy as np

from engine.audio.synth import EDGE, FULL, TURN, WAVES, Samples, Signal, bent, samples_in, synthesise
from engine.core.data import SAMPLE_RATE, Record

STEPS_PER_BEAT = 4
_A4 = 69  # MIDI's number for 440 Hz
_VIBRATO_HZ = 6
_HEADROOM = 2  # four voices at half volume cannot clip

_PLAIN = {"slide": 0, "jump": 0, "jump_at": 0, "vibrato": 0, "vibrato_speed": 1, "attack": 0}
DRUMS: dict[str, Record] = {
    "kick": {"wave": "sine", "pitch": 170, "slide": -28, "length": 45, "decay": 95, "volume": 100},
    "tom": {"wave": "triangle", "pitch": 210, "slide": -12, "length": 25, "decay": 170, "volume": 90},
    "snare": {"wave": "noise", "pitch": 520, "slide": -5, "length": 15, "decay": 150, "volume": 70},
    "click": {"wave": "square", "pitch": 1300, "length": 5, "decay": 25, "volume": 60},
    "hat": {"wave": "noise", "pitch": 2600, "length": 5, "decay": 45, "volume": 35},
    "open": {"wave": "noise", "pitch": 2600, "length": 20, "decay": 230, "volume": 32},
    "crash": {"wave": "noise", "pitch": 1500, "slide": -4, "length": 20, "decay": 800, "volume": 45},
}
"""A drum voice's pitches count through these."""


def sample_at(step: int, tempo: int) -> int:
    return step * SAMPLE_RATE * 60 // (tempo * STEPS_PER_BEAT)


@cache
def _drum(number: int) -> Signal:
    return synthesise(_PLAIN | list(DRUMS.values())[number]).astype(np.int64)


def _tone(voice: Record, pitch: int, length: int, time: Signal) -> Signal:
    """A note dies away within its own length, so a loop has no tail to cut."""
    step = int(bent(440, np.array([(pitch - _A4) * 100], np.int64))[0])
    phase = time * step
    if voice["vibrato"]:
        # The phase of a wobbling pitch is itself a wobble. 2 pi * 1200 / ln 2 is 10,878.
        depth = step * voice["vibrato"] * SAMPLE_RATE // (10_878 * _VIBRATO_HZ)
        phase += depth * WAVES["sine"](time * (_VIBRATO_HZ * TURN // SAMPLE_RATE)) // FULL
    attack, decay = (max(samples_in(voice[name]), EDGE) for name in ("attack", "decay"))
    release = max(min(samples_in(voice["release"]), length // 2), EDGE)
    falling = FULL - np.clip(time - attack, 0, decay) * (FULL * (100 - voice["sustain"])) // (100 * decay)
    level = np.minimum(time * FULL // attack, falling) * np.minimum(length - 1 - time, release) // release
    return WAVES[voice["wave"]](phase) * level // FULL


class Tune:
    def __init__(self, music: Record) -> None:
        self.length: int = music["length"]
        self._voices = music["voices"]

    def read(self, start: int, count: int) -> Samples:
        mix = np.zeros(count, np.int64)
        for voice in self._voices:
            notes = voice["notes"]
            sounding = (notes[:, 0] < start + count) & (notes[:, 0] + notes[:, 1] > start)
            for begin, length, pitch in notes[sounding].tolist():
                first, last = max(begin, start), min(begin + length, start + count)
                time = np.arange(first - begin, last - begin, dtype=np.int64)
                if voice["wave"] == "drums":
                    wave = _drum(pitch)[time] * np.minimum(length - 1 - time, EDGE) // EDGE
                else:
                    wave = _tone(voice, pitch, length, time)
                mix[first - start : last - start] += wave * voice["volume"] // (100 * _HEADROOM)
        return np.repeat(np.clip(mix, -FULL, FULL - 1).astype(np.int16), 2).reshape(-1, 2)


def score(voices: list[tuple[Record, list[tuple[int, int, int]]]], tempo: int, steps: int) -> Record:
    """What a `Tune` plays, from each voice's instrument and its notes as (step, length, pitch)."""
    end = sample_at(steps, tempo)
    compiled = []
    for voice, notes in voices:
        rows = []
        for step, length, pitch in notes:
            begin = sample_at(step, tempo)
            until = begin + len(_drum(pitch)) if voice["wave"] == "drums" else sample_at(step + length, tempo)
            rows.append((begin, min(until, end) - begin, pitch))
        compiled.append(voice | {"notes": np.array(rows, np.int32).reshape(-1, 3)})
    return {"length": end, "voices": compiled}
