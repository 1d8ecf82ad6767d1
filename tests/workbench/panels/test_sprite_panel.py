import gc

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from engine.content.kinds import KINDS
from engine.graphics.sheets import frame_pixels, to_rgba
from tests.workbench.panels.art import CTRL, LEFT, RIGHT, SHIFT, click_row, fill_in, named, stroke, tick
from workbench.model import operations, sprites
from workbench.model.edits import Put, Replace
from workbench.model.project import Project


@pytest.fixture
def fresh(open_bench):
    bench = open_bench()
    return bench, bench.open(operations.create(bench.project, KINDS["sprite"], "new"))


@pytest.fixture
def hero(open_bench):
    bench = open_bench("arcade")
    return bench, bench.open("sprites/hero.yaml")


def drawn(panel, frame=0):
    return {(x, y) for y, x in np.argwhere(frame_pixels(panel.data, frame)).tolist()}


def click_frame(bench, panel, number, *modifiers):
    bench.drag(panel.strip.viewport(), [panel.strip.rect_of(number).center()], LEFT, *modifiers)


def seen_at(panel, x, y):
    return panel.canvas.grab().toImage().pixelColor(panel.canvas.to_widget(x + 0.5, y + 0.5)).name()


def clips(panel):
    return {each["name"]: each["frames"] for each in panel.data["animations"]}


def test_a_new_sprite_takes_a_visible_stroke_at_once_and_it_undoes_in_one_step(fresh):
    bench, panel = fresh
    stroke(bench, panel, (1, 1), (5, 1))
    assert drawn(panel) == {(x, 1) for x in range(1, 6)}
    assert seen_at(panel, 3, 1) == "#ffffff"
    bench.keys("Ctrl+Z")
    assert not drawn(panel)


def test_the_pencil_and_eraser_have_sizes_and_stay_inside_their_frame(fresh):
    bench, panel = fresh
    for keys in ("Alt+B", ",", "]", "]"):
        bench.keys(keys)
    stroke(bench, panel, (15, 5))
    assert drawn(panel) == {(x, y) for x in (14, 15) for y in (4, 5, 6)}
    assert not drawn(panel, 1)
    bench.keys("E")
    stroke(bench, panel, (15, 4))
    assert drawn(panel) == {(14, 6), (15, 6)}


def test_shapes_fill_and_the_eyedropper(fresh):
    bench, panel = fresh
    bench.keys("U")
    stroke(bench, panel, (1, 1), (9, 9), (4, 4))
    bench.click(panel.color_bar.swatches, panel.color_bar.swatches.rect_of(6).center().toPoint())
    bench.keys("F")
    stroke(bench, panel, (2, 2))
    assert np.bincount(panel.data["pixels"].ravel())[[1, 6]].tolist() == [12, 4]
    stroke(bench, panel, (2, 2), (1, 1), button=RIGHT)
    bench.keys("L")
    stroke(bench, panel, (0, 15), (2, 13))
    assert panel.data["pixels"][14, 1] == 1
    bench.press_button("Fill rectangles and ellipses")
    bench.keys("C")
    stroke(bench, panel, (8, 8), (14, 14))
    assert (11, 11) in drawn(panel) and (8, 8) not in drawn(panel)


def test_a_selection_moves_and_flips(fresh):
    bench, panel = fresh
    stroke(bench, panel, (1, 1))
    bench.keys("R")
    stroke(bench, panel, (1, 1), (3, 3))
    stroke(bench, panel, (2, 2), (7, 2))
    assert drawn(panel) == {(6, 1)}
    bench.keys("Shift+H")
    bench.keys("Shift+V")
    assert drawn(panel) == {(8, 3)}


def test_a_copy_is_an_image_and_pastes_with_its_own_index_among_twin_colours(fresh):
    bench, panel = fresh
    bench.project.edit("Twin", [Put(bench.project.palette_path, ("colors", 9), "ffffff")])
    bench.click(panel.color_bar.swatches, panel.color_bar.swatches.rect_of(9).center().toPoint())
    stroke(bench, panel, (2, 3))
    bench.keys("Ctrl+C")
    assert QGuiApplication.clipboard().image().pixelColor(2, 3) == QColor("white")
    bench.keys("Alt+B")
    bench.keys("Ctrl+V")
    assert frame_pixels(panel.data, 1)[3, 2] == 9


@pytest.mark.parametrize(
    ("answer", "pixel"),
    [("Convert to full colour", [254, 255, 253, 200]), ("Use the nearest colours", 1), ("Cancel", 0)],
)
def test_pasting_colours_that_the_palette_lacks_asks_what_to_do(fresh, answer, pixel):
    bench, panel = fresh
    image = QImage(16, 16, QImage.Format.Format_RGBA8888)
    image.fill(QColor(254, 255, 253, 200))
    QGuiApplication.clipboard().setImage(image)
    with bench.answering(answer):
        bench.keys("Ctrl+V")
    assert panel.data["pixels"][4, 4].tolist() == pixel


def test_full_colour_art_takes_any_colour_and_alpha_and_is_saved_exactly(fresh):
    bench, panel = fresh
    bench.press_button("Convert to full colour")
    fill_in(named(panel, "Hex"), "123457")
    fill_in(named(panel, "Alpha"), 77)
    stroke(bench, panel, (2, 2))
    bench.keys("Ctrl+S")
    assert Project(bench.project.root).data("sprite", "new")["pixels"][2, 2].tolist() == [
        0x12,
        0x34,
        0x57,
        77,
    ]
    with bench.answering("Cancel") as asked:
        bench.press_button("Convert to indexed colour")
    assert "1 of the pixels would change" in asked[0] and panel.data["colors"] == "full"


def test_converting_there_and_back_changes_no_colour_and_asks_nothing(hero):
    bench, panel = hero
    before = to_rgba(panel.data["pixels"], bench.project.palette)
    bench.press_button("Convert to full colour")
    assert np.array_equal(panel.data["pixels"], before)
    bench.press_button("Convert to indexed colour")
    assert panel.data["colors"] == "indexed"
    assert np.array_equal(to_rgba(panel.data["pixels"], bench.project.palette), before)


def test_a_palette_change_shows_at_once(fresh):
    bench, panel = fresh
    stroke(bench, panel, (1, 1), (5, 1))
    bench.project.edit("Recolour", [Put(bench.project.palette_path, ("colors", 1), "12ab34")])
    assert seen_at(panel, 1, 1) == panel.animations.preview.image.pixelColor(1, 1).name() == "#12ab34"


def test_dragging_and_deleting_frames_takes_animations_along(hero):
    bench, panel = hero
    jump, original = drawn(panel, 6), clips(panel)
    bench.drag(panel.strip.viewport(), [panel.strip.rect_of(6).center(), QPoint(6, 20)])
    assert (drawn(panel, 0), clips(panel)) == (jump, {"idle": [1, 2], "walk": [3, 4, 5, 6], "jump": [0]})
    click_frame(bench, panel, 3, CTRL)
    bench.keys("Del")
    assert clips(panel) == {"idle": [0, 1], "walk": [2, 3, 4]}
    bench.keys("Ctrl+Z")
    bench.keys("Ctrl+Z")
    assert clips(panel) == original and not bench.project.dirty


def test_a_duration_goes_to_every_selected_frame(hero):
    bench, panel = hero
    click_frame(bench, panel, 2, SHIFT)
    fill_in(panel.duration, 90)
    assert [frame["ms"] for frame in panel.data["frames"][:3]] == [90] * 3
    fill_in(panel.duration, 250)
    assert [frame["ms"] for frame in panel.data["frames"][:4]] == [250, 250, 250, 90]


def test_selected_frames_become_an_animation_that_plays_only_while_it_is_seen(fresh, qtbot):
    bench, panel = fresh
    bench.keys("Alt+B")
    bench.keys("Alt+N")
    stroke(bench, panel, (0, 0))
    click_frame(bench, panel, 1, SHIFT)
    bench.press_button("New animation")
    bench.pick("walk")
    assert clips(panel) == {"walk": [1, 2]} and panel.selected() == [("animations", 0)]
    for alpha in (255, 0):
        qtbot.waitUntil(lambda alpha=alpha: panel.animations.preview.image.pixelColor(0, 0).alpha() == alpha)
    bench.open("palettes/main.yaml")
    assert not any(timer.isActive() for timer in panel.animations.findChildren(QTimer))
    bench.project.undo()
    assert panel.selected() == []


def test_renaming_an_animation_renames_its_uses(hero):
    bench, panel = hero
    rule = {"when": {"type": "start"}, "do": [{"type": "animate", "animation": "walk"}]}
    bench.project.edit("Rule", [Put("actors/hero.yaml", ("rules",), [rule])])
    view = panel.animations.list
    click_row(bench, view, 2)
    QTest.mouseDClick(view.viewport(), LEFT, pos=view.visualItemRect(view.item(2)).center())
    fill_in(view.findChild(QLineEdit), "run")
    QTest.qWait(1)
    assert list(clips(panel)) == ["idle", "run", "jump"]
    assert bench.project.data("actor", "hero")["rules"][0]["do"][0]["animation"] == "run"


def test_the_onion_skin_shows_the_frame_before_faintly(fresh):
    bench, panel = fresh
    stroke(bench, panel, (2, 2), (9, 2))
    bench.keys("Alt+B")
    empty = seen_at(panel, 2, 2)
    bench.keys("F3")
    assert seen_at(panel, 2, 2) not in (empty, "#ffffff")


def test_the_pivot_and_hit_box_are_dragged_on_the_canvas(fresh):
    bench, panel = fresh
    bench.keys("P")
    stroke(bench, panel, (3, 3), (8, 16), offset=0)
    assert panel.data["pivot"] == {"x": 8, "y": 16}
    bench.keys("H")
    for drag, box in (
        (((4, 4), (10, 12)), [4, 4, 6, 8]),
        (((7, 8), (8, 10)), [5, 6, 6, 8]),
        (((11, 10), (14, 12)), [5, 6, 9, 8]),
    ):
        stroke(bench, panel, *drag, offset=0)
        assert list(panel.data["hitbox"].values()) == box
    bench.keys("Ctrl+Z")
    assert panel.data["hitbox"]["width"] == 6


@pytest.mark.parametrize(
    ("option", "pixels", "pivot"),
    [
        ("Keep the art bottom right", {(17, 2)}, {"x": 24, "y": 8}),
        ("Stretch the art to fit", {(2, 2), (3, 2)}, {"x": 16, "y": 8}),
    ],
)
def test_resizing_keeps_the_pivot_on_the_art(fresh, option, pixels, pivot):
    bench, panel = fresh
    stroke(bench, panel, (1, 2))

    def answer(dialog):
        tick(bench, option)
        fill_in(named(dialog, "Width"), 32)

    with bench.answering(answer):
        bench.press_button("Resize…")
    assert (panel.data["width"], drawn(panel), panel.data["pivot"]) == (32, pixels, pivot)


def test_a_sprite_can_be_sliced_later(fresh):
    bench, panel = fresh
    stroke(bench, panel, (7, 1), (8, 1))
    with bench.answering(lambda d: (fill_in(named(d, "Height"), 8, False), fill_in(named(d, "Width"), 8))):
        bench.press_button("Slice into frames…")
    assert [drawn(panel, number) for number in range(len(panel.data["frames"]))] == [{(7, 1)}, {(0, 1)}]


def test_undo_shows_the_frame_that_it_changed(fresh):
    bench, panel = fresh
    bench.keys("Alt+B")
    stroke(bench, panel, (1, 1))
    bench.keys(",")
    bench.keys("Ctrl+Z")
    assert panel.frame == 1


@pytest.mark.parametrize("tool", "BURPH")
def test_a_sprite_that_shrinks_in_mid_drag_is_left_alone(hero, tool):
    bench, panel = hero
    click_row(bench, panel.animations.list, 3)
    bench.keys(tool)
    QTest.mousePress(panel.canvas, LEFT, Qt.KeyboardModifier.NoModifier, panel.canvas.to_widget(5, 5))
    bench.project.edit(
        "Reload", [Replace(panel.path, operations.starter(bench.project, KINDS["sprite"], "hero"))]
    )
    QTest.mouseMove(panel.canvas, panel.canvas.to_widget(9, 9))
    QTest.mouseRelease(panel.canvas, LEFT, pos=panel.canvas.to_widget(9, 9))
    panel.grab()
    assert (drawn(panel), panel.frame, bench.project.history.last_done.label) == (set(), 0, "Reload")


def test_a_tab_that_comes_back_to_the_front_has_all_its_controls(hero):
    bench, panel = hero
    before = panel.grab().toImage()
    for path in ("palettes/main.yaml", panel.path) * 2:
        bench.open(path)
        gc.collect()
    assert panel.grab().toImage() == before
    bench.press_button("New frame")
    fill_in(panel.duration, 77)
    assert panel.data["frames"][1]["ms"] == 77


def attacks(panel):
    return [sprites.attack_box(frame) for frame in panel.data["frames"]]


def test_an_attack_box_is_dragged_for_all_selected_frames_and_follows_them(fresh):
    bench, panel = fresh
    bench.keys("Alt+B", "Alt+B")
    click_frame(bench, panel, 1, SHIFT)
    unmarked = panel.strip.grab().toImage()
    bench.keys("A")
    stroke(bench, panel, (10, 4), (18, 10), offset=0)
    assert attacks(panel) == [None, (10, 4, 8, 6), (10, 4, 8, 6)]
    assert panel.strip.grab().toImage() != unmarked
    click_frame(bench, panel, 2)
    bench.keys("Shift+H", "Alt+N", "Alt+B")
    assert attacks(panel)[1:] == [(10, 4, 8, 6), (-2, 4, 8, 6), (-2, 4, 8, 6), None]
    with bench.answering(lambda d: (tick(bench, "Stretch the art to fit"), fill_in(named(d, "Width"), 32))):
        bench.press_button("Resize…")
    assert attacks(panel)[:2] == [None, (20, 4, 16, 6)]
    click_frame(bench, panel, 1)
    stroke(bench, panel, (1, 1), button=RIGHT)
    assert attacks(panel)[1] is None
    bench.keys("Ctrl+Z")
    assert attacks(panel)[1] == (20, 4, 16, 6)


def test_a_frame_gets_its_effects_in_the_inspector(hero):
    bench, panel = hero
    click_frame(bench, panel, 1, SHIFT)
    bench.press_button("When it shows…")
    bench.press_button("Add effect", bench.bench.inspector)
    bench.keys("Return")
    assert [len(frame["do"]) for frame in panel.data["frames"][:3]] == [0, 1, 0]


@pytest.mark.parametrize(
    ("row", "typed", "said"),
    [
        ("climb_left", "", "Plays when on a ladder, facing left"),
        ("New “Walk-up”", "Walk-up", "Name it “walk_up”"),
    ],
)
def test_an_animation_says_when_its_name_makes_it_play(fresh, row, typed, said):
    bench, panel = fresh
    bench.press_button("New animation")
    bench.pick(row, typed)
    assert said in bench.texts(panel)
