"""Undo, saving and the journal agree with each other, whatever the designer or the disk does."""

import os
import queue
import shutil
import struct
import threading
import zlib

import numpy as np
import pytest

from engine.content.document import as_array
from engine.content.kinds import KINDS
from engine.content.yaml_write import same
from tests.disks import contents, killed_after, ordinary_user, room_for
from workbench.model import operations
from workbench.model.edits import EditError, Paint, Put, Replace
from workbench.model.journal import recoveries
from workbench.model.project import Project
from workbench.model.store import SaveError
from workbench.model.templates import templates

GAME, HERO, BEE = "game.yaml", "sprites/hero.yaml", "actors/bee.yaml"


def data(documents):
    return {path: document.data for path, document in documents.items() if document}


def after_a_crash(project, state):
    """What would be offered if the workbench died now. A copy of its journal is one that nobody holds."""
    for file in state.rglob("*.journal"):
        shutil.copy(file, file.with_name("0.journal"))
    offered = {}
    for recovery in recoveries(project.root):
        offered |= recovery.documents
        recovery.discard()
    return offered


@pytest.fixture
def state(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return tmp_path / "state"


@pytest.fixture
def project(new_folder, state):
    project = Project(new_folder("arcade"))
    yield project
    project.close()


def name_game(project, name):
    project.edit("Name", [Put(GAME, ("name",), name)])


def paint(project, color=7):
    project.edit("Paint", [Paint(HERO, ("pixels",), 0, 0, np.full((2, 2), color, np.uint8))])


@pytest.mark.parametrize("template", templates())
def test_opening_and_saving_changes_no_byte(new_folder, template):
    folder = new_folder(template)
    original, project = contents(folder), Project(folder)
    project.edit("Delete", [Replace(path, None) for path in project.documents if path != GAME])
    project.save(pictures=False)  # so that each is written again, and not passed over as clean
    assert not [name for name in contents(folder) if name != GAME and not name.startswith("rendered/")]
    project.undo()
    project.save(pictures=False)
    assert contents(folder) == original


def test_a_save_that_is_killed_anywhere_can_be_finished_after_recovery(new_folder, state):
    def session(folder):
        project = Project(folder)
        hum = operations.create(project, KINDS["sound"], "hum")
        project.edit("Attach", [Put(hum, ("file",), as_array(b"RIFF one"))])
        project.save()
        project.edit("Attach", [Put(hum, ("file",), as_array(b"OggS another"))])
        operations.rename(project, "tilesets/tiles.yaml", "walls")
        operations.create(project, KINDS["sprite"], "new")
        return project

    for changes in range(10):
        project = session(new_folder(name=f"game {changes}"))
        with killed_after(changes):
            project.save()
        again = Project(project.root)
        again.edit("Recover", [Replace(*each) for each in after_a_crash(project, state).items()])
        project.close()
        again.save()
        assert same(data(Project(project.root).documents), data(project.documents))
        assert not list(project.root.rglob("*.tmp"))


def test_the_journal_reaches_the_disk_by_itself_and_no_edit_waits_for_that(project, state, monkeypatch):
    flushes, fsync = queue.Queue(), os.fsync

    def watched(handle):
        flushes.put((threading.current_thread(), os.fstat(handle)))
        fsync(handle)

    monkeypatch.setattr(os, "fsync", watched)
    for name in "ab":
        name_game(project, name)
        journal, flushed = next(state.rglob("*.journal")).stat(), None
        while flushed != (journal.st_ino, journal.st_size):
            thread, facts = flushes.get(timeout=120)
            assert thread is not threading.current_thread()
            flushed = facts.st_ino, facts.st_size


@pytest.mark.parametrize("bad", [b"[{", b'[{"is":"Put","document":"game.yaml","field":["new"],"value":1}]\n'])
def test_a_journal_that_cannot_all_be_read_offers_what_can_and_is_kept(project, state, bad):
    name_game(project, "kept")
    (file,) = state.rglob("*.journal")
    whole = file.read_bytes() + struct.pack("<II", len(bad), zlib.crc32(bad)) + bad
    project.close()
    (file := file.with_name("0.journal")).write_bytes(whole)
    (recovery,) = recoveries(project.root)
    project.recover(recovery)
    assert project.name == "kept" and str(file.with_suffix(".unread")) in recovery.fault
    assert file.with_suffix(".unread").read_bytes() == whole and not file.exists()


def test_undo_has_no_limit(project):
    before = project.name
    for number in range(1500):
        name_game(project, str(number))
    for _ in range(1500):
        project.undo()
    assert (project.name, project.dirty) == (before, set())


def test_a_journal_cut_off_anywhere_offers_the_edits_before_the_cut(project, state):
    for name in "abc":
        name_game(project, name)
    (file,) = state.rglob("*.journal")
    whole, names = file.read_bytes(), []
    for length in [*range(0, len(whole), 7), len(whole)]:
        file.with_name("0.journal").write_bytes(whole[:length])
        names += [r.documents[GAME].data["name"] for r in recoveries(project.root) if r.documents]
    assert list(dict.fromkeys(names)) == ["a", "b", "c"]


def test_a_flip_made_from_the_picture_itself_is_recovered_flipped(project, state):
    paint(project)
    project.edit("Flip", [Paint(HERO, ("pixels",), 0, 0, project.documents[HERO].data["pixels"][::-1])])
    assert same(after_a_crash(project, state)[HERO].data, project.documents[HERO].data)


def test_a_full_disk_leaves_every_file_whole_and_the_edits_here(project):
    original = contents(project.root)
    name_game(project, "Small enough to fit")
    operations.rename(project, "maps/level 1.yaml", "too large to fit")
    with room_for(1000), pytest.raises(SaveError, match=r"too large to fit\.yaml cannot be written"):
        project.save()
    assert contents(project.root) == original
    project.save()
    assert same(data(Project(project.root).documents), data(project.documents))


def test_the_journal_says_when_it_has_no_room_and_catches_up_once_it_has(project, state):
    name_game(project, "kept")
    paint(project)
    with room_for(next(state.rglob("*.journal")).stat().st_size + 5):
        project.undo()
        name_game(project, "made with no room")
        assert "not protected" in project.journal.failure
    assert after_a_crash(project, state)[GAME].data["name"] == "kept"
    project.edit("Wider", [Put(GAME, ("width",), 400)])
    assert not project.journal.failure
    assert same(data(after_a_crash(project, state)), {GAME: project.game})


@pytest.mark.parametrize("locked", [".", "sprites", "sprites/hero.png", "actors"])
def test_a_read_only_place_stops_the_save_before_any_file_changes(project, monkeypatch, locked):
    original = contents(project.root)
    with ordinary_user() as home:
        monkeypatch.setenv("XDG_STATE_HOME", str(home / "state"))
        for name, content in original.items():
            (home / "game" / name).parent.mkdir(parents=True, exist_ok=True)
            (home / "game" / name).write_bytes(content)
        (home / "game" / locked).chmod(0o555)
        home.chmod(0o555)
        mine = Project(home / "game")
        name_game(mine, "mine")
        assert "not protected" in mine.journal.failure
        home.chmod(0o755)
        paint(mine)
        operations.delete(mine, BEE)
        with pytest.raises(SaveError, match="cannot be written"):
            mine.save()
        assert contents(mine.root) == original
        assert set(after_a_crash(mine, home / "state")) == {GAME, HERO, BEE}
        mine.close()


def test_a_project_that_was_moved_away_is_not_saved_in_part(project):
    name_game(project, "mine")
    project.root.rename(project.root.with_name("moved"))
    assert project.follow_disk() == {}
    with pytest.raises(SaveError, match="no longer there"):
        project.save()
    assert not project.root.exists()


def test_a_save_never_goes_over_an_outside_change_unasked(project):
    name_game(project, "mine")
    (project.root / GAME).write_text("format: 1\nname: theirs\n")
    with pytest.raises(SaveError, match="changed outside"):
        project.save()
    assert "theirs" in (project.root / GAME).read_text()


def test_the_same_change_made_outside_is_no_clash(project):
    operations.delete(project, BEE)
    (project.root / BEE).unlink()
    assert (project.follow_disk(), project.dirty) == ({}, set())


def test_saving_over_broken_files_by_choice_keeps_copies_of_them(project):
    paint(project)
    (project.root / "sprites/hero.png").write_bytes(b"half a picture")
    project.keep_mine(project.follow_disk())
    project.save()
    assert [f.read_bytes() for f in project.root.glob("sprites/hero.png.*.broken")] == [b"half a picture"]
    assert same(data(Project(project.root).documents), data(project.documents))


def test_a_save_never_writes_through_a_link_that_leaves_the_project(project, tmp_path):
    (tmp_path / "outside").mkdir()
    operations.duplicate(project, "screens/hud.yaml")
    shutil.rmtree(project.root / "screens")
    (project.root / "screens").symlink_to(tmp_path / "outside")
    with pytest.raises(SaveError, match="outside the project"):
        project.save()
    assert contents(tmp_path / "outside") == {}


@pytest.mark.parametrize(
    "edit",
    [
        Put(GAME, ("width",), 0),
        Put(GAME, ("name",), "\ud83d"),
        Put("tilesets/tiles.yaml", ("tiles", "?"), {}),
        Put(HERO, ("colors",), "full"),
    ],
    ids=["range", "half a character", "key", "colours without the picture"],
)
def test_an_edit_that_could_not_be_opened_again_is_refused_whole(project, edit):
    with pytest.raises(EditError):
        project.edit("Both", [Put(GAME, ("height",), 100), edit])
    assert (project.game["height"], project.dirty, project.history.steps) == (200, set(), [])


@pytest.mark.parametrize("template", ["arcade", "pyramid"])
def test_renaming_every_document_leaves_no_reference_behind(new_folder, template):
    project = Project(new_folder(template))
    problems = len(project.problems())
    for path, document in list(project.documents.items()):
        if document.kind.name == "locale":  # its name must stay a language's code
            operations.rename(project, path, {"en": "en-GB", "ca": "ca-ES"}[document.name])
        elif path != GAME:
            operations.rename(project, path, f"nëw {document.name}")
    project.save()
    assert len(Project(project.root).problems()) == problems
    assert all(file.name.startswith(("nëw", "en-GB", "ca-ES")) for file in project.root.glob("*/*.*"))


@pytest.mark.parametrize("name", ["Coin", "con", "LPT1", "../out", "a\\b", "a.", " a", "", "x" * 65])
def test_a_name_that_would_not_work_everywhere_is_refused(project, name):
    with pytest.raises(EditError):
        operations.rename(project, BEE, name)
    assert not project.dirty
