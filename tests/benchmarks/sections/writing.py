"""The dialogue panel on one file of 20,000 lines in 1,000 nodes."""

from functools import partial

from tests.benchmarks.figures import Figure
from tests.benchmarks.long_documents import long_dialogue


def measure(session):
    folder = session.sample()
    (folder / "dialogues").mkdir(exist_ok=True)
    (folder / "dialogues/long.yarn").write_text(long_dialogue())
    found = session.compare(ours=partial(session.probe, "writing", folder))["ours"]
    yield Figure("1,000 nodes: pan the graph, at its slowest zoom", found["pan"], limit=16.7)
    yield Figure("20,000 lines: a keystroke in the script", found["script"], limit=16.7)
    yield Figure("20,000 lines: a keystroke in a card", found["card"])
