"""The stage, the curve editor, playing and exporting."""

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtTest import QTest

from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.replay import Start
from engine.graphics.compositor import compose
from workbench.model import texts
from workbench.model.edits import Put
from workbench.widgets.pictures import image_of

WALK = {"type": "sprite", "keys": [{"at": 0, "x": 40, "y": 60}, {"at": 2000, "x": 140, "y": 60}]}


def seen(cinema):
    """The frame as the stage paints it."""
    corner, size = cinema.stage.to_widget(0, 0), cinema.stage.content_size()
    return cinema.stage.grab(QRect(corner, size * cinema.stage.scale)).toImage().scaled(size)


def middle_of(cinema, track):
    x, y, width, height = cinema.stage.shown()[0].boxes[track]
    return x + width // 2, y + height // 2


def drag_by(cinema, place, dx, dy, **how):
    cinema.drag_on_stage(place, (place[0] + dx, place[1] + dy), **how)


def test_dragging_a_sprite_sets_a_key_at_the_playhead_and_a_dot_of_its_path_moves_that_key(cinema):
    cinema.given(WALK)
    cinema.click(cinema.ruler(1000))
    drag_by(cinema, middle_of(cinema, 0), 5, 40)
    drag_by(cinema, middle_of(cinema, 0), 5, 0)
    drag_by(cinema, (140, 60), 20, 3, modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert cinema.keys(0, "x", "y") == [(0, 40, 60), (1000, 100, 100), (2000, 160, 60)]
    drag_by(cinema, middle_of(cinema, 0), 30, 30, release=False)
    cinema.bench.keys("Escape", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert cinema.keys(0, "x") == [(0, 40), (2000, 140)]


def test_words_and_the_camera_are_dragged_too(cinema):
    cinema.bench.press_button("Add text")
    x, y = cinema.keys(0, "x", "y", lane="position")[0][1:]
    cinema.click(cinema.ruler(500))
    drag_by(cinema, middle_of(cinema, 0), -20, 10)
    assert cinema.keys(0, "x", "y", lane="position") == [(0, x, y), (500, x - 20, y + 10)]
    cinema.bench.press_button("Move the camera")
    drag_by(cinema, (100, 100), -30, 8)
    assert cinema.keys(1, "x", "y") == [(0, 0, 0), (500, 30, -8)]


def test_a_preset_or_a_dragged_handle_changes_how_a_key_moves(cinema):
    cinema.given(WALK)
    cinema.click(cinema.ruler(1000))
    steady = middle_of(cinema, 0)[0]
    cinema.click(cinema.at(0))
    cinema.bench.press_button("Speed up", cinema.panel)
    assert middle_of(cinema, 0)[0] == steady - 25
    curve = cinema.panel.easing.curve
    cinema.bench.drag(curve, [curve.handles()[0].toPoint(), QPoint(50, 50), QPoint(-9, -9)])
    assert cinema.keys(0, "ease", "curve")[0] == (0, "curve", "0 1600 667 333")
    assert middle_of(cinema, 0)[0] > steady
    cinema.bench.keys("Ctrl+Z")
    assert cinema.keys(0, "ease")[0] == (0, "in")


def test_scrubbing_either_way_shows_the_frame_that_the_game_does_and_commits_nothing(cinema):
    pay = {"at": 300, "do": [{"type": "set", "variable": "coins", "value": 250}]}
    cinema.given(
        WALK,
        {"type": "text", "keys": [{"at": 0, "text": "Coins: {coins}"}], "position": [{"x": 20, "y": 20}]},
        {"type": "effects", "keys": [pay]},
        {"type": "fade", "keys": [{"at": 0}, {"at": 3000, "step": 32}]},
    )
    documents, played = dict(cinema.bench.project.documents), {}
    game = Game(cinema.bench.project.pack(), Start("timeline:intro"))
    for tick in range(1, 61):
        game.tick(NOTHING)
        if tick in (12, 30, 60):
            frame = game.frame()
            played[tick * 1000 // 60] = image_of(compose(frame), frame.palette)
    for time in (1000, 200, 500):
        cinema.click(cinema.ruler(time))
        inside, picture = played[time].rect().adjusted(1, 1, -1, -1), seen(cinema)
        assert picture.copy(inside) == played[time].convertToFormat(picture.format()).copy(inside)
    assert cinema.bench.project.documents == documents


def test_the_variant_and_the_language_to_preview_are_chosen(cinema):
    cinema.bench.project.edit("English", texts.adding_language(cinema.bench.project, "en"))
    cinema.bench.workspace.edit("Say", [Put("locales/en.yaml", ("messages", "hello"), "Hello")])
    cinema.bench.open("timelines/intro.yaml")
    cinema.given(WALK | {"variant": 2}, {"type": "text", "keys": [{"text": "{text:hello}"}]}, variants=2)
    before = cinema.stage.shown()[0].boxes
    cinema.panel.variant.setFocus()
    cinema.bench.keys("Down")
    cinema.bench.click(cinema.panel.language)
    cinema.bench.keys("Down", "Return")
    after = cinema.stage.shown()[0].boxes
    assert (list(before), list(after)) == ([1], [0, 1]) and after[1][2] > before[1][2]


def test_playing_is_heard_waits_at_a_hold_and_stops_at_the_end(heard, cinema):
    sound = cinema.bench.create("sound", "zap").document.name
    cinema.bench.open("timelines/intro.yaml")
    noise, hold = {"type": "sound", "keys": [{"sound": sound}]}, {"type": "hold", "keys": [{"at": 300}]}
    cinema.given(noise, hold, length=400)
    for stop in (300, 400):
        cinema.bench.keys("Space")
        cinema.bench.qtbot.waitUntil(lambda: not cinema.panel.transport.playing)
        assert cinema.editing.time == stop
    cinema.bench.qtbot.waitUntil(lambda: any(heard.read_bytes()))


def test_music_that_began_before_the_playhead_joins_in_at_its_place(heard, cinema):
    cinema.bench.create("music", "theme")
    cinema.bench.open("timelines/intro.yaml")
    cinema.given({"type": "music", "keys": [{"at": 500, "music": "theme"}]}, length=20_000)
    cinema.click(cinema.ruler(1500))
    cinema.bench.keys("Space")
    assert cinema.panel.transport.speaker.music_ms >= 1000
    cinema.click(cinema.ruler(3000))
    assert cinema.panel.transport.speaker.music_ms is None and not cinema.panel.transport.playing


def test_a_marked_range_loops_and_nothing_runs_once_the_panel_is_hidden(cinema):
    cinema.given(WALK)
    cinema.drag(cinema.ruler(1000), cinema.ruler(1200), modifiers=Qt.KeyboardModifier.ShiftModifier)
    times = []
    cinema.editing.time_changed.connect(lambda: times.append(cinema.editing.time))
    cinema.bench.press_button("Play or pause", cinema.panel)
    cinema.bench.qtbot.waitUntil(lambda: times.count(1000) >= 3)
    assert (min(times), max(times)) == (1000, 1200)
    cinema.bench.open("game.yaml")
    assert not [timer for timer in cinema.panel.findChildren(QTimer) if timer.isActive()]


def test_a_sounds_waveform_follows_the_sound(cinema):
    sound = cinema.bench.create("sound", "zap").document.name
    cinema.bench.open("timelines/intro.yaml")
    cinema.given({"type": "sound", "keys": [{"sound": sound}]}, length=500)

    def picture():
        cinema.view.viewport().repaint()
        cinema.bench.settle()
        return cinema.view.viewport().grab().toImage()

    pictures = []
    for volume in (0, 80, 0):
        cinema.bench.workspace.edit("Volume", [Put(f"sounds/{sound}.yaml", ("volume",), volume)])
        pictures.append(picture())
    assert pictures[0] == pictures[2] != pictures[1]


@pytest.mark.parametrize("gif", [True, False])
def test_a_timeline_is_exported_as_a_gif_or_as_frames(cinema, tmp_path, gif):
    cinema.given(WALK, length=400)
    out = tmp_path / "film [é] 1"

    def answer(dialog):
        cinema.bench.click(cinema.bench.button("Animated GIF" if gif else "PNG frames"), QPoint(8, 8))
        dialog.place.setText(str(out))
        cinema.bench.press_button("Export")

    with cinema.bench.answering(answer):
        cinema.bench.press_button("Export…", cinema.panel)
    with Image.open(out if gif else out / "frame_000000.png") as first:
        assert (first.n_frames if gif else len(list(out.iterdir()))) == 10
        assert first.width == 2 * cinema.editing.size[0]


def test_new_text_is_ready_to_be_written(cinema):
    cinema.bench.press_button("Add text")
    cinema.bench.fill("Text", "Long ago")
    assert cinema.keys(0, "text") == [(0, "Long ago")]


def test_a_double_click_on_words_edits_the_key_that_says_them(cinema):
    keys = [{"at": 1000, "text": "Second"}, {"at": 0, "text": "First"}]
    cinema.given({"type": "text", "keys": keys, "position": [{"x": 100, "y": 80}]})
    cinema.click(cinema.ruler(1500))
    at = cinema.stage.to_widget(*middle_of(cinema, 0))
    QTest.mouseDClick(cinema.stage, Qt.MouseButton.LeftButton, pos=at)
    cinema.bench.settle()
    cinema.bench.fill("Text", "Later")
    assert sorted(cinema.keys(0, "text")) == [(0, "First"), (1000, "Later")]
