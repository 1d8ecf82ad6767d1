"""Whole frames of a late wave in 3D, with its interface, in the SDL host. Then Python's part of one."""

import json
import sys
from statistics import mean
from time import process_time, thread_time

from engine.core.loop import Loop
from engine.core.replay import Start
from engine.hosts.sdl import Window
from engine.hosts.stages import new_renderer
from engine.stage.gear import Gear
from tests.benchmarks.timing import FRAMES, WARM_UP, finish_gl, frame_times, timed
from tests.engine.lands import build_everywhere, land_project

count = int(sys.argv[1])
loop = Loop(land_project(count, models=True, over=22_000).builder.pack(), Start("battle:fight"))
window = Window(loop, (960, 540), vsync=False)
build_everywhere(loop.game)


def frame():
    window.frame(1 / 30)
    finish_gl()


first = timed(frame)
for _ in range(1400):
    loop.step()
assert len(loop.game.scene.match.battle.enemies) == count and window.shell.frame().windowed
began = process_time()
frames = frame_times(frame)
cpu = (process_time() - began) * 1000 / (WARM_UP + FRAMES)

renderer = new_renderer()
renderer.render(loop.frame().draws[0], exact=True)
before = renderer.gear.calls
renderer.render(loop.frame().draws[0], exact=True)
calls = renderer.gear.calls - before

# With these gone, what is left of rendering is the Python that prepares for them.
Gear.draw = renderer.gear.device.copy = renderer.gear.device.read = lambda *_, **__: None


def python_part():
    loop.step()
    began = thread_time()
    renderer.render(loop.frame().draws[0])
    return (thread_time() - began) * 1000


figures = {"first": first, "mean": mean(frames), "worst": max(frames), "cpu": cpu, "calls": calls}
python = [python_part() for _ in range(FRAMES)]
print(json.dumps({name: [value] for name, value in figures.items()} | {"python": python}))
