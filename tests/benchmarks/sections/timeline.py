"""Seeking in a long timeline, beside playing it."""

from functools import partial

from tests.benchmarks import scenes
from tests.benchmarks.figures import Figure


def measure(session):
    folder = scenes.long_timeline(session.scratch())
    found = session.compare(
        **{how: partial(session.probe, "timeline", folder, how) for how in ("seek", "play", "edit")}
    )
    yield Figure(
        "Seek in 200 tracks and 10,000 keys",
        found["seek"]["frame"],
        found["play"]["frame"],
        "played",
        ratio=0.5,
    )
    yield Figure("That timeline: drag a key, to its picture", found["edit"]["drag"])
    yield Figure("That timeline: check after an edit", found["edit"]["check"])
    yield Figure("That timeline: open its project", found["edit"]["open"])
    yield Figure("That timeline: its file", (folder / "timelines/long.yaml").stat().st_size / 1000, unit="kB")
