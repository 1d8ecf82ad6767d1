import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from engine.core.game import Game
from engine.core.replay import Start
from engine.core.tiles import FLIP_H, cell
from engine.graphics.compositor import compose
from engine.graphics.frame import Frame
from engine.scenes.story.view import View
from workbench.model.edits import Put
from workbench.widgets.map_painter import map_picture


def pixels_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].copy()


def scenery(level):
    return pixels_of(level.canvas.grab().toImage())


def test_one_click_makes_an_empty_map_isometric_with_tiles_to_paint_and_undo_takes_it_back(blank):
    before, documents = blank.data, set(blank.project.documents)
    blank.bench.press_button("Isometric")
    assert (blank.data["grid"], blank.data["tile_width"], blank.data["tile_height"]) == ("isometric", 32, 16)
    assert blank.sidebar.tabs.tabText(2) == "Figures" and not blank.sidebar.tabs.isTabVisible(1)
    blank.click((3, 4))
    assert blank.rows(2, 4, 3, 1) == [".. A1 .."] and blank.project.problems() == []
    blank.keys("Ctrl+Z", "Ctrl+Z")
    assert set(blank.project.documents) == documents and not blank.panel.story_bar.isometric.isChecked()
    assert [blank.data[key] for key in ("grid", "tile_width")] == [before["grid"], before["tile_width"]]


def test_every_tile_tool_works_on_the_diamond_under_the_pointer(story):
    story.take_tiles((1, 1))
    story.drag((2, 3), (5, 3))
    assert story.rows(1, 3, 6, 1) == [".. B2 B2 B2 B2 .."]
    story.keys("E")
    story.click((3, 3))
    story.keys("U")
    story.drag((3, 5), (4, 6))
    story.keys("L")
    story.drag((6, 3), (6, 6))
    story.take_tiles((2, 1))
    story.keys("F")
    story.click((4, 6))
    story.keys("I")
    story.click((1, 7))
    story.click((5, 5))
    assert story.rows(2, 3, 5, 4) == ["B2 .. B2 B2 B2", ".. .. .. .. B2", ".. C2 C2 D2 B2", ".. C2 C2 .. B2"]
    story.keys("C")
    story.click((5, 5))
    assert "D2" not in story.project.data("tileset", "blocks")["tiles"]


def test_a_selection_of_diamonds_moves_flips_as_it_is_seen_and_pastes(story):
    story.take_tiles((0, 1), (1, 1))
    story.click((2, 3))
    story.keys("R")
    story.drag((2, 3), (3, 3))
    story.drag((3, 3), (4, 4))
    assert story.rows(2, 3, 3, 2) == [".. .. ..", ".. A2 B2"]
    story.keys("X")
    assert story.rows(3, 4, 2, 2) == ["A2h ..", "B2h .."]
    story.keys("Z", "Ctrl+C")
    story.hover(5, 6)
    story.keys("Ctrl+V")
    assert story.rows(3, 4, 2, 1) == story.rows(5, 6, 2, 1) == ["B2h A2h"]


def test_terrain_is_marked_on_a_tiles_diamond_and_joins_up_on_the_map(story):
    bench = story.bench
    sheet = bench.open("tilesets/blocks.yaml")
    bench.keys("T")
    bench.press_button("New terrain")
    bench.keys("Return")
    for x, y in ((48, 40), (80, 40), (80 + 5, 40 + 3), (112, 40), (112 - 5, 40 - 3)):
        bench.click(sheet.canvas, sheet.canvas.to_widget(x, y))
    assert sheet.data["terrains"][0]["tiles"] == {"B1": [], "C1": ["e"], "D1": ["w"]}
    bench.open("maps/green.yaml")
    story.keys("T")
    story.drag((2, 3), (3, 3))
    assert story.rows(2, 3, 2, 1) == ["C1 D1"]


def test_a_blank_tile_set_becomes_isometric_in_one_step(blank):
    sheet = blank.bench.create("tile set", "rooms")
    blank.bench.press_button("Isometric")
    assert sheet.diamonds.size == (32, 16) and sheet.data["tile_height"] == 48 and sheet.data["pixels"].any()
    blank.keys("Ctrl+Z")
    assert sheet.diamonds.size is None and not sheet.data["pixels"].any()


@pytest.mark.parametrize("zoom", [-2, 0, 1])
def test_a_stroke_of_tall_tiles_and_a_moved_figure_leave_nothing_stale(story, zoom):
    story.keys("Ctrl+G", *["Ctrl+-"] * -zoom, *["Ctrl+="] * zoom)
    story.take_tiles((3, 1))
    story.drag((2, 3), (5, 3))
    story.keys("E")
    story.click((3, 3))
    story.keys("S")
    story.drag((4, 2), (6, 5))
    story.panel.story_bar.restore_view({"walks": False})
    patched = scenery(story)
    story.panel.editing.damaged.emit(None)
    assert (patched == scenery(story)).all()


def test_resizing_keeps_objects_on_their_tiles(story):
    def answer(dialog):
        story.bench.type("10")
        story.bench.press_button("Keep the bottom right", dialog)
        story.bench.press_button("Resize", dialog)

    with story.bench.answering(answer):
        story.bench.press_button("Resize map…")
    assert story.objects("figure", "column", "row") == [(6, 2)] and story.rows(1, 0, 2, 1) == [".. A2"]


_CELL = st.integers(0, 6)


@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.tuples(_CELL, _CELL, st.integers(0, 4), st.booleans()), max_size=14),
    st.lists(st.tuples(_CELL, _CELL, st.integers(1, 2), st.integers(1, 2), st.booleans()), max_size=6),
    st.sampled_from(["auto", "ground", "standing", "above"]),
)
def test_the_panel_draws_a_map_pixel_for_pixel_as_the_game_does(story, tiles, figures, depth):
    walls = np.zeros((8, 8), np.uint32)
    for column, row, which, flipped in tiles:
        walls[row, column] = cell(which, 1) | FLIP_H * flipped
    cast = [
        {"type": "figure", "id": key, "sprite": "friend", "facing": ("se", "nw")[key % 2]}
        | dict(zip(("column", "row", "columns", "rows", "flat"), each, strict=True))
        for key, each in enumerate(figures, 2)
    ]
    start = {"type": "spot", "id": 1, "column": 7, "row": 7}
    walker = np.zeros_like(story.project.data("sprite", "walker")["pixels"])
    story.project.edit(
        "Set the scene",
        [
            Put(story.panel.path, ("layers", 1, "tiles"), walls),
            Put(story.panel.path, ("layers", 1, "depth"), depth),
            Put(story.panel.path, ("layers", 2, "objects"), [start, *cast]),
            Put("sprites/walker.yaml", ("pixels",), walker),
        ],
    )
    game = Game(story.project.pack(), Start("story:story"))
    view, frame = View(game.scene.play), game.frame()
    played = compose(Frame(frame.width, frame.height, frame.palette, view.draws([], False)))
    drawn = map_picture(story.panel.editing.art, story.data, QRectF(*view.rect), 1)
    assert (pixels_of(drawn) == played[..., :3]).all()
