"""A brush stroke on a large map, beside the same stroke on a small one."""

from functools import partial

from tests.benchmarks import scenes
from tests.benchmarks.figures import Figure


def measure(session):
    large, small = (partial(session.probe, "brush", scenes.tiled(session.scratch(), n)) for n in (512, 32))
    found = session.compare(large=large, small=small)
    ours, peer = found["large"]["stroke"], found["small"]["stroke"]
    yield Figure("Brush stroke of 20 cells on 512×512", ours, peer, "32×32", ratio=0.8)
