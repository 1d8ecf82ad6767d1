"""The shell in the real SDL window and the real viewport, worked through the X server and SDL's virtual pads."""

import json

import pygame
import pytest
from PySide6.QtCore import Qt

from engine.hosts.keyboard import guest_labels
from engine.hosts.storage import PLAY_MODE, UserFolder
from engine.shell.menu_layout import Place
from engine.shell.menu_view import METRICS

qt_only = pytest.mark.parametrize("kind", ["qt"])


def settled(host, title):
    menu = host.shell.menu
    host.until(lambda: menu.is_open and menu.page().title == title and menu.shown == 1 and not menu.slide)
    host.until(lambda: abs(menu.rows - len(host.rows)) < 0.01)
    return Place.of(menu, METRICS, 320, 200)


def test_a_key_is_rebound_in_the_menu_and_no_press_there_reaches_the_game(host, kind):
    host.x("key", "F12", "Down", "Down", "Down", "Return", "Return", *["Down"] * 6, "Return", "k")
    host.until(lambda: host.shell.menu.is_open and host.rows.get("Dash") == "K")
    host.x("key", "k", "F12", "w", "k")
    host.until(lambda: host.variables["dashes"])
    host.ticks()
    assert host.variables["dashes"] == 1
    assert {action for now in host.replay for action in now.held} == {"dash"}
    assert kind == "sdl" or "dash:\N{NO-BREAK SPACE}K" in host.bench.texts()


def test_the_mouse_opens_a_page_drags_a_range_and_goes_back(host):
    host.x("key", "F12")
    panel = settled(host, "Options")
    host.move_to(160, panel.y + 19 + 2 * 12 + 6)
    host.x("click", 1)
    panel = settled(host, "Audio")
    start, length = panel.track
    host.move_to(start + length - 2, panel.y + 25)
    host.x("mousedown", 1)
    host.move_to(start + length * 2 // 5, panel.y + 60)
    host.x("mouseup", 1, "click", 5)
    host.until(lambda: host.shell.menu.level.cursor == 1)
    assert host.rows["Master volume"] == 40
    host.x("click", 3)
    settled(host, "Options")


def test_a_pad_alone_binds_a_shortcut_and_uses_it(host, plug):
    pad = plug()
    assert [notice.text for notice in host.shell.notices.queue] == ["Gamepad 1 connected"]
    for name in [
        "BACK",
        *["DPAD_DOWN"] * 3,
        "A",
        *["DPAD_DOWN"] * 5,
        "A",
        *["DPAD_UP"] * 4,
        "A",
        "Y",
        "BACK",
        "Y",
    ]:
        for down in (True, False):
            pad.button(getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down)
    host.until(lambda: host.shell.paused)
    assert not any(now.held for now in host.replay)


def test_the_game_waits_while_another_program_has_the_focus(host):
    try:
        host.x("keydown", "Left")
        host.until(lambda: host.input.held == {"left"})
        host.x("windowfocus", 0)
        host.until(lambda: host.shell.away)
    finally:
        host.x("keyup", "Left")
    ticks = host.loop.game.ticks
    host.qtbot.wait(60)
    host.pump()
    assert (host.loop.game.ticks, host.shell.silent) == (ticks, True)
    host.x("windowfocus", host.window_id())
    host.ticks()
    assert not host.input.held


def test_the_cursor_hides_until_the_mouse_moves(host, kind):
    def hidden():
        blank = kind == "qt" and host.viewport.cursor().shape() == Qt.CursorShape.BlankCursor
        return blank if kind == "qt" else not pygame.mouse.get_visible()

    host.shell.advance(3)
    host.until(hidden)
    host.move_to(50, 50)
    host.until(lambda: not hidden())


@pytest.mark.parametrize("kind", ["sdl"])
def test_the_function_keys_change_the_window(host):
    host.x("key", "F4", "F5", "F8", "F9", "F10", "F1")
    host.until(lambda: pygame.display.get_window_size() == (534, 400))
    video = host.loop.video
    assert (video.shaders, video.aspect, video.preset, video.filter) == (True, "4:3", "curved", "linear")
    assert [notice.text for notice in host.shell.notices.queue][-2:] == [
        "Frame rate and time: Top",
        "Window zoom: 2×",
    ]


@qt_only
def test_the_workbenchs_keys_win_and_the_toolbar_has_what_they_shadow(host, kind):
    panel = host.bench.bench.play_panel
    host.x("key", "F9", "F4")
    host.until(lambda: host.loop.video.shaders)
    assert (panel.overlays.isChecked(), host.loop.video.filter) == (True, "nearest")
    host.bench.press_button("Player's options…")
    host.bench.pick("Filter")
    assert host.loop.video.filter == "linear"


@qt_only
def test_play_mode_keeps_its_own_settings_until_they_are_reset(host, kind):
    player, game = host.bench.bench.player, host.loop.game.pack.game
    host.x("key", "F4")
    host.until(lambda: host.loop.video.shaders)
    host.bench.keys("F5")
    assert player.loop is not host.loop and player.loop.video.shaders
    assert json.loads(UserFolder(game, PLAY_MODE).read("settings.json"))["video"] == {"shaders": True}
    assert not UserFolder(game).path.exists()
    host.bench.press_button("Player's options…")
    host.bench.pick("Reset play mode's settings")
    assert not player.loop.video.shaders


@qt_only
def test_the_game_runs_on_while_the_designer_edits_and_the_menu_works_while_it_is_stepped(host, kind):
    host.lose_focus()
    host.ticks()
    host.viewport.setFocus()
    host.x("key", "F7", "F12")
    settled(host, "Options")
    assert host.loop.paused


@qt_only
def test_a_database_beside_the_game_remaps_a_pad(host, plug, listener, kind):
    pad = plug()
    guid = pygame.joystick.Joystick(0).get_guid()
    pad.unplug()
    (listener / "gamecontrollerdb.txt").write_text(f"# mine\n{guid},Odd pad,a:b3,platform:Linux,\n")
    host.bench.keys("F5")
    host.loop = host.bench.bench.player.loop
    plug().button(3, True)
    host.until(lambda: host.variables["dashes"] == 1)


@qt_only
def test_reading_the_keyboard_layout_loses_no_press_on_a_pad(host, plug, kind):
    pad = plug()
    for down in (True, False):
        pad.button(pygame.CONTROLLER_BUTTON_A, down)
    guest_labels()
    host.until(lambda: host.variables["dashes"] == 1)
    host.ticks()
    guest_labels()
    pad.button(pygame.CONTROLLER_BUTTON_A, True)
    host.until(lambda: host.variables["dashes"] == 2)
