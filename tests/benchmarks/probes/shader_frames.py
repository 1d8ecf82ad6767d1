"""Whole frames of a project's first level in a 960×720 SDL window, under each video setting."""

import json
import sys
from pathlib import Path

from engine.content.build import build_folder
from engine.core.data import TICKS_PER_SECOND
from engine.core.loop import Loop
from engine.core.replay import Start
from engine.graphics.looks import BUILT_IN
from engine.graphics.video import Video
from engine.hosts.sdl import Window
from tests.benchmarks.timing import finish_gl, frame_times, timed

FILLING = {"aspect": "4:3", "integer_scale": False, "vsync": False}
SLOW_FRAMES = 5

settings = {"Unshaded": Video(**FILLING), "Unshaded, linear": Video(filter="linear", **FILLING)}
for family in ("light", "full"):
    settings |= {
        f"{family.title()}, {name}": Video(True, family, name, **FILLING) for name in BUILT_IN[family]
    }
    first = next(iter(BUILT_IN[family]))
    settings |= {
        f"{family.title()}, {first}, {n}×": Video(True, family, first, n, **FILLING) for n in (3, 6, 9)
    }

loop = Loop(build_folder(Path(sys.argv[1])), Start("level 1"))
loop.video = Video(**FILLING)
window = Window(loop, (960, 720), vsync=False)


def frame():
    window.frame(1 / TICKS_PER_SECOND)
    finish_gl()


samples = {}
for title, video in settings.items():
    loop.video, ticks = video, loop.game.ticks
    frame()
    slow = video.family == "full"
    samples[title] = [timed(frame) for _ in range(SLOW_FRAMES)] if slow else frame_times(frame)
    assert window.display.has_gl and window.display.size == (960, 720)
    assert loop.video == video and loop.game.ticks > ticks
print(json.dumps(samples))
