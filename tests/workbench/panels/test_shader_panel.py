"""Making a shader preset by mouse, beside a preview of the game."""

from dataclasses import asdict

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QTimer

from engine.content.build import build_folder
from engine.graphics.looks import BUILT_IN
from engine.graphics.video import Video
from tests.engine.presenting import rgb_of
from workbench.model.edits import Put


@pytest.fixture
def bench(open_bench):
    bench = open_bench("arcade")
    bench.create("shader preset", "tube")
    return bench


def seen(bench):
    """The preview, as the X server shows it."""
    preview = bench.panel.preview
    corner = preview.mapToGlobal(QPoint())
    return rgb_of(preview.screen().grabWindow(0, *corner.toTuple(), *preview.size().toTuple()).toImage())


def changed_from(bench, before):
    bench.qtbot.waitUntil(lambda: not np.array_equal(seen(bench), before), timeout=20_000)


def drawn(bench):
    with bench.qtbot.waitSignal(bench.panel.preview.drawn, timeout=20_000):
        bench.panel.preview.redraw()
    return seen(bench)


def drag_to_the_end(bench, name):
    slider = bench.panel.sliders.sliders[name]
    bench.drag(
        slider, [QPoint(x, slider.height() // 2) for x in (4, slider.width() // 2, slider.width() + 9)]
    )


def test_dragging_a_slider_changes_the_preview_and_undoes_in_one_step(bench):
    flat = drawn(bench)
    drag_to_the_end(bench, "curvature")
    assert bench.panel.data["curvature"] == 100
    changed_from(bench, flat)
    bench.keys("Ctrl+Z")
    assert bench.panel.data["curvature"] == bench.panel.sliders.sliders["curvature"].value() == 0
    bench.qtbot.waitUntil(lambda: np.array_equal(seen(bench), flat), timeout=20_000)
    bench.press_button("Unshaded")
    changed_from(bench, flat)


def test_a_preset_starts_from_a_built_in_one_and_shows_only_its_familys_sliders(bench):
    QTimer.singleShot(0, lambda: bench.pick("Light: sharp"))
    bench.press_button("Start from")
    assert bench.panel.data == {"format": 1, **asdict(BUILT_IN["light"]["sharp"])}
    assert not bench.panel.sliders.sliders["glow"].isVisible()
    bench.keys("Ctrl+Z")
    assert bench.panel.sliders.sliders["glow"].isVisible()


def test_the_games_default_preset_is_saved_and_follows_edits_during_play(bench):
    bench.choose("Family", "Light")
    bench.press_button("Game's default")
    bench.keys("Ctrl+S")
    assert Video.of(build_folder(bench.project.root)) == Video(shaders=True, preset="tube")
    bench.keys("F5")
    bench.qtbot.waitUntil(lambda: bench.game.ticks > 2)
    bench.bench.player.set_paused(True)
    viewport = bench.bench.play_panel.viewport
    flat = rgb_of(viewport.grabFramebuffer()).any(axis=2).sum()
    drag_to_the_end(bench, "curvature")
    assert 0.5 * flat < rgb_of(viewport.grabFramebuffer()).any(axis=2).sum() < 0.95 * flat


def test_the_preview_says_what_keeps_the_game_from_showing_and_comes_back(bench):
    before = drawn(bench)
    bench.workspace.edit("Break the game", [Put("game.yaml", ("hud",), "gone")])
    bench.qtbot.waitUntil(lambda: "gone" in bench.texts(bench.panel))
    bench.workspace.edit("Mend the game", [Put("game.yaml", ("hud",), "hud")])
    bench.qtbot.waitUntil(lambda: np.array_equal(seen(bench), before), timeout=20_000)


def test_the_games_video_settings_are_beside_the_preview_and_shape_it(bench):
    square = drawn(bench)
    bench.choose("Shape", "4:3")
    assert bench.project.game["video"]["aspect"] == "4:3"
    changed_from(bench, square)
    bench.keys("Ctrl+Z")
    assert bench.project.game["video"]["aspect"] == "square"
