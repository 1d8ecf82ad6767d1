"""Checking and proving stories of 50 maps, 200 flags and 20,000 lines, in CPU time."""

import subprocess
import sys
from functools import partial

from tests.benchmarks.figures import Figure
from tests.benchmarks.sagas import SHAPES, Saga
from tests.benchmarks.timing import children_time
from tests.workbench.proof.tales import written


def _fresh(session, command):
    environment = session.environment() | {"HOME": str(session.scratch())}
    run = partial(subprocess.run, command(), env=environment, check=True, capture_output=True)
    return {"check": [children_time(run)]}


def checking(session):
    """Neither side has compiled the script before."""
    saga = Saga(SHAPES["chapters"], 0)
    folder = written(saga.project(), session.scratch())
    found = session.compare(
        ours=partial(
            _fresh, session, lambda: [sys.executable, "-m", "workbench", "check", folder, "--effort", "0"]
        ),
        renpy=partial(
            _fresh, session, lambda: ["/usr/games/renpy", saga.write_renpy(session.scratch()), "lint"]
        ),
    )
    yield Figure(
        "Story, checking 20,000 lines", found["ours"]["check"], found["renpy"]["check"], "Ren'Py", ratio=2
    )
    [ours] = session.compare(ours=partial(session.probe, "story_check", folder, "edit")).values()
    yield Figure("Story, from an edit to its error", ours["edit"], limit=50)


def measure(session):
    yield from checking(session)
    for name, shape in SHAPES.items():
        folder = written(Saga(shape, 0).project(), session.scratch())
        found = session.probe("story_check", folder, "faulty" if shape.fault else "sound")
        yield Figure(f"Story, the proof, {name}", found["proof"][0] / 1000, unit="s", limit=10)
        yield Figure(f"Story, left unproven, {name}", found["unproven"][0], unit="things", limit=0)
