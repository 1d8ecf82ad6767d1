"""A brush stroke on a large map, beside the same stroke on a small one."""

from functools import partial

from tests.benchmarks import scenes
from tests.benchmarks.figures import Figure


def measure(session):
    for grid, isometric in (("", False), ("an isometric ", True)):
        projects = (scenes.tiled(session.scratch(), side, isometric) for side in (512, 32))
        large, small = (partial(session.probe, "brush", each) for each in projects)
        found = session.compare(large=large, small=small)
        ours, peer = found["large"]["stroke"], found["small"]["stroke"]
        yield Figure(f"Brush stroke of 20 cells on {grid}512×512", ours, peer, "32×32", ratio=0.8)
