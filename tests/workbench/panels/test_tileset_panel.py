import numpy as np
import pytest

from engine.content.kinds import KINDS
from engine.content.kinds.tileset import TILE
from engine.core import tiles
from engine.graphics.sheets import tile_pixels
from tests.workbench.panels.art import RIGHT, click_row, fill_in, refusals, stroke
from workbench.model import operations
from workbench.model.edits import Paint, Put
from workbench.model.project import Project

LEVEL = "maps/level 1.yaml"


@pytest.fixture
def fresh(open_bench):
    bench = open_bench()
    return bench, bench.open(operations.create(bench.project, KINDS["tileset"], "new"))


def at(column, row, dx=0, dy=0):
    """A pixel in the middle of a tile, or in one of its sides or corners."""
    return column * 16 + 8 + dx * 5, row * 16 + 8 + dy * 5


def joins(panel):
    return {name: " ".join(sides) for name, sides in panel.data["terrains"][0]["tiles"].items()}


def test_the_pencil_draws_across_tiles(fresh):
    bench, panel = fresh
    stroke(bench, panel, (14, 20), (17, 20))
    assert np.argwhere(panel.data["pixels"]).tolist() == [[20, x] for x in range(14, 18)]


def test_adding_columns_and_rows_leaves_every_map_as_it_looks(open_bench):
    bench = open_bench("arcade")
    panel = bench.open("tilesets/tiles.yaml")

    def pictures():
        layers = bench.project.documents[LEVEL].data["layers"]
        return [tile_pixels(panel.data, layer["tiles"]).tobytes() for layer in layers if "tiles" in layer]

    before, (height, width) = pictures(), panel.data["pixels"].shape
    bench.press_button("Add a column")
    bench.press_button("Add a row")
    assert panel.data["pixels"].shape == (height + 16, width + 16)
    assert pictures() == before and not bench.project.problems()


def test_a_column_goes_with_its_marks_unless_a_map_uses_it(fresh):
    bench, panel = fresh
    said, block = refusals(panel), np.array([[tiles.cell(6, 0)]], np.uint32)
    bench.project.edit(
        "Use",
        [Put(LEVEL, ("layers", 0, "tileset"), "new"), Paint(LEVEL, ("layers", 0, "tiles"), 0, 0, block)],
    )
    bench.keys("K")
    stroke(bench, panel, at(6, 0), at(7, 0))
    bench.press_button("Remove the last column")
    bench.press_button("Remove the last column")
    assert (panel.data["pixels"].shape[1], list(panel.data["tiles"])) == (7 * 16, ["G1"])
    assert said == [f"{LEVEL} uses the tile G1. Erase it there first."]


def test_collision_is_dragged_over_tiles_one_step_a_drag(fresh):
    bench, panel = fresh
    bench.keys("K")
    stroke(bench, panel, at(0, 0), at(2, 0))
    click_row(bench, panel.collision_page.kinds, 1)
    stroke(bench, panel, at(1, 0))
    stroke(bench, panel, at(2, 0), at(3, 0), button=RIGHT)
    assert panel.data["tiles"] == {"A1": {"collision": "solid"}, "B1": {"collision": "one_way"}}
    for _ in range(3):
        bench.keys("Ctrl+Z")
    assert panel.data["tiles"] == {}


def test_terrain_is_marked_by_hand_and_saved(fresh):
    bench, panel = fresh
    said = refusals(panel)
    bench.keys("T")
    stroke(bench, panel, at(0, 0))
    assert "Add a terrain first" in said[0]
    bench.press_button("New terrain")
    stroke(bench, panel, at(0, 0), at(2, 0))
    stroke(bench, panel, at(1, 0, 1, 1))
    assert joins(panel) == {"A1": "e", "B1": "e se w", "C1": "w"}
    stroke(bench, panel, at(0, 0, 1, 0))
    stroke(bench, panel, at(2, 0))
    assert joins(panel) == {"A1": "", "B1": "e se w"}
    bench.keys("Ctrl+S")
    assert Project(bench.project.root).data("tileset", "new")["terrains"] == panel.data["terrains"]


@pytest.mark.parametrize(
    ("layout", "drag", "count", "some"),
    [
        (1, [at(1, 0)], 9, {"B1": "e se s", "C2": "n ne e se s sw w nw", "D3": "n w nw"}),
        (1, [at(0, 0), at(5, 3), at(1, 1)], 4, {"A1": "e se s", "B2": "n w nw"}),
        (2, [at(0, 0)], 16, {"C1": "s sw w", "D2": "n s", "B4": "e w", "D4": ""}),
        (3, [at(0, 0), at(3, 3)], 16, {"A1": "s", "B1": "e se s", "D4": "w", "A4": ""}),
    ],
)
def test_a_block_is_marked_in_a_usual_layout_at_once(fresh, layout, drag, count, some):
    bench, panel = fresh
    bench.keys("T")
    bench.press_button("New terrain")
    click_row(bench, panel.terrain_page.layouts, layout)
    stroke(bench, panel, *drag)
    assert len(joins(panel)) == count and some.items() <= joins(panel).items()
    bench.keys("Ctrl+Z")
    assert joins(panel) == {}
    bench.keys("Ctrl+Z")
    panel.grab()
    assert panel.selected() == []


def test_every_collision_shape_can_be_marked_and_looks_like_no_other(fresh):
    bench, panel = fresh
    bench.keys("K")
    shapes, looks = [], set()
    for row in range(panel.collision_page.kinds.count()):
        click_row(bench, panel.collision_page.kinds, row)
        stroke(bench, panel, at(0, 0), at(-1, 0))
        shapes.append(panel.data["tiles"].get("A1", {"collision": "none"})["collision"])
        looks.add(bytes((image := panel.canvas.grab().toImage()).constBits()[: image.sizeInBytes()]))
    assert sorted(shapes) == sorted(TILE["properties"]["collision"]["enum"]) and len(looks) == len(shapes)


def test_tiles_are_picked_in_order_into_an_animation_that_plays(fresh, qtbot):
    bench, panel = fresh
    page = panel.animation_page
    stroke(bench, panel, (16, 0))
    bench.keys("A")
    stroke(bench, panel, at(0, 0), at(1, 0), at(3, 0))
    stroke(bench, panel, at(1, 0))
    stroke(bench, panel, at(2, 0), button=RIGHT)
    fill_in(page.time, 20)
    assert panel.data["animations"] == [{"tiles": ["A1", "B1", "D1", "B1"], "ms": 20, "tile": ""}]
    for alpha in (255, 0):
        qtbot.waitUntil(lambda alpha=alpha: page.preview.image.pixelColor(0, 0).alpha() == alpha)
    bench.press_button("Delete the animation")
    assert panel.data["animations"] == []
    for _ in range(5):
        bench.project.undo()
    assert panel.data["animations"] == []


def test_removing_a_column_takes_its_tiles_out_of_animations(fresh):
    bench, panel = fresh
    bench.keys("A")
    stroke(bench, panel, at(5, 0), at(7, 0))
    bench.press_button("New animation")
    stroke(bench, panel, at(7, 1), at(6, 1))
    bench.press_button("Remove the last column")
    assert [each["tiles"] for each in panel.data["animations"]] == [["F1", "G1"]]
    bench.keys("Ctrl+Z")
    assert [each["tiles"] for each in panel.data["animations"]] == [["F1", "G1", "H1"], ["H2", "G2"]]


def test_an_animation_that_cannot_play_as_written_is_a_warning(fresh):
    bench, panel = fresh
    bench.project.edit(
        "Edit", [Put(panel.path, ("animations",), [{"tiles": ["A1", "I1"]}, {"tiles": ["A1"]}])]
    )
    assert [(each.severity, each.field[1]) for each in bench.project.problems()] == [
        ("warning", 0),
        ("warning", 1),
    ]
