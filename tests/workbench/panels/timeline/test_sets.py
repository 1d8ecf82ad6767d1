"""Staging models in the timeline panel."""

import pytest
from PIL import Image
from PySide6.QtCore import Qt

from tests.workbench.panels.timeline.conftest import Cinema
from workbench.model.battle_starter import new_battle

RIGHT = Qt.MouseButton.RightButton


@pytest.fixture
def cinema(open_bench):
    bench = open_bench("blank")
    bench.project.edit("New battle", new_battle(bench.project, "first"))
    bench.create("land", "green")
    bench.create("model", "hero")
    cinema = Cinema(bench)
    for button, kind in (("Other…", "3D set"), ("Track", "Model")):
        bench.press_button(button)
        bench.pick(kind)
    return cinema


def middle(cinema):
    x, y, width, height = cinema.stage.shown()[0].boxes[1]
    return x + width // 2, y + height // 2


def test_a_model_is_dragged_over_the_ground_and_turned_and_each_undoes(cinema):
    (start,) = cinema.keys(1, "x", "y")
    cinema.click(cinema.ruler(1000))
    x, y = middle(cinema)
    cinema.drag_on_stage((x, y), (x + 30, y + 20))
    assert middle(cinema) == pytest.approx((x + 30, y + 20), abs=3)
    assert cinema.keys(1, "x", "y")[0] == start and cinema.keys(1) == [0, 1000]
    cinema.drag_on_stage(middle(cinema), (x + 110, y + 22), button=RIGHT)
    assert cinema.keys(1, "facing", lane="facing") == [(1000, pytest.approx(90, abs=10))]
    cinema.bench.keys("Ctrl+Z", "Ctrl+Z")
    assert (cinema.keys(1, "x", "y"), cinema.tracks[1]["facing"]) == ([start], [])


def test_the_camera_tool_orbits_slides_and_comes_nearer_and_the_picture_follows(cinema, qtbot):
    qtbot.waitUntil(
        lambda: not cinema.stage.easel.busy and not cinema.stage.easel.image.isNull(), timeout=30_000
    )
    before = cinema.stage.easel.image
    cinema.click(cinema.ruler(1000))
    cinema.bench.press_button("Move the camera")
    cinema.drag_on_stage((200, 100), (120, 110))
    cinema.drag_on_stage((160, 100), (160, 50), modifiers=Qt.KeyboardModifier.ControlModifier)
    x, y = middle(cinema)
    cinema.drag_on_stage((x, y), (x + 40, y), button=RIGHT)
    first, second = cinema.tracks[2]["keys"]
    assert (first["yaw"], second["at"], second["yaw"]) == (0, 1000, pytest.approx(45, abs=2))
    assert second["distance"] < first["distance"] * 0.8 and middle(cinema)[0] == pytest.approx(x + 40, abs=4)
    qtbot.waitUntil(
        lambda: not cinema.stage.easel.busy and cinema.stage.easel.image != before, timeout=30_000
    )
    cinema.bench.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert cinema.keys(2) == [0]


def test_a_set_is_exported_as_a_gif_in_3d(cinema, tmp_path):
    views = [{"x": 400, "y": 230}, {"at": 80, "x": 400, "y": 230, "yaw": 90}]
    cinema.given(*cinema.tracks, {"type": "camera3d", "keys": views}, length=80)

    def answer(dialog):
        dialog.place.setText(str(tmp_path / "set.gif"))
        cinema.bench.press_button("Export")

    with cinema.bench.answering(answer):
        cinema.bench.press_button("Export…", cinema.panel)
    with Image.open(tmp_path / "set.gif") as film:
        assert film.n_frames == 2  # flat, they would be alike, and so one
