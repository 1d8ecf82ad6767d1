import numpy as np
import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QGuiApplication

from engine.content.kinds import KINDS
from engine.graphics.sheets import to_rgba
from tests.workbench.panels.art import click_row, fill_in, named, refusals
from workbench.model import operations
from workbench.model.edits import Paint, Put


@pytest.fixture
def main(open_bench):
    bench = open_bench()
    return bench, bench.open("palettes/main.yaml")


def drag(bench, panel, *indexes):
    bench.drag(panel.grid, [panel.grid.rect_of(index).center().toPoint() for index in indexes])


def sprite_in(bench, color):
    path = operations.create(bench.project, KINDS["sprite"], "dot")
    bench.project.edit("Draw", [Paint(path, ("pixels",), 0, 0, np.full((1, 3), color, np.uint8))])
    return path


def test_a_colour_is_set_by_hex_by_channel_or_by_one_drag(main):
    bench, panel = main
    drag(bench, panel, 20)
    fill_in(named(panel, "Hex"), "#FF8800")
    fill_in(named(panel, "Blue"), 17)
    assert panel.data["colors"][20] == "ff8811"
    field = panel.picker.field
    bench.drag(field, [field.rect().center(), field.rect().bottomRight(), QPoint(-5, -5)])
    assert panel.data["colors"][20] == "ffffff"
    bench.keys("Ctrl+Z")
    assert (panel.data["colors"][20], panel.picker.hex.text()) == ("ff8811", "#ff8811")


def test_a_ramp_runs_evenly_between_the_ends_of_the_selection(main):
    bench, panel = main
    bench.project.edit(
        "Ends", [Put(panel.path, ("colors", 32), "000000"), Put(panel.path, ("colors", 36), "4080c0")]
    )
    drag(bench, panel, 32, 36)
    bench.press_button("Make a ramp")
    assert panel.data["colors"][32:37] == ["000000", "102030", "204060", "306090", "4080c0"]


def test_dragged_colours_take_art_and_fields_along_in_one_step_and_colour_0_stays(main):
    bench, panel = main
    project, path = bench.project, sprite_in(bench, 6)
    project.edit("Sky", [Put("maps/level 1.yaml", ("background",), 7)])
    colors, look = panel.data["colors"], to_rgba(project.documents[path].data["pixels"], project.palette)
    drag(bench, panel, 6, 7)
    drag(bench, panel, 6, 20, 0)
    assert panel.data["colors"][:4] == [colors[0], colors[6], colors[7], colors[1]]
    assert np.array_equal(to_rgba(project.documents[path].data["pixels"], project.palette), look)
    assert project.data("map", "level 1")["background"] == 2
    bench.keys("Ctrl+Z")
    assert (panel.data["colors"], project.documents[path].data["pixels"][0, 0]) == (colors, 6)


def test_a_cycling_range_previews_moves_whole_and_is_never_broken_up(main, qtbot):
    bench, panel = main
    said, first = refusals(panel), panel.grid.colors()[6].tolist()
    drag(bench, panel, 6, 9)
    bench.press_button("Cycle the selection")
    assert panel.selected() == [("cycles", 0)]
    qtbot.waitUntil(lambda: panel.grid.colors()[7].tolist() == first)
    drag(bench, panel, 6, 32)
    drag(bench, panel, 33)
    drag(bench, panel, 33, 60)
    assert [(cycle["first"], cycle["last"]) for cycle in panel.data["cycles"]] == [(32, 35)]
    assert "break up the cycling range 32 to 35" in said[0]
    bench.open("tilesets/tiles.yaml")
    assert not any(timer.isActive() for timer in panel.cycles.findChildren(QTimer))


def test_colours_stay_put_while_a_document_that_may_use_them_is_broken(main):
    bench, panel = main
    (bench.project.root / "maps/torn.yaml").write_text("format: [")
    bench.project.follow_disk()
    said = refusals(panel)
    drag(bench, panel, 6)
    drag(bench, panel, 6, 9)
    assert "maps/torn.yaml cannot be read" in said[0] and not bench.project.dirty


def test_the_uses_of_a_colour_are_listed_and_a_click_goes_there(main):
    bench, panel = main
    path = sprite_in(bench, 201)
    bench.project.edit("Sky", [Put("maps/level 1.yaml", ("background",), 201)])
    drag(bench, panel, 201)
    assert [panel.uses.item(n).text() for n in range(panel.uses.count())] == [
        "dot: 3 px",
        "level 1: background",
    ]
    click_row(bench, panel.uses, 0)
    assert bench.panel.path == path


def test_colours_are_copied_and_pasted_as_text(main):
    bench, panel = main
    drag(bench, panel, 6, 7)
    bench.keys("Ctrl+C")
    assert QGuiApplication.clipboard().text().split() == [f"#{each}" for each in panel.data["colors"][6:8]]
    drag(bench, panel, 254)
    bench.keys("Ctrl+V")
    assert panel.data["colors"][254:] == panel.data["colors"][6:8]


def test_another_palette_can_be_made_the_games(main):
    bench, _ = main
    bench.open(operations.create(bench.project, KINDS["palette"], "night"))
    bench.press_button("Use it for the game")
    assert bench.project.game["palette"] == "night"
