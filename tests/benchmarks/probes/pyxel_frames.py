"""The bouncing scene in Pyxel. numpy moves the sprites, which is faster than a loop over objects."""

import json
import sys
from pathlib import Path

import numpy as np
import pyxel

from tests.benchmarks.timing import finish_gl, frame_times

scene = json.loads(Path(sys.argv[1]).read_text())
side = len(scene["pixels"])
places, steps = (np.array(scene[name], float).T.copy() for name in ("places", "steps"))
room = np.array([[scene["width"] - side], [scene["height"] - side]])

# So high a rate never waits, and with no capture Pyxel does not keep a copy of every frame.
pyxel.init(scene["width"], scene["height"], fps=100_000, display_scale=scene["scale"], capture_sec=0)
for index, color in enumerate(scene["colors"]):
    pyxel.colors[index] = int(color, 16)
pyxel.images[0].set(0, 0, ["".join(f"{index:x}" for index in row) for row in scene["pixels"]])


def compose():
    places[:] += steps
    steps[(places < 0) | (places > room)] *= -1
    pyxel.cls(0)
    blt, size = pyxel.blt, side
    for x, y in zip(*places.tolist(), strict=True):
        blt(x, y, 0, 0, 0, size, size, 0)


def frame():
    compose()
    pyxel.flip()
    finish_gl()


print(json.dumps({"whole": frame_times(frame), "unpresented": frame_times(compose)}))
