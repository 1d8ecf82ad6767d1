"""A project's frames in the workbench's docked viewport, one tick each."""

import json
import sys

from PySide6.QtCore import Qt

from engine.core.data import TICKS_PER_SECOND
from tests.benchmarks.probes.desk import Frames, workbench
from tests.benchmarks.scenes import HEIGHT, SCALE, WIDTH
from tests.benchmarks.timing import frame_times

with workbench(sys.argv[1]) as driver:
    frames = Frames(driver)
    player, viewport = frames.player, frames.viewport
    driver.window.setGeometry(driver.window.screen().geometry())
    viewport.setFixedSize(WIDTH * SCALE, HEIGHT * SCALE)
    draw = player.draw
    player.draw = lambda seconds, show: draw(1 / TICKS_PER_SECOND, show)
    driver.keys("F5")
    docks = driver.bench.docks
    heights = [HEIGHT * SCALE + 180, 130]  # room for the bars round the game
    driver.bench.resizeDocks([docks["Game"], docks["Inspector"]], heights, Qt.Orientation.Vertical)
    driver.qtbot.wait(300)
    assert viewport.visibleRegion().boundingRect() == viewport.rect(), "Part of the viewport is hidden"
    assert driver.window.screen().geometry().contains(viewport.mapToGlobal(viewport.rect().bottomRight()))

    def frame():
        wanted = frames.count + 1
        player.edited.emit()  # asks for a frame now, not at the timer's pace
        frames.until(wanted)

    print(json.dumps({"whole": frame_times(frame)}))
