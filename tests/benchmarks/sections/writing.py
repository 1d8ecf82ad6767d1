"""The dialogue panel on one file of 20,000 lines in 1,000 nodes."""

from functools import partial

from tests.benchmarks.figures import Figure

NODES = 1000


def _node(number):
    said = (f"Ann: Line {n} of node {number}, with some words in it. #line:{number}x{n}" for n in range(12))
    ways = (
        f"-> To {to} #line:{number}y{n}\n    <<jump N{to}>>"
        for n, to in enumerate(((number + 1) % NODES, number * 7 % NODES))
    )
    return "\n".join((f"title: N{number}", "---", *said, *ways, "===", "", ""))


def measure(session):
    folder = session.sample()
    (folder / "dialogues").mkdir(exist_ok=True)
    (folder / "dialogues/long.yarn").write_text("".join(map(_node, range(NODES))))
    found = session.compare(ours=partial(session.probe, "writing", folder))["ours"]
    yield Figure("1,000 nodes: pan the graph, at its slowest zoom", found["pan"], limit=16.7)
    yield Figure("20,000 lines: a keystroke in the script", found["script"], limit=16.7)
    yield Figure("20,000 lines: a keystroke in a card", found["card"])
