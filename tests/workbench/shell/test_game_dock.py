"""Zoom and fullscreen in play mode."""

import pytest

from workbench.widgets.forms.editor import Editor


@pytest.fixture
def playing(open_bench):
    bench = open_bench("arcade")
    bench.open("game.yaml")
    bench.keys("F5")
    bench.qtbot.waitUntil(lambda: bench.game.ticks > 2)
    return bench


def video_settings(bench):
    return next(
        each for each in bench.bench.inspector.findChildren(Editor) if each.accessibleName() == "Video"
    )


def test_the_games_dock_follows_the_zoom(playing):
    viewport = playing.bench.play_panel.viewport
    for zoom in (1, 2):
        playing.fill("Window zoom", str(zoom), video_settings(playing))
        playing.qtbot.waitUntil(
            lambda zoom=zoom: min(viewport.width() // 320, viewport.height() // 200) == zoom
        )


def test_a_fullscreen_game_has_the_keys_and_goes_back_to_its_dock_when_stopped(playing):
    dock, viewport = playing.bench.docks["Game"], playing.bench.play_panel.viewport
    playing.field("Fullscreen", video_settings(playing)).setFocus()
    playing.keys("Space")
    playing.qtbot.waitUntil(lambda: dock.size() == dock.screen().size() and viewport.hasFocus())
    ticks = playing.game.ticks
    playing.qtbot.waitUntil(lambda: playing.game.ticks > ticks + 2)
    playing.keys("F8")
    assert not (dock.isFloating() or dock.isFullScreen() or dock.isVisible())
