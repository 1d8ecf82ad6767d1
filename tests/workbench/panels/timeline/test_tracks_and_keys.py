"""Making tracks and keys in the track view, by mouse and keyboard."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from engine.content.kinds.timeline import LANES, TRACKS
from workbench.model.edits import Put
from workbench.panels.timeline import plans
from workbench.widgets.clipboard import copy_json

SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def sprite(*times, **fields):
    return {"type": "sprite", "keys": [{"at": at, "x": at // 10} for at in times], **fields}


def box(cinema, first, last, tracks=(0, 0)):
    cinema.drag(cinema.at(last, tracks[1]) + QPoint(30, 3), cinema.at(first, tracks[0]) - QPoint(12, 3))


def test_an_empty_timeline_says_what_to_do_and_has_the_button(cinema):
    assert "This timeline is empty" in cinema.bench.texts()
    cinema.bench.press_button("Add a sprite")
    assert [track["type"] for track in cinema.tracks] == ["sprite"] and cinema.view.isVisible()
    assert cinema.bench.field("Sprite").isVisible()
    cinema.bench.keys("Ctrl+Z")
    assert "This timeline is empty" in cinema.bench.texts()
    assert cinema.panel.minimumSizeHint().width() < 480


def test_every_kind_of_track_can_be_added_and_given_a_key_in_each_lane(cinema):
    for kind, schema in TRACKS.items():
        cinema.bench.press_button("Add a track")
        cinema.bench.pick(schema["title"])
        cinema.bench.activate()
        track = cinema.editing.track
        for lane in LANES[kind]:
            cinema.double_click(cinema.at(1510, track, lane))
            assert (cinema.tracks[track]["type"], cinema.keys(track, lane=lane)[-1]) == (kind, 1500)
        assert cinema.stage.shown()[0]
    assert len(cinema.tracks) == len(TRACKS)


def test_tracks_are_renamed_reordered_muted_and_deleted(cinema):
    cinema.given(sprite(0), {"type": "fade"}, {"type": "wipe"})
    before = cinema.tracks
    with cinema.bench.answering(cinema.bench.naming("<b>Hero")):
        cinema.double_click(cinema.header(0))
    cinema.drag(cinema.header(0), cinema.header(2))
    cinema.click(cinema.header(1, cinema.view.sheet.header - 9))
    assert [(t["type"], t["name"], t["muted"]) for t in cinema.tracks] == [
        ("fade", "", False),
        ("wipe", "", True),
        ("sprite", "<b>Hero", False),
    ]
    cinema.bench.keys("Alt+Up", "Ctrl+D")
    assert [track["type"] for track in cinema.tracks] == ["fade", "sprite", "sprite", "wipe"]
    cinema.view.verticalScrollBar().setValue(0)
    point = cinema.header(0)
    menu = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, cinema.view.mapToGlobal(point))
    QApplication.sendEvent(cinema.view.viewport(), menu)
    cinema.bench.pick("Delete the track")
    cinema.bench.activate()
    assert [track["type"] for track in cinema.tracks] == ["sprite", "sprite", "wipe"]
    cinema.bench.keys(*["Ctrl+Z"] * 6)
    assert cinema.tracks == before


def test_a_new_key_leaves_the_motion_as_it_was_and_is_edited_in_the_inspector(cinema):
    cinema.given(sprite(0, 2000))
    cinema.click(cinema.header(0))
    cinema.click(cinema.ruler(500))
    cinema.bench.press_button("Add a key at the playhead")
    assert cinema.keys(0, "x") == [(0, 0), (500, 50), (2000, 200)]
    cinema.bench.fill("X", "77")
    assert cinema.keys(0, "x")[1] == (500, 77)


def test_a_dragged_key_snaps_to_the_grid_other_keys_and_the_playhead_unless_ctrl_is_held(cinema):
    cinema.given(sprite(500), sprite(1234))
    cinema.drag(cinema.at(500), cinema.at(820))
    assert cinema.keys() == [800]
    cinema.drag(cinema.at(800), cinema.at(1220))
    assert cinema.keys() == [1234]
    cinema.drag(cinema.ruler(100), cinema.ruler(2350))
    cinema.drag(cinema.at(1234), cinema.at(2340))
    assert cinema.keys() == [cinema.editing.time] and cinema.editing.time % 100
    cinema.drag(cinema.at(cinema.editing.time), cinema.at(1750), modifiers=CTRL)
    assert cinema.keys()[0] == pytest.approx(1750, abs=12)


@pytest.mark.parametrize("key", ["Escape", "Ctrl+Z"])
def test_escape_or_undo_in_mid_drag_leaves_no_trace(cinema, key):
    cinema.given(sprite(500))
    cinema.drag(cinema.at(500), cinema.at(900), release=False)
    assert cinema.editing.data["tracks"][0]["keys"][0]["at"] == 900
    cinema.bench.keys(key)
    cinema.bench.click(cinema.view.viewport(), QPoint(300, 60))
    cinema.bench.keys("Ctrl+Shift+Z")
    assert cinema.keys() == [500] and cinema.bench.project.history.last_done.label == "Set up"


def test_boxed_keys_move_together_past_others_and_stretch_by_their_ends(cinema):
    cinema.given(sprite(200, 400, 1000), sprite(600, 2500))
    box(cinema, 200, 600, (0, 1))
    cinema.drag(cinema.at(400), cinema.at(1400))
    assert (cinema.keys(0), cinema.keys(1)) == ([1000, 1200, 1400], [1600, 2500])
    grip = cinema.view.sheet.grips()[1].center().toPoint()
    cinema.drag(grip, grip + cinema.at(400) - cinema.at(0))
    assert (cinema.keys(0, "x"), cinema.keys(1)) == ([(1000, 100), (1200, 20), (1600, 40)], [2000, 2500])
    cinema.bench.keys("Right")
    assert cinema.keys(1) == [2100, 2500]
    cinema.bench.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (cinema.keys(0), cinema.keys(1)) == ([200, 400, 1000], [600, 2500])


def test_keys_are_pasted_at_the_playhead_duplicated_and_deleted(cinema):
    cinema.given(sprite(200, 400), sprite(), {"type": "fade"})
    cinema.click(cinema.at(200))
    cinema.click(cinema.at(400), modifiers=SHIFT)
    cinema.bench.keys("Ctrl+C", "Ctrl+D")
    assert cinema.keys() == [200, 400, 500, 700]
    cinema.click(cinema.header(1))
    cinema.click(cinema.ruler(2000))
    cinema.bench.keys("Ctrl+V")
    assert cinema.keys(1, "x") == [(2000, 20), (2200, 40)]
    cinema.bench.keys("Ctrl+A", "Delete")
    assert cinema.keys(0) == cinema.keys(1) == []


def test_pasting_what_does_not_fit_changes_nothing(cinema):
    cinema.given(sprite(200))
    cinema.click(cinema.at(200))
    cinema.bench.keys("Ctrl+C")
    cinema.given({"type": "fade"})
    before = cinema.tracks
    with cinema.bench.qtbot.waitSignal(cinema.bench.workspace.refused) as said:
        cinema.bench.keys("Ctrl+V")
    assert "Select a “Sprite” track" in said.args[0]
    copy_json("application/x-playbench-keys", [{"track": 0, "type": "fade", "lane": "keys", "keys": [7]}])
    cinema.bench.keys("Ctrl+V")
    assert cinema.tracks is before


def test_the_end_is_dragged_to_change_the_length(cinema):
    cinema.given(sprite(0))
    grip = cinema.ruler(3000) + QPoint(cinema.view.sheet.reach + 3, 0)
    cinema.drag(grip, grip - cinema.at(1000) + cinema.at(0))
    assert cinema.panel.data["length"] == 2000


def test_the_wheel_zooms_about_the_pointer_and_the_view_comes_back_as_it_was_left(cinema):
    cinema.given(*[sprite(0)] * 20, length=60_000)
    point, whole = cinema.at(40_000), cinema.view.sheet.scale
    wheel = QPointF(point), QPointF(), QPoint(), QPoint(0, 720), Qt.MouseButton.NoButton, CTRL
    QApplication.sendEvent(cinema.view.viewport(), QWheelEvent(*wheel, Qt.ScrollPhase.NoScrollPhase, False))
    assert cinema.view.sheet.scale > 4 * whole and abs(cinema.at(40_000).x() - point.x()) <= 5
    cinema.drag(QPoint(300, 150), QPoint(260, 50), button=Qt.MouseButton.MiddleButton)
    left = cinema.at(40_000)
    assert left.y() == point.y() - 100
    cinema.bench.bench.tabs.close_panel(cinema.panel)
    assert cinema.bench.open("timelines/intro.yaml").tracks.point_of(0, "keys", 40_000) == left


def test_double_clicking_a_nested_timelines_bar_opens_it(cinema):
    cinema.bench.create("timeline", "inner")
    cinema.bench.open("timelines/intro.yaml")
    cinema.given({"type": "timeline", "keys": [{"at": 500, "timeline": "inner"}]}, length=9000)
    cinema.double_click(cinema.at(2000))
    assert cinema.bench.panel.path == "timelines/inner.yaml"


def test_a_problem_leads_to_its_key_and_keys_that_vanish_are_let_go(cinema):
    cinema.given(*[sprite(0, 900)] * 30)
    cinema.bench.workspace.open(cinema.panel.path, ("tracks", 29, "keys", 1, "x"))
    assert cinema.panel.selected() == [("tracks", 29, "keys", 1)]
    assert cinema.view.viewport().rect().contains(cinema.at(900, 29))
    cinema.bench.workspace.edit("Clear", [Put(cinema.panel.path, ("tracks", 29, "keys"), [])])
    cinema.bench.settle()
    assert cinema.panel.selected() == [("tracks", 29)]


def test_any_run_of_drags_and_keys_can_be_undone(cinema):
    chance, bench = Random(4), cinema.bench
    words = {"type": "text", "keys": [{"text": "Hi"}]}
    cinema.given(sprite(0, 500, 900), words, {"type": "camera"}, {"type": "fade", "keys": [{}, {"at": 700}]})
    before, history = cinema.panel.data, bench.project.history
    start = history.position
    keys = [
        "K",
        "K",
        "Left",
        "Right",
        "Up",
        "Down",
        "Escape",
        "Delete",
        "Ctrl+A",
        "Ctrl+C",
        "Ctrl+V",
        "Ctrl+D",
        "Ctrl+Z",
        "Alt+Up",
        "L",
        "S",
        "C",
        "V",
        ".",
        "=",
        "-",
    ]
    for _ in range(60):
        widget = chance.choice([cinema.view.viewport(), cinema.stage, cinema.panel.easing.curve])
        points = [QPoint(chance.randrange(widget.width()), chance.randrange(widget.height())) for _ in "ab"]
        if known := sorted(plans.every_key(cinema.panel.data)) if widget is cinema.view.viewport() else []:
            key = chance.choice(known)
            points[0] = chance.choice([points[0], cinema.at(key.of(cinema.panel.data)["at"], *key[:2])])
        bench.drag(widget, points, release=False)
        bench.keys(*chance.sample(keys, chance.random() < 0.3))
        bench.qtbot.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=points[1])
        bench.keys(chance.choice(keys[:12] if history.position < start + 3 else keys))
        while history.position < start:
            bench.project.redo()
        assert cinema.editing.data is cinema.panel.data
    assert history.position > start + 10
    while history.position > start:
        bench.project.undo()
    assert cinema.panel.data == before


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.integers(0, 9999), min_size=2, max_size=9, unique=True), st.integers(-20_000, 20_000))
def test_moving_and_stretching_never_lose_a_key_or_change_their_order(times, to):
    data = {"tracks": [sprite(*sorted(times), animation=[], visibility=[])]}
    keys, ends = plans.every_key(data), (min(times), max(times))
    stretches = (plans.stretched(data, keys, *pair, to) for pair in (ends, ends[::-1]))
    for plan in (plans.shifted(data, keys, to), *stretches):
        after = plan.in_order().applied(data)["tracks"][0]["keys"]
        assert [key["x"] for key in after] == [at // 10 for at in sorted(times)] and after[0]["at"] >= 0
