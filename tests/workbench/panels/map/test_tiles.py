import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from engine.content.kinds import KINDS
from workbench.model import operations
from workbench.model.edits import Put


def test_a_fast_stroke_has_no_gaps_and_undoes_in_one_step(blank):
    blank.take_tiles((1, 0))
    blank.drag((1, 1), (4, 1))
    assert blank.rows(0, 1, 6, 1) == [".. B1 B1 B1 B1 .."]
    blank.keys("Ctrl+Z")
    assert (blank.rows(0, 1, 6, 1), blank.project.dirty) == ([".. .. .. .. .. .."], set())


def test_a_block_from_the_sheet_is_stamped_flipped_and_turned(blank):
    blank.take_tiles((0, 0), (1, 0))
    blank.click((0, 0))
    blank.keys("X")
    blank.click((0, 1))
    blank.keys("X", "Y")
    blank.click((0, 2))
    blank.keys("Y", "Z")
    blank.click((0, 3))
    blank.keys("Shift+Z")
    blank.click((0, 5))
    assert blank.rows(0, 0, 2, 6) == ["A1 B1", "B1h A1h", "A1v B1v", "A1hd ..", "B1hd ..", "A1 B1"]


def test_rectangle_line_fill_and_eraser(blank):
    blank.keys("U")
    blank.drag((0, 0), (6, 6), (3, 3), held="Control")
    blank.keys("F")
    blank.take_tiles((1, 0))
    blank.click((1, 1))
    blank.keys("L")
    blank.drag((4, 0), (4, 2))
    blank.keys("E")
    blank.click((0, 0))
    assert blank.rows(0, 0, 5, 4) == [".. A1 A1 A1 B1", "A1 B1 B1 A1 B1", "A1 B1 B1 A1 B1", "A1 A1 A1 A1 .."]


def test_the_eyedropper_and_the_right_button_take_a_stamp_from_the_map(blank):
    blank.take_tiles((2, 0), (3, 0))
    blank.click((0, 0))
    blank.click((1, 0), right=True)
    blank.click((0, 1))
    blank.keys("I")
    blank.drag((0, 0), (0, 1))
    blank.click((2, 0))
    assert blank.rows(0, 0, 3, 2) == ["C1 D1 C1", "D1 .. D1"]


def test_a_selection_moves_flips_turns_and_is_deleted(blank):
    blank.take_tiles((0, 0), (1, 0))
    blank.click((0, 0))
    blank.keys("R")
    blank.drag((0, 0), (1, 0))
    blank.drag((0, 0), (1, 1))
    blank.keys("X")
    assert blank.rows(0, 0, 3, 3) == [".. .. ..", ".. B1h A1h", ".. .. .."]
    blank.keys("X", "Z", "Left")
    assert blank.rows(0, 0, 3, 3) == [".. .. ..", "A1hd .. ..", "B1hd .. .."]
    blank.keys("Del")
    assert not blank.data["layers"][0]["tiles"].any()


def test_tiles_are_pasted_under_the_pointer_in_another_map(blank, map_in):
    blank.take_tiles((0, 0), (1, 0))
    blank.click((0, 0))
    blank.keys("R")
    blank.drag((0, 0), (1, 0))
    blank.keys("Ctrl+C")
    other = map_in(blank.bench, operations.create(blank.project, KINDS["map"], "other"))
    other.click_layer("Objects")
    other.hover(5, 4)
    other.keys("Ctrl+V")
    assert other.rows(4, 4, 4, 1) == [".. A1 B1 .."]


@pytest.mark.parametrize("text", ["", "hello", "A1 B1\nA1", "[1]", '{"map": 1, "objects": [{"type": "x"}]}'])
def test_pasting_other_text_changes_nothing(blank, text):
    QGuiApplication.clipboard().setText(text)
    blank.keys("Ctrl+V")
    assert blank.steps == 0


def test_a_terrain_refits_its_neighbours_as_it_is_painted_and_erased(fresh):
    terrains = fresh.sidebar.tiles.terrains
    joins = fresh.project.data("tileset", "tiles")["terrains"][0]["tiles"]

    def sides(x, y):
        return set(joins[fresh.rows(x, y, 1, 1)[0]])

    fresh.bench.click_item(terrains, terrains.item(0))
    fresh.drag((2, 2), (4, 2))
    assert [sides(x, 2) for x in (2, 3, 4)] == [{"e"}, {"e", "w"}, {"w"}]
    fresh.keys("U")
    fresh.drag((2, 3), (3, 4))
    assert sides(2, 2) == {"e", "se", "s"}
    fresh.keys("E")
    fresh.click((3, 2))
    assert (sides(2, 2), sides(4, 2), fresh.rows(3, 2, 1, 1)) == ({"s"}, set(), [".."])


def test_the_collision_tool_marks_the_tile_in_its_tile_set(blank):
    def marked():
        return blank.project.data("tileset", "tiles")["tiles"].get("C1")

    blank.take_tiles((2, 0))
    blank.keys("X")
    blank.drag((1, 1), (3, 1))
    blank.keys("C")
    blank.drag((1, 1), (2, 1))
    assert (marked(), "walls" in blank.canvas.overlays) == ({"collision": "solid"}, True)
    blank.click((1, 1), held="Shift")
    assert marked() == {"collision": "one_way"}
    blank.click((1, 1), right=True)
    assert marked() is None
    blank.keys("B")
    assert "walls" not in blank.canvas.overlays


def test_escape_abandons_a_stroke_and_undo_in_mid_stroke_ends_it(blank):
    for key in ("Esc", "Ctrl+Z"):
        blank.drag((0, 0), (3, 0), release=False)
        assert blank.rows(0, 0, 4, 1) == ["A1 A1 A1 A1"]
        blank.keys(key)
        blank.let_go(5, 5)
        assert (blank.data["layers"][0]["tiles"].any(), blank.steps) == (False, 0)


def test_a_hidden_layer_is_not_painted_and_offers_to_show_itself(blank):
    blank.click_layer("Tiles", column=1)
    blank.click((0, 0))
    assert blank.rows(0, 0, 1, 1) == [".."]
    blank.bench.press_button("Show it")
    blank.click((0, 0))
    assert blank.rows(0, 0, 1, 1) == ["A1"]


def test_a_map_whose_tile_set_is_gone_says_so_and_takes_another(blank):
    operations.duplicate(blank.project, "tilesets/tiles.yaml")
    operations.delete(blank.project, "tilesets/tiles.yaml")
    blank.click((0, 0))
    assert "“tiles” is missing" in blank.bench.texts(blank.panel)
    blank.bench.press_button("Choose the layer's tile set")
    blank.bench.pick("tiles 2")
    blank.click((1, 0))
    assert blank.rows(0, 0, 2, 1) == [".. A1"]
    blank.bench.press_button("Edit the tile set")
    assert blank.bench.panel.path == "tilesets/tiles 2.yaml"


def test_a_long_sheet_scrolls_to_its_last_tile(blank):
    blank.project.edit("Grow", [Put("tilesets/tiles.yaml", ("pixels",), np.ones((40 * 16, 128), np.uint8))])
    sheet = blank.sidebar.tiles.sheet
    blank.bench.settle()
    for _ in range(12):
        blank.bench.click(sheet.bar, sheet.bar.rect().bottomLeft() + QPoint(4, -1))
    blank.bench.click(sheet, sheet.rect().bottomLeft() + QPoint(4, -4))
    blank.click((0, 0))
    assert blank.rows(0, 0, 1, 1) == ["A40"]
