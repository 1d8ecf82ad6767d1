"""The window: the longest that any action blocks it, and what it costs at rest. Each is measured once."""

import shutil

from tests.benchmarks.figures import Figure
from tests.benchmarks.giant import giant
from tests.benchmarks.long_documents import add_long_documents
from tests.benchmarks.session import ROOT

_LONGEST_MS, _MOST_ROWS = 100, 12
_IDLE_SHARE, _MOST_GROWTH_MB = 1, 5


def _stalls(title, found):
    """The worst actions, which are all that miss the target unless those are many."""
    wall, cpu = found["wall"], found["cpu"]
    worst = sorted(wall, key=wall.get, reverse=True)
    over = sum(each > _LONGEST_MS for each in wall.values())
    yield Figure(
        f"{title}: of {len(wall)} actions, those over {_LONGEST_MS} ms", over, unit="actions", limit=0
    )
    yield Figure(f"{title}: the median action blocks for", wall[worst[len(worst) // 2]])
    for action in worst[: min(max(over, 3), _MOST_ROWS)]:
        yield Figure(f"{title}, {action} (CPU {cpu[action]:.0f} ms)", wall[action], limit=_LONGEST_MS)


def measure(session):
    yield from _stalls("Sample", session.probe("stalls", session.sample()))
    bastion = shutil.copytree(ROOT / "projects/bastion", session.scratch() / "bastion")
    yield from _stalls("Bastion", session.probe("stalls", bastion, "battle"))
    yield from _stalls("Large project", session.probe("stalls", giant(session.scratch())))
    folder = giant(session.scratch(), times=1)
    yield from _stalls("Long documents", session.probe("stalls", folder, *add_long_documents(folder)))


def measure_rest(session):
    found = session.probe("resting", giant(session.scratch(), times=1))
    panels, (before, after) = found["panels"], found["memory"]
    busiest = max(panels, key=panels.get)
    for title, share in (
        (f"the busiest of {len(panels)} panels ({busiest})", panels[busiest]),
        ("play paused", found["paused"]),
        ("play stopped", found["stopped"]),
    ):
        yield Figure(f"Idle, {title}", share, unit="% of a core", limit=_IDLE_SHARE)
    yield Figure("Memory gained in 200 plays and stops", after - before, unit="MB", limit=_MOST_GROWTH_MB)
