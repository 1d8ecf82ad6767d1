import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from engine.content.kinds import KINDS
from engine.content.sprite_layers import layer_frames, shown_frame
from tests.workbench.panels.art import LEFT, RIGHT, click_row, fill_in, named, refusals, stroke
from workbench.model import operations, palettes
from workbench.model.project import Project


@pytest.fixture
def layered(open_bench):
    """Colour 1 at x = 1 and 2 on the back layer, and colour 6 at x = 2 and 3 on the front one."""
    bench = open_bench()
    panel = bench.open(operations.create(bench.project, KINDS["sprite"], "new"))
    stroke(bench, panel, (1, 1), (2, 1))
    bench.press_button("New layer")
    bench.click(panel.color_bar.swatches, panel.color_bar.swatches.rect_of(6).center().toPoint())
    stroke(bench, panel, (2, 1), (3, 1))
    return bench, panel


def rows(panel):
    return [pixels[1, 1:4].tolist() for pixels in layer_frames(panel.data, 0)]


def in_game(project):
    return project.pack()["sprite"]["new"]["pixels"][1, 1:4].tolist()


def click_eye(bench, panel, row):
    view = panel.layers.list
    bench.click(view.viewport(), view.visualItemRect(view.item(row)).topLeft() + QPoint(10, 10))


def test_layers_are_saved_whole_and_everything_else_sees_them_flattened(layered, tmp_path):
    bench, panel = layered
    bench.keys("Ctrl+S")
    project, colors = Project(bench.project.root), bench.project.palette[[1, 6, 6]].tolist()
    assert np.array_equal(project.data("sprite", "new")["pixels"], panel.data["pixels"])
    assert (rows(panel), in_game(project)) == ([[1, 1, 0], [0, 6, 6]], [1, 6, 6])
    assert "layers" not in project.pack()["sprite"]["new"]
    assert bench.workspace.sprite_of("sprite", "new")["pixels"][1, 1:4].tolist() == [1, 6, 6]
    screen = panel.canvas.grab().toImage()
    on_canvas = [screen.pixelColor(panel.canvas.to_widget(x + 0.5, 1.5)) for x in (1, 2)]
    still = [bench.workspace.still(panel.data).pixelColor(x, 1) for x in (1, 2)]
    assert [list(color.getRgb()) for color in on_canvas + still] == colors[:2] * 2
    command = [
        sys.executable,
        "-m",
        "workbench",
        "render",
        project.root,
        panel.path,
        "--out",
        tmp_path / "a.png",
    ]
    subprocess.run(command, check=True)
    rendered = np.array(Image.open(tmp_path / "a.png"))
    assert (rendered.shape, rendered[1, 1:4].tolist()) == ((16, 16, 4), colors)


def test_the_eraser_takes_from_the_chosen_layer_and_the_eyedropper_from_what_is_seen(layered):
    bench, panel = layered
    stroke(bench, panel, (1, 1), button=RIGHT)
    assert bench.workspace.color == 1
    click_row(bench, panel.layers.list, 1)
    panel.setFocus()
    bench.keys("E")
    stroke(bench, panel, (2, 1), (3, 1))
    assert rows(panel) == [[1, 0, 0], [0, 6, 6]]
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert panel.layers.current == 1


def test_a_hidden_layer_is_kept_but_neither_played_nor_drawn_on_nor_merged(layered):
    bench, panel = layered
    said = refusals(panel)
    click_eye(bench, panel, 0)
    stroke(bench, panel, (1, 1))
    bench.press_button("Merge the layer down")
    assert (rows(panel), in_game(bench.project)) == ([[1, 1, 0], [0, 6, 6]], [1, 1, 0])
    assert "This layer is hidden" in bench.texts(panel) and len(said) == 1
    assert [
        use.field for use in palettes.uses(bench.project, range(6, 7)) if use.document is panel.document
    ] == [("frames", 0)]
    click_eye(bench, panel, 1)
    assert in_game(bench.project) == [0, 0, 0]


def test_layers_are_moved_duplicated_renamed_and_deleted(layered):
    bench, panel = layered
    bench.press_button("Move the layer down")
    assert in_game(bench.project) == [1, 1, 6]
    bench.press_button("Duplicate the layer")
    view = panel.layers.list
    click_row(bench, view, 1)
    QTest.mouseDClick(view.viewport(), LEFT, pos=view.visualItemRect(view.item(1)).center())
    fill_in(view.findChild(QLineEdit), "shadow")
    bench.settle()
    assert [layer["name"] for layer in panel.data["layers"]] == ["Layer 2", "shadow", "Layer 1"]
    click_row(bench, view, 0)
    bench.keys("Del")
    assert rows(panel) == [[0, 6, 6]] * 2
    bench.keys("Ctrl+Z")
    assert in_game(bench.project) == [1, 1, 6]


def test_merging_down_to_one_layer_leaves_an_ordinary_sprite(layered):
    bench, panel = layered
    bench.keys("Ctrl+S")
    bench.press_button("Merge the layer down")
    bench.keys("Ctrl+S")
    assert rows(panel) == [[1, 6, 6]] and panel.data["pixels"].shape == (16, 16)
    assert "Layer 2" not in (bench.project.root / panel.path).read_text()


def test_full_colour_layers_blend(layered):
    bench, panel = layered
    bench.press_button("Convert to full colour")
    fill_in(named(panel, "Hex"), "000000")
    fill_in(named(panel, "Alpha"), 51)
    stroke(bench, panel, (1, 1))
    assert in_game(bench.project)[0] == [204, 204, 204, 255]


def test_flipping_and_slicing_take_every_layer(layered):
    bench, panel = layered
    bench.keys("Shift+H")
    assert shown_frame(panel.data, 0)[1, 12:15].tolist() == [6, 6, 1]
    with bench.answering(lambda dialog: fill_in(named(dialog, "Width"), 1)):
        bench.press_button("Slice into frames…")
    cut = [[pixels[1, 0] for pixels in layer_frames(panel.data, n)] for n in range(len(panel.data["frames"]))]
    assert cut == [[0, 6], [1, 6], [1, 0]]


def test_a_picture_that_its_layers_cannot_share_is_reported(layered):
    bench, panel = layered
    bench.keys("Ctrl+S")
    Image.new("P", (16, 33)).save(bench.project.root / "sprites/new.png")
    assert "2 layers cannot share" in Project(bench.project.root).documents[panel.path].faults[0].message
