"""Saving, running and mending playtests in the window."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QListWidget

from engine.core.data import GameError
from engine.core.input import NOTHING
from engine.core.replay import Replay, Start
from engine.hosts import headless
from tests.workbench.shell.test_imports import command, drop
from workbench.export import export_game
from workbench.model.edits import Insert, Put

FINISH = "playtests/finish.yaml"
ENDLESS = {"type": "while", "do": [{"type": "add", "variable": "coins"}]}


@pytest.fixture
def bench(open_bench):
    return open_bench("arcade")


def until(bench, condition):
    bench.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)
    bench.settle()


def rows(bench):
    """By name, each playtest's standing and the lines under it, once all have run."""
    until(bench, lambda: not bench.bench.playtesting.left)
    tree = bench.bench.playtests.list
    items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    return {
        each.text(0): [each.text(1), *(each.child(n).text(0) for n in range(each.childCount()))]
        for each in items
    }


def stands_at(bench, tick):
    player = bench.bench.player
    until(bench, lambda: player.loop and player.loop.paused and player.loop.game.ticks == tick)


def hero(bench, field, value):
    bench.workspace.edit("Tune", [Put("actors/hero.yaml", ("parts", 0, field), value)])


def test_a_run_is_saved_with_what_was_picked_along_the_way_and_undone_in_one_step(bench):
    bench.keys("F5", "F7")
    QTest.keyPress(bench.bench.play_panel.viewport, Qt.Key.Key_Right)
    while not bench.game.variables["coins"]:
        bench.keys("F10")
    picked, watch = bench.game.ticks, bench.bench.watch
    place = watch.visualItemRect(watch.topLevelItem(0)).topLeft() + QPoint(9, 5)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, watch.viewport().mapToGlobal(place))
    QApplication.sendEvent(watch.viewport(), event)
    bench.pick("Expect this value")
    bench.activate()
    bench.press_button("Expect this picture")
    bench.keys("F10", "F10")

    def answer(dialog):
        offers = dialog.findChild(QListWidget)
        (hearts,) = offers.findItems("hearts = 3", Qt.MatchFlag.MatchExactly)
        box = offers.visualItemRect(hearts)
        bench.type("first coin")
        bench.click(offers.viewport(), QPoint(box.left() + 10, box.center().y()))
        bench.press_button("Save", dialog)

    with bench.answering(answer):
        bench.press_button("Save as playtest…")
    expect = bench.project.data("playtest", "first coin")["expect"]
    assert [(each["type"], each.get("value"), each["tick"]) for each in expect] == [
        ("variable", 1, picked),
        ("frame", None, picked),
        ("scene", None, 0),
        ("variable", 3, 0),
    ]
    assert bench.bench.player.reproducible, "a playtest is no edit of the game"
    bench.press_button("Run playtests")
    assert rows(bench) == {"finish": ["passed"], "first coin": ["passed"]}
    bench.keys("Ctrl+Z")
    assert rows(bench) == {"finish": ["passed"]} and not bench.project.dirty


def test_a_failure_opens_at_the_first_tick_that_differs_and_can_be_accepted_and_undone(bench):
    hero(bench, "jump", 12)
    bench.keys("Ctrl+T")
    standing, failure, departure = rows(bench)["finish"]
    assert standing == "failed" and failure.endswith(
        "Expected to be in the map “the end”, and found the map “level 1”."
    )
    assert "tick 91" in departure
    bench.press_button("Show", bench.bench.playtests)
    stands_at(bench, 91)
    bench.keys("F8")
    panel = bench.open(FINISH)
    assert failure in bench.texts(panel)
    bench.press_button("Accept", panel)
    assert rows(bench) == {"finish": ["passed"]} and panel.data["expect"][0]["scene"] == "map:level 1"
    bench.keys("Ctrl+Z")
    assert rows(bench) == {"finish": ["not run"]} and panel.data["expect"][0]["scene"] == "map:the end"
    bench.keys("Ctrl+Z")
    bench.press_button("Run", bench.open(FINISH))
    assert rows(bench) == {"finish": ["passed"]}
    hero(bench, "speed", 90)
    assert rows(bench) == {"finish": ["passed, before your last edits"]}


def test_a_long_run_can_be_cancelled(bench):
    bench.workspace.edit("Wait", [Put(FINISH, ("inputs",), "20000000\n")])
    bench.keys("Ctrl+T")
    assert bench.bench.playtests.status.text() == "0 of 1 done…"
    bench.press_button("Cancel", bench.bench.playtests)
    assert rows(bench) == {"finish": ["not run"]}
    bench.keys("Ctrl+Z", "Ctrl+T")
    assert rows(bench) == {"finish": ["passed"]}


def test_what_monkeys_find_is_listed_and_opens_just_before_the_error(bench):
    bench.workspace.edit("Plant", [Put("actors/coin.yaml", ("rules", 0, "do"), [ENDLESS])])

    def answer(dialog):
        bench.type("1")
        bench.press_button("Start", dialog)

    with bench.answering(answer):
        command(bench, "Let monkeys play…")
    ((name, (standing, failure)),) = (each for each in rows(bench).items() if each[0] != "finish")
    assert name.startswith("monkey error") and standing == "failed" and "without end" in failure
    bench.press_button("Show", bench.bench.playtests)
    stands_at(bench, int(re.search(r"tick (\d+)", failure)[1]) - 1)
    bench.keys("F10")
    assert "without end" in bench.bench.player.error


def test_an_exported_game_that_fails_leaves_a_replay_that_the_workbench_opens(bench, tmp_path, monkeypatch):
    (plain := tmp_path / "run.json").write_text(Replay(Start("level 2"), [(9, NOTHING)]).to_text())
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(plain), ""))
    command(bench, "Open replay…")
    stands_at(bench, 0)
    assert bench.game.scene.name == "level 2"
    bench.keys("F8")

    (damaged := tmp_path / "cut.replay.json").write_text("{")
    with bench.answering("OK") as said:
        drop(bench, damaged)
    assert "This is not a replay" in said[0]

    rules = [
        {"when": {"type": "timer", "ms": 100}, "do": [{"type": "save"}]},
        {"when": {"type": "timer", "ms": 500}, "do": [ENDLESS]},
    ]
    bench.workspace.edit("Plant", [Insert("game.yaml", ("rules", 0), each) for each in rules])
    bench.workspace.edit("Play on", [Put("game.yaml", ("options", "pause_away"), False)])
    executable, files = export_game(pack := bench.project.pack(), tmp_path / "out").executable, []
    for _ in range(2):
        with subprocess.Popen([executable], stderr=subprocess.PIPE, text=True, env=os.environ) as game:
            try:
                files.append(Path(next(line for line in game.stderr if ".replay.json" in line).strip()))
            finally:
                game.kill()
    replay = Replay.read(files[1])
    assert replay.start.saved, "the second sitting began with the first's saved game"
    with pytest.raises(GameError, match="without end"):
        headless.run(pack, replay)
    drop(bench, files[1])
    stands_at(bench, len(replay) - 1)
    assert "without end" in bench.window.hint.text()


def test_a_failure_can_be_read_whole_in_a_narrow_list(bench):
    bench.window.resize(1366, 768)
    hero(bench, "jump", 12)
    bench.keys("Ctrl+T")
    rows(bench)
    bench.press_button("Show", bench.bench.playtests)
    stands_at(bench, 91)
    tree = bench.bench.playtests.list
    line, metrics = tree.topLevelItem(0).child(1), tree.fontMetrics()
    box = tree.visualItemRect(line)
    assert metrics.horizontalAdvance(line.text(0)) > box.width()
    assert metrics.boundingRect(box, Qt.TextFlag.TextWordWrap, line.text(0)).height() <= box.height()
