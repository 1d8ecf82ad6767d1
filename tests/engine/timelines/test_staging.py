"""Sets, models and the 3D camera in timelines, and what shows with no GL."""

import json
import math
import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.replay import Start
from engine.graphics.compositor import compose
from engine.scenes.timeline.picture import moment_at, picture_at
from engine.stage.stage import Figure, Stage
from tests.engine.lands import land_project

SET = {"type": "set"}
WAY = [{"x": 60, "y": 130}, {"at": 2000, "x": 160, "y": 130}, {"at": 4000, "x": 160, "y": 230}]
KNIGHT = {"type": "model", "model": "knight", "color": "#ff00ff", "keys": WAY}
VIEW = {"x": 110, "y": 130, "height": 15, "distance": 200}
CAMERA = {"type": "camera3d", "keys": [VIEW, VIEW | {"at": 4000, "yaw": 90}]}
WORDS = {
    "type": "text",
    "themed": True,
    "scale": 3,
    "keys": [{"text": "Hello"}],
    "position": [{"x": 9, "y": 9}],
}


def staged(*tracks):
    project = land_project(models=True)
    level = project.builder.names("map")[0]
    tracks = [each | {"keys": [{"map": level, "land": "green"}]} if each is SET else each for each in tracks]
    project.put("timeline", "film", {"length": 5000, "tracks": tracks})
    return project


@pytest.fixture(scope="module")
def pack():
    return staged(SET, KNIGHT, CAMERA, WORDS).builder.draft()


def stage_at(pack, time):
    return moment_at(pack, "film", time, window=(320, 180)).film.draws[0]


def test_a_model_walks_in_step_facing_its_way_and_then_idles(pack):
    east, later, south, still = (stage_at(pack, time).figures for time in (500, 700, 3000, 4500))
    assert [each.guises[-1].animation for each in (east, south, still)] == ["walk", "walk", "idle"]
    assert [each.rows[-1, Figure.FACING] for each in (east, south, still)] == [90, 0, 0]
    step, stride = later.rows[-1] - east.rows[-1], east.guises[-1].model.animations["walk"].stride
    assert step[Figure.PHASE] % 1 == pytest.approx(step[Figure.X] / stride % 1, abs=1e-3)
    assert stage_at(pack, 2000).camera.yaw == 45


@settings(max_examples=25, deadline=None)
@given(st.integers(0, 5000), st.integers(0, 5000))
def test_what_is_staged_depends_on_the_time_alone(pack, time, other):
    first = stage_at(pack, time)
    stage_at(pack, other)
    again = stage_at(pack, time)
    assert first.camera == again.camera and np.array_equal(first.figures.rows, again.figures.rows)


def test_with_no_gl_the_map_shows_from_above_with_the_model_on_it():
    pack = staged(SET, KNIGHT).builder.pack()
    early, late = (picture_at(pack, "film", time, None) for time in (0, 4500))
    x, y, width, height = moment_at(pack, "film", 4500).boxes[1]
    assert (early != late)[y : y + height, x : x + width].any()
    assert np.array_equal(early[:, early.shape[1] // 2 :], late[:, early.shape[1] // 2 :])


def test_a_timeline_behind_a_screen_loops_in_3d_and_changes_no_state():
    project = staged(SET, KNIGHT, CAMERA)
    project.put("screen", "menu", {"backdrop": "film", "themed": True})
    flat, solid = (Game(project.builder.draft(), Start("screen:menu")) for _ in range(2))
    solid.context.surface, solid.context.in_3d = (500, 200), True
    for _ in range(6 * 60):
        flat.tick(NOTHING)
        solid.tick(NOTHING)
    frame = solid.frame()
    assert (frame.width, isinstance(frame.draws[0], Stage)) == (500, True)
    assert math.isclose(frame.draws[0].seconds, 1)
    assert np.ptp(compose(flat.frame())[..., 1]) > 30 and flat.state_hash() == solid.state_hash()


def test_half_a_set_and_an_animation_that_the_model_lacks_are_warnings():
    half = {"type": "set", "keys": [{"land": "green"}]}
    problems = staged(half, KNIGHT | {"animation": [{"animation": "figt"}]}).builder.problems()
    messages = " ".join(each.message for each in problems if each.file == "timelines/film.yaml")
    assert "both a map and a land" in messages and "no animation “figt”. Did you mean “fight”?" in messages


def playbench(*words, **environment):
    command = [sys.executable, "-m", "workbench", *map(str, words)]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=True
    ).stdout


def test_on_too_old_a_gl_a_battle_and_its_card_are_flat_and_a_stored_card_is_used_on_any_driver(tmp_path):
    old, folder = {"MESA_GL_VERSION_OVERRIDE": "2.1"}, tmp_path / "game"
    playbench("new", folder, "--template", "defense")
    battle = sorted((folder / "battles").iterdir())[0]
    battle.write_text(battle.read_text() + "land: green\n")
    (folder / "lands").mkdir()
    (folder / "lands/green.yaml").write_text("format: 1\n")
    shots = [tmp_path / f"{name}.png" for name in ("solid", "flat")]
    run = "run", folder, "--scene", f"battle:{battle.stem}", "--ticks", 5, "--json", "--shot"
    reports = [json.loads(playbench(*run, shots[0])), json.loads(playbench(*run, shots[1], **old))]
    solid, flat = (np.array(Image.open(each).convert("RGB")) for each in shots)
    assert reports[0] == reports[1] and (solid != flat).mean() > 0.5 and np.ptp(flat) > 100

    script = (
        "import sys, pathlib; from engine.content.build import *; root = pathlib.Path(sys.argv[1]);"
        "builder = Builder(read_folder(root)[0], root); builder.gallery.store();"
        "print([int(each['pixels'].sum()) for name, each in builder.pack()['rendered'].items() if 'card/' in name])"
    )
    without, drawn, stored = (
        json.loads(subprocess.check_output([sys.executable, "-c", script, folder], env=os.environ | each))
        for each in (old, {}, old)
    )
    assert without == [] and len(drawn) == 1 and stored == drawn
