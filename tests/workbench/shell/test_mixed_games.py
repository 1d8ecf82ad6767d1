"""What a designer meets in making one game of a story, dialogue and battles, from the blank template."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from engine.content.document import new_document
from engine.content.kinds import KINDS
from tests.projects.dungeon.forms import fill
from tests.workbench.panels.art import tick
from workbench.model.edits import Replace
from workbench.model.templates import create_project, templates
from workbench.widgets.importing import import_files

PATIENCE = 60_000
SCRIPT = "title: Start\n---\n<<set $bees to true>>\n<<declare $bees = false>>\nAnn: Hello.\n===\n"


@pytest.fixture
def bench(open_bench):
    return open_bench("blank")


def given(bench, kind, name, **fields):
    document = new_document(KINDS[kind], name, fields)
    bench.project.edit("Set up", [Replace(document.path, document)])
    bench.settle()


def click_layer(bench, name):
    layers = bench.panel.sidebar.layers
    bench.click_item(layers, layers.findItems(name, Qt.MatchFlag.MatchExactly)[0])


def wait_for_field(bench, title):
    bench.qtbot.waitUntil(lambda: bool(bench.field(title)), timeout=PATIENCE)


def test_a_variable_of_dialogue_is_in_the_dock_and_can_be_gone_to_and_started_with(bench):
    bench.create("story", "tale")
    bench.open("dialogues/friend.yarn")
    bench.keys("Ctrl+2")
    bench.panel.editor.setFocus()
    QApplication.clipboard().setText(SCRIPT)
    bench.keys("Ctrl+A", "Ctrl+V")
    watch = bench.bench.watch
    bench.qtbot.waitUntil(lambda: watch.topLevelItem(0).text(0) == "bees", timeout=PATIENCE)
    bench.open("maps/green.yaml")
    bench.click_item(watch, watch.topLevelItem(0), column=2)
    bench.type("yes")
    bench.keys("Return", "F6")
    assert bench.game.variables["bees"] is True
    bench.keys("F8", "Ctrl+P")
    bench.pick("bees", typed="bees")
    assert (bench.panel.path, bench.panel.script.row) == ("dialogues/friend.yarn", 3)


def test_a_problem_has_its_line_in_the_saved_file_and_none_while_that_is_out_of_date(bench):
    given(bench, "story", "tale", sprite="", speed=100, map="nowhere")
    bench.workspace.check()
    rows = bench.bench.problems

    def place():
        return rows.findItems("nowhere", Qt.MatchFlag.MatchContains)[0].text(1)

    assert place() == "stories/tale.yaml"
    bench.keys("Ctrl+S")
    lines = (bench.project.root / "stories/tale.yaml").read_text().splitlines()
    assert place() == f"stories/tale.yaml:{lines.index('map: nowhere') + 1}"


def test_a_battle_made_after_a_story_is_not_painted_with_its_isometric_tiles(bench):
    bench.create("story", "tale")
    bench.create("battle", "siege")
    level = bench.project.data("map", "siege")
    assert (level["layers"][0]["tileset"], level["tile_width"], level["tile_height"]) == ("tiles", 16, 16)


def test_a_floor_of_larger_tiles_gets_larger_diamonds_in_the_same_undo_step(bench):
    bench.create("story", "tale")
    sheet = np.zeros((192, 320), np.uint8)
    given(
        bench,
        "tileset",
        "big",
        grid="isometric",
        tile_width=64,
        tile_height=96,
        colors="indexed",
        pixels=sheet,
    )
    panel = bench.open("maps/green.yaml")
    for layer, cell in (("Walls", (32, 16)), ("Ground", (64, 32))):
        click_layer(bench, layer)
        wait_for_field(bench, "Tile set")
        bench.choose("Tile set", "big")
        bench.activate()
        assert (panel.data["tile_width"], panel.data["tile_height"]) == cell
    bench.keys("Ctrl+Z")
    assert (panel.data["tile_width"], panel.data["layers"][0]["tileset"]) == (32, "blocks")


def test_a_new_picture_layer_is_in_the_inspector(bench):
    bench.create("battle", "siege")
    bench.open("maps/siege.yaml")
    bench.press_button("Add a layer")
    bench.pick("Picture layer")
    wait_for_field(bench, "Sprite")


@pytest.mark.parametrize(("variable", "op"), [("bees", "=="), ("jars", ">=")])
def test_a_new_condition_on_a_flag_asks_whether_it_is_equal(bench, variable, op):
    given(bench, "dialogue", "talk", lines=SCRIPT.replace("Ann: Hello.", "<<declare $jars = 1>>").split("\n"))
    given(bench, "screen", "sign", elements=[{"type": "text"}])
    bench.open("screens/sign.yaml").reveal(("elements", 0))
    wait_for_field(bench, "Shown if")
    fill(bench, [{"type": "compare", "variable": variable}], "elements", 0, "if")
    assert bench.panel.data["elements"][0]["if"][0]["op"] == op


def test_a_ready_made_title_grows_with_the_screen(bench):
    sizes = []
    for name, width, height in (("small", 320, 200), ("large", 800, 450)):
        bench.open("game.yaml")
        wait_for_field(bench, "Screen width")
        fill(bench, {"width": width, "height": height})
        bench.create("screen", name)
        bench.press_button("Title")
        heading, play, *_ = bench.panel.data["elements"]
        sizes.append((heading["scale"], play["width"], play["height"]))
    assert sizes == [(3, 88, 16), (6, 176, 32)]


def test_an_imported_figure_can_stand_on_its_feet_and_not_on_its_shadow(bench, tmp_path):
    pixels = np.zeros((40, 20, 4), np.uint8)
    pixels[30:38], pixels[4:34, 6:14] = (0, 0, 0, 70), (200, 90, 30, 255)
    Image.fromarray(pixels).save(file := tmp_path / "gnome.png")

    def standing(dialog):
        tick(bench, "Put the pivot at its feet")
        bench.press_button("Import")

    with bench.answering(standing):
        import_files(bench.window, bench.workspace, [file])
    assert bench.project.data("sprite", "gnome")["pivot"] == {"x": 10, "y": 33}


def test_a_game_does_not_keep_its_template_s_blurb_and_its_tagline_can_be_one(bench):
    made = replace(templates()["blank"], folder=bench.project.root)
    assert templates()["blank"].about and not made.about
    bench.open("game.yaml")
    wait_for_field(bench, "Tagline")
    fill(bench, "Slugs at dusk.", "page", "tagline")
    bench.keys("Ctrl+S")
    assert made.about == "Slugs at dusk."
    create_project(copy := bench.project.root.with_name("copy"), made)
    assert replace(made, folder=copy).about == made.about


def test_a_story_s_card_in_a_flow_shows_its_map_and_not_the_dark_before_it(bench):
    bench.create("story", "tale")
    given(bench, "flow", "main", nodes=[{"name": "hub", "scene": "story:tale"}])
    graph = bench.open("flows/main.yaml").graph
    bench.qtbot.waitUntil(lambda: bool(graph.nodes[0].picture), timeout=PATIENCE)
    picture = graph.nodes[0].picture
    assert picture.pixelColor(picture.rect().center()).value() > 60
