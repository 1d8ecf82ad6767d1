"""Prints the CPU time that the panel takes on a 10-minute timeline of 200 tracks and 10,000 keys.

Run it with `pytest -s tests/workbench/panels/timeline/measure.py`.
"""

from random import Random
from time import process_time

from PySide6.QtCore import QPoint


def test_measure(cinema):
    chance, bench, view = Random(1), cinema.bench, cinema.view

    def key(number):
        return {"at": number * 12_000, "x": chance.randrange(320), "y": chance.randrange(200)}

    def report(title, work, times=20):
        start = process_time()
        for number in range(times):
            work(number)
            bench.settle()
        print(f"{title}: {(process_time() - start) / times * 1000:.1f} ms")

    def drag(title, widget, start):
        bench.drag(widget, [start], release=False)
        report(title, lambda n: bench.qtbot.mouseMove(widget, start + QPoint(9 + 2 * n, 0)))
        report("  letting go", lambda n: bench.drag(widget, [start]), 1)
        report("  checking for problems", lambda n: bench.workspace.check(), 1)

    tracks = [{"type": "sprite", "sprite": "coin", "keys": [*map(key, range(50))]} for _ in range(200)]
    cinema.given(*tracks, length=600_000)
    bench.press_button("Show empty lanes")
    bench.qtbot.wait(1500)
    report("Seek", lambda n: cinema.editing.seek(chance.randrange(600_000)))
    report("Scroll", lambda n: view.verticalScrollBar().setValue(40 * (19 - n)))
    drag("Drag a key", view.viewport(), cinema.at(120_000, 1))
    drag(
        "Drag on the stage",
        cinema.stage,
        cinema.stage.to_widget(*cinema.stage.shown()[0].boxes[199][:2]) + QPoint(2, 2),
    )
    report("Select every key", lambda n: bench.keys("Ctrl+A"), 1)
    drag("Drag every key", view.viewport(), cinema.at(240_000, cinema.editing.track - 1))
    bench.qtbot.wait(1500)
    report("An idle second", lambda n: bench.qtbot.wait(1000), 2)
    assert len(cinema.editing.keys) >= 10_000
