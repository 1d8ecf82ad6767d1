import pytest
from PySide6.QtGui import QColor

from engine.core.game import Game
from workbench.model.battle_starter import new_battle
from workbench.widgets import theme


@pytest.fixture
def field(open_bench, map_in):
    bench = open_bench("blank")
    bench.project.edit("New battle", new_battle(bench.project, "first"))
    return map_in(bench, "maps/first.yaml")


def draw_road(field, *points):
    field.bench.press_button("Road")
    for point in points:
        field.click(point, px=True)


def test_battle_tools_stay_away_until_they_are_asked_for(blank):
    assert not blank.panel.battle_bar.isVisible()
    blank.bench.press_button("Battle tools")
    blank.bench.press_button("Place slots for towers")
    blank.drag((40, 40), (80, 64), px=True)
    blank.click((160, 64), px=True)
    blank.bench.press_button("Place the base")
    blank.click((240, 160), px=True)
    blank.click((280, 160), px=True)
    assert blank.objects("slot", "x", "y") == [(80, 64), (160, 64)]
    assert (blank.objects("base", "x", "y"), blank.steps) == ([(280, 160)], 4)
    Game(blank.project.pack()).frame()
    blank.keys("O")
    blank.click((80, 64), px=True, right=True)
    blank.drag((160, 64), (200, 100), px=True, release=False)
    blank.keys("Escape")
    assert blank.objects("slot", "x", "y") == [(160, 64)]
    assert blank.panel.minimumSizeHint().width() < 480


def test_a_road_joins_the_one_that_its_end_is_put_on_but_never_in_a_circle(field):
    draw_road(field, (64, 424), (352, 424), (352, 344))
    assert field.objects("path", "joins", "points")[1] == (1, [[64, 424], [352, 424], [352, 336]])
    field.keys("S")
    field.drag((352, 336), (560, 400), px=True)
    assert field.objects("path", "joins") == [(0,), (0,)]
    field.drag((560, 400), (488, 280), px=True)
    assert [(each["joins"], each["points"][-1]) for each in field.objects("path")][1] == (1, [480, 280])
    field.click((60, 112), px=True)
    field.drag((640, 256), (200, 424), px=True)
    assert field.objects("path", "joins") == [(0,), (1,)]


def test_the_inspector_makes_the_road_that_one_joins(field):
    field.click((60, 112), px=True)
    field.bench.choose("Joins", "New path")
    road, onward = field.objects("path")
    assert (road["joins"], onward["points"][0]) == (onward["id"], road["points"][-1])


def test_copies_join_each_other_and_deleting_a_road_frees_those_that_joined_it(field):
    draw_road(field, (64, 424), (352, 424), (352, 344))
    field.keys("S")
    field.click((60, 112), px=True, held="Shift")
    field.keys("Ctrl+D")
    road, _, copy, branch = field.objects("path")
    assert (branch["joins"], copy["name"]) == (copy["id"], "road 2")
    field.keys("Ctrl+Z")
    field.click((60, 112), px=True)
    field.keys("Delete")
    assert field.objects("path", "joins") == [(0,)] and not field.project.problems()
    field.keys("Ctrl+Z")
    assert field.objects("path", "joins") == [(0,), (road["id"],)]


def test_the_road_in_range_is_lit_while_a_slot_is_dragged(field):
    def is_lit(x, y):
        return field.canvas.grab().toImage().pixelColor(field.canvas.to_widget(x, y)) == QColor(theme.GOOD)

    assert not is_lit(20, 117)
    field.drag((152, 176), (56, 176), px=True, release=False)
    assert is_lit(20, 117) and not is_lit(170, 117)
    # 64 px from the road, a range of 110 reaches 89 px each way, and the road starts 56 px to the left.
    assert field.canvas.battlefield.covered_length(field.canvas.ringed()) == 56 + 89
    field.keys("Escape")
    assert "95% of 1,264 px of road is in range" in field.bench.texts()
    field.bench.press_button("Tower whose range is shown")
    field.bench.pick("archer › Specialisation B")
    assert "100% of 1,264 px" in field.bench.texts()
    field.bench.press_button("Show the range of all slots")
    assert len(field.canvas.ringed()) == 8


def test_water_is_drawn_like_a_path_and_closes_into_a_lake(field):
    field.bench.press_button("Draw a river or a lake")
    for point in ((560, 320), (680, 320), (640, 400), (560, 320)):
        field.click(point, px=True)
    assert field.objects("water", "loop", "points") == [(True, [[560, 320], [680, 320], [640, 400]])]


def test_in_3d_the_same_tools_work_through_the_camera_and_the_land_is_built_again_after_a_drag(field, qtbot):
    canvas, flat = field.canvas, field.canvas.to_widget(32, 32)
    field.bench.press_button("Edit in the 3D view")
    qtbot.waitUntil(lambda: canvas.relief.is_current, timeout=30_000)
    slots, before = field.objects("slot", "x", "y"), canvas.relief.easel.image
    assert (canvas.to_widget(32, 32) - flat).manhattanLength() > 20
    field.bench.press_button("Place slots for towers")
    field.drag((96, 400), (160, 432), px=True, release=False)
    assert field.objects("slot", "x", "y") == [*slots, (160, 432)] and not canvas.relief.easel.busy
    field.keys("Escape")
    field.click((160, 432), px=True)
    qtbot.waitUntil(lambda: canvas.relief.is_current, timeout=30_000)
    x, y = (round(each * canvas.zoom) for each in canvas.perspective().map(160.0, 432.0))
    assert canvas.relief.easel.image.pixel(x, y) != before.pixel(x, y)
    field.keys("Ctrl+Z")
    assert field.objects("slot", "x", "y") == slots
