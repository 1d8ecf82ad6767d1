"""From an edit to its first frame on the screen: by F5, and live. The edit recolours the map's background."""

import json
import sys
from itertools import cycle

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.benchmarks.probes.desk import Frames, workbench
from tests.benchmarks.scenes import BACKGROUNDS, COLORS, MAP
from tests.benchmarks.timing import timed
from workbench.model.edits import Put

PLAYS = LIVE_EDITS = 6

with workbench(sys.argv[1]) as driver:
    frames, backgrounds = Frames(driver), cycle(BACKGROUNDS)

    def edit(color, key=None):
        wanted = frames.count + 1
        assert driver.workspace.edit("Recolour", [Put(MAP, ("background",), color)])
        if key:
            QTest.keyClick(driver.window.focusWidget(), key)
        frames.until(wanted)

    plays, live, waits = [], [], []
    for _ in range(PLAYS):
        driver.keys("F8")
        driver.qtbot.wait(400)
        plays.append(timed(edit, color := next(backgrounds), Qt.Key.Key_F5))
        assert frames.show(COLORS[color]), "The first frame is not on the screen"
    for _ in range(LIVE_EDITS):
        driver.qtbot.wait(400)
        color, before = next(backgrounds), frames.count
        assert not frames.show(COLORS[color])
        live.append(timed(edit, color))
        while not frames.show(COLORS[color]) and frames.count < before + 60:
            frames.until(frames.count + 1)
        waits.append(frames.count - before)
    print(json.dumps({"first": plays[:1], "later": plays[1:], "live": live, "frames": [max(waits)]}))
