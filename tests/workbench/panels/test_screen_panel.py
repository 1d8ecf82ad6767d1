import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from engine.graphics.presenter import fit
from engine.screens.layout import ANCHORS
from workbench.model.edits import Put
from workbench.panels.screen.starters import STARTERS

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def bench(open_bench):
    bench = open_bench()
    bench.create("screen", "shop")
    return bench


def drag(bench, *places, **how):
    canvas = bench.panel.canvas
    bench.drag(canvas, [canvas.to_widget(x + 0.1, y + 0.1) for x, y in places], **how)


def add(bench, *kinds):
    for kind in kinds:
        bench.press_button(f"Add {kind}", bench.panel)


def test_each_new_element_shows_at_once_clear_of_the_others_and_without_a_problem(bench):
    add(bench, "text", "image", "bar", "button", "text entry", "grid")
    boxes = bench.panel.boxes
    assert (bench.project.problems(), bench.panel.canvas.preview.unseen) == ([], [])
    assert not any(a.intersects(b) for n, a in enumerate(boxes) for b in boxes[:n])
    bench.keys(*["Ctrl+Z"] * 6)
    assert (bench.panel.elements, bench.project.game["variables"]) == ([], [])
    assert not bench.project.builder.names("table")


@pytest.mark.parametrize("name", STARTERS)
def test_a_ready_made_screen_fits_has_no_problem_and_is_one_step(bench, name):
    bench.press_button(name, bench.panel)
    assert bench.panel.boxes and all(QRect(0, 0, 320, 200).contains(box) for box in bench.panel.boxes)
    assert bench.project.problems() == []
    bench.keys("Ctrl+Z")
    assert bench.project.dirty == {"screens/shop.yaml"} and bench.button(name, bench.panel)


def test_a_grid_of_owned_items_previews_with_items_though_none_is_owned(bench):
    add(bench, "grid")
    every_item = bench.panel.canvas.preview.image
    bench.workspace.edit("Own", [Put(bench.panel.path, ("elements", 0, "owned"), True)])
    assert bench.panel.canvas.preview.image == every_item
    bench.workspace.edit("Lose", [Put(bench.panel.path, ("elements", 0, "table"), "gone")])
    assert bench.panel.canvas.preview.image != every_item


def test_an_anchor_keeps_the_element_where_it_is_until_the_screen_grows(bench):
    add(bench, "button")
    box = bench.panel.boxes[0]
    for anchor in ANCHORS:
        bench.press_button(f"Anchor to the {anchor.replace('_', ' ').replace('center', 'middle')}")
        assert (bench.panel.elements[0]["anchor"], bench.panel.boxes[0]) == (anchor, box)
    bench.workspace.edit("Grow", [Put("game.yaml", ("width",), 400)])
    assert bench.panel.boxes[0] == box.translated(80, 0)


def test_a_drag_snaps_to_other_elements_and_to_the_middle_unless_ctrl_is_held(bench):
    add(bench, "button", "button")
    drag(bench, (20, 30), (21, 130))
    assert bench.panel.boxes[1].topLeft() == QPoint(4, 124)
    drag(bench, (20, 130), (145, 150))
    assert bench.panel.boxes[1].x() == 160 - 32
    drag(bench, (145, 150), (146, 160), modifiers=CTRL)
    assert bench.panel.boxes[1].x() == 160 - 32 + 1


def test_handles_resize_from_any_side_and_shift_gives_a_grid_more_cells(bench):
    add(bench, "grid")
    drag(bench, (124, 90), (246, 134), modifiers=SHIFT | CTRL)
    grid = lambda: [bench.panel.elements[0][key] for key in ("columns", "rows", "width", "height")]  # noqa: E731
    assert grid() == [2, 6, 120, 20]
    drag(bench, (4, 4), (44, 16), modifiers=CTRL)
    assert (grid(), bench.panel.boxes[0]) == ([2, 6, 100, 18], QRect(44, 16, 202, 118))
    drag(bench, (246, 75), (0, 75))
    assert grid() == [2, 6, 1, 18]
    bench.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert grid() == [1, 4, 120, 20]


def test_centred_text_stays_centred_whatever_it_says(bench):
    add(bench, "text")
    bench.press_button("Centre across")
    bench.press_button("Centre down")
    bench.fill("Text", "A much longer line")
    assert (bench.panel.boxes[0].center() - QPoint(160, 100)).manhattanLength() <= 2


def test_a_box_goes_behind_a_selection_which_restacks_and_copies_as_one(bench):
    add(bench, "text", "button")
    drag(bench, (200, 150), (1, 1))
    add(bench, "box")
    kinds = lambda: [each["type"] for each in bench.panel.elements]  # noqa: E731
    assert kinds() == ["box", "text", "button"] and bench.panel.boxes[0].contains(bench.panel.boxes[2])
    drag(bench, (10, 8), modifiers=SHIFT)
    bench.keys("PgUp")
    assert kinds() == ["button", "box", "text"]
    bench.keys("Ctrl+X", "Ctrl+V", "Ctrl+D")
    assert kinds() == ["button", "box", "text", "box", "text"]


def click_in_game(bench, box):
    viewport = bench.bench.play_panel.viewport
    left, top, width, _ = fit((320, 200), (viewport.width(), viewport.height()))
    bench.click(viewport, QPoint(left, top) + box * (width / 320))
    ticks = bench.game.ticks
    bench.qtbot.waitUntil(lambda: bench.game.ticks > ticks + 2)


def add_effect(bench, title):
    buttons = bench.bench.inspector.findChildren(type(bench.button("Add effect")))
    bench.click(next(each for each in buttons if each.isVisible() and each.text() == "Add effect"))
    bench.pick(title)
    bench.activate()


def test_a_shop_built_by_mouse_sells_a_sword_and_equips_it(open_bench):
    bench = open_bench("arcade")
    panel = bench.create("screen", "shop")
    add(bench, "box", "grid")
    add_effect(bench, "Subtract from a variable")
    bench.choose("Variable", "coins")
    bench.press_button("Take it from a variable, or work it out")
    bench.pick("Field of an item")
    bench.choose("Field", "price")
    for title in ("Give an item", "Equip an item"):
        add_effect(bench, title)
        bench.choose("Item", "The item at hand")
    add(bench, "button")
    add_effect(bench, "Add to a variable")
    bench.choose("Variable", "coins")
    bench.fill("Amount", "25")
    bench.press_button("Open on a key…")
    bench.pick("action")
    bench.activate()
    _, goods, wage = panel.boxes

    bench.keys("F5")
    bench.qtbot.waitUntil(lambda: bench.bench.player.loop is not None)
    game = bench.game.context
    bench.hold(Qt.Key.Key_X, until=lambda: bool(game.screens))
    click_in_game(bench, wage.center())
    click_in_game(bench, goods.topLeft() + QPoint(30, 32))
    assert (game.variables["coins"], game.inventory, game.equipment) == (5, {"sword": 1}, {"hand": "sword"})
    bench.hold(Qt.Key.Key_X, until=lambda: not game.screens)
