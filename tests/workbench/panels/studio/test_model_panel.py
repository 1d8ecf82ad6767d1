import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.models.pose import posed_joints, skin
from workbench.model.edits import Put, Replace

CTRL, RIGHT = Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.RightButton


def point(xy):
    return QPoint(round(xy[0]), round(xy[1]))


def pick_part(bench, panel, name):
    index = [part["name"] for part in panel.editing.modeller.plan.parts].index(name)
    bench.click_item(panel.sidebar.tree, panel.sidebar.tree.items["part", index])


def seen(panel, name):
    """The middle of a part, in the view."""
    editing, view = panel.editing, panel.view
    mesh = editing.model.meshes[0]
    points = skin(mesh, editing.matrices)[0][mesh.parts == editing.model.parts.index(name)]
    return view.camera.project(points, view.width(), view.height()).mean(0)[:2]


def add(bench, title):
    bench.press_button("Add a part or bone")
    bench.pick(title)
    bench.activate()


def page(bench, panel, number):
    bar = panel.sidebar.tabBar()
    bench.click(bar, bar.tabRect(number).center())


@pytest.mark.parametrize(("way", "extends"), [("Copy it", "person"), ("Extend it", "knight")])
def test_a_new_model_starts_from_the_kit_in_one_undo_step(open_bench, way, extends):
    bench = open_bench()
    before = set(bench.project.documents)

    def answer(dialog):
        bench.click_item(dialog.kit, dialog.kit.findItems("knight", Qt.MatchFlag.MatchExactly)[0])
        bench.click(bench.button(way), QPoint(6, 8))
        dialog.name.setFocus()
        bench.type("sword")
        assert "needs the starter “sword”" in bench.texts() and not dialog.ok.isEnabled()
        bench.naming("guard")(dialog)

    with bench.answering(answer):
        bench.ask_for_new("model")
    assert (bench.panel.path, bench.panel.data["extends"]) == ("models/guard.yaml", extends)
    assert "helmet" in bench.panel.editing.model.parts and not bench.project.problems()
    bench.keys("Ctrl+Z")
    assert set(bench.project.documents) == before


def test_a_clicked_part_follows_the_gizmo_as_an_override_in_one_step_and_escape_abandons(studio):
    bench, panel = studio()
    bench.click(panel.view, point(start := seen(panel, "badge")))
    assert panel.editing.record["name"] == "badge"
    grip, steps = point(panel.view.gizmo().middle), bench.project.history.position
    path = [grip, grip + QPoint(20, 0), grip + QPoint(60, -30)]
    bench.drag(panel.view, path, release=False)
    assert len(panel.data["parts"]) == 1
    bench.keys("Escape")
    QTest.mouseRelease(panel.view, Qt.MouseButton.LeftButton, pos=path[-1])
    assert (panel.data["parts"], bench.project.history.position) == ([], steps)
    bench.drag(panel.view, path)
    assert seen(panel, "badge") - start == pytest.approx((60, -30), abs=5)
    assert ([part["name"] for part in panel.data["parts"]], bench.project.history.position) == (
        ["badge"],
        steps + 1,
    )
    bench.press_button("Reset to inherited")
    assert panel.data["parts"] == [] and panel.editing.record["name"] == "badge"


def test_gizmos_move_turn_and_scale_along_one_axis_and_ctrl_snaps(studio):
    bench, panel = studio("")
    add(bench, "Box")
    bench.press_button("From the front")
    view = panel.view
    tip = point(view.gizmo().grips[1][-1])
    bench.drag(view, [tip, tip + QPoint(30, -47)], modifiers=CTRL)
    x, y, z = panel.data["parts"][0]["at"]
    assert (x, z, y % 5) == (0, 0, 0) and y > 20
    bench.keys("R")
    gizmo = view.gizmo()
    bench.drag(
        view, [point(gizmo.grips[0][-1]), point(2 * gizmo.grips[0][-1] - gizmo.middle)], modifiers=CTRL
    )
    assert panel.data["parts"][0]["size"] == [80, 40, 40]
    bench.keys("E")
    ring = view.gizmo().grips[2]
    bench.drag(view, [point(ring[at]) for at in (9, 14, 21, 27)], modifiers=CTRL)
    assert panel.data["parts"][0]["turn"] == [0, 0, 90]
    bench.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert [panel.data["parts"][0][name] for name in ("at", "size")] == [[0, 20, 0], [40, 40, 40]]


def test_orbiting_panning_and_framing_leave_the_model_alone_and_it_sharpens_at_rest(studio):
    bench, panel = studio()
    view, data, before = panel.view, panel.data, seen(panel, "badge")
    bench.drag(view, [QPoint(20, 20), QPoint(120, 60)], Qt.MouseButton.MiddleButton)
    assert seen(panel, "badge") - before == pytest.approx((100, 40), abs=8)
    bench.drag(view, [QPoint(20, 20), QPoint(120, 20)])
    assert view.camera.yaw == -80
    pick_part(bench, panel, "helmet")
    bench.press_button("Frame the selection")
    assert view.camera.span < 35 and view.camera.target[1] > 25 and panel.data is data
    rough = view.refiner.picture()[0].width()
    bench.qtbot.waitUntil(lambda: view.refiner.is_fine, timeout=20_000)
    assert rough < view.refiner.picture()[0].width() == view.width()


def test_parts_are_added_duplicated_mirrored_bound_renamed_and_deleted(studio):
    bench, panel = studio("person")
    for title in ("Box", "Ball", "Cylinder", "Lathe", "Limb", "Plate", "Sheet"):
        add(bench, title)
    bench.keys("Ctrl+D")
    bench.press_button("Mirror part")
    bench.press_button("Animation")
    bench.pick("at rest")
    before = seen(panel, "sheet")
    pick_part(bench, panel, "sheet")
    bench.press_button("Bind to a bone…")
    bench.pick("head")
    assert seen(panel, "sheet") == pytest.approx(before, abs=1)
    with bench.answering(bench.naming("veil")):
        bench.press_button("Rename…", panel)
    assert [(p["name"], p["bone"], p["mirror"]) for p in panel.data["parts"][-2:]] == [
        ("veil", "head", False),
        ("sheet 2", "", True),
    ]
    pick_part(bench, panel, "nose")
    bench.press_button("Delete", panel)
    pick_part(bench, panel, "hair")
    bench.press_button("Delete", panel)
    parts = panel.editing.model.parts
    assert (panel.data["remove"], parts.count("nose"), parts.count("hair")) == (["nose"], 0, 2)
    bench.click_item(panel.sidebar.tree, panel.sidebar.tree.items["removed", "nose"])
    bench.press_button("Reset to inherited")
    assert "nose" in panel.editing.model.parts and not bench.project.problems()


def test_points_of_a_profile_are_dragged_added_and_removed_and_cloth_is_shaped(studio):
    bench, panel = studio("")
    add(bench, "Lathe")
    editor = panel.sidebar.outline

    def at(*xy):
        return point(editor.placed(np.array(xy, float)))

    bench.drag(editor, [at(12, 30), at(20, 20), at(18, 34)])
    bench.drag(editor, [at(19, 17), at(8, 15)])
    assert panel.data["parts"][0]["profile"] == [[0, 0], [20, 0], [8, 15], [18, 34], [0, 40]]
    for corner in ([20, 0], [8, 15], [18, 34], [0, 0]):
        bench.click(editor, at(*corner), RIGHT)
    assert panel.data["parts"][0]["profile"] == [[0, 0], [0, 40]]  # the fewest that it may have
    add(bench, "Sheet")
    bench.drag(editor, [at(20, -60), at(30, -50)])
    assert (panel.data["parts"][1]["size"], panel.data["parts"][1]["flare"]) == ([40, 50], 150)


def test_renaming_a_colour_or_a_bone_reaches_parts_keys_heirs_and_portraits(studio):
    bench, panel = studio("")
    add(bench, "Bone")
    add(bench, "Ball")
    page(bench, panel, 1)
    with bench.answering(bench.naming("paint")):
        bench.press_button("Add colour")
    bench.choose("Colour", "paint")
    heir = {"extends": "hero", "colors": {"paint": "#ff0000"}, "animations": [{"keys": [{"bone": "bone"}]}]}
    face = {"model": "heir", "expressions": [{"colors": {"paint": "#00ff00"}, "pose": [{"bone": "bone"}]}]}
    made = [new_document(KINDS["model"], "heir", heir), new_document(KINDS["portrait"], "face", face)]
    bench.project.edit("Add", [Replace(each.path, each) for each in made])
    bench.activate()
    with bench.answering(bench.naming("hide")):
        bench.press_button("Rename colour")
    page(bench, panel, 0)
    bench.click_item(panel.sidebar.tree, panel.sidebar.tree.items["bone", "bone"])
    with bench.answering(bench.naming("neck")):
        bench.press_button("Rename…", panel)
    assert [panel.data["parts"][0][name] for name in ("color", "bone")] == ["hide", "neck"]
    assert bench.project.data("model", "heir")["colors"] == {"hide": "#ff0000"}
    assert bench.project.data("portrait", "face")["expressions"][0]["colors"] == {"hide": "#00ff00"}
    assert not bench.project.problems()


def test_a_build_slider_is_one_step_and_side_colours_are_only_a_preview(studio):
    bench, panel = studio(template="defense")
    page(bench, panel, 2)
    slider, tall = panel.sidebar.sliders["height"], panel.editing.model.bounds[1, 1]
    start = QPoint(6 + (slider.width() - 12) // 5, slider.height() // 2)
    bench.drag(slider, [start, start + QPoint(15, 0), start + QPoint(40, 0)])
    assert panel.editing.model.bounds[1, 1] > tall * 1.2
    bench.keys("Ctrl+Z")
    assert panel.data["build"]["height"] == slider.value() == 100
    data, before = panel.data, panel.view.refiner.picture()[0]
    bench.press_button("Show in a side's colours")
    bench.pick("enemies")
    assert panel.view.refiner.picture()[0] != before and panel.data is data


def test_posing_a_bone_sets_a_key_that_can_be_moved_eased_played_and_deleted(studio):
    bench, panel = studio("person")
    editing, view, strip = panel.editing, panel.view, panel.transport.strip
    bench.press_button("From the front")
    bench.press_button("Animate")
    bench.click(strip, strip.place(50).toPoint())

    def joint(name):
        return posed_joints(editing.model, editing.matrices)[editing.model.bones.index(name)]

    middle = (joint("arm_r") + joint("forearm_r")) / 2 + (-1, 1, 0)
    bench.click(view, point(view.camera.project(middle[None], view.width(), view.height())[0]))
    assert editing.bone == "arm_r"
    low = joint("forearm_r")[1]
    bench.press_button("Turn")
    ring = view.gizmo().grips[2]
    bench.drag(view, [point(ring[at]) for at in (27, 20, 14, 9)], modifiers=CTRL)
    assert joint("forearm_r")[1] > low + 3
    bench.drag(strip, [strip.place(at, "arm_r").toPoint() for at in (50, 60, 75)])
    bench.choose(
        "Easing",
        KINDS["model"].schema["properties"]["animations"]["items"]["properties"]["keys"]["items"][
            "properties"
        ]["ease"]["x-labels"]["back"],
    )
    bench.activate()
    bench.fill("Time", "7")
    keys = panel.data["animations"][0]["keys"]
    assert [(key["at"], key["turn"], key["ease"]) for key in keys] == [
        (0, [0, 0, 0], "in_out"),
        (7, [0, 0, -90], "back"),
    ]
    bench.press_button("Delete key")
    assert len(panel.data["animations"][0]["keys"]) == 1
    bench.press_button("Play animation")
    bench.qtbot.waitUntil(lambda: editing.percent > 12)
    bench.open("game.yaml")
    assert not panel.transport.play.isChecked()


def test_the_panel_copes_with_its_base_changing_or_going_in_mid_drag(studio):
    bench, panel = studio()
    pick_part(bench, panel, "badge")
    grip = point(panel.view.gizmo().middle)
    bench.drag(panel.view, [grip, grip + QPoint(30, 0)], release=False)
    bench.project.edit("Elsewhere", [Put(panel.path, ("parts",), []), Replace("models/knight.yaml", None)])
    bench.move(panel.view, grip + QPoint(60, 0))
    QTest.mouseRelease(panel.view, Qt.MouseButton.LeftButton, pos=grip)
    assert (panel.data["parts"], panel.editing.part, panel.grab().isNull()) == ([], None, False)
    assert panel.minimumSizeHint().width() < 480
