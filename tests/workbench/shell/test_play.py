import numpy as np
import pytest
from PySide6.QtCore import Qt

from engine.content.yaml_write import same
from engine.graphics.compositor import compose
from engine.graphics.presenter import fit


def hero_x(bench):
    world = bench.game.scene.world
    return int(world.actors.x[world.crowd.living("player")[0]])


def on_screen(bench):
    """The viewport's pixels, one for each of the game's."""
    image = bench.bench.play_panel.viewport.grabFramebuffer()
    left, top, width, _ = fit((320, 200), (image.width(), image.height()))
    at = lambda value: int((value + 0.5) * width / 320)  # noqa: E731
    rows = [
        [image.pixelColor(left + at(x), top + at(y)).getRgb() for x in range(0, 320, 4)]
        for y in range(0, 200, 4)
    ]
    return np.array(rows, np.uint8)


def shows_the_game(bench):
    return np.array_equal(
        on_screen(bench), compose(bench.game.frame(overlays=bench.bench.player.overlays))[::4, ::4]
    )


@pytest.fixture
def playing(open_bench):
    bench = open_bench("arcade")
    bench.keys("F5")
    bench.qtbot.waitUntil(lambda: bench.game.ticks > 2)
    return bench


def test_pause_holds_the_game_and_step_moves_it_one_tick(playing):
    playing.keys("F7")
    tick = playing.game.ticks
    playing.qtbot.wait(80)
    playing.keys("F10", "F10")
    assert playing.game.ticks == tick + 2
    assert shows_the_game(playing)


def test_playing_changes_no_document(playing):
    before = {path: document.data for path, document in playing.project.documents.items()}
    playing.hold(Qt.Key.Key_D, until=lambda: playing.game.variables["coins"] > 0)
    playing.keys("F8")
    assert all(same(playing.project.documents[path].data, data) for path, data in before.items())
    assert (playing.project.dirty, playing.project.history.steps) == (set(), [])


def test_an_edit_shows_in_the_running_game_and_is_kept(playing):
    playing.hold(Qt.Key.Key_Right, until=lambda: playing.game.variables["coins"] > 0)
    playing.keys("F7")
    where, coins, before = hero_x(playing), playing.game.variables["coins"], on_screen(playing)
    playing.open("screens/hud.yaml")
    playing.press_button("Add box")
    assert shows_the_game(playing) and not np.array_equal(on_screen(playing), before)
    assert (hero_x(playing), playing.game.variables["coins"]) == (where, coins)
    playing.keys("F8")
    assert playing.project.data("screen", "hud")["elements"][-1]["type"] == "box"


def test_an_edit_with_an_error_waits_while_the_game_plays_on(playing):
    playing.open("actors/hero.yaml")
    playing.press_button("Add part")
    playing.pick("Shoot")
    playing.qtbot.waitUntil(lambda: "Edits will show once this is mended" in playing.texts())
    playing.choose("Shot", "coin")
    playing.qtbot.waitUntil(lambda: "Edits will show" not in playing.texts())
    assert playing.game.pack["actor"]["hero"] == playing.project.pack()["actor"]["hero"]


def test_play_from_here_starts_in_the_open_map_with_the_values_given(open_bench):
    bench = open_bench("arcade")
    watch = bench.bench.watch
    bench.click_item(watch, watch.findItems("coins", Qt.MatchFlag.MatchExactly)[0], column=2)
    bench.type("41")
    bench.keys("Return")
    bench.open("maps/level 2.yaml")
    bench.keys("F6")
    assert (bench.game.scene.name, bench.game.variables["coins"]) == ("level 2", 41)
    assert watch.findItems("coins", Qt.MatchFlag.MatchExactly)[0].text(1) == "41"
    bench.keys("F5")
    assert (bench.game.scene.name, bench.game.variables["coins"]) == ("level 1", 0)


def test_a_rule_that_never_ends_stops_play_with_its_name_and_not_the_workbench(open_bench):
    bench = open_bench("arcade")
    bench.open("game.yaml")
    bench.press_button("Add rule")
    bench.pick("Variable changes")
    bench.choose("Variable", "coins")
    bench.fill("Name", "<b>Greed</b>")
    bench.press_button("Add effect")
    bench.pick("Add to a variable")
    bench.choose("Variable", "coins")
    bench.keys("F5")
    bench.hold(Qt.Key.Key_Right, until=lambda: bench.bench.player.loop is None)
    assert "“<b>Greed</b>” of the game sets itself off without end" in bench.texts()
    bench.keys("Ctrl+Z", "Ctrl+Z", "F5")
    assert bench.bench.player.loop


def test_the_collision_overlay_is_only_drawn(playing):
    playing.keys("F7")
    state, plain = playing.game.state_hash(), on_screen(playing)
    playing.keys("F9")
    assert not np.array_equal(on_screen(playing), plain)
    assert playing.game.state_hash() == state


def test_floating_and_docking_the_viewport_loses_nothing(playing):
    playing.keys("F7")
    dock = playing.bench.docks["Game"]
    for floating in (True, False):
        playing.press_button("Float or dock this panel", dock)
        playing.qtbot.wait(50)
        assert dock.isFloating() == floating and shows_the_game(playing)


def test_no_key_sticks_when_the_game_loses_the_focus(playing):
    playing.qtbot.keyPress(playing.bench.play_panel.viewport, Qt.Key.Key_Right)
    playing.qtbot.waitUntil(lambda: "right" in playing.game.context.input.held)
    playing.open("game.yaml")
    playing.qtbot.waitUntil(lambda: not playing.game.context.input.held)
