"""Keys, the mouse and typed text, as the X server sends them to either host."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from engine.core.keys import FUNCTION, KEYS, LABELS
from engine.core.replay import Replay
from engine.graphics.compositor import compose
from engine.hosts import headless, scancodes
from workbench.model.edits import Put
from workbench.widgets.keyboard import position_of

W, Z, SEMICOLON = 25, 52, 47  # X key codes, which are positions


@pytest.mark.parametrize(("layout", "label"), [("fr", "Z"), ("ru", "Ц")])
def test_a_key_keeps_its_place_and_shows_the_layouts_label(use_layout, open_host, kind, layout, label):
    use_layout(layout)
    host = open_host(kind)
    host.x("key", Z, "key", W, "key", SEMICOLON)
    host.until(lambda: host.variables["rival"] == 1)
    assert (host.variables["dashes"], host.loop.labels["KeyW"]) == (1, label)
    if kind == "qt":
        assert f"dash:\N{NO-BREAK SPACE}{label}" in host.bench.texts()
    game, drawn = host.loop.game, compose(host.loop.frame())
    assert not np.array_equal(drawn, compose(game.frame()))
    assert game.context.labels == LABELS
    assert headless.report(game) == headless.report(headless.run(game.pack, host.replay))


def test_the_table_for_x11_agrees_with_sdls_own(open_host):
    host = open_host("sdl")
    pressed = []
    host.shell.key = lambda name, down, pad=0: down and pressed.append(name)
    codes = {code: name for code, name in scancodes.XKB.items() if name not in ("Escape", "AltLeft")}
    host.x("key", "--delay", 1, *codes)
    host.until(lambda: len(pressed) >= len(codes))
    assert pressed == list(codes.values())


@pytest.mark.parametrize("table", ["SDL", "XKB", "WINDOWS", "MACOS"])
def test_every_system_can_press_every_key(table):
    assert set(getattr(scancodes, table).values()) == {*KEYS, *FUNCTION}


@pytest.mark.parametrize(
    ("system", "scan", "virtual", "name"),
    [("win32", 0x11, 90, "KeyW"), ("win32", 0xE04B, 37, "ArrowLeft"), ("darwin", 0, 0, "KeyA")],
)
def test_other_systems_bind_by_place_too(system, scan, virtual, name):
    event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Q, Qt.KeyboardModifier.NoModifier, scan, virtual, 256)
    assert position_of(event, system) == name


def test_a_tap_between_two_ticks_counts(host, kind):
    host.loop.paused = True
    host.x("key", W, W)
    host.qtbot.wait(50)
    host.pump()
    host.loop.paused = False
    if kind == "qt":
        host.bench.bench.player.set_paused(False)
    host.until(lambda: host.variables["dashes"] == 2)


def test_no_key_sticks_when_the_focus_goes(host):
    host.shell.options.settings.pause_away = False
    try:
        host.x("keydown", "Left")
        host.until(lambda: host.input.held == {"left"})
        host.lose_focus()
        host.until(lambda: not host.input.held)
    finally:
        host.x("keyup", "Left")


def test_the_mouse_points_and_clicks_in_the_games_own_pixels(host):
    for place in ((0, 0), (319, 199), (199, 105)):
        host.move_to(*place)
        host.until(lambda: host.input.pointer == place)  # noqa: B023
    host.x("click", 1, "click", 3)
    host.until(lambda: host.variables["dashes"] == 1)
    assert host.variables["clicks"] == 0
    host.move_to(200, 105)
    host.x("click", 1)
    host.until(lambda: host.variables["clicks"] == 1)


def test_an_entry_takes_accents_repeats_and_backspace_and_a_replay_keeps_them(
    use_layout, open_host, kind, tmp_path
):
    use_layout("fr")
    host = open_host(kind)
    host.x("key", "a", "Tab")
    host.until(lambda: host.loop.wants_text)
    host.ticks()
    host.x("key", "shift+b", "eacute", "x", "BackSpace")
    host.until(lambda: host.variables["name"] == "Bé")
    host.x("key", "dead_circumflex", "e")
    host.until(lambda: host.variables["name"] == "Béê")
    for key, done in (("o", lambda name: name.startswith("Béêooo")), ("BackSpace", lambda name: not name)):
        try:
            host.x("keydown", key)
            host.until(lambda: done(host.variables["name"]))  # noqa: B023
        finally:
            host.x("keyup", key)
    host.x("key", "ccedilla")
    host.until(lambda: host.variables["name"] == "ç")
    (tmp_path / "run.json").write_text(host.replay.to_text())
    again = headless.run(host.loop.game.pack, Replay.read(tmp_path / "run.json"))
    assert headless.report(again) == headless.report(host.loop.game)


def test_esc_closes_a_screen_then_pauses_and_then_quits(host):
    host.x("key", "Tab")
    host.until(lambda: host.loop.game.context.screens)
    host.x("key", "Escape")
    host.until(lambda: not host.loop.game.context.screens)
    host.x("key", "Escape")
    host.until(lambda: host.shell.paused)
    assert host.open
    host.x("key", "Escape")
    host.until(lambda: not host.open)


def test_esc_is_the_games_once_a_rule_listens_for_it(listener, open_host):
    game = listener / "game.yaml"
    game.write_text(
        game.read_text()
        .replace("action: menu", "action: back")
        .replace("open, screen: naming", "add, variable: clicks")
    )
    host = open_host("sdl")
    host.x("key", "Escape")
    host.until(lambda: host.variables["clicks"] == 1)
    assert host.open


def test_the_key_hint_follows_the_games_actions(open_host):
    host = open_host("qt")
    host.bench.workspace.edit("Rebind", [Put("game.yaml", ("actions", 6, "keys"), ["KeyJ"])])
    host.until(lambda: "dash:\N{NO-BREAK SPACE}J" in host.bench.texts())
    host.x("key", "j")
    host.until(lambda: host.variables["dashes"] == 1)


def test_the_keys_editor_takes_the_place_and_shows_the_layouts_label(use_layout, open_host):
    use_layout("fr")
    bench = (host := open_host("qt")).bench
    bench.keys("F8")
    bench.open("game.yaml").reveal(("actions", 6, "keys"))
    bench.settle()
    bench.click(bench.field("Keys"))
    host.x("key", Z)
    host.until(lambda: bench.project.game["actions"][6]["keys"][-1] == "KeyZ")
    bench.press_button("Remove Z")
    assert bench.project.game["actions"][6]["keys"] == ["PadA", "PadRT", "MouseRight", "KeyZ"]
    assert "Right click, W" in bench.texts()


def test_labels_follow_a_change_of_layout_during_play(use_layout, host, kind):
    use_layout("ru")

    def come_back():
        if kind == "qt":  # the workbench looks when the game gets the focus
            host.lose_focus()
            host.viewport.setFocus()
        return host.loop.labels["KeyW"] == "Ц"

    host.x("key", W)
    host.until(come_back)
