"""The README's first game, made by mouse and keyboard alone, then played, exported and replayed."""

import json
import subprocess

import numpy as np
from PySide6.QtCore import Qt

from engine.graphics.compositor import compose
from engine.hosts.headless import report


def draw(bench, color, tool, *pixels):
    panel = bench.panel
    swatches = panel.color_bar.swatches
    bench.click(swatches, swatches.rect_of(color).center().toPoint())
    bench.keys(tool)
    bench.drag(panel.canvas, [panel.canvas.to_widget(x + 0.5, y + 0.5) for x, y in pixels])


def on_map(bench, *cells):
    canvas = bench.panel.canvas
    bench.drag(canvas, [canvas.to_widget(x * 16 + 8, y * 16 + 8) for x, y in cells])


def place(bench, actor, *cells):
    sidebar = bench.panel.sidebar
    bench.click(sidebar.tabs.tabBar(), sidebar.tabs.tabBar().tabRect(1).center())
    actors = sidebar.actors.list
    bench.click_item(actors, actors.findItems(actor, Qt.MatchFlag.MatchExactly)[0])
    on_map(bench, *cells)


def make_the_first_game(bench, reached=lambda step: None):
    """From the welcome page, to paused in mid-jump with one coin."""
    with bench.answering(bench.naming("Coin hunt")):
        bench.press_button("Blank")

    bench.create("sprite", "hero")
    draw(bench, 12, "C", (2, 2), (13, 15))
    draw(bench, 11, "F", (8, 8))
    draw(bench, 5, "B", (7, 6), (7, 8))
    draw(bench, 5, "B", (10, 6), (10, 8))
    bench.create("sprite", "coin")
    draw(bench, 7, "C", (4, 4), (11, 11))
    draw(bench, 8, "F", (8, 8))

    bench.create("actor", "hero")
    bench.press_button("Add part")
    bench.pick("Platform movement")
    bench.create("actor", "coin")
    bench.press_button("Add rule")
    bench.pick("Touched")
    bench.press_button("Add effect")
    bench.pick("Add to a variable")
    bench.choose("Variable", "New variable “coins”", typed="coins")
    bench.press_button("Add effect")
    bench.pick("Remove")
    assert "When touched by the player: add 1 to coins, remove this actor" in bench.texts()
    reached("rule")

    bench.open("screens/hud.yaml")
    bench.press_button("Add text")
    bench.fill("Text", "Coins {coins}")

    sheet = bench.open("maps/level 1.yaml").sidebar.tiles.sheet
    bench.click(sheet, sheet.to_widget(24, 8))
    on_map(bench, (0, 11), (19, 11))
    on_map(bench, (11, 9), (14, 9))
    place(bench, "hero", (2, 10))
    place(bench, "coin", (5, 10))
    place(bench, "coin", (11, 8), (12, 8), (13, 8), (14, 8))

    bench.keys("F5")
    bench.hold(Qt.Key.Key_Right, until=lambda: bench.game.variables["coins"] == 1)
    bench.keys("Space")
    tick = bench.game.ticks
    bench.qtbot.waitUntil(lambda: bench.game.ticks > tick + 10)
    bench.keys("F7")
    reached("play")


def test_a_game_made_by_mouse_plays_and_its_export_replays_to_the_same_hashes(open_bench, tmp_path):
    bench = open_bench(None)
    make_the_first_game(bench)
    played = report(bench.game)
    assert (played["variables"], bench.workspace.problems) == ({"coins": 1}, [])
    seen = bench.bench.play_panel.viewport.grabFramebuffer()
    colors = {
        seen.pixelColor(x, y).getRgb() for x in range(0, seen.width(), 2) for y in range(0, seen.height(), 2)
    }
    assert colors >= set(map(tuple, np.unique(compose(bench.game.frame()).reshape(-1, 4), axis=0).tolist()))

    replay = tmp_path / "replay.json"
    with bench.answering(bench.naming(str(replay))):
        bench.press_button("Save replay…")
    bench.keys("Ctrl+S")
    assert not bench.project.dirty

    with bench.answering("Close"):
        bench.press_button("Export")
    executable = bench.project.root.with_name("Coin hunt export") / "Coin hunt"
    command = [executable, "--headless", "--replay", replay]
    result = subprocess.run(command, env={"PATH": ""}, capture_output=True, check=True, cwd=tmp_path)
    assert json.loads(result.stdout) == played
