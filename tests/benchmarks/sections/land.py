"""Battles in 3D."""

from functools import partial

from tests.benchmarks.figures import Figure

_QUARTER_FRAME = 1000 / 60 / 4


def measure(session):
    sides = {str(count): partial(session.probe, "land_frames", count) for count in (80, 500)}
    late, horde = session.once().compare(**sides).values()
    yield Figure("3D, first frame of a land", late["first"])
    yield Figure("3D, 80 creatures and 14 towers, mean frame", late["mean"], limit=1000 / 30)
    yield Figure("3D, 80 creatures and 14 towers, slowest frame", late["worst"])
    yield Figure("3D, 80 creatures and 14 towers, CPU time on all cores", late["cpu"])
    yield Figure("3D, 500 creatures, mean frame", horde["mean"])
    yield Figure("3D, 500 creatures, Python's part", horde["python"], limit=_QUARTER_FRAME)
    yield Figure("3D, 500 creatures, draw calls", horde["calls"], late["calls"], "80", unit="calls", ratio=1)
