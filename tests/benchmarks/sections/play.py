"""From an edit to the first played frame, beside launching the same scene in Godot 3."""

import shutil
import subprocess
import sys
from time import perf_counter

from tests.benchmarks import scenes
from tests.benchmarks.figures import Figure
from tests.benchmarks.session import PEERS

SPRITES = 200


def _launch_godot(session, folder):
    command = ["timeout", "60", "godot3-runner", "--path", folder, "--audio-driver", "Dummy"]
    environment, said = session.environment(), []
    start = perf_counter()
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as godot:
        for line in godot.stderr:
            if line.strip() == f"first frame: {SPRITES} sprites of {scenes.SIDE}":
                elapsed = perf_counter() - start
                godot.communicate()
                return {"launch": [elapsed * 1000]}
            said.append(line)
    sys.exit(f"Godot drew no frame:\n{''.join(said)}")


def measure(session):
    folder = shutil.copytree(PEERS / "godot", session.folder / "godot")
    project = scenes.bouncing(folder, SPRITES).rename(session.folder / "game")
    _launch_godot(session, folder)  # to fill the disk and shader caches
    found = session.compare(
        ours=lambda: session.probe("play", project), godot=lambda: _launch_godot(session, folder)
    )
    ours, godot = found["ours"], found["godot"]["launch"]
    for name in ("first", "later"):
        yield Figure(f"Edit, F5, frame on screen: {name} play", ours[name], godot, "Godot", ratio=10, limit=100)
    yield Figure("Live edit: frames until it shows", ours["frames"], unit="frame", limit=1)
    yield Figure("Live edit: edit to frame on screen", ours["live"])
