import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.content.kinds import KINDS
from engine.content.kinds.map import objects
from engine.core.tiles import cell_name
from workbench.model import operations
from workbench.panels.map.panel import MapPanel


class MapDriver:
    """A map's panel in the real window. Places are cells, or with `px`, pixels of art."""

    def __init__(self, bench, path="maps/level 1.yaml"):
        self.bench, self.project, self.keys = bench, bench.project, bench.keys
        self.panel: MapPanel = bench.open(path)
        self.canvas, self.sidebar = self.panel.canvas, self.panel.sidebar

    @property
    def data(self):
        return self.panel.data

    @property
    def steps(self):
        return self.project.history.position

    def _point(self, place, px):
        return self.canvas.to_widget(place[0] + 0.3, place[1] + 0.3) if px else self.canvas.center_of(*place)

    def drag(self, *places, px=False, held="", right=False, release=True):
        button = Qt.MouseButton.RightButton if right else Qt.MouseButton.LeftButton
        modifiers = Qt.KeyboardModifier[f"{held or 'No'}Modifier"]
        self.bench.drag(self.canvas, [self._point(p, px) for p in places], button, modifiers, release)

    click = drag

    def let_go(self, *place):
        QTest.mouseRelease(self.canvas, Qt.MouseButton.LeftButton, pos=self.canvas.center_of(*place))
        self.bench.settle()

    def double_click(self, *place):
        QTest.mouseDClick(self.canvas, Qt.MouseButton.LeftButton, pos=self.canvas.center_of(*place))
        self.bench.settle()

    def hover(self, *place):
        QTest.mouseMove(
            self.bench.window.windowHandle(),
            self.canvas.mapTo(self.bench.window, self.canvas.center_of(*place)),
        )
        self.bench.settle()

    def take_tiles(self, *places):
        sheet = self.sidebar.tiles.sheet
        self._tab(0)
        self.bench.drag(sheet, [sheet.to_widget(x * 16 + 8, y * 16 + 8) for x, y in places])

    def take_actor(self, name):
        self._tab(1)
        actors = self.sidebar.actors.list
        self.bench.click_item(actors, actors.findItems(name, Qt.MatchFlag.MatchExactly)[0])

    def _tab(self, index):
        bar = self.sidebar.tabs.tabBar()
        self.bench.click(bar, bar.tabRect(index).center())

    def layer_row(self, name):
        return self.sidebar.layers.findItems(name, Qt.MatchFlag.MatchExactly)[0]

    def click_layer(self, name, column=0):
        self.bench.click_item(self.sidebar.layers, self.layer_row(name), column)

    def rows(self, x, y, width, height, layer=None):
        layers = [each for each in self.data["layers"] if "tiles" in each and layer in (None, each["name"])]
        return [
            " ".join(map(cell_name, row))
            for row in layers[-1]["tiles"][y : y + height, x : x + width].tolist()
        ]

    def objects(self, kind, *keys):
        found = [each for _, each in objects(self.data) if each["type"] == kind]
        return [tuple(each[key] for key in keys) for each in found] if keys else found


@pytest.fixture
def blank(open_bench):
    return MapDriver(open_bench("blank"))


@pytest.fixture
def arcade(open_bench):
    return MapDriver(open_bench("arcade"))


@pytest.fixture
def fresh(open_bench):
    """An empty map in a project that has actors and a terrain."""
    bench = open_bench("arcade")
    return MapDriver(bench, operations.create(bench.project, KINDS["map"], "fresh"))


@pytest.fixture
def map_in():
    return MapDriver


class StoryDriver(MapDriver):
    """The first map of a new story. Its walls layer is current, and its tiles are 32×48."""

    def take_tiles(self, *places):
        sheet = self.sidebar.tiles.sheet
        self._tab(0)
        self.bench.drag(sheet, [sheet.to_widget(x * 32 + 16, y * 48 + 24) for x, y in places])

    def take_figure(self, name):
        self._tab(2)
        figures = self.sidebar.figures.list
        self.bench.click_item(figures, figures.findItems(name, Qt.MatchFlag.MatchExactly)[0])

    def above(self, cell, pixels):
        """In pixels of art, over a cell's middle."""
        x, y = self.panel.editing.projection.middle(*cell)
        return x, y - pixels


@pytest.fixture
def story(open_bench):
    bench = open_bench("blank")
    with bench.answering("Create"):
        bench.ask_for_new("story")
    return StoryDriver(bench, "maps/green.yaml")
