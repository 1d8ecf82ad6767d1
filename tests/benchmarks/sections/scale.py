"""Each feature on a generated project and on one ten times its size, in CPU time.

What reads the whole project may cost ten times as much. What is about one document may cost little more.
"""

import json
import subprocess
import sys
from functools import partial

from tests.benchmarks.figures import Figure
from tests.benchmarks.giant import giant
from tests.benchmarks.timing import children_time

_WHOLE, _ONE, _BLOCKING = {"ratio": 0.1}, {"ratio": 0.8}, {"limit": 100}
_IN_THE_MODEL = {
    "open": _WHOLE,
    "first check": _WHOLE,
    "first pack": _WHOLE,
    "edit a map, check and pack": _BLOCKING,
    "paint the largest map, check and pack": _BLOCKING,
    "tag an actor, check and pack": _BLOCKING,
    "type in dialogue, check and pack": _BLOCKING,
    "translate a line, check and pack": _BLOCKING,
    "add a variable, check and pack": _BLOCKING,
    "rename a sprite, check and pack": _BLOCKING,
    "undo that, check and pack": _BLOCKING,
    "find uses": _BLOCKING,
    "start a game": _BLOCKING,
    "start on the largest map": _WHOLE,
    "save a map": _BLOCKING,
    "save the largest map": _WHOLE,
    "save a translation": _WHOLE,
    "look for outside changes": _BLOCKING,
}


def _commands(project):
    """By title, each with its target. The later ones play what the earlier ones export."""
    out, ours = project.with_name("out"), [sys.executable, "-m", "workbench"]
    picture = "--out", project.with_name("picture.png")
    game, level, vast = out / "Giant", ("--scene", "map:level 1"), ("--scene", "map:vast")
    for title, target, name, *arguments in (
        ("check, without the proof", _WHOLE, "check", "--effort", "0"),
        ("run 600 ticks", _WHOLE, "run", *level, "--ticks", "600"),
        ("test", _WHOLE, "test"),
        ("show a map", _ONE, "show", "maps/level 1.yaml"),
        ("show a model", _ONE, "show", "models/bear b1.yaml"),
        ("render a map", _ONE, "render", "maps/level 1.yaml", *picture),
        ("render a timeline", _WHOLE, "render", "timelines/logo.yaml", *picture),
        ("dialogue", _WHOLE, "dialogue", "dialogues/m1.yarn"),
        ("extract translations", _WHOLE, "extract", "locales/ca.yaml", "--out", project.with_name("ca.po")),
        ("export", _WHOLE, "export", "--out", out),
        ("export again", _WHOLE, "export", "--out", out),
    ):
        yield f"`playbench` {title}", target, [*ours, name, project, *arguments]
    yield "exported game, start-up", _WHOLE, [game, "--headless", "--ticks", "1"]
    yield "exported game, 600 ticks", _WHOLE, [game, "--headless", *level, "--ticks", "600"]
    yield "exported game, 600 ticks of the largest map", _WHOLE, [game, "--headless", *vast, "--ticks", "600"]


def _run(session, command):
    done = subprocess.run(command, env=session.environment(), capture_output=True, text=True, timeout=600)
    if done.returncode:
        sys.exit(f"{json.dumps(command, default=str)} failed:\n{done.stdout}{done.stderr}")


def measure(session):
    """Once, since CPU time hardly varies and the large project takes a minute."""
    small, large = (giant(session.scratch() / "giant", times) for times in (1, 10))
    session.python(
        "workbench", "export", session.sample(), "--out", session.scratch() / "out"
    )  # fetches the player
    for (title, target, lesser), (*_, greater) in zip(_commands(small), _commands(large), strict=True):
        ours, peer = (children_time(partial(_run, session, each)) for each in (greater, lesser))
        yield Figure(f"Scale, {title}", ours, peer, "a tenth", **target)
    ours, peer = (session.probe("editing", each) for each in (large, small))
    for title, target in _IN_THE_MODEL.items():
        yield Figure(f"Scale, {title}", ours[title], peer[title], "a tenth", **target)
