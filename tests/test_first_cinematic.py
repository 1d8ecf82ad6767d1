"""A cinematic made by mouse, linked into a flow by mouse, and seen in the exported game."""

import json
import subprocess

import numpy as np
from PIL import Image
from PySide6.QtCore import QPoint


def animate_a_sprite(bench):
    """It stands in the middle at first, and 100 pixels right and 60 up after two seconds."""
    panel = bench.create("timeline", "intro")
    bench.press_button("Add a sprite")
    bench.choose("Sprite", "spikes")
    bench.activate()
    sheet = panel.tracks.sheet
    bench.click(panel.tracks.viewport(), QPoint(round(sheet.x_of(2000)), sheet.ruler - 3))
    x, y, width, height = panel.stage.shown()[0].boxes[0]
    x, y = x + width / 2, y + height / 2
    bench.drag(panel.stage, [panel.stage.to_widget(x, y), panel.stage.to_widget(x + 100, y - 60)])


def play_it_before_a_level(bench):
    graph = bench.create("flow", "story").graph
    for button, scene in (("Add the first scene", "intro"), ("Add a scene", "level 2")):
        bench.press_button(button)
        bench.pick(scene)
        bench.activate()
    ends = graph.nodes[0].outlet(0), graph.nodes[1].box.center()
    bench.drag(graph, [graph.to_widget(point.x(), point.y()) for point in ends])
    bench.choose("Transition", "fade")
    bench.activate()
    bench.press_button("Make this the game's flow")


def test_a_cinematic_made_and_linked_by_mouse_plays_in_the_exported_game(open_bench, tmp_path):
    bench = open_bench("arcade")
    animate_a_sprite(bench)
    play_it_before_a_level(bench)
    assert bench.project.problems() == []
    with bench.answering("Close"):
        bench.press_button("Export")
    project = bench.project
    executable = project.root.with_name(f"{project.root.name} export") / project.name

    def after(ticks):
        command = [executable, "--headless", "--ticks", str(ticks), "--shot", tmp_path / "shot.png"]
        result = subprocess.run(command, env={"PATH": ""}, capture_output=True, check=True, cwd=tmp_path)
        return json.loads(result.stdout)["scene"], np.array(Image.open(tmp_path / "shot.png").convert("RGB"))

    sprite = project.data("sprite", "spikes")
    art = sprite["pixels"][: sprite["height"], : sprite["width"]]
    assert art.any()
    for ticks, x, y in ((0, 160, 100), (60, 210, 70), (150, 260, 40)):
        expected = np.zeros((200, 320), np.uint8)
        left, top = x - sprite["pivot"]["x"], y - sprite["pivot"]["y"]
        expected[top : top + sprite["height"], left : left + sprite["width"]] = art
        scene, seen = after(ticks)
        assert scene == "intro"
        np.testing.assert_array_equal(seen, project.palette[expected][..., :3])
    assert after(240)[0] == "level 2"
