"""Times the map panel in the real window. It is not collected with the tests; docs/maps.md has the command."""

import resource
from statistics import median
from time import perf_counter

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.core.tiles import AXIS_BITS, PRESENT
from workbench.model.edits import Replace

PATH = "maps/measured.yaml"


def timed(run):
    start = perf_counter()
    run()
    return (perf_counter() - start) * 1000


def peak_memory():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


@pytest.fixture
def make(open_bench, map_in):
    def make_(side, layers=4, actors=0):
        bench, chance = open_bench("arcade"), np.random.default_rng(1)
        bench.window.setGeometry(0, 0, 1600, 1000)
        bench.qtbot.wait(200)
        print(f"\nPeak memory so far: {peak_memory()} MB", end="")
        grids = [
            PRESENT | chance.integers(0, 7, (side, side)) << AXIS_BITS | chance.integers(0, 8, (side, side))
            for _ in range(layers)
        ]
        places = chance.integers(0, side * 16, (actors, 2)).tolist()
        placed = [
            {"type": "actor", "id": n + 1, "actor": "coin", "x": x, "y": y} for n, (x, y) in enumerate(places)
        ]
        tiles = [{"type": "tiles", "tileset": "tiles", "tiles": grid.astype(np.uint32)} for grid in grids]
        fields = {"width": side, "height": side, "layers": [*tiles, {"type": "objects", "objects": placed}]}
        bench.project.edit("Make", [Replace(PATH, new_document(KINDS["map"], "measured", fields))])
        bench.qtbot.wait(300)
        print(
            f"\n{side}×{side}, {layers} layers, {actors} actors: open {timed(lambda: bench.open(PATH)):.0f} ms"
        )
        return map_in(bench, PATH)

    return make_


def drag(level, points, button=Qt.MouseButton.LeftButton):
    """The median time of a step of a drag, with all the repainting that it causes."""

    def step(point):
        QTest.mouseMove(level.canvas, point)
        level.bench.settle()

    QTest.mousePress(level.canvas, button, pos=points[0])
    times = [timed(lambda point=point: step(point)) for point in points[1:]]
    QTest.mouseRelease(level.canvas, button, pos=points[-1])
    return median(times)


def pan(level):
    middle = level.canvas.rect().center()
    return drag(level, [middle + QPoint(n * 8, n * 5) for n in range(30)], Qt.MouseButton.MiddleButton)


def zoom_to(level, zoom):
    level.keys("Ctrl+0")
    while level.canvas.zoom != zoom:
        level.keys("Ctrl+=" if level.canvas.zoom < zoom else "Ctrl+-")


@pytest.mark.parametrize("side", [32, 512])
def test_strokes(make, side):
    level = make(side)
    print(
        f"  repainting one label: {timed(lambda: (level.panel.readout.update(), level.bench.settle())):.1f} ms"
    )
    for number, zoom in enumerate((1 / 16, 1 / 4, 1, 2)):
        zoom_to(level, zoom)
        cells = [(side // 2 - 10 + n % 20, side // 2 - 10 + number * 4 + n // 20) for n in range(60)]
        print(
            f"  zoom {zoom}: {drag(level, [level.canvas.center_of(*cell) for cell in cells]):.1f} ms a cell"
        )


def test_a_large_map(make):
    level = make(1024)
    print(f"  fit {timed(lambda: level.keys('Ctrl+0')):.0f} ms")
    print(f"  slowest zoom step {max(timed(lambda: level.keys('Ctrl+=')) for _ in range(7)):.0f} ms")
    level.keys("Ctrl+0", "Ctrl+A", "Del", "F")
    print(f"  fill {timed(lambda: level.click((500, 500))):.0f} ms")
    level.keys("Ctrl+Z", "T")
    print(f"  fill with a terrain {timed(lambda: level.click((500, 500))):.0f} ms")
    print(f"  peak memory {peak_memory()} MB")


def test_a_crowd(make):
    level = make(128, actors=5000)
    level.keys("S")
    for zoom in (1 / 4, 2):
        zoom_to(level, zoom)
        print(f"  zoom {zoom}: pan {pan(level):.1f} ms a step", end="")
        for keys in ("Esc", "Ctrl+A"):
            level.keys("Ctrl+0", keys)
            zoom_to(level, zoom)
            coin = min(level.objects("actor", "x", "y"), key=lambda at: abs(at[0] - 1024) + abs(at[1] - 1024))
            points = [level.canvas.to_widget(coin[0] + n * 16, coin[1]) for n in range(12)]
            print(f", drag {'one' if keys == 'Esc' else 'all'} {drag(level, points):.1f} ms", end="")
        print()
    level.keys("Esc")
    print(f"  select all {timed(lambda: level.keys('Ctrl+A')):.0f} ms", end="")
    print(f", move all {timed(lambda: level.keys('Right')):.0f} ms")
