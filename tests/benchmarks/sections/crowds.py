"""Cost follows the actors that are active."""

from functools import partial

from tests.benchmarks.figures import Figure

_FRAME = 1000 / 60
_NEXT_TO_NOTHING = 0.25  # ms: a sixtieth of a frame


def measure(session):
    def sizes(scene, *counts):
        sides = {str(count): partial(session.probe, "crowd_frames", scene, count) for count in counts}
        return session.compare(**sides).values()

    crowd, tenfold = sizes("moving", 1000, 10_000)
    yield Figure("1,000 colliding actors, mean frame", crowd["whole"], limit=_FRAME)
    yield Figure("1,000 colliding actors, slowest frame", crowd["worst"], limit=_FRAME)
    yield Figure("10,000 colliding actors, a tick", tenfold["tick"], crowd["tick"], "1,000", ratio=0.1)
    for scene, title in (("idle", "idle actors"), ("shooting", "idle, a shot each tick")):
        none, few, many = sizes(scene, 0, 1000, 10_000)
        limit = none["whole"] + _NEXT_TO_NOTHING
        yield Figure(f"10,000 {title}, mean frame", many["whole"], none["whole"], "none", limit=limit)
        yield Figure(f"10,000 {title}, a tick", many["tick"], few["tick"], "1,000", ratio=0.8)
    small, large = sizes("digging", 32, 1024)
    yield Figure("A tick that changes a wall on 1024×1024", large["tick"], small["tick"], "32×32", ratio=0.8)
