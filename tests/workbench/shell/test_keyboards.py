"""The workbench without a mouse, and on other keyboards than the US one, typed on through the X server."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.content.kinds import KINDS
from engine.core.tiles import EMPTY, cell_name
from engine.hosts import scancodes
from tests.engine.hosts.conftest import use_layout, xdotool  # noqa: F401
from workbench.model import operations

CODES = {name: code for code, name in scancodes.XKB.items()}


def press(d, *names, until):
    """Keys by their place, held together."""
    xdotool("key", "+".join(str(CODES[name]) for name in names))
    d.qtbot.waitUntil(lambda: bool(until()))


def new_sprite(d):
    return d.open(operations.create(d.project, KINDS["sprite"], "new"))


def drawn(panel):
    return [(x, y) for y, x in np.argwhere(panel.data["pixels"]).tolist()]


def tab_to(d, wanted):
    for _ in range(100):
        if QApplication.focusWidget() is wanted:
            return
        d.keys("Tab")
    raise AssertionError(f"Tab never came to {wanted}")


@pytest.mark.parametrize(("layout", "z", "typed"), [("ru", "KeyZ", "у1"), ("fr", "KeyW", "e&")])
def test_shortcuts_work_on_other_layouts_and_typing_stays_typing(use_layout, open_bench, layout, z, typed):  # noqa: F811
    use_layout(layout)
    d = open_bench()
    panel = new_sprite(d)
    canvas = panel.canvas
    d.click(canvas, canvas.to_widget(3.5, 3.5))
    press(d, "ControlLeft", "KeyS", until=lambda: not d.project.dirty)
    press(d, "ControlLeft", z, until=lambda: not drawn(panel))
    press(d, "ControlLeft", "ShiftLeft", z, until=lambda: drawn(panel))
    press(d, "KeyE", until=lambda: canvas.tool.title == "Eraser")
    press(d, "BracketRight", until=lambda: panel.pencil_size.value() == 2)
    press(d, "BracketLeft", until=lambda: panel.pencil_size.value() == 1)
    fitted = canvas.zoom
    press(d, "ControlLeft", "Equal", until=lambda: canvas.zoom > fitted)
    press(d, "ControlLeft", "Digit0", until=lambda: canvas.zoom == fitted)
    press(d, "KeyB", until=lambda: canvas.tool.title == "Pencil")
    press(d, "ControlLeft", "KeyP", until=QApplication.activePopupWidget)
    search = QApplication.activePopupWidget().search
    press(d, "KeyE", until=search.text)
    press(d, "Digit1", until=lambda: search.text() == typed)
    press(d, "ControlLeft", "KeyA" if layout == "ru" else "KeyQ", until=search.hasSelectedText)
    assert canvas.tool.title == "Pencil"


def test_arrows_and_enter_draw_a_stroke_that_undoes_in_one_step(open_bench):
    d = open_bench()
    panel = new_sprite(d)
    d.move(panel.canvas, panel.canvas.to_widget(2.5, 2.5), Qt.MouseButton.NoButton)
    d.keys("Down")
    QTest.keyPress(panel.canvas, Qt.Key.Key_Return)
    d.keys("Right", "Shift+Right")
    QTest.keyRelease(panel.canvas, Qt.Key.Key_Return)
    d.keys("Down")
    assert drawn(panel) == [(x, 3) for x in range(2, 12)]
    d.keys("Ctrl+Z")
    assert drawn(panel) == []


def test_a_tile_is_chosen_and_painted_and_a_layer_hidden_by_keys_alone(open_bench):
    d = open_bench()
    panel = d.open("maps/level 1.yaml")
    sheet, editing = panel.sidebar.tiles.sheet, panel.editing
    tab_to(d, sheet)
    d.move(sheet, sheet.to_widget(8, 8), Qt.MouseButton.NoButton)
    d.keys("Right", "Return")
    tab_to(d, panel.canvas)
    d.move(panel.canvas, panel.canvas.center_of(1, 1), Qt.MouseButton.NoButton)
    before = editing.layers[editing.number]["tiles"].copy()
    d.keys("Right", "Down", "Down", "Return")
    after = editing.layers[editing.number]["tiles"]
    assert before[3, 2] == EMPTY and np.argwhere(after != before).tolist() == [[3, 2]]
    assert cell_name(int(after[3, 2])) == "B1"
    tab_to(d, panel.sidebar.layers)
    number = editing.number
    d.keys("Up", "Space")
    assert editing.number == number + 1 and not editing.layers[number + 1]["visible"]


def test_enter_presses_a_tool_bars_button_and_tab_then_goes_on_in_reading_order(open_bench):
    d = open_bench()
    panel = new_sprite(d)
    tab_to(d, d.button("Eraser"))
    d.keys("Return")
    assert panel.canvas.tool.title == "Eraser"
    d.keys("Tab")
    assert QApplication.focusWidget() is d.button("Line")


def test_tab_goes_from_cell_to_cell_once_in_a_sheet_and_out_of_it_after_escape(open_bench):
    d = open_bench("dungeon")
    sheet = d.open(next(path for path in d.project.documents if path.startswith("tables/"))).sheet
    d.click(sheet.viewport(), QPoint(10, 10))
    d.keys("Tab")
    assert sheet.hasFocus() and sheet.currentIndex().column() == 1
    d.keys("Esc", "Tab")
    assert not sheet.hasFocus()
