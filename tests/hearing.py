"""What SDL's disk driver has written in place of playing it."""

import io

import numpy as np
import soundfile


def disk_audio(file):
    return {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(file)}


def was_heard(file, sound):
    """Whether every sample of a compiled sound came out, on both channels."""
    assert np.abs(sound["samples"]).max() > 1000
    return file.exists() and np.repeat(sound["samples"], 2).tobytes() in file.read_bytes()


def has(file, samples):
    """Whether these stereo samples came out in one unbroken run."""
    assert np.abs(samples).max() > 500
    return file.exists() and samples.tobytes() in file.read_bytes()


def recorded(file):
    content = file.read_bytes()
    return np.frombuffer(content[: len(content) // 4 * 4], np.int16).reshape(-1, 2)


def sweep(seconds, rate=44_100):
    """Stereo that never repeats, so a wrong place in it cannot pass for the right one."""
    time = np.arange(int(seconds * rate))[:, None] / rate
    return (np.sin(2 * np.pi * time * ([300, 470] + time * 90)) * 12_000).astype(np.int16)


def encoded(samples, suffix, rate=44_100):
    stream = io.BytesIO()
    soundfile.write(stream, samples if suffix == ".wav" else samples / 32768, rate, format=suffix[1:])
    return stream.getvalue()


def decoded(content):
    """All at once, by the library alone."""
    return np.rint(soundfile.read(io.BytesIO(content), dtype="float32")[0] * 32768).astype(np.int16)
