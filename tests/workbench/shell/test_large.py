"""What is built a little at a time still ends up whole."""

import re

import numpy as np
from PySide6.QtWidgets import QLabel

from engine.content.document import new_document
from engine.content.folder import read_folder
from engine.content.kinds import KINDS
from workbench.model.edits import Put, Replace
from workbench.model.project import Project
from workbench.model.tables import columns_of, writing
from workbench.model.templates import templates
from workbench.widgets import theme
from workbench.widgets.forms.cards import CardList

VARIABLES = [{"name": f"flag{number}"} for number in range(40)]


def add(bench, kind, documents):
    made = [new_document(KINDS[kind], name, fields) for name, fields in documents.items()]
    bench.project.edit("Add", [Replace(each.path, each) for each in made])
    bench.settle()


def test_a_long_list_shows_every_card_and_its_last_can_be_gone_to(open_bench):
    bench = open_bench()
    bench.project.edit("Add", [Put("game.yaml", ("variables",), VARIABLES)])
    bench.workspace.open("game.yaml", ("variables", 39, "name"))
    bench.settle()
    (cards,) = (each.cards for each in bench.panel.findChildren(CardList) if each.noun == "variable")
    assert [card.shown["name"] for card in cards if card.isVisible()] == [each["name"] for each in VARIABLES]
    assert bench.window.focusWidget().text() == "flag39"


def test_a_sprite_far_down_the_project_has_its_thumbnail_once_it_is_scrolled_to(open_bench):
    bench = open_bench()
    add(bench, "sprite", {f"s{number}": {"pixels": np.ones((16, 16), np.uint8)} for number in range(80)})
    item = bench.bench.tree.items["sprites/s79.yaml"]
    bench.bench.tree.scrollToItem(item)
    bench.settle()
    plain = theme.icon(theme.KIND_ICONS["sprite"], theme.DIM)
    assert item.icon(0).cacheKey() == bench.workspace.icon("sprite", "s79").cacheKey() != plain.cacheKey()


def test_clearing_hundreds_of_rows_is_one_step_that_undo_takes_back(open_bench):
    bench, path = open_bench(), "tables/goods.yaml"
    items = [{"name": f"item {number}", "values": {"price": number + 1}} for number in range(150)]
    add(bench, "table", {"goods": {"fields": [{"name": "price", "holds": "number"}], "items": items}})
    before = bench.project.documents[path].data
    price = [each.title for each in columns_of(before)].index("price")
    bench.project.edit("Clear", writing(bench.project, path, {(row, price): "" for row in range(1, 150)}))
    assert [each["values"] for each in bench.project.documents[path].data["items"]] == [{"price": 1}] + [
        {}
    ] * 149
    bench.keys("Ctrl+Z")
    assert bench.project.documents[path].data == before


def test_a_starter_gets_its_picture_on_the_welcome_page(open_bench, monkeypatch, tmp_path):
    monkeypatch.setenv("PLAYBENCH_CACHE", str(tmp_path))
    monkeypatch.setattr("workbench.panels.welcome.page.templates", lambda: {"arcade": templates()["arcade"]})
    bench = open_bench(None)
    bench.qtbot.waitUntil(lambda: not bench.window.centralWidget().bare, timeout=120_000)
    image = bench.button("Arcade").findChild(QLabel).pixmap().toImage()
    assert len({image.pixel(x, image.height() * 3 // 4) for x in range(image.width())}) > 3


def test_a_file_that_changes_after_it_was_read_ahead_opens_as_it_is_now(new_folder):
    folder = new_folder("arcade")
    read = read_folder(folder)[0]
    game = folder / "game.yaml"
    game.write_text(re.sub("(?m)^name: .*", "name: Later", game.read_text()))
    project = Project(folder, read)
    assert project.name == "Later"
    assert [path for path, each in project.documents.items() if each is not read[path]] == ["game.yaml"]
