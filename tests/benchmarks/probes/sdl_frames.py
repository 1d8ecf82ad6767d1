"""A project's frames in the SDL host, one tick each."""

import json
import sys
from pathlib import Path

from engine.content.build import build_folder
from engine.core.data import TICKS_PER_SECOND
from engine.core.loop import Loop
from engine.hosts.blitter import Blitter
from engine.hosts.sdl import Window
from tests.benchmarks.scenes import HEIGHT, SCALE, WIDTH
from tests.benchmarks.timing import FRAMES, WARM_UP, finish_gl, frame_times

loop, blitter = Loop(build_folder(Path(sys.argv[1]))), Blitter()
window = Window(loop, (WIDTH * SCALE, HEIGHT * SCALE), vsync=False)


def compose():
    loop.advance(1 / TICKS_PER_SECOND)
    blitter.compose(loop.frame())


def frame():
    window.frame(1 / TICKS_PER_SECOND)
    finish_gl()


samples = {"whole": frame_times(frame), "unpresented": frame_times(compose)}
assert abs(loop.game.ticks - 2 * (WARM_UP + FRAMES)) <= 1, "Every frame should have had its tick"
print(json.dumps(samples))
