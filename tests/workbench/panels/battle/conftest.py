import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driver import LEFT, NO_KEYS
from workbench.model.edits import Put

PATIENCE = 60_000
WAVES = [
    {"groups": [{"enemy": "goblin", "count": 6, "over": 10_000}]},
    {"groups": [{"enemy": "goblin", "count": 8, "over": 8000}, {"enemy": "wolf", "count": 3, "at": 12_000}]},
    {"groups": [{"enemy": "ogre", "count": 2}]},
]


class Desk:
    """A battle of the defense template, open in the real window."""

    def __init__(self, driver, name):
        self.d, self.panel = driver, driver.open(f"battles/{name}.yaml")
        self.sheet, self.view = self.panel.waves.sheet, self.panel.waves.viewport()

    @property
    def waves(self):
        """As they are written: enemy, count, start and length."""
        waves = self.panel.data["attacks"][self.panel.editing.index]["waves"]
        return [[(g["enemy"], g["count"], g["at"], g["over"]) for g in wave["groups"]] for wave in waves]

    def at(self, wave, time, lane=0):
        sheet = self.sheet
        return QPointF(sheet.x_of(time), sheet.y_of(wave) + sheet.pad + sheet.lane * (lane + 0.5)).toPoint()

    def title(self, wave):
        return QPointF(20, self.sheet.y_of(wave) + 10).toPoint()

    def drag(self, start, end, **options):
        self.d.drag(self.view, [start, (start + end) / 2, end], **options)

    def click(self, point, **options):
        self.d.click(self.view, point, **options)

    def double_click(self, point):
        QTest.mouseDClick(self.view, LEFT, NO_KEYS, point)
        self.d.settle()

    def menu(self, point, entry, widget=None):
        widget = widget or self.view
        QApplication.sendEvent(
            widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.mapToGlobal(point))
        )
        self.d.pick(entry)

    def tab(self, index):
        self.d.click(self.panel.tabs, self.panel.tabs.tabRect(index).center())

    def until(self, condition):
        self.d.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def forecast(self):
        """The chosen bot's, once all have played: now and before."""
        outlook = self.panel.outlook
        self.until(lambda: outlook.follower.done and "battles each" in self.panel.status.text())
        return outlook.pair()


@pytest.fixture
def open_battle(open_bench):
    """Without `sides` nobody fights the goblins, so no bot plays."""

    def open_(name="meadow", waves=WAVES, sides=False):
        driver = open_bench("defense")
        driver.window.resize(1500, 950)
        edits = [
            Put("battles/meadow.yaml", ("attacks", 0, "waves"), waves),
            Put(
                "battles/crossing.yaml",
                ("attacks", 0),
                {"army": "goblins", "like": "meadow", "health": 150, "count": 200},
            ),
        ]
        driver.project.edit("Set up", edits + [Put("combat/rules.yaml", ("sides",), [])] * (not sides))
        return Desk(driver, name)

    return open_
