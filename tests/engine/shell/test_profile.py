"""Settings and saves on disk."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from engine.hosts.storage import UserFolder
from tests.disks import contents, game_window, playbench, room_for, xdotool
from workbench.export import export_game


@pytest.fixture
def folder(pack):
    return UserFolder(pack.game).path


def test_settings_and_the_save_survive_a_renaming_and_an_update(start, pack, folder):
    run = start(kept=True).tap("Space Digit1 F9").go("Audio").tap("ArrowLeft Escape")
    run.go("Controls", "Keyboard", "Jump").tap("KeyQ").go("Do 6").tap("KeyP Escape Escape").go(
        "Language", "Català"
    )
    video = pack.game["video"] | {"aspect": "4:3"}
    run = start(kept=True, name="Renamed", video=video, actions=pack.game["actions"][:-1])
    assert run.tap("Digit2").wait().tap("KeyQ").jumps == 2
    assert (run.loop.video.filter, run.loop.video.aspect) == ("linear", "4:3")
    assert (run.options.volume("master"), run.loop.game.context.language) == ((95, False), "ca")
    assert folder.is_relative_to(os.environ["XDG_DATA_HOME"])
    run.tap("Digit3")
    assert set(contents(folder)) == {"settings.json"}


def test_another_game_has_files_of_its_own_whatever_its_id(start, folder):
    start(kept=True, id="../../elsewhere").tap("F9")
    assert [file.parent.parent for file in Path(os.environ["XDG_DATA_HOME"]).rglob("*.json")] == [
        folder.parent
    ]
    assert start(kept=True).loop.video.filter == "nearest"


@pytest.mark.parametrize("name", ["settings", "earned", "read"])
@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"version": 1, "vol',
        b"\xff\xfe\xfd",
        b"[" * 9999,
        b'{"version": 2}',
        b'{"version": 1, "keys": {"keys1": 3}}',
    ],
    ids=["empty", "cut", "binary", "deep", "newer", "misshapen"],
)
def test_a_damaged_or_newer_file_is_set_aside_with_a_message(start, folder, name, content):
    folder.mkdir()
    (folder / f"{name}-kept-1.json").write_bytes(b"earlier")
    (folder / f"{name}.json").write_bytes(content)
    run = start(kept=True)
    assert run.said == [f"{name}.json is damaged or from a newer version. It is kept as {name}-kept-2.json."]
    run.tap("Digit1 F9")
    files = contents(folder)
    assert (files[f"{name}-kept-1.json"], files[f"{name}-kept-2.json"]) == (b"earlier", content)
    assert json.loads(files["settings.json"])["version"] == 1


def test_a_file_that_cannot_be_read_is_left_alone(start, folder):
    (folder / "settings.json").mkdir(parents=True)
    run = start(kept=True).tap("F9")
    assert [text.split(":")[0] for text in run.said if ".json" in text] == [
        "settings.json cannot be read, so it is left alone",
        "settings.json could not be saved",
    ]
    assert (folder / "settings.json").is_dir()


def test_a_full_disk_keeps_the_old_files_and_quitting_tries_again(start, folder):
    run = start(kept=True).tap("Digit1 F9")
    before = contents(folder)
    with room_for(10):
        run.tap("Space Digit1 F10")
    assert contents(folder) == before
    assert "settings.json could not be saved: File too large." in run.said
    run.close()
    assert start(kept=True).tap("Digit2").wait().jumps == 1


def test_with_no_user_folder_the_game_plays_and_says_so(start, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "file"))
    run = start(kept=True).tap("Space Digit1")
    assert run.jumps == 1 and "there is no user folder" in run.said[0]


def test_a_headless_run_touches_neither(start, project, folder, tmp_path):
    replay = tmp_path / "run.json"
    replay.write_text(start().tap("Digit2 Digit1").loop.replay.to_text())
    start(kept=True).tap("Space Digit1")
    (folder / "settings.json").write_text("damaged")
    before = contents(folder)
    assert (
        json.loads(playbench("run", project, "--replay", replay, "--json").stdout)["variables"]["jumps"] == 0
    )
    assert contents(folder) == before


def test_an_exported_game_saves_and_continues_and_quits_from_its_menu(pack, folder, tmp_path, qtbot):
    game = export_game(pack, tmp_path / "out").executable
    (game.parent / "gamecontrollerdb.txt").write_text("# none\n")

    def settings():
        file = folder / "settings.json"
        return file.exists() and json.loads(file.read_text())

    def press(key):
        """F10 is written to disk, which shows that the game has got that far."""
        before = settings()
        xdotool("key", key, "F10")
        qtbot.waitUntil(lambda: settings() != before, timeout=30_000)

    def play(keys, leaving):
        with subprocess.Popen([game, "--json"], stdout=subprocess.PIPE) as child:
            try:
                game_window(child.pid)
                for key in ("Shift_L", *keys.split(), "Shift_L"):
                    press(key)
                xdotool("key", *leaving.split())
                return json.loads(child.communicate(timeout=60)[0])["variables"]["jumps"]
            finally:
                child.kill()

    assert play("space 1", "F9 F12 Up Return Return") == 1
    assert play("2 space", "Escape Escape") == 2
    assert settings()["video"] == {"filter": "linear"}


def test_each_sitting_of_an_exported_game_rolls_afresh_and_its_replay_rolls_the_same(pack, tmp_path):
    game, seeds = export_game(pack, tmp_path / "out").executable, set()
    for file in (tmp_path / "first.json", tmp_path / "second.json"):
        with subprocess.Popen([game, "--json", "--record", file], stdout=subprocess.PIPE) as child:
            try:
                game_window(child.pid)
                xdotool("key", "--delay", "200", "space", "Escape", "Escape")
                played = json.loads(child.communicate(timeout=60)[0])
            finally:
                child.kill()
        assert json.loads(subprocess.check_output([game, "--headless", "--replay", file, "--json"])) == played
        seeds.add(json.loads(file.read_text())["start"]["seed"])
    assert len(seeds) == 2
