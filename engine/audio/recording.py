"""An OGG, WAV or MP3 file, decoded a piece at a time."""

import io

import numpy as np
import soundfile

from engine.audio.synth import FULL, Samples
from engine.core.data import SAMPLE_RATE

_RUN_UP = 8192  # frames decoded before a jump's target, since an MP3 frame leans on those before it


class Decoder(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise every read ends with a seek, which puts a click in an MP3."""
        return False


class Recording:
    """Raises `soundfile.SoundFileError` if it is not audio. Whatever cannot be decoded after that is silence."""

    def __init__(self, content: bytes) -> None:
        self.file = Decoder(io.BytesIO(content))
        self.length: int = self.file.frames * SAMPLE_RATE // self.file.samplerate
        self._first, self._held = 0, np.zeros((0, 2), np.float32)  # the frames up to where the decoder is

    def read(self, start: int, count: int) -> Samples:
        time = np.arange(start, start + count, dtype=np.int64) * self.file.samplerate
        index, part = np.divmod(time, SAMPLE_RATE)
        first = int(index[0])
        frames = self._frames(first, int(index[-1]) + 2)
        before, after = frames[index - first], frames[index - first + 1]
        levels = before + (after - before) * (part / SAMPLE_RATE)[:, None]
        return np.clip(np.rint(levels * FULL), -FULL, FULL - 1).astype(np.int16)

    def _frames(self, first: int, last: int) -> np.ndarray[tuple[int, int], np.dtype[np.float32]]:
        jump = not self._first <= first <= self._first + len(self._held)
        if jump:
            self._first, self._held = max(0, first - _RUN_UP), self._held[:0]
        more = np.zeros((max(0, last - self._first - len(self._held)), 2), np.float32)
        try:
            if jump:
                self.file.seek(self._first)
            decoded = self.file.read(len(more), "float32", always_2d=True)
            more[: len(decoded)] = np.nan_to_num(decoded[:, :2])
        except soundfile.SoundFileError:
            pass
        self._first, self._held = first, np.concatenate([self._held, more])[first - self._first :]
        return self._held
