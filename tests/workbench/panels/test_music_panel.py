"""Writing a tune with the mouse, using an audio file, and hearing both."""

import numpy as np
import pygame
import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from engine.audio.stream import Stream, peaks
from engine.content.notes import Note
from tests.hearing import encoded, has, recorded, sweep

C4, E4, G4 = 60, 64, 67
SHIFT, RIGHT = Qt.KeyboardModifier.ShiftModifier, Qt.MouseButton.RightButton


@pytest.fixture
def bench(heard, open_bench):
    bench = open_bench()
    bench.create("music", "theme")
    bench.settle()
    return bench


def at(bench, step, pitch):
    return bench.panel.roll.box(Note(step, 1, pitch)).center()


def drag(bench, *cells, **how):
    points = [each if isinstance(each, QPoint) else at(bench, *each) for each in cells]
    bench.panel.roll.setFocus()
    bench.drag(bench.panel.roll.viewport(), points, **how)


def lines(bench, voice=0):
    return bench.panel.data["voices"][voice]["notes"]


def spin(bench, title, text):
    next(each for each in bench.panel.findChildren(QSpinBox) if each.accessibleName() == title).setFocus()
    bench.type(text)
    bench.keys("Return")


def drop(bench, file):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(file)])
    where = bench.panel.mapTo(bench.window, bench.panel.rect().center())
    facts = where, Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(*facts), QDropEvent(*facts)):
        QApplication.sendEvent(bench.window.windowHandle(), event)
    bench.qtbot.wait(50)


def test_notes_are_drawn_moved_stretched_and_erased_each_in_one_step(bench):
    states = [[]]
    end = bench.panel.roll.box(Note(5, 1, G4)).topRight() + QPoint(-1, 4)
    for cells, how, wanted in (
        ([(0, C4)], {}, ["C4:2"]),
        ([(4, E4), (5, E4), (6, E4)], {}, ["C4:2 -:2 E4:3"]),
        ([(4, E4), (2, C4), (3, G4)], {}, ["C4:2 - G4:3"]),
        ([end, (8, G4)], {}, ["C4:2 - G4:6"]),
        ([(3, E4)], {}, ["C4:2 - E4+G4:6"]),
        ([(0, C4)], {"button": RIGHT}, ["-:3 E4+G4:6"]),
    ):
        drag(bench, *cells, **how)
        assert lines(bench) == wanted
        states.append(wanted)
    for wanted in reversed(states[:-1]):
        bench.keys("Ctrl+Z")
        assert lines(bench) == wanted


def test_escape_abandons_a_drag_and_a_click_on_a_note_is_no_step(bench):
    drag(bench, (0, C4))
    drag(bench, (0, C4))
    drag(bench, (0, C4), (5, G4), release=False)
    assert lines(bench) == ["-:5 G4:2"]
    bench.keys("Escape")
    QTest.mouseRelease(bench.panel.roll.viewport(), Qt.MouseButton.LeftButton)
    assert lines(bench) == ["C4:2"]
    bench.keys("Ctrl+Z")
    assert lines(bench) == []


def test_a_phrase_is_selected_repeated_transposed_and_pasted(bench):
    drag(bench, (0, C4))
    drag(bench, (2, E4))
    drag(bench, (6, G4), (0, C4), modifiers=SHIFT)
    bench.keys("Ctrl+C", "Ctrl+D", "Up", "Shift+Down")
    assert lines(bench) == ["C4:2 E4:2 C#3:2 F3:2"]
    bench.keys("Delete")
    drag(bench, QPoint(bench.panel.roll.x_of(12) + 3, 5))
    bench.keys("Ctrl+V")
    assert lines(bench) == ["C4:2 E4:2 -:8 C4:2 E4:2"]


def test_voices_drums_measures_and_the_loop_are_saved_as_readable_text(bench):
    panel = bench.panel
    bench.click_item(panel.voices.list, panel.voices.list.item(2))
    drag(bench, (0, 0))
    drag(bench, (11, 4), (13, 4))
    bench.press_button("Add a voice")
    bench.pick("Flute")
    bench.fill("Vibrato", "40")
    drag(bench, (0, G4))
    bench.press_button("Instrument")
    bench.pick("Pluck")
    bench.press_button("Mute or unmute the voice")
    spin(bench, "Tempo", "150")
    spin(bench, "Beats in a bar", "3")
    flag = panel.roll.loop_flag().center()
    drag(bench, flag, flag + QPoint(panel.roll.step_width * 12, 0))
    bench.keys("Ctrl+S")
    text = (bench.project.root / "music/theme.yaml").read_text()
    assert "tempo: 150\nbeats: 3\nbars: 6\nloop_bar: 2\n" in text
    assert "    notes:\n      - kick -:10 hat\n      - hat hat\n" in text
    assert [panel.data["voices"][3][key] for key in ("wave", "muted", "notes")] == ["pulse", True, ["G4:2"]]
    for _ in range(4):
        bench.press_button("Delete the voice")
    drag(bench, QPoint(90, 90))
    assert panel.grab().width() and panel.data["voices"] == []


def test_a_note_after_the_last_bar_adds_one(bench):
    spin(bench, "Bars", "1")
    drag(bench, (16, C4))
    assert (bench.panel.data["bars"], lines(bench)) == (2, ["", "C4:2"])


def test_the_tune_is_heard_with_a_playhead_and_an_edit_is_heard_without_stopping(bench, heard):
    spin(bench, "Tempo", "300")
    spin(bench, "Bars", "1")
    bench.press_button("Listen")
    for step, pitch in ((0, C4), (4, G4)):
        drag(bench, (step, pitch))
        wanted = Stream(bench.project.pack()["music"]["theme"]).take(14_000)
        bench.qtbot.waitUntil(lambda wanted=wanted: has(heard, wanted), timeout=20_000)
    assert 0 <= bench.panel.roll.playhead <= 16
    bench.keys("Space")
    assert bench.panel.speaker.music_ms is bench.panel.roll.playhead is None


def test_a_dropped_file_shows_takes_loop_points_and_gives_the_tune_back(bench, heard, tmp_path):
    drag(bench, (0, C4))
    (file := tmp_path / "take [2].wav").write_bytes(encoded(sweep(1), ".wav"))
    drop(bench, file)
    wave = bench.panel.wave
    bench.qtbot.waitUntil(lambda: np.array_equal(wave.peaks, peaks(bench.project.pack()["music"]["theme"])))
    for before, after in ((0, 200), (1000, 500)):
        bench.drag(wave, [QPoint(round(wave.x_of(ms)), 60) for ms in (before, after)])
    points = [bench.panel.data[name] for name in ("loop_start", "loop_end")]
    assert points == pytest.approx([200, 500], abs=4)
    first, end = (ms * 441 // 10 for ms in points)
    bench.press_button("Listen")
    bench.qtbot.waitUntil(
        lambda: has(heard, np.concatenate([sweep(1)[:end], sweep(1)[first:end]])), timeout=20_000
    )
    bench.press_button("Remove the file")
    assert (bench.panel.roll.isVisible(), lines(bench)) == (True, ["C4:2"])


def test_a_sound_takes_a_dropped_file_and_the_watcher_sees_it_damaged(bench, heard, tmp_path):
    bench.create("sound", "zap")
    (file := tmp_path / "a.wav").write_bytes(content := encoded(sweep(0.3), ".wav"))
    drop(bench, file)
    bench.qtbot.waitUntil(lambda: has(heard, sweep(0.3)), timeout=20_000)
    bench.keys("Ctrl+S")
    (bench.project.root / "sounds/zap.wav").write_bytes(content[:999])
    bench.qtbot.waitUntil(lambda: "cut short" in str(bench.texts(bench.panel)), timeout=20_000)
    bench.press_button("Remove the file")
    assert bench.project.problems() == []


def test_play_mode_plays_a_maps_music_and_pauses_and_stops_it(bench, heard):
    drag(bench, (0, C4), (15, C4))
    spin(bench, "Bars", "1")
    bench.open("maps/level 1.yaml")
    bench.choose("Music", "theme")
    bench.keys("F5")
    wanted = Stream(bench.project.pack()["music"]["theme"]).take(5000)
    bench.qtbot.waitUntil(lambda: has(heard, wanted), timeout=20_000)
    for playing in (False, True):
        bench.press_button("Pause")
        bench.qtbot.waitUntil(
            lambda playing=playing: recorded(heard)[-9000:].any() == playing, timeout=20_000
        )
        assert pygame.mixer.get_busy()  # it is held, and has not just run dry
    bench.keys("F8")
    assert not pygame.mixer.get_busy()
