"""Whole frames of one of the crowds in the SDL host, and its ticks alone."""

import json
import sys
from statistics import mean

from engine.core.data import TICKS_PER_SECOND
from engine.core.loop import Loop
from engine.hosts.sdl import Window
from tests.benchmarks.crowds import SCENES
from tests.benchmarks.scenes import HEIGHT, SCALE, WIDTH
from tests.benchmarks.timing import finish_gl, frame_times

loop = Loop(SCENES[sys.argv[1]](int(sys.argv[2])))
window = Window(loop, (WIDTH * SCALE, HEIGHT * SCALE), vsync=False)


def frame():
    window.frame(1 / TICKS_PER_SECOND)
    finish_gl()


frames = frame_times(frame)
assert loop.game.ticks >= len(frames), "Every frame should have had its tick"
# Means, since timers and tidying up make a few ticks dearer than the rest.
print(json.dumps({"whole": [mean(frames)], "worst": [max(frames)], "tick": [mean(frame_times(loop.step))]}))
