import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from tests.rooms.rig import Player
from workbench.model.edits import Put
from workbench.panels.play.together import TogetherWindow
from workbench.panels.play.viewport import Viewport
from workbench.panels.publish import PublishWindow

PATIENCE = 90_000


def opened(d, menu, entry, kind):
    bar = d.window.menuBar()
    d.click(bar, bar.actionGeometry(next(a for a in bar.actions() if a.text() == f"&{menu}")).center())
    d.pick(entry)
    window = d.bench.findChild(kind)
    window.activateWindow()
    d.qtbot.waitUntil(window.isActiveWindow)
    return window


def test_the_owner_publishes_invites_moves_a_room_and_removes_a_member(open_bench, service, tmp_path):
    d = open_bench("story")
    window = opened(d, "File", "Publish…", PublishWindow)

    def press(words, *answers):
        with d.answering(*answers):
            d.press_button(words, window)
            d.qtbot.waitUntil(lambda: not window.errands.busy, timeout=PATIENCE)
        return d.texts(window)

    def enter(field, text):
        field.selectAll()
        QTest.keyClicks(field, text)

    def turn_to(page):
        d.click(window.tabs.tabBar(), window.tabs.tabBar().tabRect(page).center())

    enter(window.address, service.url)
    enter(window.credential, "wrong")
    assert "not an owner's credential" in press("Connect")
    enter(window.credential, service.credential)
    assert "Connected" in press("Connect")
    d.workspace.edit("Break", [Put("game.yaml", ("flow",), "lost")])
    assert "has errors" in press("Upload a draft")
    assert "lost" in window.releases.problems.item(0).text()
    assert not d.button("Publish", window).isEnabled()
    d.project.undo()
    assert "has changed since this draft" in d.texts(window)
    assert "1.0.0 is ready" in press("Upload a draft") and not window.releases.preview.pixmap().isNull()
    before = d.bench.findChildren(Viewport)
    press("Play the draft")
    (trial,) = (each for each in d.bench.findChildren(Viewport) if each not in before)
    d.qtbot.waitUntil(lambda: not trial.player.loop or trial.player.loop.game.ticks > 2)
    assert trial.player.loop, d.texts(trial.window())
    trial.window().close()
    assert "Published" in press("Publish")

    turn_to(1)
    press("New room…", "Create")
    press("Invite…", d.naming("<i>Ann"))
    press("Copy")
    ann = Player(tmp_path / "ann", QGuiApplication.clipboard().text()).settle()

    turn_to(0)
    enter(window.releases.version, "1.1.0")
    press("Upload a draft")
    press("Publish")
    assert d.project.game["version"] == window.releases.listed.topLevelItem(0).text(0) == "1.1.0"
    turn_to(1)

    def confirm(dialog):
        assert "Nothing that the players have done" in dialog.findChild(QPlainTextEdit).toPlainText()
        assert ann.run(2).lobby.client.release["version"] == "1.0.0"
        d.press_button("Move", dialog)

    assert "now plays" in press("Move to a newer release…", "Try it", confirm)
    assert ann.run(3).lobby.client.release["version"] == "1.1.0"
    d.click_item(window.rooms.tree, window.rooms.tree.currentItem().child(0))
    assert "Removed <i>Ann" in press("Remove…", "Remove")
    assert "removed you" in ann.run(2).says
    d.project.save()
    kept = [*d.project.root.rglob("*"), *Path(os.environ["XDG_CONFIG_HOME"]).parent.rglob("*")]
    assert not any(service.credential.encode() in each.read_bytes() for each in kept if each.is_file())


def test_two_players_play_side_by_side_and_stopping_leaves_nothing(open_bench, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", scratch := tempfile.mkdtemp(dir=tmp_path))
    d = open_bench("story")
    window = opened(d, "Play", "Play together", TogetherWindow)

    def play(number):
        game = window.seats[number].guest.loop.game
        return game.context.room and game.scene.play

    def until(test):
        d.qtbot.waitUntil(lambda: bool(test()), timeout=PATIENCE)

    until(lambda: window.seats and all(play(n) and play(n).peers and play(n).idle for n in (0, 1)))
    start, process = play(0).player.cell, window.rehearsal.process
    d.click(bad := d.button("Bad network", window), QPoint(8, bad.height() // 2))
    assert (window.weather.lag, window.weather.drops) == (0.4, 0.2)
    d.click(second := window.seats[1].viewport, QPoint(1, 1), Qt.MouseButton.MiddleButton)
    assert second.hasFocus()
    QTest.keyPress(window.focusWidget(), Qt.Key.Key_Up)
    until(lambda: play(1).client.acting)
    QTest.keyRelease(window.focusWidget(), Qt.Key.Key_Up)
    until(lambda: play(1).player.cell != start)
    (peer,) = play(0).peers.values()
    until(lambda: peer.acting.poses[0].cell == play(1).player.cell)
    assert (peer.name, play(0).player.cell) == ("Player 2", start)
    d.press_button("Add a player", window)
    until(lambda: len(play(0).peers) == 2)
    assert list(Path(scratch).iterdir())
    d.press_button("Stop", window)
    until(lambda: process.returncode is not None)
    assert not list(Path(scratch).iterdir())


def test_play_together_says_what_it_lacks(open_bench, new_folder, monkeypatch):
    d = open_bench(new_folder("blank", "no story"))
    assert "Only a story" in d.texts(opened(d, "Play", "Play together", TogetherWindow))
    monkeypatch.setattr("workbench.publish.rehearsal.find_spec", lambda name: None)
    d = open_bench("story")
    assert "playbench[service]" in d.texts(opened(d, "Play", "Play together", TogetherWindow))
