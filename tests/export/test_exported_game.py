"""What the people who receive a game get."""

import json
import os
import re
import struct
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

import engine
from engine.content.build import build_folder
from engine.core.input import Input
from engine.core.replay import Replay, Start
from engine.graphics.stills import game_icon
from tests.hearing import disk_audio, was_heard
from workbench.export import TARGETS, export_game
from workbench.export.names import executable_name
from workbench.export.player import LEFT_OUT

ROOT = Path(engine.__file__).parents[1]


def test_the_export_replays_a_game_as_the_workbench_does(shipped, sample, play, tmp_path):
    moves = [(45, Input(frozenset([button]))) for button in ("down", "right", "down", "left", "up") * 3]
    (tmp_path / "replay.json").write_text(Replay(Start("level 1", seed=7), moves).to_text())
    options = ["--replay", tmp_path / "replay.json", "--ticks", "600"]
    command = [sys.executable, "-m", "workbench", "run", sample, *options, "--json"]
    expected = json.loads(subprocess.check_output([*command, "--shot", tmp_path / "workbench.png"], cwd=ROOT))
    assert play(shipped.executable, *options, "--shot", "export.png", cwd=tmp_path) == expected
    assert play(shipped.executable, "--scene", "level 1", "--seed", "7", "--ticks", "600") != expected
    shots = [Image.open(tmp_path / name).convert("RGB") for name in ("workbench.png", "export.png")]
    assert np.array_equal(*shots)


def test_it_starts_through_links_and_by_relative_paths(shipped, play, tmp_path):
    (tmp_path / "first").symlink_to(shipped.executable)
    (tmp_path / "second").symlink_to("first")
    expected = play(shipped.executable)
    assert play("./second", cwd=tmp_path) == expected
    assert play(f"./{shipped.executable.name}", cwd=shipped.folder) == expected
    assert play(shipped.executable.name, cwd=shipped.folder) == expected


def test_another_python_on_the_machine_does_not_disturb_it(shipped, play, tmp_path):
    for name in ("numpy", "json", "engine", "sitecustomize"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('wrong module')")
    disturbed = play(shipped.executable, cwd=tmp_path, PYTHONPATH=str(tmp_path), PYTHONHOME=str(tmp_path))
    assert disturbed == play(shipped.executable)


def test_playing_writes_nothing_so_the_folder_may_be_read_only(earlier, play, contents):
    before = contents(earlier.folder)
    play(earlier.executable)
    assert contents(earlier.folder) == before


def test_the_zip_holds_the_same_game_and_its_modes(shipped, play, contents, tmp_path):
    with ZipFile(shipped.archive) as archive:
        for entry in archive.infolist():
            Path(archive.extract(entry, tmp_path)).chmod(entry.external_attr >> 16)
    (unzipped,) = tmp_path.iterdir()
    assert unzipped.name == shipped.executable.name
    assert contents(unzipped) == {n: data for n, data in contents(shipped.folder).items() if n[0] != "."}
    assert play(unzipped / shipped.executable.name) == play(shipped.executable)


def test_it_opens_an_opengl_window_with_the_games_name(shipped, pack):
    environment = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
    with subprocess.Popen([shipped.executable], env={"PATH": "", **environment}) as game:
        try:
            search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(game.pid)]
            subprocess.check_output(search, timeout=60)
            with pytest.raises(subprocess.TimeoutExpired):
                game.wait(1)
            window = subprocess.check_output(search, timeout=60).strip()
            title = subprocess.check_output(["xdotool", "getwindowname", window], encoding="utf-8")
            assert title.strip() == pack.game["name"]
            assert "libGL" in Path(f"/proc/{game.pid}/maps").read_text()
            game.terminate()  # SDL turns this into the event that closing the window sends
            assert game.wait(60) == 0
        finally:
            game.kill()


def test_it_plays_its_sounds(new_folder, qtbot, tmp_path):
    folder, heard = new_folder(), tmp_path / "heard.raw"
    (folder / "sounds").mkdir(exist_ok=True)
    (folder / "sounds/hello.yaml").write_text("format: 1\n")
    with (folder / "game.yaml").open("a") as file:
        file.write("rules: [{when: {type: start}, do: [{type: sound, sound: hello}]}]\n")
    exported = export_game(pack := build_folder(folder), tmp_path / "out")
    environment = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
    with subprocess.Popen([exported.executable], env=environment | disk_audio(heard)) as game:
        try:
            qtbot.waitUntil(lambda: was_heard(heard, pack["sound"]["hello"]), timeout=60_000)
        finally:
            game.kill()


def test_the_player_has_every_module_that_the_engine_imports(shipped):
    sources = [path.relative_to(ROOT) for path in (ROOT / "engine").rglob("*.py")]
    sources = [path for path in sources if not path.relative_to("engine").as_posix().startswith(LEFT_OUT)]
    modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in sources]
    script = "\n".join(f"import {name}" for name in modules)
    python = shipped.folder / "player" / TARGETS["linux"].layout().interpreter
    done = subprocess.run([python, "-ISB", "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_it_carries_the_name_the_icon_and_the_licences(shipped, pack):
    assert shipped.executable == shipped.folder / executable_name(pack.game["name"])
    assert np.array_equal(Image.open(shipped.folder / "icon.png"), game_icon(pack))
    licences = {path.stem: path.read_bytes() for path in (shipped.folder / "licenses").iterdir()}
    for name in (
        "SDL2",
        "SDL2_mixer",
        "libsndfile",
        "libpng",
        *(pin.name for pin in TARGETS["linux"].pins()),
    ):
        assert (b"license" if name == "ca-certificates" else b"copyright") in licences[name].lower(), name
    assert licences["font"] == (ROOT / "resources/fonts/LICENSE.txt").read_bytes()


@pytest.mark.parametrize(("target", "machine"), [("linux-x86_64", 62), ("linux-aarch64", 183)])
def test_the_sample_is_small_for_either_processor(pack, target, machine, tmp_path):
    exported = export_game(pack, tmp_path / "out", target)
    assert exported.archive.stat().st_size < 40_000_000
    with ZipFile(exported.archive) as archive:
        heads = {name: archive.open(name).read(20) for name in archive.namelist()}
    assert {struct.unpack("<18xH", head)[0] for head in heads.values() if head[:4] == b"\x7fELF"} == {machine}
    assert [n for n in heads if re.search("readline|freesans|engine/content|PySide|yaml|/PIL/", n)] == []


def test_players_have_the_library_versions_that_play_mode_has():
    requirements = set((ROOT / "requirements.txt").read_text().splitlines())
    wheels = {
        f"{pin.name}=={pin.version}" for each in TARGETS.values() for pin in each.pins() if pin.is_wheel
    }
    assert {wheel.partition("==")[0] for wheel in wheels} >= {"numpy", "pygame-ce", "soundfile"}
    assert wheels <= requirements


def test_a_title_that_is_no_file_name_still_exports(changed, play, tmp_path):
    exported = export_game(changed(name="../Ünder/$(world) `2`?"), tmp_path / "out")
    assert exported.executable == tmp_path / "out" / "Ünder $(world) `2`"
    assert play(exported.executable)["tick"] == 90


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=300))
@example("Player")
@example("game.pack.")
@example("con.txt")
@example("..")
@example("語" * 200)
def test_any_title_gives_a_name_that_is_safe_everywhere(title):
    name = executable_name(title)
    assert re.fullmatch(r'(?![-. ])[^<>:"/\\|?*\x00-\x1f]+(?<![. ])', name)
    assert len(name.encode()) < 255
    assert name.lower() not in ("player", "licenses", "game.pack", "icon.png", "con.txt")
