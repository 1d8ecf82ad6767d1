"""Walking and talking in a story, in CPU time."""

from functools import partial

from tests.benchmarks.figures import Figure


def measure(session):
    [ours] = session.compare(ours=partial(session.probe, "story_walk")).values()
    yield Figure("Story, 256×256, a route from corner to corner", ours["route"])
    yield Figure("Story, 256×256, a tick and its draw list", ours["frame"], limit=1000 / 60 / 4)
    yield Figure("Story, 200 flags, an interaction", ours["interact"] * 1000, unit="µs", limit=100)
    yield Figure("Story, 200 flags, a line and its command", ours["next"] * 1000, unit="µs", limit=100)
