"""The sound-effect synthesiser. It works in integers, so a sound has the same samples on every machine."""

from collections.abc import Callable
from itertools import accumulate
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.core.angles import ONE, SINE
from engine.core.chance import scramble
from engine.core.data import SAMPLE_RATE, Record

Signal: TypeAlias = NDArray[np.int64]
Samples: TypeAlias = NDArray[np.int16]

TURN = 1 << 32  # a whole cycle of a wave
FULL = 1 << 15
_OCTAVE = 1200  # cents
_CENT = 1_100_146_914_057  # 2 ** (1 / 1200), in units of 2 ** -40
_RATIOS = np.array([*accumulate([1 << 40, *range(1, _OCTAVE)], lambda r, _: r * _CENT >> 40)], np.int64) >> 24
_LOWEST, _HIGHEST = 10, 12_000  # Hz
EDGE = SAMPLE_RATE // 1000  # even the most sudden start and end take this many samples, or they would click


def _sine(phase: Signal) -> Signal:
    degree, part = np.divmod(phase % TURN * 360, TURN)
    before, after = (SINE[each % 360].astype(np.int64) * (FULL // ONE) for each in (degree, degree + 1))
    return before + (after - before) * part // TURN


def _ramp(phase: Signal) -> Signal:
    return phase % TURN * 2 * FULL // TURN - FULL


def _noise(phase: Signal) -> Signal:
    """Sixteen random levels to a cycle, so that pitch turns a rumble into a hiss."""
    return (scramble((phase >> 28).astype(np.uint32)) >> 16).astype(np.int64) - FULL


# Waves with sharp corners sound louder, so they get less height.
WAVES: dict[str, Callable[[Signal], Signal]] = {
    "square": lambda phase: np.where(phase % TURN < TURN // 2, 1, -1).astype(np.int64) * FULL // 2,
    "pulse": lambda phase: np.where(phase % TURN < TURN // 4, 3, -1).astype(np.int64) * FULL // 4,
    "saw": lambda phase: _ramp(phase) * 3 // 4,
    "triangle": lambda phase: 2 * np.abs(_ramp(phase)) - FULL,
    "sine": _sine,
    "noise": _noise,
}


def milliseconds(sound: Record) -> int:
    return int(sound["attack"] + sound["length"] + sound["decay"])


def samples_in(ms: int) -> int:
    return ms * SAMPLE_RATE // 1000


def pitches(sound: Record) -> Signal:
    """How far the wave turns in each sample, in parts of 2 ** 32."""
    time = np.arange(samples_in(milliseconds(sound)), dtype=np.int64)
    cents = time * sound["slide"] * 100 // len(time)
    cents += (time >= samples_in(sound["jump_at"])) * (sound["jump"] * 100)
    cents += _sine(time * (sound["vibrato_speed"] * TURN // SAMPLE_RATE)) * sound["vibrato"] // FULL
    return bent(sound["pitch"], cents)


def bent(hertz: int, cents: Signal) -> Signal:
    """The same for a frequency that is raised by some cents."""
    octaves, rest = np.divmod(cents, _OCTAVE)
    steps = hertz * TURN // SAMPLE_RATE * _RATIOS[rest] >> (16 - octaves)
    bounded: Signal = np.clip(steps, _LOWEST * TURN // SAMPLE_RATE, _HIGHEST * TURN // SAMPLE_RATE)
    return bounded


def _loudness(sound: Record, count: int) -> Signal:
    time = np.arange(count, dtype=np.int64)
    rising = np.minimum(time * FULL // max(samples_in(sound["attack"]), EDGE), FULL)
    falling = np.minimum(time[::-1] * FULL // max(samples_in(sound["decay"]), EDGE), FULL)
    return np.minimum(rising, falling * falling // FULL)


def synthesise(sound: Record) -> NDArray[np.int16]:
    """One channel at `SAMPLE_RATE`."""
    wave = WAVES[sound["wave"]](np.cumsum(pitches(sound)))
    levels = wave * _loudness(sound, len(wave)) * sound["volume"] // (100 * FULL)
    return np.array(np.clip(levels, -FULL, FULL - 1), np.int16)
