"""Exporting again is light, and never harms what is already there."""

import itertools
import json
import resource
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import pytest

from engine.core.pack import Pack
from workbench.export import ExportCancelled, ExportError, export_game

MANIFEST = ".playbench-export.json"


def identities(folder):
    return {p.name: (p.stat().st_ino, p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


def test_a_re_export_writes_only_the_pack(earlier, changed):
    before, newer = identities(earlier.folder), changed(note="newer")
    assert export_game(newer, earlier.folder) == earlier
    assert {name for name, _ in identities(earlier.folder).items() - before.items()} == {
        "game.pack",
        MANIFEST,
    }
    assert Pack.from_bytes((earlier.folder / "game.pack").read_bytes()).game["note"] == "newer"
    with ZipFile(earlier.archive) as archive:
        assert archive.read(f"{earlier.executable.name}/game.pack") == newer.to_bytes()


def test_renaming_the_game_leaves_no_old_executable_and_keeps_the_designers_files(earlier, changed, play):
    mine = [earlier.folder / "manual.txt", earlier.folder / "player" / "notes.txt"]
    for path in mine:
        path.write_text("mine")
    renamed = export_game(changed(name="Sequel"), earlier.folder)
    assert (renamed.executable.name, earlier.executable.exists()) == ("Sequel", False)
    assert [path.read_text() for path in mine] == ["mine", "mine"]
    assert play(renamed.executable)["tick"] == 90


def test_a_file_of_the_designers_is_never_replaced_by_the_executable(
    earlier, changed, pack, contents, tmp_path
):
    export_game(changed(name="Sequel"), earlier.folder)
    earlier.executable.write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(ExportError, match="which export did not make"):
        export_game(pack, earlier.folder)
    assert contents(tmp_path) == before


def test_a_re_export_mends_a_damaged_player(earlier, pack, play, contents):
    before = contents(earlier.folder / "player")
    (earlier.folder / "player" / "main.pyc").unlink()
    (earlier.folder / "player" / "lib" / "python311.zip").write_bytes(b"")
    earlier.executable.chmod(0o644)
    export_game(pack, earlier.folder)
    assert contents(earlier.folder / "player") == before
    assert play(earlier.executable)["tick"] == 90


def test_changing_the_target_leaves_nothing_of_the_other(pack, tmp_path):
    export_game(pack, tmp_path / "out", "linux-aarch64")
    export_game(pack, tmp_path / "out", "linux-x86_64")
    assert list((tmp_path / "out").rglob("*x86_64*"))
    assert not list((tmp_path / "out").rglob("*aarch64*"))


def test_an_empty_folder_is_used_and_a_dot_in_its_name_is_kept(pack, tmp_path, monkeypatch):
    (tmp_path / "v1.2").mkdir()
    monkeypatch.chdir(tmp_path / "v1.2")
    assert export_game(pack, Path()).executable.is_file()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["v1.2", "v1.2.zip"]


@pytest.mark.parametrize("mine", ["out", "out/thesis.txt", "out/.hidden", "out.zip", "out.zip/thesis.txt"])
def test_what_export_did_not_make_is_refused_and_untouched(pack, mine, contents, tmp_path):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(ExportError) as refusal:
        export_game(pack, tmp_path / "out")
    assert f"{tmp_path / mine.partition('/')[0]} " in str(refusal.value)
    assert contents(tmp_path) == before


def test_a_zip_that_the_designer_added_to_is_not_replaced(earlier, pack):
    with ZipFile(earlier.archive, "a") as archive:
        archive.writestr("manual.txt", "mine")
    with pytest.raises(ExportError, match="changed since"):
        export_game(pack, earlier.folder)
    with ZipFile(earlier.archive) as archive:
        assert archive.read("manual.txt") == b"mine"


@pytest.mark.parametrize("manifest", ["{", "[]", '{"a": 1}', json.dumps({"../empty": [0, 0, 0, 0]})])
def test_a_damaged_record_of_the_export_is_refused(pack, manifest, contents, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / MANIFEST).write_text(manifest)
    (tmp_path / "empty").touch()
    before = contents(tmp_path)
    with pytest.raises(ExportError, match="is damaged"):
        export_game(pack, tmp_path / "out")
    assert contents(tmp_path) == before


def test_an_unknown_target_lists_the_known_ones(pack, tmp_path):
    with pytest.raises(ExportError, match=r"“amiga”.*linux-x86_64"):
        export_game(pack, tmp_path / "out", "amiga")
    assert not list(tmp_path.iterdir())


def test_cancelling_at_any_moment_leaves_the_earlier_export(earlier, changed, contents, tmp_path):
    before = contents(tmp_path)
    for moment in itertools.count():
        answers = itertools.chain([False] * moment, itertools.repeat(True))
        try:
            export_game(changed(name="Sequel"), earlier.folder, cancelled=answers.__next__)
            break
        except ExportCancelled:
            assert contents(tmp_path) == before
    assert moment > 2


def test_a_cancelled_first_export_leaves_nothing(shipped, pack, tmp_path):
    with pytest.raises(ExportCancelled):
        export_game(pack, tmp_path / "out", cancelled=(tmp_path / "out").exists)
    assert not list(tmp_path.iterdir())


def test_a_disk_without_room_gives_a_message_and_leaves_the_earlier_export(
    earlier, changed, contents, tmp_path
):
    before, limits = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000_000, limits[1]))
    try:
        with pytest.raises(ExportError, match="File too large"):
            export_game(changed(name="Sequel"), earlier.folder)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(tmp_path) == before


def test_a_failure_at_the_last_step_puts_the_folder_back(earlier, changed, contents):
    def block_the_zip():
        if (earlier.folder / ".playbench-export.part").exists() and earlier.archive.is_file():
            earlier.archive.unlink()
            earlier.archive.mkdir()
        return False

    before = contents(earlier.folder)
    with pytest.raises(ExportError, match="Is a directory"):
        export_game(changed(name="Sequel"), earlier.folder, cancelled=block_the_zip)
    assert contents(earlier.folder) == before


def test_the_next_export_clears_up_after_a_killed_one(shipped, sample, pack, contents, tmp_path):
    script = """if True:
        import os, pathlib, sys
        from engine.content.build import build_folder
        from workbench.export import export_game
        project, out = map(pathlib.Path, sys.argv[1:])
        export_game(build_folder(project), out, cancelled=lambda: any(out.rglob("*.pyc")) and os._exit(9))
    """
    killed = subprocess.run([sys.executable, "-c", script, sample, tmp_path / "out"], cwd=sample.parents[1])
    assert killed.returncode == 9
    export_game(pack, tmp_path / "out")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out", "out.zip"]
    assert contents(tmp_path / "out").keys() == contents(shipped.folder).keys()


def test_two_exports_into_one_folder_take_turns(changed, tmp_path):
    with ThreadPoolExecutor() as pool:
        both = list(pool.map(lambda name: export_game(changed(name=name), tmp_path / "out"), ["One", "Two"]))
    (last,) = [each for each in both if each.executable.exists()]
    with ZipFile(last.archive) as archive:
        assert archive.read(f"{last.executable.name}/game.pack") == (last.folder / "game.pack").read_bytes()
