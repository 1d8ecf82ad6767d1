"""The command line: its results, its exit codes, and one JSON value on request."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from engine.core.replay import Replay
from tests.disks import ASCII_LOCALE, ROOT, command, contents, game_window, playbench, room_for, xdotool
from tests.fuzz.mutations import mutated
from workbench.cli import main
from workbench.model import operations
from workbench.model.edits import Insert
from workbench.model.project import Project
from workbench.model.templates import templates

REPLAY = b"""{"format": 1, "start": {"scene": "level 1", "variables": {"coins": 2}, "seed": 3},
"inputs": [[9, ["right"]], [2, []]]}"""


@pytest.fixture
def cli(capsys):
    """Gives the exit code, and the JSON value that is all of standard output."""

    def call(*arguments):
        code = main([*map(str, arguments), "--json"])
        output = capsys.readouterr()
        value = json.loads(output.out)
        assert value.get("error", "") in output.err
        return code, value

    return call


@pytest.fixture
def game(new_folder):
    return new_folder("arcade")


@pytest.mark.parametrize("template", templates())
def test_a_new_project_checks_clean_and_runs(cli, tmp_path, template):
    folder = tmp_path / "deep" / "my [gämé] $1"
    assert cli("new", folder, "--template", template) == (0, {"path": str(folder)})
    assert cli("check", folder) == (0, {"problems": []})
    code, result = cli("run", folder, "--ticks", 5)
    assert (code, result["tick"]) == (0, 5)
    assert set(result) == {"tick", "scene", "variables", "state_hash", "frame_hash"}


def test_new_leaves_a_folder_that_is_in_use_alone(cli, game):
    before = contents(game)
    assert cli("new", game)[0] == 1
    assert contents(game) == before


def test_new_on_a_full_disk_leaves_nothing_in_the_way(cli, tmp_path):
    with room_for(500):
        assert cli("new", tmp_path / "game")[0] == 1
    assert cli("new", tmp_path / "game")[0] == 0


def test_a_broken_document_fails_only_the_commands_that_need_it(cli, game):
    (game / "actors/bee.yaml").write_text("format: 1\nsprit: bee\n")
    problem = {
        "file": "actors/bee.yaml",
        "line": 2,
        "severity": "error",
        "message": "Unknown field “sprit”. Did you mean “sprite”?",
    }
    assert cli("check", game) == (1, {"problems": [problem]})
    for arguments in (("run", game), ("play", game), ("show", game, "actors/bee.yaml")):
        code, result = cli(*arguments)
        assert (code, result["problems"]) == (1, [problem])
    assert cli("show", game, "sprites/bee.yaml")[0] == 0


def test_a_warning_is_listed_and_does_not_fail_the_check(cli, game):
    (game / "actors/old.yml").write_text("")
    code, result = cli("check", game)
    assert (code, [each["severity"] for each in result["problems"]]) == (0, ["warning"])


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        (2, "chek|@", "invalid choice"),
        (2, "run", "required"),
        (2, "new|@/x|--template|none", "invalid choice"),
        (2, "run|@|--ticks|-1", "whole number"),
        (2, "run|@|--size|0x5", "not a size"),
        (2, "run|@|--set|coins", "NAME=VALUE"),
        (2, "run|@|--set|coin=1", "Did you mean “coins”?"),
        (2, "run|@|--set|coins=many", "not a number"),
        (2, "run|@|--scene|levl 1", "Did you mean “level 1”?"),
        (2, "run|@|--shot|@/sprites/hero.png", "part of the project"),
        (2, "render|@|sprites/hero|--out|@/maps/../game.yaml", "part of the project"),
        (2, "render|@|sprites/hero|--out|@/a.png|--frame|99", "frames 0 to"),
        (2, "render|@|game.yaml|--out|@/a.png", "no picture"),
        (2, "show|@|../other/game.yaml", "outside the project"),
        (1, "show|@|sprites/heor.yaml", "Did you mean “sprites/hero.yaml”?"),
        (1, "render|@|sprites/hero|--out|@", "cannot be written"),
        (1, "run|@|--shot|@/game.yaml/a.png", "cannot be written"),
        (1, "run|@|--replay|@/none.json", "cannot be read"),
        (1, "run|@|--replay|@/game.yaml", "game.yaml:1: This is not a replay"),
        (1, "run|@/sprites", "not a Playbench project"),
    ],
)
def test_a_mistake_gives_its_code_and_cause_and_changes_nothing(cli, game, code, line, words):
    before = contents(game)
    given_code, result = cli(*line.replace("@", str(game)).split("|"))
    assert (given_code, contents(game)) == (code, before)
    assert words in result["error"]


def test_show_gives_a_document_s_facts(cli, new_folder):
    folder = new_folder()
    (folder / "palettes/two.yaml").write_text("format: 1\ncolors:\n" + "- 010203\n" * 256)
    assert cli("show", folder, "palettes/two.yaml")[1]["colors"] == [[1, 2, 3]] * 256
    facts = {"kind": "map", "width": 20, "height": 13, "layers": 2, "objects": 0}
    assert facts.items() <= cli("show", folder, "maps/level 1.yaml")[1].items()


def test_render_draws_a_frame_and_a_map_at_their_own_size(cli, new_folder, tmp_path):
    folder, out = new_folder(), tmp_path / "new" / "out.png"
    sheet = np.arange(2 * 6 * 4, dtype=np.uint8).reshape(2, 6, 4)
    (folder / "sprites").mkdir(exist_ok=True)
    Image.fromarray(sheet).save(folder / "sprites/s.png")
    (folder / "sprites/s.yaml").write_text("format: 1\nwidth: 3\nheight: 2\nframes: [{ms: 50}, {ms: 70}]\n")
    facts = {"kind": "sprite", "width": 3, "height": 2, "durations": [50, 70]}
    assert facts.items() <= cli("show", folder, "sprites/s.png")[1].items()
    for option in (("--frame", 1), ("--time", 60)):
        assert cli("render", folder, "sprites/s.yaml", "--out", out, *option)[0] == 0
        assert np.array_equal(Image.open(out), sheet[:, 3:])
    level = folder / "maps/level 1.yaml"
    level.write_text(level.read_text().replace("..", "A1", 1))
    assert cli("render", folder, "maps/level 1.yaml", "--out", out)[0] == 0
    assert (Image.open(out).size, Image.open(out).getbbox()) == ((320, 208), (0, 0, 16, 16))


def test_run_starts_where_it_is_told_and_takes_a_picture(cli, game, tmp_path):
    options = "--scene", "level 2", "--set", "coins=7", "--seed", -(10**30), "--size", "640x400"
    code, result = cli("run", game, *options, "--shot", tmp_path / "shot.png")
    assert (code, result["scene"], result["variables"]["coins"]) == (0, "level 2", 7)
    assert Image.open(tmp_path / "shot.png").size == (640, 400)


def test_a_damaged_replay_plays_or_is_refused_by_name(cli, new_folder, tmp_path):
    folder, file = new_folder(), tmp_path / "replay.json"
    with (folder / "game.yaml").open("a") as game:
        game.write("variables: [{name: coins}]\n")

    @given(st.randoms(use_true_random=True))
    def check(chance):
        file.write_bytes(mutated(chance, REPLAY))
        code, result = cli("run", folder, "--replay", file, "--ticks", 3)
        assert result["tick"] == 3 if code == 0 else (code == 1 and result["error"].startswith(str(file)))

    check()


@pytest.mark.parametrize("locale", ["C", "POSIX"])
def test_accents_work_where_the_locale_has_none(tmp_path, locale):
    folder, env = tmp_path / "my [gämé] 猫", ASCII_LOCALE | {"LC_ALL": locale}
    assert json.loads(playbench("new", folder, "--json", env=env).stdout) == {"path": str(folder)}
    project = Project(folder)
    assert project.name == folder.name
    operations.rename(project, "maps/level 1.yaml", "höhle")
    project.edit("Add", [Insert("game.yaml", ("variables", 0), {"name": "größe", "holds": "text"})])
    project.save()
    assert "größe = é" in playbench("run", folder, "--scene", "höhle", "--set", "größe=é", env=env).stdout
    assert "kind: map" in playbench("show", folder, "maps/höhle.yaml", env=env).stdout


def test_output_that_cannot_be_written_gives_no_traceback(game):
    with Path("/dev/full").open("w") as full:
        result = playbench("check", game, "--json", stdout=full)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)


def test_a_reader_that_stops_early_gets_no_complaint(game):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        assert playbench("check", game, stdout=pipe).stderr == ""


def test_only_the_workbench_and_play_need_a_display(game):
    env = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": ""}
    for arguments, code in (((game,), 2), (("play", game), 1)):
        result = playbench(*arguments, env=env)
        assert (result.returncode, "Traceback" in result.stderr) == (code, False)
        assert ("needs a display" if code == 2 else "there is no display") in result.stderr
    assert playbench("run", game, "--shot", game / "shot.png", env=env).returncode == 0


def test_a_recording_of_real_keys_replays_to_the_same_state(cli, new_folder, tmp_path):
    folder, file = new_folder("arcade"), tmp_path / "run.json"
    with subprocess.Popen(
        command("play", folder, "--record", file, "--seed", 5, "--json"), cwd=ROOT, stdout=subprocess.PIPE
    ) as child:
        try:
            game_window(child.pid)
            script = "sleep 1 keydown Right sleep 0.5 key space sleep 0.5 keyup Right"
            xdotool(*script.split(), "key", "Escape", "Escape")
            played = json.loads(child.communicate(timeout=60)[0])
        finally:
            child.kill()
    assert {"right", "jump"} <= {action for now in Replay.read(file) for action in now.held}
    assert cli("run", folder, "--replay", file) == (0, played)
