import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.content.kinds import KINDS
from tests.workbench.panels.art import LEFT, PLAIN, SHIFT, refusals, tick
from workbench.model import operations, tables
from workbench.model.edits import Put, Replace
from workbench.model.project import Project

PATH, HERO = "tables/goods.yaml", "actors/hero.yaml"
NAME, PRICE, RARE, NOTE, ICON, SLOT, START, USED = range(8)
FIELDS = [{"name": "price"}, {"name": "rare", "holds": "flag"}, {"name": "note", "holds": "text"}]
ITEMS = [
    {"name": "sword", "values": {"price": 30, "note": "sharp"}},
    {"name": "shield", "values": {"price": 12}},
    {"name": "potion", "values": {"price": 5, "rare": True}},
]


@pytest.fixture
def empty(open_bench):
    bench = open_bench("arcade")
    return bench, bench.open(operations.create(bench.project, KINDS["table"], "goods"))


@pytest.fixture
def goods(empty):
    bench, panel = empty
    rule = {"when": {"type": "start"}, "do": [{"type": "give", "item": "item:sword"}]}
    bench.project.edit(
        "Fill", [Put(PATH, ("fields",), FIELDS), Put(PATH, ("items",), ITEMS), Put(HERO, ("rules",), [rule])]
    )
    bench.settle()
    return bench, panel


def area(panel, row, column):
    panel.sheet.scrollTo(index := panel.cells.index(row, column))
    return panel.sheet.visualRect(index)


def click(bench, panel, row, column, modifiers=PLAIN):
    bench.click(panel.sheet.viewport(), area(panel, row, column).center(), modifiers=modifiers)


def on_header(header, section):
    middle = header.sectionViewportPosition(section) + header.sectionSize(section) // 2
    return QPoint(middle, 9) if header.orientation().name == "Horizontal" else QPoint(9, middle)


def header_menu(bench, panel, column, title):
    header = panel.sheet.horizontalHeader()
    point = on_header(header, column)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, header.mapToGlobal(point))
    QApplication.sendEvent(header.viewport(), event)
    bench.pick(title)
    bench.activate()


def enter(bench, text):
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget(), letter)
    bench.keys("Return")


def shown(panel, column):
    return [panel.cells.index(row, column).data() for row in range(panel.cells.rowCount())]


def given_item(bench):
    return bench.project.documents[HERO].data["rules"][0]["do"][0]["item"]


def test_an_empty_table_is_filled_by_its_buttons_and_the_keyboard_and_is_saved(empty):
    bench, _ = empty
    bench.press_button("Add the first item")
    enter(bench, "key")
    with bench.answering(lambda dialog: (bench.type("about"), tick(bench, "Text"), bench.keys("Return"))):
        bench.press_button("New field…")
    enter(bench, "007 <b>")
    bench.keys("Alt+B")
    enter(bench, "bomb")
    bench.keys("Ctrl+S")
    items = Project(bench.project.root).data("table", "goods")["items"]
    assert [(item["name"], item["values"]) for item in items] == [("key", {"about": "007 <b>"}), ("bomb", {})]


def test_typing_goes_down_the_column_and_what_does_not_suit_is_refused(goods):
    bench, panel = goods
    said = refusals(panel)
    click(bench, panel, 0, PRICE)
    for text in ("1.5", "lots", "7"):
        enter(bench, text)
    assert shown(panel, PRICE) == ["1.5", "12", "7"]
    assert said == ["Row 2, price: “lots” is not a number."]
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert shown(panel, PRICE) == ["30", "12", "5"] and panel.sheet.current == (0, PRICE)


def test_one_entry_fills_every_selected_cell_that_holds_the_same_in_one_step(goods):
    bench, panel = goods
    click(bench, panel, 0, NAME)
    click(bench, panel, 1, PRICE, SHIFT)
    enter(bench, "9")
    assert (shown(panel, PRICE), shown(panel, NAME)[:2]) == (["9", "9", "5"], ["sword", "shield"])
    bench.keys("Del")
    assert shown(panel, PRICE) == ["0", "0", "5"]
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert shown(panel, PRICE) == ["30", "12", "5"]


def test_f2_edits_a_cell_and_escape_or_saving_ends_it(goods):
    bench, panel = goods
    click(bench, panel, 0, NOTE)
    bench.keys("F2", "End", "X", "Esc", "F2", "End", "Backspace", "Ctrl+S")
    assert Project(bench.project.root).data("table", "goods")["items"][0]["values"]["note"] == "shar"


def test_a_flag_is_ticked_by_mouse_or_space(goods):
    bench, panel = goods
    bench.click(panel.sheet.viewport(), area(panel, 0, RARE).topLeft() + QPoint(10, 10))
    click(bench, panel, 2, NOTE)
    bench.keys("Left", "Space")
    assert shown(panel, RARE) == ["yes", "no", "no"]


def test_icons_and_slots_are_picked_or_made_on_the_spot(goods):
    bench, panel = goods
    click(bench, panel, 0, ICON)
    bench.keys("Return")
    bench.pick("New sprite “blade”", "blade")
    bench.activate()
    click(bench, panel, 0, SLOT)
    click(bench, panel, 1, SLOT, SHIFT)
    bench.keys("H")
    bench.pick("New slot “hand”", "and")
    assert (shown(panel, ICON)[0], shown(panel, SLOT)) == ("blade", ["hand", "hand", ""])
    assert bench.project.data("sprite", "blade") and not bench.project.problems()


def test_a_renamed_item_keeps_its_rules_and_cannot_take_a_name_in_use(goods):
    bench, panel = goods
    said = refusals(panel)
    click(bench, panel, 0, NAME)
    enter(bench, "sabre")
    enter(bench, "potion")
    assert (shown(panel, NAME), given_item(bench)) == (["sabre", "shield", "potion"], "item:sabre")
    assert said == ["Row 2: there is already an item named “potion”."]


def test_cells_are_copied_and_pasted_as_a_spreadsheet_would(goods):
    bench, panel = goods
    click(bench, panel, 0, NAME)
    click(bench, panel, 1, NOTE, SHIFT)
    bench.keys("Ctrl+C")
    assert QGuiApplication.clipboard().text() == "sword\t30\tno\tsharp\r\nshield\t12\tno\t"
    QGuiApplication.clipboard().setText('shield\t1\nsword\t2\tTRUE\t"a\tb"\nelixir\t3\n\t4\n')
    bench.keys("Ctrl+V")
    assert shown(panel, NAME) == ["shield", "sword", "elixir", "item"] and given_item(bench) == "item:sword"
    assert panel.data["items"][1]["values"] == {"price": 2, "rare": True, "note": "a\tb"}
    bench.keys("Ctrl+Z")
    assert shown(panel, NAME) == ["sword", "shield", "potion"]


@pytest.mark.parametrize("text", ["a\t1\nb\tx", "a\nb:c", "\t".join("12345678")])
def test_a_paste_with_a_fault_changes_nothing(goods, text):
    bench, panel = goods
    said, before = refusals(panel), panel.data
    click(bench, panel, 0, NAME)
    QGuiApplication.clipboard().setText(text)
    bench.keys("Ctrl+V")
    assert panel.data == before and len(said) == 1


def test_items_are_duplicated_moved_sorted_and_deleted(goods):
    bench, panel = goods
    header = panel.sheet.verticalHeader()
    bench.click(header.viewport(), on_header(header, 0))
    bench.keys("Ctrl+D", "Alt+Down")
    assert shown(panel, NAME) == ["sword", "shield", "sword 2", "potion"]
    bench.drag(header.viewport(), [on_header(header, n) for n in (3, 2, 1)] + [QPoint(9, 2)])
    assert shown(panel, NAME) == ["potion", "sword", "shield", "sword 2"] and header.logicalIndex(0) == 0
    bench.keys("Del")
    header_menu(bench, panel, PRICE, "Sort by this column, rising")
    assert shown(panel, NAME) == ["shield", "sword", "sword 2"]


def test_a_field_is_renamed_moved_and_deleted_with_its_values(goods):
    bench, panel = goods
    header = panel.sheet.horizontalHeader()
    bench.click(header.viewport(), on_header(header, PRICE))
    with bench.answering(bench.naming("cost")):
        QTest.mouseDClick(header.viewport(), LEFT, pos=on_header(header, PRICE))
    bench.drag(header.viewport(), [on_header(header, n) for n in (PRICE, RARE, NOTE, ICON)])
    assert [field["name"] for field in panel.data["fields"]] == ["rare", "note", "cost"]
    assert shown(panel, 3) == ["30", "12", "5"] and panel.selected() == [("fields", 2)]
    bench.keys("Del")
    assert panel.data["items"][0]["values"] == {"note": "sharp"} and not bench.project.problems()
    bench.keys("Ctrl+Z")
    assert shown(panel, 3) == ["30", "12", "5"]


def test_retyping_loses_no_value_and_marks_those_that_do_not_suit(goods):
    bench, panel = goods

    def corner():
        return (
            panel.sheet.viewport().grab().toImage().pixelColor(area(panel, 0, NOTE).topLeft() + QPoint(2, 2))
        )

    header_menu(bench, panel, RARE, "Holds a number")
    header_menu(bench, panel, NOTE, "Holds a number")
    bench.workspace.check()
    assert (shown(panel, RARE), shown(panel, NOTE)) == (["0", "0", "1"], ["sharp", "0", "0"])
    assert corner().name() == "#ff7b72"
    bench.keys("Ctrl+Z")
    bench.workspace.check()
    assert corner().name() != "#ff7b72"


def test_values_without_a_field_can_be_deleted(goods):
    bench, panel = goods
    bench.project.edit("Stray", [Put(PATH, ("items", 0, "values", "weight"), 3)])
    bench.workspace.check()
    bench.press_button("Delete values that have no field")
    assert panel.data["items"][0]["values"] == ITEMS[0]["values"]


def test_the_inspector_has_the_selected_item_and_its_effects(goods):
    bench, panel = goods
    bench.keys("Ctrl+F")
    bench.type("POT")
    assert bench.field("Name").text() == "potion" and "When used" in bench.texts(bench.bench.inspector)
    bench.fill("Owned at the start", "3")
    assert shown(panel, START) == ["0", "0", "3"]


def test_typing_is_dropped_when_its_item_is_gone(goods):
    bench, panel = goods
    click(bench, panel, 2, NOTE)
    bench.keys("X")
    bench.project.edit("Reload", [Replace(PATH, operations.starter(bench.project, KINDS["table"], "goods"))])
    bench.keys("Return")
    assert panel.data["items"] == [] and "No items yet" in bench.texts(panel)


@given(st.lists(st.lists(st.text('a"\t\n é'), min_size=1, max_size=3), min_size=1, max_size=3))
def test_any_cells_come_back_from_the_clipboard_as_they_were(rows):
    assert tables.from_text(tables.as_text(rows)) == rows
