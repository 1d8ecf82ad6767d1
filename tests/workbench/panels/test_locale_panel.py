import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from engine.content.kinds import KINDS
from engine.content.schema import filled
from engine.core.game import Game
from engine.core.replay import Start
from engine.rules.words import text_of
from engine.shell.words import Words
from tests.workbench.panels.art import refusals
from workbench.model import operations, symbols, tables, texts
from workbench.model.edits import Put
from workbench.model.project import Project
from workbench.panels.locale.cells import Row

SHOP, TITLE = "screens/shop.yaml", "shop.what_will_it_be"
KEY, ENGLISH, CATALAN = range(3)


@pytest.fixture
def bench(open_bench):
    bench = open_bench("dungeon")
    bench.project.edit("Gather", texts.keying_all(bench.project))
    bench.project.edit("Catalan", texts.adding_language(bench.project, "ca"))
    bench.settle()
    bench.open("locales/ca.yaml")
    return bench


def click_cell(bench, key, column, form=""):
    sheet = bench.panel.sheet
    sheet.scrollTo(index := sheet.cells.index(sheet.cells.rows.index(Row(key, form)), column))
    bench.click(sheet.viewport(), sheet.visualRect(index).center())


def write(bench, key, column, text, form=""):
    click_cell(bench, key, column, form)
    bench.keys("Return")
    bench.type(text)
    bench.keys("Return")


def messages(bench, code):
    return bench.project.data("locale", code)["messages"]


def title(bench):
    return bench.project.data("screen", "shop")["elements"][2]["text"]


def test_a_first_language_gathers_the_games_text_in_one_undo_step(open_bench):
    bench = open_bench("dungeon")
    bench.ask_for_new("language")
    bench.pick("English", "engl")
    bench.activate()
    bench.press_button("Gather the game's text")
    assert (title(bench), messages(bench, "en")[TITLE]) == (f"{{text:{TITLE}}}", "What will it be?")
    bench.press_button("Add a language")
    bench.pick("Catalan", "catal")
    bench.activate()
    assert [each.name for each in bench.panel.cells.locales] == ["en", "ca"]
    assert bench.panel.minimumSizeHint().width() < 480
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert (title(bench), messages(bench, "en")) == ("What will it be?", {})


def test_one_click_gives_a_field_a_key_and_another_opens_it(open_bench):
    bench = open_bench("dungeon")
    bench.workspace.open(SHOP, ("elements", 2, "text"))
    bench.settle()
    bench.press_button("Make it translatable")
    assert messages(bench, "en") == {TITLE: "What will it be?"}
    bench.press_button("Edit its translations")
    assert bench.panel.cells.rows[bench.panel.sheet.currentIndex().row()] == Row(TITLE)


def test_a_translation_is_typed_saved_and_shown_at_once_in_the_preview_and_the_running_game(bench):
    write(bench, TITLE, CATALAN, "Tu diras\\nara")
    bench.keys("Ctrl+S")
    assert Project(bench.project.root).data("locale", "ca")["messages"] == {TITLE: "Tu diras\nara"}
    screen = bench.open(SHOP)
    assert screen.sidebar.list.item(2).text() == "What will it be?"
    english = screen.canvas.preview.image
    bench.keys("F5")
    bench.press_button("Language shown", screen)
    bench.pick("Català")
    assert screen.canvas.preview.image != english
    assert text_of(title(bench), bench.game.scene.runner.call()) == "Tu diras\nara"


def test_renaming_a_key_renames_it_everywhere_and_refuses_a_taken_name(bench):
    write(bench, TITLE, CATALAN, "Digues")
    write(bench, TITLE, KEY, "ask")
    assert (title(bench), messages(bench, "ca")) == ("{text:ask}", {"ask": "Digues"})
    said = refusals(bench)
    write(bench, "ask", KEY, "message.ok")
    assert (said, title(bench)) == (["There is already a key “message.ok”."], "{text:ask}")
    bench.keys("Ctrl+Z")
    assert (title(bench), messages(bench, "ca")) == (f"{{text:{TITLE}}}", {TITLE: "Digues"})


def test_a_plural_gets_a_row_for_each_form(bench):
    click_cell(bench, "shop.coins", ENGLISH)
    bench.press_button("Plural", bench.panel)
    write(bench, "shop.coins", ENGLISH, "a coin", "one")
    assert bench.project.data("locale", "en")["plurals"]["shop.coins"]["one"] == "a coin"
    click_cell(bench, "shop.coins", ENGLISH, "many")
    assert "This language has no such form." in bench.texts(bench.panel)


def test_filters_find_unused_and_mismatched_keys(bench):
    with bench.answering(bench.naming("spare")):
        bench.press_button("New key")
    write(bench, "shop.coins", CATALAN, "monedes")
    for view, key in (("Placeholders differ", "shop.coins"), ("Unused", "spare")):
        bench.press_button("Show only some keys")
        bench.pick(view)
        bench.activate()
        assert bench.panel.cells.rows == [Row(key)]
    click_cell(bench, "spare", KEY)
    bench.keys("Delete")
    assert "spare" not in texts.keys(bench.project)


def test_a_block_is_pasted_from_a_spreadsheet_over_the_rows_that_are_found(bench):
    QTest.keyClicks(bench.panel.search, "item.ring")
    QGuiApplication.clipboard().setText("anell\nCol·lossal")
    click_cell(bench, "item.ring", CATALAN)
    bench.keys("Ctrl+V")
    assert messages(bench, "ca") == {"item.ring": "anell", "item.ring.about": "Col·lossal"}


def test_an_items_translations_follow_its_name_and_its_fields(bench):
    project, table = bench.project, "tables/items.yaml"
    write(bench, "item.sword", CATALAN, "espasa")
    project.edit("Rename", tables.writing(project, table, {(0, 0): "blade"}))
    symbols.rename_symbol(project, table, ("fields", 3, "name"), "story")
    assert messages(bench, "ca") == {"item.blade": "espasa"}
    assert messages(bench, "en")["item.blade.story"] == "Old, but sharp enough for slime."


def test_the_options_menu_is_listed_and_translated(bench):
    bench.press_button("Add the options menu's text")
    write(bench, "shell.info_line", CATALAN, "{rate} q/s {time}")
    assert messages(bench, "en")["shell.action.attack"] == "Attack"
    words = Words(Game(bench.project.pack(), Start(language="ca")).context)
    assert words("info_line", rate=60, time="0:01") == "60 q/s 0:01"


def test_the_sheet_outlasts_another_language_being_deleted_in_mid_edit(bench):
    bench.workspace.set_language("en")
    click_cell(bench, TITLE, CATALAN)
    bench.keys("Return")
    bench.type("Abandoned")
    bench.keys("Escape")
    assert messages(bench, "ca") == {}
    bench.keys("Return")
    bench.type("Digues")
    operations.delete(bench.project, "locales/en.yaml")
    bench.settle()
    assert [each.name for each in bench.panel.cells.locales] == ["ca"]
    assert (bench.workspace.language, messages(bench, "ca")) == ("", {TITLE: "Digues"})


def test_a_rules_sentence_says_the_words_of_a_key(bench):
    say = {"type": "set", "variable": "news", "value": {"type": "text", "text": f"{{text:{TITLE}}}"}}
    rule = filled(
        KINDS["game"].schema["properties"]["rules"]["items"], {"when": {"type": "start"}, "do": [say]}
    )
    bench.project.edit("Rule", [Put("game.yaml", ("rules",), [rule])])
    assert "What will it be?" in bench.texts(bench.open("game.yaml"))


def test_the_globe_follows_the_language_chosen_in_the_games_own_menu(bench):
    bench.keys("F5")
    bench.bench.player.shell.options.set_language("ca")
    bench.qtbot.waitUntil(lambda: bench.button("Language shown").text() == "ca")
    bench.press_button("Language shown")
    bench.pick("English")
    assert bench.game.context.language == "en"
