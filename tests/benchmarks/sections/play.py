"""From an edit to the first played frame, beside launching the same scene in Godot 3."""

import json
import shutil
import subprocess
import sys
from time import perf_counter

import numpy as np

from engine.content.build import build_folder
from engine.core.game import Game
from engine.core.replay import Start
from engine.graphics.compositor import compose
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


def _background_edits():
    colors = [scenes.COLORS[index] for index in scenes.BACKGROUNDS]
    edits = {"document": scenes.MAP, "field": ["background"], "values": scenes.BACKGROUNDS, "colors": colors}
    return json.dumps({"key": "F5", **edits})


def _palette_edits(sample):
    """Of the colour that the first level shows most."""
    frame = Game(build_folder(sample), Start("level 1")).frame()
    seen = compose(frame).view(np.uint32)
    index = int(np.argmax([(seen == color).sum() for color in frame.palette.view(np.uint32)]))
    colors = ["ab01cd", "cd01ab"]
    edits = {
        "document": "palettes/pyramid.yaml",
        "field": ["colors", index],
        "values": colors,
        "colors": colors,
    }
    return json.dumps({"key": "F6", **edits})


def measure(session):
    folder = shutil.copytree(PEERS / "godot", session.folder / "godot")
    project, sample = scenes.bouncing(folder, SPRITES).rename(session.folder / "game"), session.sample()
    _launch_godot(session, folder)  # to fill the disk and shader caches
    found = session.compare(
        ours=lambda: session.probe("play", project, _background_edits()),
        godot=lambda: _launch_godot(session, folder),
        sample=lambda: session.probe("play", sample, _palette_edits(sample)),
    )
    beside_godot = {"peer": found["godot"]["launch"], "peer_name": "Godot", "ratio": 10}
    for title, ours, peer in (
        (f"{SPRITES} sprites", found["ours"], beside_godot),
        ("Sample", found["sample"], {}),
    ):
        for name in ("first", "later"):
            yield Figure(f"{title}: edit to {name} play", ours[name], limit=100, **peer)
        yield Figure(f"{title}: live edit shows in", ours["frames"], unit="frame", limit=1)
        yield Figure(f"{title}: live edit to screen", ours["live"])
