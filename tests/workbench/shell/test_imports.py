"""Dropping files, following their sources, and the File menu's exports."""

from threading import Event

import numpy as np
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.driver import Driver
from tests.workbench.importers.commands import brought
from tests.workbench.importers.test_levels import CSV, small_map
from tests.workbench.widgets.test_importing import cutting
from workbench.importers.files import Outside


def drop(bench, *files):
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(str(each)) for each in files])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(QPointF(9, 9).toPoint(), *rest), QDropEvent(QPointF(9, 9), *rest)):
        QApplication.sendEvent(bench.window, event)


def command(bench, words):
    bench.keys("Ctrl+Shift+P")
    bench.pick(words, words.removesuffix("…"))


def test_saving_a_source_updates_the_running_game_and_half_a_file_changes_nothing(
    open_bench, qtbot, tmp_path
):
    bench, file, refusals = open_bench("arcade"), tmp_path / "ink.gpl", []
    bench.workspace.refused.connect(refusals.append)
    file.write_text("GIMP Palette\n1 2 3 Night\n")
    with bench.answering("OK") as said:
        drop(bench, file)
    assert "names of colours are left out" in said[0] and bench.panel.path == "palettes/ink.yaml"
    bench.keys("F5")

    def shown():
        return bench.game.pack["palette"]["ink"]["colors"][0, :3].tolist()

    file.write_text("GIMP Palette\n4 5")
    qtbot.waitUntil(lambda: bool(refusals))
    assert "ink.gpl cannot be imported. Line 2" in refusals[0] and shown() == [1, 2, 3]
    (tmp_path / "new").write_text("GIMP Palette\n4 5 6\n")
    (tmp_path / "new").replace(file)
    qtbot.waitUntil(lambda: shown() == [4, 5, 6])
    bench.project.undo()
    assert bench.project.data("palette", "ink")["colors"] == ["010203"]


def test_a_sheet_is_cut_the_same_way_when_it_is_saved_again(open_bench, qtbot, tmp_path):
    bench, file = open_bench(), tmp_path / "walk.png"
    Image.new("RGBA", (8, 4), "red").save(file)
    with bench.answering(cutting(bench, "Frames of a sprite", Width=4, Height=4)):
        drop(bench, file)
    qtbot.waitUntil(lambda: bool(bench.project.data("sprite", "walk")))
    Image.new("RGBA", (12, 4), "blue").save(file)
    qtbot.waitUntil(lambda: len(bench.project.data("sprite", "walk")["frames"]) == 3)
    assert np.all(bench.project.data("sprite", "walk")["pixels"] == [0, 0, 255, 255])


def test_a_source_outside_that_changed_while_the_project_was_closed_waits_to_be_asked_for(
    themed_app, qtbot, new_folder, tmp_path
):
    folder = new_folder()
    for file in (folder / "near.hex", tmp_path / "far.hex"):
        brought(folder, file, "010203")
        file.write_text("040506")
    bench = Driver(qtbot, folder)
    try:
        qtbot.waitUntil(lambda: bench.project.data("palette", "near")["colors"] == ["040506"])
        assert bench.project.data("palette", "far")["colors"] == ["010203"]
        command(bench, "Update imports")
        qtbot.waitUntil(lambda: bench.project.data("palette", "far")["colors"] == ["040506"])
    finally:
        bench.finish()


def test_the_open_table_is_exported_from_the_menu_and_a_drop_brings_it_back(
    open_bench, qtbot, tmp_path, monkeypatch
):
    bench, file = open_bench("defense"), tmp_path / "out.csv"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(file), ""))
    bench.open("armies/goblins.yaml")
    with bench.answering("Export…"):
        command(bench, "Export a table…")
    first = bench.project.data("army", "goblins")["enemies"][0]
    file.write_bytes(
        file.read_bytes().replace(
            f"{first['name']},{first['health']},".encode(), f"{first['name']},999,".encode()
        )
    )
    drop(bench, file)
    qtbot.waitUntil(lambda: bench.project.data("army", "goblins")["enemies"][0]["health"] == 999)
    bench.keys("Ctrl+Z")
    assert not bench.project.dirty


def test_cancel_stops_a_slow_import_and_leaves_nothing_of_any_file(open_bench, qtbot, tmp_path, monkeypatch):
    bench, pressed, progress = open_bench(), Event(), Outside.progress
    (tmp_path / "ink.hex").write_text("010203")

    def endless(file, fraction):
        while True:
            progress(file, fraction)
            pressed.wait(0.01)

    def cancel():
        if not pressed.is_set() and "Reading room.tmx" in bench.texts():
            pressed.set()
            bench.press_button("Cancel")

    monkeypatch.setattr(Outside, "progress", lambda file, part: file.suffix == ".tmx" and endless(file, part))
    timer = QTimer(interval=10, timeout=cancel)
    timer.start()
    drop(bench, tmp_path / "ink.hex", small_map(tmp_path))
    qtbot.waitUntil(lambda: pressed.is_set() and not QApplication.activeModalWidget(), timeout=30_000)
    timer.stop()
    assert not bench.project.history.last_done and not bench.project.data("palette", "ink")


def test_a_map_is_opened_from_its_report_followed_from_tiled_and_then_let_go(open_bench, qtbot, tmp_path):
    bench, file = open_bench(), small_map(tmp_path)

    def open_a_tile_set(report):
        [item] = report.documents.findItems("a", Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchRecursive)
        assert item.parent().text(0) == "Tile sets (3)"
        place = report.documents.visualItemRect(item).center()
        bench.click(report.documents.viewport(), place)
        QTest.mouseDClick(report.documents.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def painted():
        return np.count_nonzero(bench.project.data("map", "room")["layers"][0]["tiles"])

    with bench.answering(open_a_tile_set) as said:
        drop(bench, file)
    assert "“a + b turned” is made" in said[0] and bench.panel.path == "tilesets/a.yaml"
    small_map(tmp_path, CSV.replace(",0,", ",1,"))
    qtbot.waitUntil(lambda: painted() == 6, timeout=30_000)
    sources = bench.open("imports/sources.yaml").list
    bench.click_item(sources, sources.topLevelItem(0))
    bench.press_button("Stop following")
    assert not sources.topLevelItemCount() and not bench.panel.data["sources"] and painted() == 6
    bench.keys("Ctrl+Z")
    bench.click_item(sources, sources.topLevelItem(0))
    bench.press_button("Open")
    assert bench.panel.path == "maps/room.yaml"


def test_a_tile_is_given_a_property_with_the_mouse(open_bench):
    bench = open_bench()
    panel = bench.open("tilesets/tiles.yaml")
    bench.keys("P")
    bench.click(panel.canvas, panel.canvas.to_widget(panel.data["tile_width"] * 1.5, 4))
    bench.press_button("Give it properties")
    bench.bench.inspector.reveal(("tile_properties", "B1", "properties", 0, "value"), True)
    bench.fill("Value", "ice")
    assert panel.data["tile_properties"]["B1"]["properties"][0]["value"] == "ice"
    bench.press_button("Remove its properties")
    assert not panel.data["tile_properties"]
    bench.project.undo()
    assert "B1" in panel.data["tile_properties"]
