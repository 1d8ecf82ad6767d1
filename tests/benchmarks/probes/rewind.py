"""An hour of a sample in play mode: the memory that its history takes, and seeks in it, in CPU time.

The run is most of the sample's playtest, and then seeded presses with a mouse that never rests.
"""

import gc
import json
import re
import sys
from itertools import chain, count, islice
from pathlib import Path
from random import Random
from time import process_time

from engine.core.data import TICKS_PER_SECOND
from engine.core.input import Input
from tests.workbench.rewind.runs import play, shipped
from workbench.rewind.loop import RewindLoop

HOUR = 60 * 60 * TICKS_PER_SECOND
SEEKS = 200


def resident():
    gc.collect()
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


def fidgeting(pack, random):
    actions = [each["name"] for each in pack.game["actions"]]
    for tick in count():
        if not tick % 12:
            held = random.sample(actions, random.randrange(3))
        yield Input(frozenset(held), (tick % 313, tick % 197))


pack, replay = shipped(sys.argv[1])
loop, random = RewindLoop(pack, replay.start), Random(1)
before, began = resident(), process_time()
play(loop, islice(chain(islice(replay, len(replay) * 9 // 10), fidgeting(pack, random)), HOUR))
spent, seeks = process_time() - began, []
memory = resident() - before
assert loop.history.first == 0
for tick in random.sample(range(HOUR), SEEKS):
    loop.history.seek(tick)
    loop.frame()  # pictures are cut once, whether or not anybody rewinds
    loop.history.seek(random.randrange(HOUR))
    began = process_time()
    loop.history.seek(tick)
    loop.frame()
    seeks.append((process_time() - began) * 1000)
print(json.dumps({"memory": memory, "seeks": sorted(seeks), "tick": spent / HOUR * 1000}))
