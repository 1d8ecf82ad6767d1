import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QToolTip

from engine.core.input import Input
from engine.core.replay import Replay, Start
from engine.hosts import headless
from tests.workbench.rewind.runs import shipped
from workbench.model.edits import Delete, Insert, Put, moved
from workbench.rewind.origins import Origin
from workbench.rewind.trails import NEW, places
from workbench.widgets.forms.cards import Card

HERO, COIN = "actors/hero.yaml", "actors/coin.yaml"
GROUND, FAR_SIDE = 176, 432  # of the first level's gap
TO_THE_COINS = Replay(Start(), [(80, Input(frozenset({"right"})))])
PATIENCE = 60_000


def at_rest(bench):
    bench.settle()
    bench.qtbot.waitUntil(lambda: not bench.bench.player.busy, timeout=PATIENCE)
    bench.settle()


def until_paused(bench):
    bench.qtbot.waitUntil(lambda: bench.bench.player.loop.paused, timeout=PATIENCE)
    bench.settle()


def scrub(bench, *ticks):
    scrubber = bench.bench.play_panel.time_bar.scrubber
    bench.drag(scrubber, [QPoint(round(scrubber.x_of(tick)), scrubber.height() // 2) for tick in ticks])
    at_rest(bench)


def hero(bench):
    return places(bench.game)[-1]


def shows(bench, color):
    image = bench.bench.play_panel.viewport.grabFramebuffer().convertToFormat(QImage.Format.Format_RGBA8888)
    return bool((np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)[:, :3] == color).all(1).any())


def opened(bench, replay, tick):
    bench.workspace.replay_requested.emit(replay, tick)
    at_rest(bench)
    return bench


def item_of(bench, name):
    return bench.bench.watch.findItems(name, Qt.MatchFlag.MatchExactly)[0]


def test_a_missed_jump_is_rewound_and_the_same_inputs_clear_the_gap_once_the_jump_is_raised(open_bench):
    bench = open_bench("arcade")
    placed = "layers", 4, "objects", 0
    edits = [Put("maps/level 1.yaml", (*placed, axis), value) for axis, value in (("x", 350), ("y", 160))]
    bench.workspace.edit("Stand at the gap", [*edits, Put(HERO, ("parts", 0, "jump"), 4)])
    opened(bench, Replay(Start()), 0)  # as F5 and F7 would, but with no tick between them
    viewport = bench.bench.play_panel.viewport
    for key, ticks in ((Qt.Key.Key_Right, 12), (Qt.Key.Key_Space, 50)):
        QTest.keyPress(viewport, key)
        bench.keys(*["F10"] * ticks)
    end, inputs = bench.game.ticks, list(bench.bench.player.run_so_far())
    assert hero(bench)[0] < FAR_SIDE, "It has fallen, and started again"
    scrub(bench, end, 37)
    assert hero(bench)[1] > GROUND and not shows(bench, NEW)
    scrub(bench, 37, 20, 5)
    assert bench.game.ticks < 12 and hero(bench)[1] == 160
    bench.open(HERO)
    bench.bench.reveal(HERO, ("parts", 0, "jump"))
    bench.settle()
    title = next(each for each in bench.panel.findChildren(QLabel) if each.text() == "Jump height")
    bench.drag(title, [QPoint(x, 5) for x in (5, 45, 105)], release=False)
    at_rest(bench)
    assert shows(bench, NEW), "The new path is drawn in mid-drag"
    QTest.mouseRelease(title, Qt.MouseButton.LeftButton, pos=QPoint(105, 5))
    assert bench.project.data("actor", "hero")["parts"][0]["jump"] == 54

    bench.press_button("Play the recorded inputs")
    until_paused(bench)
    assert bench.game.ticks == end and hero(bench)[0] > FAR_SIDE and hero(bench)[1] <= GROUND
    run = bench.bench.player.run_so_far()
    assert list(run) == inputs and bench.bench.player.reproducible
    assert headless.run(bench.project.pack(), run).state_hash() == bench.game.state_hash()

    bench.keys("Ctrl+Z")
    at_rest(bench)
    assert hero(bench)[0] < FAR_SIDE and not shows(bench, NEW)


def test_play_goes_on_by_hand_from_any_moment(open_bench):
    bench = opened(open_bench("arcade"), TO_THE_COINS, 80)
    assert (bench.game.ticks, bench.game.variables["coins"]) == (80, 3)
    scrub(bench, 20)
    tick = bench.game.ticks
    bench.keys("Left", "Shift+F10", "F10")
    at_rest(bench)
    assert (bench.game.ticks, item_of(bench, "coins").text(1)) == (tick - 1, "0")
    bench.keys("F7")
    QTest.keyPress(QApplication.focusWidget(), Qt.Key.Key_Left)
    bench.qtbot.waitUntil(lambda: hero(bench)[0] < 40, timeout=PATIENCE)
    bench.keys("F7")
    run = bench.bench.player.run_so_far()
    assert sum("right" in now.held for now in run) == tick - 1 and not bench.bench.player.loop.in_past
    assert headless.run(bench.project.pack(), run).state_hash() == bench.game.state_hash()


def test_a_variable_lists_its_changes_which_lead_to_the_moment_and_to_the_rule(open_bench):
    bench = opened(open_bench("arcade"), TO_THE_COINS, 80)
    bench.click_item(bench.bench.watch, item_of(bench, "coins"), 1)
    bench.type("50")
    bench.keys("Return")
    bench.click_item(bench.bench.watch, item_of(bench, "coins"))
    view = bench.bench.changes.view
    cell = view.model().index
    assert [(cell(row, 1).data(), cell(row, 2).data()) for row in range(view.model().rowCount())] == [
        ("50", "You, in the watch"),
        *((coins, "Rule “Pickup” of the actor “coin”") for coins in "321"),
    ]
    bench.click(view.viewport(), view.visualRect(cell(2, 0)).center())
    assert bench.game.variables["coins"] == 2
    bench.keys("Shift+F10")
    assert bench.game.variables["coins"] == 1
    bench.click(view.viewport(), view.visualRect(cell(2, 2)).center())
    assert bench.panel.path == COIN and bench.field("Adds to").text() == "coins"
    scrub(bench, 85)
    assert bench.game.variables["coins"] == 50 and not bench.bench.player.reproducible
    bench.press_button("Replay the whole run on the edited game")
    at_rest(bench)
    assert bench.game.variables["coins"] == 3 and bench.bench.player.reproducible


def test_a_breakpoint_on_a_rule_pauses_on_the_tick_that_it_fires_and_follows_the_rule(open_bench):
    bench = opened(open_bench("arcade"), TO_THE_COINS, 0)
    bench.open(COIN)
    bench.press_button("Pause when this rule fires")
    for coins in (1, 2):
        bench.keys("Shift+F7")
        until_paused(bench)
        assert bench.game.variables["coins"] == coins
        assert bench.bench.player.loop.history.ledger.writes["coins"][coins - 1].tick == bench.game.ticks
    assert "Paused: the rule “Sparkle” of “coin” fires." in bench.texts()
    points = bench.workspace.breakpoints
    bench.workspace.edit("Add", [Insert(COIN, ("rules", 0), {"when": {"type": "start"}})])
    bench.workspace.edit("Rename", [Put(COIN, ("rules", 1, "name"), "Glitter")])
    assert list(points) == [Origin(COIN, ("rules", 1))]
    bench.workspace.edit("Move", moved(bench.project.documents[COIN], ("rules", 1), 0))
    assert list(points) == [Origin(COIN, ("rules", 0))]
    bench.workspace.edit("Delete", [Delete(COIN, ("rules", 0))])
    assert not points


def test_a_breakpoint_on_a_condition_pauses_when_it_comes_true_for_its_actor(open_bench):
    jumping = Replay(Start(), [(20, Input()), (20, Input(frozenset({"jump"})))])
    bench = opened(open_bench("arcade"), jumping, 0)
    bench.bench.reveal(HERO, ("rules", 1, "if", 0))
    bench.settle()
    card = next(each for each in bench.window.findChildren(Card) if each.binding.field[-2:] == ("if", 0))
    bench.press_button("Move, duplicate or copy", card)
    bench.pick("Pause when this comes true")
    bench.activate()
    bench.keys("Shift+F7")
    until_paused(bench)
    assert bench.game.ticks == 21 and card.halt.isVisible()


def test_a_breakpoint_from_the_watch_pauses_live_play_and_can_be_removed_from_the_bar(open_bench):
    bench = open_bench("arcade")
    watch = bench.bench.watch
    at = watch.visualItemRect(item_of(bench, "coins")).center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, watch.viewport().mapToGlobal(at))
    QApplication.sendEvent(watch.viewport(), event)
    with bench.answering(bench.naming("1")):
        bench.pick("Pause when “coins” is above…")
    bench.keys("F5")
    QTest.keyPress(bench.bench.play_panel.viewport, Qt.Key.Key_Right)
    until_paused(bench)
    assert bench.game.variables["coins"] == 2 and bench.bench.play_panel.pause.isChecked()
    bench.press_button("Breakpoints…")
    bench.pick("Pause when “coins” is above 1")
    assert not bench.workspace.breakpoints


def test_after_an_error_the_run_is_rewound_mended_and_played_on(open_bench):
    bench = open_bench("arcade")
    endless = {"when": {"type": "timer", "ms": 200}, "do": [{"type": "while", "do": []}]}
    bench.workspace.edit("Add", [Insert(HERO, ("rules", 0), endless)])
    bench.keys("F5")
    bench.qtbot.waitUntil(lambda: "without end" in bench.bench.player.error, timeout=PATIENCE)
    bench.keys("Ctrl+Z")
    bench.press_button("Rewind to just before")
    at_rest(bench)
    assert bench.game.ticks == 11
    bench.keys("F10", "F10")
    assert bench.game.ticks == 13 and not bench.bench.player.error


def test_a_line_changed_while_rewound_is_shown_at_the_same_moment(open_bench):
    bench = opened(open_bench("novel"), shipped("novel")[1], 0)
    while not (bench.game.context.prompt and bench.game.context.prompt.line.key.endswith("49ade06b")):
        bench.bench.player.seek(bench.game.ticks + 1)
    tick, path = bench.game.ticks, "dialogues/main.yarn"
    number = next(
        n for n, each in enumerate(bench.project.documents[path].data["lines"]) if "49ade06b" in each
    )
    bench.workspace.edit("Write", [Put(path, ("lines", number), "Wim: And sideways. #line:49ade06b")])
    at_rest(bench)
    assert bench.game.ticks == tick and bench.game.reader.view.layout.speech.prose.text == "And sideways."


def test_a_button_takes_over_in_the_middle_of_a_replay_and_gives_the_game_the_keys(open_bench):
    bench = opened(open_bench("arcade"), Replay(Start(), [(100_000, Input())]), 20)
    bench.press_button("Play the recorded inputs")
    bench.qtbot.waitUntil(lambda: bench.game.ticks > 20, timeout=PATIENCE)
    start = hero(bench)[0]
    bench.press_button("Take over")
    bench.hold(Qt.Key.Key_Right, until=lambda: hero(bench)[0] > start)
    assert bench.bench.player.loop.history.end < 100_000 and not bench.button("Take over").isEnabled()


def test_the_bar_says_the_time_under_the_pointer(open_bench):
    scrubber = opened(open_bench("arcade"), TO_THE_COINS, 80).bench.play_panel.time_bar.scrubber
    place = QPoint(round(scrubber.x_of(30)), 5)
    QApplication.sendEvent(scrubber, QHelpEvent(QEvent.Type.ToolTip, place, scrubber.mapToGlobal(place)))
    assert "0:00.50" in QToolTip.text()
    QToolTip.hideText()
