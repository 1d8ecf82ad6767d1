"""The tool that picks a tile, whose custom properties the inspector then shows."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.content.problems import Field
from workbench.model import tilesets
from workbench.model.edits import Delete, Put
from workbench.panels.tileset.marking import TileTool
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button
from workbench.widgets.canvas import Canvas, Pointer, line_pen
from workbench.widgets.pixel_panel import PixelPanel

_TABLE = "tile_properties"
_ABOUT = "They come from Tiled and LDtk, and go out to Tiled again. They do not change play."


class Describe(TileTool):
    title, icon, key = "Properties", "tag-outline", "P"
    hint = "Click a tile, and the inspector shows its properties. Those that have any are shaded."

    def __init__(self, panel: PixelPanel) -> None:
        super().__init__(panel)
        self.page = PropertiesPage(panel)

    def press(self, pointer: Pointer) -> None:
        if self.on_sheet(tile := self.cell(pointer)):
            self.page.choose(tilesets.name_of(tile))

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if not self.panel.readable:
            return
        for tile, _ in self.in_view(self.panel.data[_TABLE], canvas):
            painter.fillRect(self.area(tile), theme.tint(theme.ACCENT, 110))
        painter.setPen(line_pen(theme.ACCENT, 3))
        painter.drawRect(self.area(tilesets.place_of(self.page.name)))
        self.paint_pointer(painter, canvas)


class PropertiesPage(QWidget):
    chosen = Signal()

    def __init__(self, panel: PixelPanel) -> None:
        super().__init__()
        self._panel, self.name, self._heading = panel, "A1", label(role="heading")
        self._add = push_button("Give it properties", self._give, "plus", "add")
        self._remove = push_button("Remove its properties", self._take, "trash-can-outline")
        self.setLayout(column(self._heading, self._add, self._remove, label(_ABOUT, "dim", wrap=True)))

    def fields(self) -> list[Field]:
        return [(_TABLE, self.name)] if self.name in self._panel.data.get(_TABLE, ()) else []

    def refresh(self) -> None:
        self._heading.setText(f"Properties of {self.name}")
        self._add.setHidden(bool(self.fields()))
        self._remove.setHidden(not self.fields())

    def choose(self, name: str) -> None:
        self.name = name
        self.refresh()
        self._panel.canvas.update()
        self.chosen.emit()

    def _give(self) -> None:
        edit = Put(self._panel.path, (_TABLE, self.name), {"properties": [{}]})
        self._panel.workspace.edit("Add property", [edit])

    def _take(self) -> None:
        self._panel.workspace.edit("Remove properties", [Delete(self._panel.path, (_TABLE, self.name))])
