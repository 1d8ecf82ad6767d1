"""The battle simulation beside per-tick versions in GDScript and LuaJIT, which must come to the same end."""

import json
import os
import re
import subprocess
import sys
from functools import cache, partial

from engine.scenes.battle.sim.setup import setup_of
from tests.benchmarks.battles import TRIALS
from tests.benchmarks.figures import Figure
from tests.benchmarks.session import PEERS

_CLOCK_STEP = 20  # ms: `os.times` counts user and system time in hundredths of a second
_TITLES = {"plain": "Plain battle, 30,000 ticks", "horde": "Horde, 1,800 ticks"}


def _peer(session, *command):
    """Godot has only a wall clock, so a peer is never charged more than the CPU time of its whole process."""
    before = sum(os.times()[2:4])
    done = subprocess.run(
        command, cwd=session.scratch(), env=session.environment(), capture_output=True, text=True, timeout=600
    )
    answers = [line for line in done.stdout.splitlines() if line.startswith("{")]
    if not answers:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    answer = json.loads(answers[-1])
    return answer | {"ms": min(answer["ms"], (sum(os.times()[2:4]) - before) * 1000 + _CLOCK_STEP)}


def _compare(session, name):
    trial, folder = TRIALS[name], session.scratch()
    numbers = json.dumps(trial.for_peers(setup_of(trial.pack(), "fight")))
    (folder / "trial.json").write_text(numbers)
    (folder / "trial.lua").write_text(
        "return " + re.sub(r'"(\w+)":', r"\1 =", numbers.translate({91: "{", 93: "}"}))
    )
    outcomes = {}

    def side(label, run):
        answer = run()
        outcomes[label] = {key: answer[key] for key in ("kills", "leaks", "damage")}
        if any(each != outcomes[label] for each in outcomes.values()):
            sys.exit(f"The {name} battle ends differently: {outcomes}")
        return {key: [value] for key, value in answer.items()}

    runs = {
        "ours": partial(session.probe, "battle", name),
        "GDScript": partial(
            _peer, session, "godot3-server", "--script", PEERS / "battle/battle.gd", folder / "trial.json"
        ),
        "LuaJIT": partial(_peer, session, "luajit", PEERS / "battle/battle.lua", folder / "trial.lua"),
    }
    if name == "horde":
        runs["GDScript"] = cache(runs["GDScript"])  # it takes half a minute, so it runs once
    found = session.compare(**{label: partial(side, label, run) for label, run in runs.items()})
    if found["ours"]["alive"] < trial.alive:
        sys.exit(f"The {name} battle ends with only {found['ours']['alive']} enemies alive.")
    return found


def measure(session):
    for name, title in _TITLES.items():
        found = _compare(session, name)
        ours = found["ours"]
        print(f"{name}: {ours['kills']:.0f} kills, {ours['leaks']:.0f} leaks on every side", file=sys.stderr)
        yield Figure(title, ours["ms"], found["GDScript"]["ms"], "GDScript", ratio=20)
        yield Figure(title, ours["ms"], found["LuaJIT"]["ms"], "LuaJIT")
        yield Figure(f"{title}, one at a time", ours["stepped"], found["GDScript"]["ms"], "GDScript")
