import numpy as np
import pytest
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtTest import QTest

from engine.content.kinds import KINDS
from engine.core.game import Game
from engine.core.input import Input
from engine.core.replay import Start
from engine.core.tiles import cell
from workbench.model import operations, story_maps
from workbench.model.edits import Insert, Paint, Put


@pytest.fixture
def bench(open_bench):
    """A world of two new maps, each 320 by 208."""
    bench = open_bench("arcade")
    bench.create("world", "land")
    for button, name in (("Add the first map", "west"), ("Add a map", "east")):
        bench.press_button(button)
        bench.pick(f"New map “{name}”", typed=name)
        bench.activate()
    bench.panel.setFocus()
    return bench


def places(bench):
    return {room["map"]: (room["x"], room["y"]) for room in bench.panel.records}


def drag(bench, *points, **how):
    bench.drag(bench.panel.canvas, [bench.panel.canvas.to_widget(*point) for point in points], **how)


def place(bench, name, /, **fields):
    bench.workspace.edit(
        "Place", story_maps.placing(f"maps/{name}.yaml", bench.project.data("map", name), fields)
    )


def wall(bench, name, x, y, height):
    path, block = f"maps/{name}.yaml", np.full((height, 1), cell(0, 0), np.uint32)
    edits = [Put(path, ("layers", 0, "collision"), "solid"), Paint(path, ("layers", 0, "tiles"), x, y, block)]
    bench.workspace.edit("Wall", edits)


def test_maps_are_added_side_by_side_once_each_and_a_new_one_undoes_whole(bench):
    assert (places(bench), bench.project.problems()) == ({"west": (0, 0), "east": (320, 0)}, [])
    bench.keys("Ctrl+Z")
    assert (places(bench), bench.project.data("map", "east")) == ({"west": (0, 0)}, None)
    bench.press_button("Add a map")
    with pytest.raises(AssertionError):
        bench.pick("west")
    bench.pick("level 1")
    assert places(bench) == {"west": (0, 0), "level 1": (320, 0)}


def test_a_dragged_map_snaps_to_an_edge_and_to_the_tiles_along_it(bench):
    drag(bench, (400, 100), (80 - 320 - 7, 100 + 45))
    assert places(bench)["east"] == (-320, 48)
    bench.keys("Up", "Ctrl+0")
    assert places(bench)["east"] == (-320, 32)
    drag(bench, (-200, 100), (-100, 50), release=False)
    bench.keys("Esc")
    assert places(bench)["east"] == (-320, 32)
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert places(bench)["east"] == (320, 0)


def test_only_the_part_of_an_edge_that_is_free_on_both_sides_is_marked_and_the_player_walks_there(bench):
    wall(bench, "west", 19, 0, 4)
    wall(bench, "east", 0, 2, 6)
    marked = lambda: [seam.line for seam in bench.panel.canvas.seams() if seam.walkable]  # noqa: E731
    assert marked() == [QLineF(320, 128, 320, 208)]
    place(bench, "west", type="actor", actor="hero", x=280, y=208)
    game = Game(bench.project.pack(), Start("west"))
    for _ in range(60):
        game.tick(Input(frozenset({"right"})))
    assert game.scene.name == "east"
    bench.keys("Right")
    assert marked() == []


def test_doors_and_warps_are_arrows_to_their_entrances(bench):
    place(bench, "east", type="entrance", name="porch", x=16, y=32)
    place(bench, "east", type="area", name="hole", x=100, y=100)
    door = {"parts": {"door": {"map": "east", "entrance": "porch"}}}
    place(bench, "west", type="actor", actor="door", x=50, y=60, overrides=door)
    place(bench, "west", type="actor", actor="hero", x=8, y=9)
    group = operations.create(bench.project, KINDS["group"], "fall")
    rule = {"when": {"type": "enter", "area": "hole"}, "do": [{"type": "call", "group": "fall"}]}
    bench.workspace.edit("Rule", [Insert("maps/east.yaml", ("rules", 0), rule)])
    warps = [{"type": "go", "map": "west"}, {"type": "go", "map": "level 2"}]
    bench.settle()
    bench.workspace.edit("Warp", [Put(group, ("do",), warps)])
    assert [(each.start, each.end, each.map) for each in bench.panel.canvas.arrows()] == [
        (QPointF(50, 60), QPointF(336, 32), "east"),
        (QPointF(428, 108), QPointF(8, 9), "west"),
        (QPointF(428, 108), None, "level 2"),
    ]


def test_a_thumbnail_follows_its_map_through_edits_renaming_and_deletion(bench):
    canvas = bench.panel.canvas
    color = lambda: canvas.grab().toImage().pixelColor(canvas.to_widget(100, 120)).getRgb()[:3]  # noqa: E731
    bench.workspace.edit("Colour", [Put("maps/west.yaml", ("background",), 6)])
    red = tuple(bench.project.palette[6, :3])
    assert color() == red
    operations.rename(bench.project, "maps/west.yaml", "sunset")
    assert color() == red
    operations.delete(bench.project, "maps/sunset.yaml")
    assert color() != red
    bench.open("worlds/land.yaml")
    drag(bench, (100, 120))
    bench.keys("Del")
    assert (places(bench), bench.project.problems()) == ({"east": (320, 0)}, [])


def test_a_double_click_opens_the_map(bench):
    canvas = bench.panel.canvas
    QTest.mouseDClick(canvas, Qt.MouseButton.LeftButton, pos=canvas.to_widget(100, 100))
    assert bench.panel.path == "maps/west.yaml"
