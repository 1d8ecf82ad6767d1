"""From starting the workbench on the sample to its painted window, beside Godot's editor on a like project."""

import shutil
import subprocess
import sys
from time import perf_counter

from tests.benchmarks.figures import Figure
from tests.benchmarks.session import PEERS


def _scene(pictures):
    """A sprite for each picture."""
    loaded = (
        f'[ext_resource path="res://{each}" type="Texture" id={n}]' for n, each in enumerate(pictures, 1)
    )
    nodes = (
        f'[node name="n{n}" type="Sprite" parent="."]\ntexture = ExtResource( {n} )'
        for n in range(1, len(pictures) + 1)
    )
    return "\n".join(["[gd_scene format=2]", *loaded, '[node name="Main" type="Node2D"]', *nodes, ""])


def like(sample, folder):
    """A Godot project with the sample's pictures, a scene for each of its actors and maps, and one to open."""
    shutil.copytree(PEERS / "godot_editor", folder)
    pictures = [each.relative_to(sample) for each in sorted(sample.glob("*/*.png"))]
    for picture in pictures:
        (folder / picture.parent).mkdir(exist_ok=True)
        shutil.copy(sample / picture, folder / picture)
    for number, each in enumerate([*sample.glob("actors/*.yaml"), *sample.glob("maps/*.yaml")]):
        (folder / f"{each.parent.name} {each.stem}.tscn").write_text(
            _scene([pictures[number % len(pictures)]])
        )
    (folder / "main.tscn").write_text(_scene(pictures[:20]))
    return folder


def opening(command, environment):
    said, start = [], perf_counter()
    with subprocess.Popen(
        ["timeout", "120", *command],
        env=environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as editor:
        for line in editor.stderr:
            if line.strip() == "opened":
                elapsed = perf_counter() - start
                editor.communicate()
                return {"time": [elapsed * 1000]}
            said.append(line)
    sys.exit(f"{command[0]} did not open its project:\n{''.join(said)}")


def measure(session):
    sample, environment = session.sample(), session.installed()
    folder = like(sample, session.folder / "godot")
    ours = sys.executable, "-m", "tests.benchmarks.probes.opening", sample
    godot = "godot3", "--editor", "--path", folder, "--audio-driver", "Dummy", "res://main.tscn"
    for command in (ours, godot):  # Godot imports the pictures, and both fill their caches
        opening(command, environment)
    found = session.compare(
        ours=lambda: opening(ours, environment), godot=lambda: opening(godot, environment)
    )
    yield Figure("Open the sample", found["ours"]["time"], found["godot"]["time"], "Godot's editor", ratio=2)
