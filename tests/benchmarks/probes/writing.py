"""Pans and types in the dialogue "long", in CPU time from each event to the end of its repaint."""

import json
import sys
from time import thread_time

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.benchmarks.probes.desk import workbench


def timed(work, *arguments):
    start = thread_time()
    work(*arguments)
    return (thread_time() - start) * 1000


with workbench(sys.argv[1]) as d:
    panel, middle = d.open("dialogues/long.yarn"), Qt.MouseButton.MiddleButton
    panel.graph.zoom = 0.33  # the furthest at which words are drawn
    panel.graph.center_on(2000, 1000)
    d.drag(panel.graph, [QPoint()], middle, release=False)

    def pan(step):
        d.move(panel.graph, QPoint(5, 3) * step, middle)
        d.settle()

    def keystroke():
        QTest.keyClick(d.window.focusWidget(), "x")
        d.settle()

    found = {"pan": [timed(pan, step) for step in range(1, 40)]}
    d.workspace.open(panel.path, ("lines", 10_005))
    for name, keys in (("script", "Ctrl+2"), ("card", "Ctrl+1")):
        d.keys(keys)
        if name == "card":
            panel.cards.form.setFocus()
        d.qtbot.wait(500)
        found[name] = [timed(keystroke) for _ in range(20)]
    assert "x" * 40 in panel.data["lines"][10_005]
print(json.dumps(found))
