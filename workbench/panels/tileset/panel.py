"""The tile set panel: the whole sheet on the canvas, under a grid of its tiles."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QToolBar

from engine.content.problems import Field
from workbench.model import tilesets
from workbench.model.project import Change
from workbench.panels.tileset.animating import Animate, AnimationPage
from workbench.panels.tileset.describing import Describe
from workbench.panels.tileset.diamonds import Diamonds
from workbench.panels.tileset.marking import Collision, Terrain
from workbench.panels.tileset.pages import CollisionPage, TerrainPage
from workbench.widgets.basics import action, column, with_text
from workbench.widgets.panel import EditCommand
from workbench.widgets.panel_parts import attempt
from workbench.widgets.pixel_panel import PixelPanel
from workbench.widgets.workspace import Workspace

_GROWTH = {
    "Add a column": ("table-column-plus-after", 1, 0),
    "Add a row": ("table-row-plus-after", 0, 1),
    "Remove the last column": ("table-column-remove", -1, 0),
    "Remove the last row": ("table-row-remove", 0, -1),
}


class TilesetPanel(PixelPanel):
    own_fields = frozenset({"terrains", "animations", "grid"})

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.diamonds = Diamonds(self)
        self._collision, self._terrain = Collision(self), Terrain(self, self.diamonds.floor)
        self.collision_page, self.terrain_page = CollisionPage(self._collision), TerrainPage(self._terrain)
        self._animate, self._describe = Animate(self), Describe(self)
        self.animation_page = AnimationPage(self._animate)
        self._shown: list[Field] = []
        commands = [
            action(self, title, lambda title=title: self._grow(title), icon)  # type: ignore[misc]
            for title, (icon, _, _) in _GROWTH.items()
        ]
        self.canvas.over += [self._paint_tile_grid, self.diamonds.paint]
        self.canvas.tool_changed.connect(self._show_page)
        self.terrain_page.chosen.connect(self._announce_selection)
        self._describe.page.chosen.connect(self._announce_selection)
        pages = self.collision_page, self.terrain_page, self.animation_page, self._describe.page
        side = column(self.color_bar, *pages)
        self.assemble(
            [self._collision, self._terrain, self._animate, self._describe],
            [self.diamonds.toggle, *commands, None],
            side,
        )
        bars: Iterable[QToolBar] = self.findChildren(QToolBar)
        for bar in bars:
            with_text(bar, self.diamonds.toggle)

    def window_on_sheet(self) -> tuple[int, int, int, int]:
        return 0, 0, self.data["pixels"].shape[1], self.data["pixels"].shape[0]

    def facts(self) -> str:
        facts, pointer = "{}×{} tiles".format(*tilesets.size_of(self.data)), self.canvas.pointer
        if pointer and self._collision.on_sheet(tile := self._collision.cell(pointer)):
            return f"{facts}  ·  {tilesets.name_of(tile)}"
        return facts

    def refresh(self, change: Change) -> None:
        if not change.only_paint:
            self.diamonds.refresh()
        if not change.edits or self.path in change.documents or self.workspace.recolors(change):
            self.terrain_page.refresh()
            self.animation_page.refresh()
            self._describe.page.refresh()
            self._announce_selection()
            super().refresh(change)

    def selected(self) -> list[Field]:
        if self.canvas.tool is self._describe and self.readable:
            return self._describe.page.fields()
        marking = self.canvas.tool is self._terrain and self.readable and self._terrain.index >= 0
        return [("terrains", self._terrain.index)] if marking else []

    def reveal(self, field: Field) -> None:
        match field:
            case ("tiles", *_):
                self.canvas.set_tool(self._collision)
            case ("tile_properties", str(name), *_):
                self.canvas.set_tool(self._describe)
                self._describe.page.choose(name)
            case ("terrains", int(index), *_):
                self.canvas.set_tool(self._terrain)
                self.terrain_page.choose(index)
            case ("animations", int(index), *_):
                self.canvas.set_tool(self._animate)
                self.animation_page.choose(index)

    def perform(self, command: EditCommand) -> None:
        if command == "delete" and self.terrain_page.list.hasFocus():
            self.terrain_page.delete()
        elif command == "delete" and self.animation_page.list.hasFocus():
            self.animation_page.delete()
        else:
            super().perform(command)

    def _announce_selection(self) -> None:
        if self._shown != self.selected():
            self._shown = self.selected()
            self.selection_changed.emit()

    def _show_page(self) -> None:
        tool = self.canvas.tool
        self.color_bar.setHidden(tool in (self._collision, self._terrain, self._animate, self._describe))
        self._describe.page.setHidden(tool is not self._describe)
        self.animation_page.setHidden(tool is not self._animate)
        self.collision_page.setHidden(tool is not self._collision)
        self.terrain_page.setHidden(tool is not self._terrain)
        self._announce_selection()

    def _grow(self, title: str) -> None:
        (columns, rows), (_, across, down) = tilesets.size_of(self.data), _GROWTH[title]
        size = max(columns, 1) + across, max(rows, 1) + down
        attempt(self.workspace, title, lambda: tilesets.resizing(self.project, self.path, *size))

    def _paint_tile_grid(self, painter: QPainter, visible: QRectF) -> None:
        self.canvas.paint_grid(painter, visible, (self.data["tile_width"], self.data["tile_height"]), 130)
