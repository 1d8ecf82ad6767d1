"""The window and the project's files: saving, outside changes, broken documents and crashes."""

import os
import subprocess

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from tests.disks import ASCII_LOCALE, ROOT, command, contents, room_for, xdotool
from workbench.model.project import Project

GAME, BEE, HERO = "game.yaml", "actors/bee.yaml", "sprites/hero.yaml"


@pytest.fixture
def bench(open_bench):
    return open_bench("arcade")


def name_game(bench, name):
    bench.open(GAME)
    bench.fill("Name", name)
    assert (bench.project.name, bench.project.dirty) == (name, {GAME})


def rename(bench, name):
    """The dialog's field takes keys only once the dialog is active."""
    with bench.answering(lambda dialog: dialog.isActiveWindow() and bench.naming(name)(dialog)):
        bench.keys("F2")


def rename_outside(folder, name):
    lines = [line for line in (folder / GAME).read_text().splitlines() if not line.startswith("name:")]
    (folder / "draft").write_text("\n".join([*lines, f"name: {name}"]))
    (folder / "draft").replace(folder / GAME)


def test_files_changed_added_and_deleted_outside_are_followed(bench, qtbot):
    project = bench.project
    for name in ("once", "twice"):
        rename_outside(project.root, name)
        qtbot.waitUntil(lambda name=name: project.name == name)
    bench.open(BEE)
    (project.root / BEE).rename(project.root / "actors/wasp.yaml")
    qtbot.waitUntil(lambda: "actors/wasp.yaml" in bench.bench.tree.items and BEE not in project.documents)
    assert not project.dirty
    bench.keys("Ctrl+Z", "Ctrl+S")
    assert (project.root / BEE).exists()


@pytest.mark.parametrize(("answer", "kept"), [("Keep mine", "mine"), ("Take the other", "theirs")])
def test_a_clash_asks_and_does_as_it_is_told(bench, answer, kept):
    name_game(bench, "mine")
    with bench.answering(answer) as said:
        rename_outside(bench.project.root, "theirs")
    assert "game.yaml was changed outside" in said[0]
    bench.keys("Ctrl+S")
    assert bench.project.name == Project(bench.project.root).name == kept
    bench.keys("Ctrl+Z")
    assert (bench.project.name == "mine") == (kept == "theirs")


def test_a_clash_left_for_later_keeps_both_versions_and_asks_only_on_saving(bench, qtbot):
    name_game(bench, "mine")
    with bench.answering("Decide later"):
        rename_outside(bench.project.root, "theirs")
    with bench.answering():
        (bench.project.root / BEE).unlink()
        qtbot.waitUntil(lambda: BEE not in bench.project.documents)
    with bench.answering("Decide later", "OK"):
        bench.keys("Ctrl+S")
    assert (bench.project.name, Project(bench.project.root).name) == ("mine", "theirs")


@pytest.mark.parametrize("answer", ["Keep mine", "Take the other"])
def test_deleting_an_edited_document_outside_asks(bench, answer):
    name_game(bench, "mine")
    with bench.answering(answer) as said:
        (bench.project.root / GAME).unlink()
    assert "was deleted outside" in said[0]
    if answer == "Take the other":
        assert GAME not in bench.project.documents
        bench.keys("Ctrl+Z")
    bench.keys("Ctrl+S")
    assert Project(bench.project.root).name == "mine"


@pytest.mark.parametrize("path", [GAME, "palettes/main.yaml", "maps/level 1.yaml"])
def test_a_broken_document_is_listed_and_left_alone_until_it_is_mended(open_bench, new_folder, qtbot, path):
    file = new_folder("arcade") / path
    whole = file.read_bytes()
    file.write_bytes(b"format: 1\noops: [\n")
    bench = open_bench(file.parents[path.count("/")])
    assert path in {problem.file for problem in bench.workspace.problems}
    bench.open(path)
    assert "cannot be opened" in bench.texts()
    bench.open("sprites/coin.yaml")
    rename(bench, "gold")
    bench.keys("Ctrl+S")
    assert (bench.project.root / "sprites/gold.png").exists()
    assert file.read_bytes() == b"format: 1\noops: [\n"
    file.write_bytes(whole)
    qtbot.waitUntil(lambda: not bench.workspace.problems)


def test_rename_updates_references_and_delete_shows_them_first(bench):
    bench.open("sprites/bee.yaml")
    rename(bench, "wasp")
    assert bench.project.data("actor", "bee")["sprite"] == "wasp"
    listed = []

    def look_and_cancel(dialog):
        listed.append(dialog.findChild(QListWidget).item(0).text())
        bench.press_button("Cancel")

    for answer, stays in ((look_and_cancel, True), ("Delete", False)):
        bench.open("sprites/wasp.yaml")
        bench.bench.tree.setFocus()
        with bench.answering(answer):
            bench.keys("Delete")
        assert ("sprites/wasp.yaml" in bench.project.documents) == stays
    assert listed[0].startswith(BEE)
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert not bench.project.dirty


@pytest.mark.parametrize("key", ["Ctrl+Z", "Ctrl+S", "F5"])
def test_undo_save_and_play_are_safe_in_mid_stroke(bench, key):
    project, canvas = bench.project, bench.open(HERO).canvas
    original, before = contents(project.root), project.documents[HERO].data["pixels"].copy()
    points = [canvas.to_widget(x + 0.5, 0.5) for x in (0, 3, 9)]
    bench.workspace.set_color(200)
    bench.drag(canvas, points[:2], release=False)
    assert project.gesture
    bench.keys(key)
    QTest.mouseMove(canvas, points[2])
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=points[2])
    assert (bench.bench.player.loop is not None) == (key == "F5")
    painted = [each.documents[HERO].data["pixels"][0, 3] == 200 for each in (project, Project(project.root))]
    assert painted == [key != "Ctrl+Z", key == "Ctrl+S"]
    bench.keys("F8", "Ctrl+Z", "Ctrl+S")
    assert (project.documents[HERO].data["pixels"] == before).all()
    assert contents(project.root) == original


@pytest.mark.parametrize("answer", ["Save", "Discard", "Cancel"])
def test_switching_projects_saves_into_the_right_one(bench, new_folder, answer):
    first, second = bench.project.root, new_folder("blank", "second")
    untouched = contents(second)
    bench.open(GAME)
    bench.field("Name").setFocus()
    bench.type("still being typed")
    with bench.answering(answer):
        bench.window.open_project(second)
    assert bench.project.root == (first if answer == "Cancel" else second)
    assert (Project(first).name == "still being typed") == (answer == "Save")
    bench.keys("Ctrl+S")
    assert contents(second) == untouched


def test_a_save_that_fails_says_so_and_keeps_the_project_open(bench, new_folder):
    project, second = bench.project, new_folder("blank", "second")
    original = contents(project.root)
    name_game(bench, "mine")
    with room_for(20), bench.answering("Save", "OK") as said:
        bench.window.open_project(second)
    assert "game.yaml cannot be written" in said[1]
    assert (bench.project, project.name, contents(project.root)) == (project, "mine", original)


def test_after_a_kill_the_unsaved_edits_are_offered_back(open_bench, new_folder):
    folder, name = new_folder("arcade"), f"killed {os.getpid()}"
    rename_outside(folder, "started " + name)
    with subprocess.Popen(command(folder), cwd=ROOT, env=os.environ | ASCII_LOCALE) as child:
        try:
            xdotool("search", "--sync", "--onlyvisible", "--name", "started " + name, "sleep", "1")
            rename_outside(folder, "reloaded " + name)
            xdotool("search", "--sync", "--name", "reloaded " + name, "windowfocus", "--sync", "sleep", "0.3")
            xdotool("key", "ctrl+z")  # the one edit that needs no aim: taking back the reload
            xdotool("search", "--sync", "--name", "started " + name)
        finally:
            child.kill()
    bench = open_bench(None)
    for answer, kept in (("Decide later", "reloaded "), ("Recover", "started ")):
        with bench.answering(answer) as said:
            bench.window.open_project(folder)
        assert GAME in said[0]
        assert bench.project.name == kept + name
    bench.keys("Ctrl+S")
    with bench.answering():
        bench.window.open_project(folder)
        bench.settle()
    assert bench.project.name == "started " + name
