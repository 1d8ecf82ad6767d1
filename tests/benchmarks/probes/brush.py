"""Strokes of the tile brush in the map panel, repainted after every movement of the mouse."""

import json
import sys

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.core.tiles import cell
from tests.benchmarks.probes.desk import workbench
from tests.benchmarks.scenes import MAP
from tests.benchmarks.timing import timed
from tests.driver import LEFT, NO_KEYS

STROKES, CELLS = 10, 20

with workbench(sys.argv[1]) as driver:
    panel = driver.open(MAP)
    canvas = panel.canvas
    canvas.restore_view({"zoom": 2, "x": 256, "y": 256})
    canvas.center_on(
        *panel.editing.projection.point(16, 16)
    )  # the same 32×32 cells are in view, whatever the map's size
    driver.keys("B")

    def stroke(points):
        QTest.mousePress(canvas, LEFT, NO_KEYS, points[0])
        for point in points[1:]:
            driver.settle()
            where = point, canvas.mapToGlobal(point)
            move = QMouseEvent(QEvent.Type.MouseMove, *where, Qt.MouseButton.NoButton, LEFT, NO_KEYS)
            QApplication.sendEvent(canvas, move)
        QTest.mouseRelease(canvas, LEFT, NO_KEYS, points[-1])
        driver.workspace.check()  # which would follow by itself a moment later
        driver.settle()

    strokes, columns = [], range(16 - CELLS // 2, 16 + CELLS // 2)
    for row in range(16 - STROKES // 2, 16 + STROKES // 2):
        driver.qtbot.wait(100)
        strokes.append(timed(stroke, [canvas.center_of(column, row) for column in columns]))
        assert (panel.data["layers"][0]["tiles"][row, columns] == cell(0, 0)).all(), "It did not paint"
    print(json.dumps({"stroke": strokes}))
