"""An hour of each sample in play mode, played once."""

from statistics import median

from tests.benchmarks.figures import Figure
from tests.workbench.rewind.runs import SAMPLES


def measure(session):
    for name in SAMPLES:
        ours, title = session.probe("rewind", name), f"Rewind, an hour of {name}"
        yield Figure(f"{title}, memory", ours["memory"], unit="MB", limit=200)
        yield Figure(f"{title}, median seek and its frame", median(ours["seeks"]))
        yield Figure(f"{title}, slowest of {len(ours['seeks'])}", max(ours["seeks"]), limit=100)
