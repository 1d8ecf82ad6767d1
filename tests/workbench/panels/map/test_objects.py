from engine.content.kinds import KINDS
from workbench.model import operations
from workbench.model.edits import Put


def place(level, actor, *cells):
    level.take_actor(actor)
    for cell in cells:
        level.click(cell)
    level.keys("S")


def draw_path(level, *points):
    level.keys("P")
    for point in points:
        level.click(point, px=True)
    level.keys("Return", "S")


def test_an_actor_stands_on_the_floor_of_its_cell_unless_ctrl_is_held(fresh):
    sprite = fresh.project.data("sprite", "hero")
    place(fresh, "hero", (2, 3), (2, 3))
    ((x, y),) = fresh.objects("actor", "x", "y")
    left, top = x - sprite["pivot"]["x"], y - sprite["pivot"]["y"]
    assert (left + sprite["width"] / 2, top + sprite["height"]) == (40, 64)
    fresh.keys("A", "X")
    fresh.click((101, 55), px=True, held="Control")
    assert fresh.objects("actor", "x", "y", "facing")[1] == (101, 55, "left")


def test_a_drag_places_one_actor_in_each_cell_as_one_step(fresh):
    fresh.take_actor("coin")
    fresh.drag((1, 1), (4, 1), (2, 1))
    assert fresh.objects("actor", "id", "x") == [(1, 24), (2, 40), (3, 56), (4, 72)]
    fresh.keys("Ctrl+Z")
    assert fresh.objects("actor") == []


def test_a_newcomer_makes_an_actor_places_it_and_goes_on_painting(blank):
    blank.click_layer("Objects")
    blank.bench.press_button("Delete layer")
    blank.keys("A")
    with blank.bench.answering(blank.bench.naming("me & [you]")):
        blank.bench.press_button("New actor…", blank.panel)
    blank.click((1, 1))
    blank.take_tiles((0, 0))
    blank.click((1, 2))
    assert (blank.objects("actor", "actor", "x", "y"), blank.rows(1, 2, 1, 1)) == (
        [("me & [you]", 24, 24)],
        ["A1"],
    )


def test_objects_are_selected_by_click_box_and_shift_and_moved_together(fresh):
    place(fresh, "coin", (1, 1), (3, 1), (6, 1))
    fresh.drag((0, 0), (4, 2))
    fresh.click((6, 1), held="Shift")
    fresh.click((1, 1), held="Shift")
    fresh.drag((3, 1), (4, 2), (4, 3))
    assert fresh.objects("actor", "x", "y") == [(24, 26), (72, 58), (120, 58)]
    steps = fresh.steps
    fresh.keys("Right", "Right", "Shift+Down")
    assert (fresh.objects("actor", "x", "y"), fresh.steps) == ([(24, 26), (74, 74), (122, 74)], steps + 1)
    fresh.bench.fill("Y", "100")
    assert fresh.objects("actor", "y") == [(26,), (100,), (100,)]


def test_a_drag_leaves_no_trace_if_it_is_abandoned_or_comes_back(fresh):
    place(fresh, "coin", (1, 1))
    steps = fresh.steps
    fresh.drag((1, 1), (5, 5), release=False)
    assert fresh.objects("actor", "x") == [(88,)]
    fresh.keys("Esc")
    fresh.let_go(6, 6)
    fresh.drag((1, 1), (5, 5), (1, 1))
    assert (fresh.objects("actor", "x", "y"), fresh.steps) == ([(24, 26)], steps)


def test_a_drag_outlives_its_object(fresh):
    place(fresh, "coin", (1, 1))
    fresh.drag((1, 1), (5, 5), release=False)
    fresh.keys("Ctrl+Z", "Ctrl+Z")
    fresh.let_go(6, 6)
    assert fresh.objects("actor") == []


def test_a_crowd_moves_and_is_deleted_in_one_step_each(fresh):
    crowd = [{"type": "actor", "id": n + 1, "actor": "coin", "x": 24 + n, "y": 24} for n in range(150)]
    fresh.project.edit("Crowd", [Put(fresh.panel.path, ("layers", 1, "objects"), crowd)])
    fresh.keys("S", "Ctrl+A")
    fresh.drag((40, 24), (40, 30), (43, 61), px=True, held="Control")
    assert fresh.objects("actor", "x", "y") == [(27 + n, 61) for n in range(150)]
    fresh.keys("Del")
    assert fresh.objects("actor") == []
    fresh.keys("Ctrl+Z", "Ctrl+Z")
    assert fresh.objects("actor", "x", "y") == [(24 + n, 24) for n in range(150)]


def test_an_area_is_dragged_out_and_resized_by_its_handles(fresh):
    fresh.keys("Q")
    fresh.drag((4, 3), (2, 2))
    assert fresh.objects("area", "x", "y", "width", "height") == [(32, 32, 48, 32)]
    fresh.keys("S")
    fresh.drag((80, 64), (113, 95), px=True)
    fresh.drag((32, 64), (145, 10), px=True)
    assert fresh.objects("area", "x", "y", "width", "height") == [(112, 32, 32, 64)]


def test_a_path_is_clicked_out_and_its_points_are_moved_inserted_and_deleted(fresh):
    draw_path(fresh, (17, 17), (80, 16), (80, 80))
    fresh.drag((80, 80), (96, 96), px=True)
    fresh.drag((48, 16), (48, 48), px=True)
    assert fresh.objects("path", "points") == [([[16, 16], [48, 48], [80, 16], [96, 96]],)]
    fresh.click((80, 16), px=True, right=True)
    fresh.click((16, 16), px=True)
    fresh.keys("Del")
    assert fresh.objects("path", "points") == [([[48, 48], [96, 96]],)]


def test_a_path_that_starts_on_a_patroller_is_its_own_and_closes_on_its_first_point(fresh):
    place(fresh, "bee", (1, 1))
    (start,) = fresh.objects("actor", "x", "y")
    draw_path(fresh, start, (80, 16), (80, 80), start)
    assert fresh.objects("path", "id", "loop", "points") == [(2, True, [list(start), [80, 16], [80, 80]])]
    assert fresh.objects("actor", "path") == [(2,)]


def test_a_path_is_given_and_taken_by_dragging_and_never_dangles(fresh):
    place(fresh, "bee", (1, 1))
    draw_path(fresh, (88, 8), (88, 120))
    fresh.keys("K")
    fresh.drag((1, 1), (5, 3))
    assert fresh.objects("actor", "path") == [(2,)]
    fresh.drag((1, 1), (9, 9))
    assert fresh.objects("actor", "path") == [(0,)]
    fresh.keys("Ctrl+Z", "S")
    fresh.click((5, 2))
    fresh.keys("Del")
    assert (fresh.objects("actor", "path"), fresh.objects("path")) == ([(0,)], [])


def test_copies_get_new_ids_free_names_and_links_that_hold(fresh, map_in):
    place(fresh, "bee", (1, 1))
    draw_path(fresh, *fresh.objects("actor", "x", "y"), (80, 80))
    fresh.keys("N")
    fresh.click((8, 8))
    fresh.keys("Ctrl+A", "Ctrl+D")
    assert fresh.objects("actor", "id", "path") == [(1, 2), (4, 5)]
    assert fresh.objects("entrance", "name") == [("entrance",), ("entrance 2",)]
    fresh.keys("Esc")
    fresh.click((1, 1))
    fresh.keys("Ctrl+C")
    fresh.hover(6, 1)
    fresh.keys("Ctrl+V")
    assert fresh.objects("actor", "x", "path")[-1] == (104, 2)
    other = map_in(fresh.bench, operations.create(fresh.project, KINDS["map"], "other"))
    draw_path(other, (8, 8), (80, 8))
    draw_path(other, (8, 80), (80, 80))
    other.keys("Ctrl+V")
    assert (other.objects("actor", "id", "path"), other.project.problems()) == ([(3, 0)], [])


def test_double_clicking_an_actor_opens_it(fresh):
    place(fresh, "coin", (1, 1))
    fresh.double_click(1, 1)
    assert fresh.bench.panel.path == "actors/coin.yaml"


def test_undo_selects_and_shows_the_object_that_comes_back(arcade):
    door = next(each for each in arcade.objects("actor") if each["actor"] == "door")
    arcade.keys("S", "Ctrl+0")
    arcade.click((door["x"], door["y"] - 6), px=True)
    arcade.keys("Del", "B", *["Ctrl+="] * 6)
    assert not arcade.canvas.in_view().contains(door["x"], door["y"])
    arcade.keys("Ctrl+Z")
    assert arcade.canvas.in_view().contains(door["x"], door["y"])
    assert arcade.bench.field("Actor").text() == "door"
