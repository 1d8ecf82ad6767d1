"""The workbench's peak memory, with every document of a project open and the game played."""

import json
import re
import sys
from pathlib import Path

from tests.benchmarks.probes.desk import Frames, workbench

with workbench(sys.argv[1]) as driver:
    frames = Frames(driver)
    for path in sorted(driver.project.documents):
        assert driver.open(path).path == path
    assert len(driver.bench.tabs.panels()) == len(driver.project.documents)
    driver.keys("F5")
    for presses in range(1, 30):  # Enter starts a game from the title, and Esc skips a cinematic
        frames.until(45 * presses)
        if (scene := driver.bench.player.loop.game.context.scene).startswith("map:"):
            break
        driver.keys("Return" if scene.startswith("screen:") else "Esc")
    frames.until(45 * presses + 240)
    assert driver.bench.player.loop.game.scene.name == "level 1", "The game did not start"
    kibibytes = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    print(json.dumps({"peak": [int(kibibytes) * 1024 / 1e6]}))
