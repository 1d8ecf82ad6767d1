import numpy as np
import pytest
from PySide6.QtCore import QRectF

from engine.core.game import Game
from engine.core.replay import Start
from engine.core.tiles import cell
from engine.graphics.compositor import compose
from engine.scenes.arcade.units import PIXEL
from engine.scenes.arcade.walls import COLLISIONS
from workbench.model import operations, story_maps
from workbench.model.edits import Insert, Paint, Put
from workbench.widgets import marks


@pytest.fixture
def linked(fresh):
    """Three coins, of which the first is linked to the other two."""
    fresh.take_actor("coin")
    for column in (2, 6, 10):
        fresh.click((column, 4))
    fresh.keys("K")
    fresh.drag((2, 4), (6, 4))
    fresh.drag((2, 4), (10, 4))
    return fresh


def links(level):
    return dict(level.objects("actor", "id", "links"))


def change(level, *edits):
    assert level.bench.workspace.edit("Change", edits)
    level.bench.settle()


def place(level, **fields):
    change(level, *story_maps.placing(level.panel.path, level.data, {"type": "actor"} | fields))


def seen(level, box):
    image, at = level.canvas.grab().toImage(), level.canvas.to_widget
    left, top, right, bottom = box
    rows = [
        [image.pixelColor(at(x + 0.5, y + 0.5)).getRgb() for x in range(left, right)]
        for y in range(top, bottom)
    ]
    return np.array(rows, np.uint8)


def test_a_drag_links_two_actors_and_again_or_a_right_click_unlinks_them(linked):
    assert links(linked) == {1: [2, 3], 2: [], 3: []}
    linked.drag((2, 4), (6, 4))
    assert links(linked)[1] == [3]
    linked.keys("Ctrl+Z")
    middle = marks.bow(*linked.panel.editing.objects.between(1, 3))[6]
    linked.click((middle.x(), middle.y()), px=True, right=True)
    assert links(linked)[1] == [2]
    linked.click((2, 4), right=True)
    assert links(linked)[1] == []


def test_copies_link_among_themselves_and_outward_only_on_the_same_map(linked, map_in):
    linked.keys("S", "Esc")
    linked.drag((1, 2), (7, 6))
    linked.keys("Ctrl+C", "Ctrl+D")
    assert links(linked) == {1: [2, 3], 2: [], 3: [], 4: [5, 3], 5: []}
    copy = map_in(linked.bench, operations.duplicate(linked.project, linked.panel.path))
    assert links(copy) == links(linked)
    copy.keys("Ctrl+V")
    assert (links(copy)[6], linked.project.problems()) == ([7], [])


def test_deleting_an_actor_takes_the_links_to_it_and_undo_brings_them_back(linked):
    linked.keys("S")
    linked.click((6, 4))
    linked.keys("Del")
    assert links(linked) == {1: [3], 3: []}
    linked.keys("Ctrl+Z")
    assert links(linked)[1] == [2, 3]


def test_placed_actors_look_as_they_play_with_overrides_states_and_depth(fresh):
    states = [{"name": "shut"}, {"name": "waving", "sprite": "flag"}]
    change(
        fresh,
        Put("actors/door.yaml", ("states",), states),
        Put(fresh.panel.path, ("layers", 1, "sorted"), True),
    )
    place(fresh, actor="door", x=60, y=110, overrides={"state": "waving"})
    place(fresh, actor="coin", x=64, y=104, overrides={"sprite": "hero"})
    place(fresh, actor="door", x=58, y=100)
    fresh.keys("Ctrl+G")
    boxes = fresh.panel.editing.objects.boxes
    box = 46, int(boxes[:, 1].max()) + 3, 63, 112
    game = compose(Game(fresh.project.pack(), Start("fresh")).frame())
    assert np.array_equal(seen(fresh, box), game[box[1] : box[3], box[0] : box[2]])


def test_a_placement_that_differs_is_marked_and_picking_or_copying_it_keeps_that(fresh):
    place(fresh, actor="coin", x=40, y=72)
    _, top, right, _ = fresh.panel.editing.objects.box(1)
    corner = right, top - 1, right + 1, top
    plain = seen(fresh, corner)
    change(fresh, Put(fresh.panel.path, ("layers", 1, "objects", 0, "overrides"), {"returns": True}))
    assert not np.array_equal(seen(fresh, corner), plain)
    fresh.keys("A")
    fresh.click((40, 72), px=True, right=True)
    fresh.click((8, 8))
    fresh.keys("Ctrl+D")
    fresh.take_actor("coin")
    fresh.click((12, 8))
    assert fresh.objects("actor", "overrides") == [({"returns": True},)] * 3 + [({},)]


def test_each_shape_of_collision_has_a_look_of_its_own(fresh):
    path, looks = fresh.panel.path, set()
    change(fresh, Paint(path, ("layers", 0, "tiles"), 3, 3, np.array([[cell(0, 0)]], np.uint32)))
    fresh.keys("Shift+C")
    for shape in COLLISIONS:
        change(fresh, Put("tilesets/tiles.yaml", ("tiles", "A1"), {"collision": shape}))
        looks.add(seen(fresh, (48, 48, 64, 64)).tobytes())
    assert len(looks) == len(COLLISIONS)


def test_the_first_screen_is_where_the_games_camera_starts(arcade):
    change(arcade, Put(arcade.panel.path, ("camera", "top"), 24))
    before = arcade.canvas.first_screen()
    place(arcade, type="area", x=16, y=40, width=400, height=168, camera=True)
    left, top = Game(arcade.project.pack()).scene.world.camera.corner[1] // PIXEL
    assert arcade.canvas.first_screen() == QRectF(left, top, 320, 200) != before


def test_a_camera_area_is_taken_by_its_edge_so_that_a_box_can_be_dragged_inside(fresh):
    place(fresh, type="area", x=32, y=32, width=160, height=128, camera=True)
    fresh.keys("S")
    fresh.click((6, 6))
    assert not fresh.panel.editing.selected
    fresh.click((32, 60), px=True)
    assert fresh.panel.editing.selected == {1}


def test_rules_follow_a_tile_layer_that_is_renamed(fresh):
    rule = {"when": {"type": "start"}, "do": [{"type": "tile", "layer": "Tiles", "who": "player"}]}
    change(fresh, Insert(fresh.panel.path, ("rules", 0), rule))
    for name in ("Floor", "a:b"):
        fresh.bench.keys("Ctrl+Shift+P")
        fresh.bench.pick("Rename layer", typed="rename layer")
        fresh.bench.activate()
        fresh.bench.type(name)
        fresh.keys("Return")
        assert (fresh.data["layers"][0]["name"], fresh.data["rules"][0]["do"][0]["layer"]) == (
            "Floor",
            "Floor",
        )
