"""Translating dialogue in the Language panel, and the character panel."""

import pytest
from PySide6.QtGui import QGuiApplication

from engine.content.build import check_folder
from engine.dialogue.machine import Line
from engine.dialogue.translations import words_of
from workbench.model.edits import Put, moved

TALK = "dialogues/talk.yarn"
FILES = {
    TALK: "title: Start\n---\nAnn: Good morning. #line:z\n-> I have {1 + 1} coins. #line:00123\nBo: Bye.\n===\n",
    "locales/en.yaml": "format: 1\n",
    "locales/fr.yaml": "format: 1\n",
}


@pytest.fixture
def bench(new_folder, open_bench):
    folder = new_folder()
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    bench = open_bench(folder)
    bench.open("locales/fr.yaml")
    return bench


def click(bench, row, column=2):
    sheet = bench.panel.lines.sheet
    bench.click(sheet.viewport(), sheet.visualRect(sheet.cells.index(row, column)).center())


def write(bench, row, text):
    click(bench, row)
    bench.keys("Return")
    bench.type(text)
    bench.keys("Return")


def shown(bench, column=2):
    cells = bench.panel.lines.cells
    return [cells.index(row, column).data() for row in range(cells.rowCount())]


def warnings(bench):
    return " ".join(each.message for each in bench.project.problems())


def test_lines_are_translated_in_story_order_and_stay_attached_when_they_move(bench):
    assert (shown(bench, 0), shown(bench)) == (["Ann", "", "Bo"], ["missing", "missing", "no id yet"])
    bench.press_button("Add line ids")
    for row, text in enumerate(["Bonjour.", "J'ai {0} pièces.", "no"]):
        write(bench, row, text)
    bench.workspace.edit("Move", moved(bench.project.documents[TALK], ("lines", 2), 4))
    assert shown(bench) == ["J'ai {0} pièces.", "no", "Bonjour."]
    assert words_of(bench.project.pack(), "fr", Line("line:z", ())).text == "Ann: Bonjour."
    bench.keys("Ctrl+S")
    assert check_folder(bench.project.root) == []


def test_a_changed_line_is_stale_until_it_is_confirmed_or_edited(bench):
    write(bench, 0, "Bonjour.")
    bench.workspace.edit("Recast", [Put(TALK, ("lines", 2), "Bo: Good morning. #happy #line:z")])
    assert "stale" not in warnings(bench)
    bench.workspace.edit("Reword", [Put(TALK, ("lines", 2), "Ann: Good day. #line:z")])
    assert "“Good day.” is stale" in warnings(bench)
    bench.click(bench.panel.lines.foot.filter)
    bench.pick("Stale")
    assert shown(bench) == ["stale · Bonjour."]
    click(bench, 0)
    bench.press_button("Still right")
    assert (shown(bench), "stale" in warnings(bench)) == (["Bonjour."], False)
    bench.keys("Ctrl+Z")
    assert shown(bench) == ["stale · Bonjour."]
    write(bench, 0, "Salut.")
    assert (shown(bench), "stale" in warnings(bench)) == (["Salut."], False)


def test_a_pasted_column_is_one_step_and_its_faults_are_reported(bench):
    QGuiApplication.clipboard().setText("[b]Bonjour.\nJ'ai des pièces.")
    click(bench, 0)
    bench.keys("Ctrl+V")
    assert "[b] is never closed" in warnings(bench)
    assert "It lacks {0}" in warnings(bench)
    bench.keys("Ctrl+Z")
    assert shown(bench)[:2] == ["missing"] * 2


def test_the_text_of_a_deleted_line_is_kept_until_the_designer_clears_it(bench):
    write(bench, 0, "Bonjour.")
    bench.workspace.edit("Delete", [Put(TALK, ("lines", 2), "")])
    assert "such as #line:z" in warnings(bench)
    bench.press_button("Delete the text of lines that are gone")
    assert bench.project.data("locale", "fr")["lines"] == {}


def test_the_character_panel_shows_a_change_in_the_games_own_box(bench):
    panel = bench.create("character", "ann")
    before = panel.preview.pixmap().toImage()
    bench.fill("Shown as", "Lady Ann", panel)
    assert panel.preview.pixmap().toImage() != before
    bench.keys("Ctrl+Z")
    assert panel.preview.pixmap().toImage() == before


def test_a_talks_picker_offers_its_dialogues_nodes_and_makes_another(bench):
    bench.create("rule group", "chat")
    bench.workspace.edit("Talk", [Put("groups/chat.yaml", ("do",), [{"type": "talk", "dialogue": "talk"}])])
    bench.workspace.open("groups/chat.yaml", ("do", 0, "node"))
    bench.settle()
    bench.choose("From node", "Start")
    assert bench.project.data("group", "chat")["do"][0]["node"] == "Start"
    bench.click(bench.field("From node"))
    bench.type("Inn")
    bench.keys("Return")
    assert bench.project.data("group", "chat")["do"][0]["node"] == "Inn"
    assert bench.project.builder.errors() == []
