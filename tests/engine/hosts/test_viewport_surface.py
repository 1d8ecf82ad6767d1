"""The viewport's own window, as the X server sees it and sends it input."""

import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication, QImage

from engine.graphics.compositor import compose
from engine.graphics.presenter import fit
from workbench.widgets.surface import Surface


@pytest.fixture
def playing(open_bench):
    bench = open_bench("arcade")
    bench.keys("F5")
    bench.qtbot.waitUntil(lambda: bench.bench.player.loop.game.ticks > 2)
    return bench


def is_on_screen(bench):
    viewport = bench.bench.play_panel.viewport
    viewport.window().raise_()
    x, y, width, height = fit((320, 200), viewport.size().toTuple())
    corner = viewport.mapToGlobal(viewport.rect().topLeft())
    shot = viewport.screen().grabWindow(0, corner.x() + x, corner.y() + y, width, height)
    image = shot.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    seen = np.frombuffer(image.constBits(), np.uint8).reshape(height, width, 4)
    rows, columns = (
        (2 * np.arange(new) + 1) * old // (2 * new) for old, new in ((200, height), (320, width))
    )
    return np.array_equal(seen, compose(bench.bench.player.loop.frame())[rows][:, columns])


def test_a_paused_game_stays_on_the_screen_when_it_is_resized_floated_and_docked(playing):
    dock = playing.bench.docks["Game"]
    playing.keys("F7")
    for change in (
        lambda: None,
        lambda: dock.setFloating(True),
        lambda: dock.setGeometry(40, 40, 701, 555),
        lambda: dock.setFloating(False),
    ):
        change()
        playing.qtbot.waitUntil(lambda: is_on_screen(playing))


def test_the_game_stays_on_the_screen_when_vsync_is_turned_off_and_on(playing):
    player = playing.bench.player
    surface = next(
        each for each in QGuiApplication.allWindows() if isinstance(each, Surface) and each.isExposed()
    )
    for vsync in (False, True):
        player.loop.video = replace(player.loop.video, vsync=vsync)
        player.set_paused(True)
        playing.qtbot.waitUntil(lambda: surface.format().swapInterval() == player.loop.video.vsync)
        playing.qtbot.waitUntil(lambda: is_on_screen(playing))


def test_a_click_on_the_game_gives_it_the_keys(playing):
    viewport, game = playing.bench.play_panel.viewport, playing.bench.player.loop.game
    playing.bench.tree.setFocus()
    x, y = map(str, viewport.mapToGlobal(viewport.rect().center()).toTuple())
    try:
        subprocess.run(["xdotool", "mousemove", x, y, "click", "1", "keydown", "Right"], check=True)
        playing.qtbot.waitUntil(lambda: "right" in game.context.input.held)
    finally:
        subprocess.run(["xdotool", "keyup", "Right", "mousemove", "9999", "9999"], check=True)
    playing.qtbot.waitUntil(lambda: not game.context.input.held)
