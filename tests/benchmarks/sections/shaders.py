"""A whole frame of the sample through each shader preset."""

from functools import partial

from tests.benchmarks.figures import Figure


def measure(session):
    found = session.once().compare(ours=partial(session.probe, "shader_frames", session.sample()))
    for title, milliseconds in found["ours"].items():
        yield Figure(
            f"960×720: {title}", milliseconds, limit=1000 / 60 if title.startswith("Light") else None
        )
