import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from tests.workbench.panels.art import LEFT, PLAIN, SHIFT, refusals
from workbench.model.battle_starter import new_battle


class SheetDriver:
    """A sheet in the real window. Cells go by their row's number and their column's title."""

    def __init__(self, bench, path):
        self.bench, self.project, self.keys = bench, bench.project, bench.keys
        self.panel = bench.open(path)
        self.refusals = refusals(self.panel)

    @property
    def sheet(self):
        return self.panel.page.sheet

    @property
    def steps(self):
        return self.project.history.position

    def index(self, row, title):
        return self.sheet.cells.index(
            row, [each.title for each in self.sheet.cells.grid.columns].index(title)
        )

    def area(self, row, title):
        self.sheet.scrollTo(self.index(row, title))
        return self.sheet.visualRect(self.index(row, title))

    def column(self, title, count=None):
        return [self.index(row, title).data() for row in range(self.sheet.cells.rowCount())][:count]

    def select(self, *cells):
        for cell, held in zip(cells, (PLAIN, SHIFT), strict=False):
            self.bench.click(self.sheet.viewport(), self.area(*cell).center(), modifiers=held)

    def open(self, row, title):
        self.select((row, title))
        QTest.mouseDClick(self.sheet.viewport(), LEFT, pos=self.area(row, title).center())
        self.bench.settle()

    def tick(self, row, title):
        area = self.area(row, title)
        self.bench.click(self.sheet.viewport(), QPoint(area.x() + 10, area.center().y()))

    def type(self, text):
        QTest.keyClick(self.sheet, text[0])
        QTest.keyClicks(self.sheet.focusWidget(), text[1:])
        self.keys("Return")

    def number(self, row):
        return QPoint(9, self.sheet.rowViewportPosition(row) + self.sheet.rowHeight(row) * 2 // 3)

    def select_rows(self, *rows):
        for row, held in zip(rows, (PLAIN, SHIFT), strict=False):
            self.bench.click(self.sheet.verticalHeader().viewport(), self.number(row), modifiers=held)

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.keys("Ctrl+V")

    def tab(self, title):
        bar = self.panel.tabs.tabBar()
        self.bench.click(bar, bar.tabRect([bar.tabText(n) for n in range(bar.count())].index(title)).center())


@pytest.fixture
def sheet_of(open_bench):
    """Opens a document of a project that has nothing but a new battle."""
    bench = open_bench("blank")
    bench.project.edit("New battle", new_battle(bench.project, "first"))
    return lambda path: SheetDriver(bench, path)


@pytest.fixture
def towers(sheet_of):
    return sheet_of("towers/towers.yaml")


@pytest.fixture
def army(sheet_of):
    return sheet_of("armies/army.yaml")


@pytest.fixture
def combat(sheet_of):
    return sheet_of("combat/combat.yaml")
