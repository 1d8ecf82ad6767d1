"""From an edit to its first frame on the screen: by starting play, and live.

The second argument is JSON: the key that plays, and two edits that each bring a new colour to the screen.
"""

import json
import sys
from itertools import cycle
from time import perf_counter

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from tests.benchmarks.probes.desk import Frames, workbench
from tests.benchmarks.scenes import MAP
from workbench.model.edits import Put

PLAYS = LIVE_EDITS = 6
plan = json.loads(sys.argv[2])

with workbench(sys.argv[1]) as driver:
    frames, edits = Frames(driver), cycle(zip(plan["values"], plan["colors"], strict=True))
    driver.open(MAP)

    def edit(value, key=None):
        """The milliseconds to the swap of the next frame."""
        wanted, start = frames.count + 1, perf_counter()
        assert driver.workspace.edit("Recolour", [Put(plan["document"], tuple(plan["field"]), value)])
        if key:
            QTest.keyClick(driver.window.focusWidget(), QKeySequence(key)[0].key())
        frames.until(wanted)
        return (frames.swaps[wanted - 1] - start) * 1000

    plays, live, waits = [], [], []
    for _ in range(PLAYS):
        driver.keys("F8")
        driver.qtbot.wait(400)
        value, color = next(edits)
        plays.append(edit(value, plan["key"]))
        assert frames.show(color), "The first frame is not on the screen"
    for _ in range(LIVE_EDITS):
        driver.qtbot.wait(400)
        (value, color), before = next(edits), frames.count
        assert not frames.show(color)
        live.append(edit(value))
        while not frames.show(color):
            assert frames.count < before + 60, "The edit never showed"
            frames.until(frames.count + 1)
        waits.append(frames.count - before)
    print(json.dumps({"first": plays[:1], "later": plays[1:], "live": live, "frames": [max(waits)]}))
