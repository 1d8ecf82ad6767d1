"""What SDL's disk driver has written in place of playing it."""

import numpy as np


def disk_audio(file):
    return {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(file)}


def was_heard(file, sound):
    """Whether every sample of a compiled sound came out, on both channels."""
    assert np.abs(sound["samples"]).max() > 1000
    return file.exists() and np.repeat(sound["samples"], 2).tobytes() in file.read_bytes()
