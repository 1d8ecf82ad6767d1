"""Beside the canvas: the layers, what they are painted with, and the minimap."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from workbench.panels.map.actor_picker import ActorPicker
from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.figure_picker import FigurePicker
from workbench.panels.map.layer_list import LayerList
from workbench.panels.map.minimap import Minimap
from workbench.panels.map.tile_picker import TilePicker
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, row, tool_button


class Sidebar(QSplitter):
    def __init__(self, canvas: MapCanvas, owner: QWidget) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._editing = editing = canvas.editing
        self.layers = LayerList(editing, owner)
        self.tiles, self.actors, self.minimap = TilePicker(editing), ActorPicker(editing), Minimap(canvas)
        self.add = tool_button("plus", "Add a layer", lambda: self.layers.offer_new(self.add))
        buttons = [
            self.add,
            tool_button("content-copy", "Duplicate layer", self.layers.duplicate.trigger),
            tool_button("trash-can-outline", "Delete layer", self.layers.delete.trigger),
        ]
        heading = row(label("Layers", "heading"), None, *buttons, gap=0, margin=0.15)
        heading.insertSpacing(0, theme.em(0.25))
        self.tabs = QTabWidget()
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.addTab(self.tiles, "Tiles")
        self.tabs.addTab(self.actors, "Actors")
        self.figures = FigurePicker(editing)
        self.tabs.addTab(self.figures, "Figures")
        self._objects: QWidget = self.actors
        for part in (holder(column(heading, self.layers, gap=0)), self.tabs, self.minimap):
            self.addWidget(part)
        self.setStretchFactor(1, 1)
        rows = max(3, min(6, len(editing.layers)))
        self.setSizes([theme.em(2.5 + rows * 1.6), theme.em(8), theme.em(5.5)])
        self.setMinimumWidth(theme.em(8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a short window, the tiles need the minimap's room."""
        self.minimap.setVisible(self.height() >= theme.em(32))
        super().resizeEvent(event)

    def show_story(self, shown: bool) -> None:
        self._objects = self.figures if shown else self.actors
        for each in (self.actors, self.figures):
            if self.tabs.isTabVisible(number := self.tabs.indexOf(each)) != (each is self._objects):
                self.tabs.setTabVisible(number, each is self._objects)
                self.show_picker(self._editing.kind)

    def show_picker(self, kind: str) -> None:
        """The one for a kind of layer."""
        self.tabs.setCurrentWidget(
            {"tiles": self.tiles, "objects": self._objects}.get(kind, self.tabs.currentWidget())
        )
