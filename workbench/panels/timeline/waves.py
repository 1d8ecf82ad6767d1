"""Waveforms for the tracks, worked out a second at a time so that long music never holds up the window."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QObject, Signal

from engine.audio.stream import PEAK_MS, milliseconds, peak_pieces
from engine.audio.synth import Samples
from engine.core.data import SAMPLE_RATE, Record
from workbench.widgets.basics import delayed

_SECONDS_AT_ONCE = 4


@dataclass
class _Wave:
    audio: Record
    rest: Iterator[Samples] | None
    peaks: Samples


class Waves(QObject):
    """It works only when asked to draw, so it rests while the tracks are hidden."""

    grew = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waves: dict[tuple[str, str], _Wave] = {}
        self._wanted: _Wave | None = None
        self._timer = delayed(self, 0, self._work)

    def _work(self) -> None:
        if (wave := self._wanted) and wave.rest:
            more = [piece for _, piece in zip(range(_SECONDS_AT_ONCE), wave.rest, strict=False)]
            wave.peaks = np.concatenate([wave.peaks, *more])
            wave.rest = wave.rest if len(more) == _SECONDS_AT_ONCE else None
            self.grew.emit()

    def lines(
        self,
        name: tuple[str, str],
        audio: Record,
        xs: range,
        start: float,
        scale: float,
        y: float,
        reach: float,
    ) -> list[QLineF]:
        """One for each of `xs`, for audio that begins at x = `start`, with `scale` pixels to a millisecond."""
        if name not in self._waves or self._waves[name].audio is not audio:
            self._waves[name] = _Wave(audio, peak_pieces(audio), np.zeros((0, 2), np.int16))
        wave = self._waves[name]
        if wave.rest:
            self._wanted = wave
            self._timer.start()
        if not len(wave.peaks) or not xs:
            return []
        edges = np.maximum((np.arange(xs.start, xs.stop + 1) - start) / scale / PEAK_MS, 0).astype(int)
        places = np.arange(edges[0], edges[-1] + 1)
        if loop := audio.get("loop"):
            first, end = (each * 1000 // SAMPLE_RATE // PEAK_MS for each in loop)
            places = np.where(places < end, places, first + (places - first) % max(end - first, 1))
        peaks = wave.peaks.take(places, axis=0, mode="clip") * (places < len(wave.peaks))[:, None]
        size = reach / max(1, -int(wave.peaks.min()), int(wave.peaks.max()))
        low, high = (
            (y - pick.reduceat(peaks[:, side], edges[:-1] - edges[0]) * size).tolist()
            for side, pick in enumerate((np.minimum, np.maximum))
        )
        return [QLineF(x, bottom, x, top) for x, bottom, top in zip(xs, low, high, strict=True)]


def lasts(audio: Record) -> int | None:
    """In milliseconds, or None if it loops."""
    return None if audio.get("loop") else milliseconds(audio)
