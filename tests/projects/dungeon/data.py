"""Types tables into their spreadsheet, and lays out screens."""

from engine.content.kinds.screen import ELEMENT
from tests.projects.dungeon.forms import fill, without
from tests.workbench.panels.art import tick


def _add_field(bench, field):
    def answer(dialog):
        bench.type(field["name"])
        if field["holds"] == "text":
            tick(bench, "Text")
        bench.keys("Return")

    with bench.answering(answer):
        bench.press_button("New field…")


def _enter(bench, row, column, value):
    sheet, index = bench.panel.sheet, bench.panel.cells.index(row, column)
    sheet.scrollTo(index)
    bench.click(sheet.viewport(), sheet.visualRect(index).center())
    sheet.setFocus()
    bench.keys("Return")
    bench.type(str(value))
    bench.keys("Return")


def table(bench, wanted):
    for field in wanted["fields"]:
        _add_field(bench, field)
    for row, item in enumerate(wanted["items"]):
        bench.press_button("New item")
        bench.type(item["name"])
        bench.keys("Return")
        for column, field in enumerate(wanted["fields"], 1):
            if field["name"] in item["values"]:
                _enter(bench, row, column, item["values"][field["name"]])
        fill(bench, item, "items", row)


def screen(bench, wanted):
    for number, element in enumerate(wanted["elements"]):
        bench.press_button(ELEMENT["x-variants"][element["type"]]["title"], bench.panel.sidebar)
        fill(bench, element, "elements", number)
    bench.press_button("Screen settings")
    fill(bench, without(wanted, "elements"))
