"""The grid tools as they work on a tile layer, and the tool that sets collision."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from engine.content.kinds import KINDS
from engine.content.kinds.tileset import TILE
from engine.content.schema import default_of
from engine.core.data import Cells
from engine.core.tiles import FLIPS, cell_name
from workbench.model import shapes
from workbench.model.edits import Delete, Edit, Paint, Put
from workbench.model.project import Gesture
from workbench.model.shapes import Cell, Mask
from workbench.panels.map import cells, clipboard, terrain
from workbench.panels.map.editing import Editing
from workbench.widgets import grid_tools, marks, theme
from workbench.widgets.canvas import Canvas, Pointer
from workbench.widgets.grid_tools import GridTool, Surface

_GHOST_PIXELS = 1024
_GHOST_TILES = 4096  # a larger isometric stamp shows only its outline


class TileSurface(Surface):
    noun = "tiles"

    def __init__(self, editing: Editing, picked: Callable[[], None] = lambda: None) -> None:
        super().__init__(editing.project)
        self.editing, self._picked = editing, picked

    def cell_size(self) -> tuple[int, int]:
        return self.editing.cell

    def cell_at(self, pointer: Pointer) -> Cell:
        return self.editing.projection.cell_at(pointer.x, pointer.y)

    def outline(self, x: int, y: int, width: int, height: int) -> QPolygonF:
        return QPolygonF(
            [QPointF(*corner) for corner in self.editing.projection.outline(x, y, width, height)]
        )

    def paint_block(self, painter: QPainter, x: int, y: int, block: Cells) -> None:
        editing = self.editing
        if not (editing.layer and editing.tileset) or editing.projection.fills(editing.tileset):
            super().paint_block(painter, x, y, block)
        elif block.size <= _GHOST_TILES:
            area = editing.seen_of(editing.tileset_name, x, y, *block.shape[::-1]).toAlignedRect()
            view = area.x(), area.y(), area.width(), area.height()
            for piece, _ in editing.art.story.tiles(
                editing.projection, editing.layer | {"x": 0, "y": 0}, view, block, (x, y)
            ):
                painter.drawImage(piece.x, piece.y, piece.image)

    def cells(self) -> Cells | None:
        layer = self.editing.layer
        return (
            layer["tiles"]
            if layer and "tiles" in layer and layer["visible"] and self.editing.tileset
            else None
        )

    def edit(self, x: int, y: int, block: Cells) -> Edit:
        return Paint(self.editing.path, ("layers", self.editing.number, "tiles"), x, y, block)

    def brush(self) -> Cells:
        return self.editing.stamp

    def pick(self, block: Cells) -> None:
        self.editing.choose_brush(block)
        self._picked()

    def image(self, block: Cells) -> QImage:
        if not (tileset := self.editing.tileset):
            return QImage()
        side = max(block.shape) * max(tileset["tile_width"], tileset["tile_height"])
        return self.editing.art.tiles(tileset, block, _GHOST_PIXELS / side)

    def flipped(self, block: Cells, horizontally: bool) -> Cells:
        return cells.flipped(block, horizontally, self.editing.projection.isometric)

    def copy(self, block: Cells) -> None:
        clipboard.copy_tiles(block)

    def pasted(self) -> Cells | None:
        return clipboard.tiles()


class TerrainSurface(TileSurface):
    """While a terrain is chosen, whatever any tool draws or erases is fitted to what is round it."""

    def stamp(self, x: int, y: int, block: Cells, mask: Mask) -> list[Edit]:
        grid, chosen = self.cells(), self.editing.terrain
        if grid is None or chosen is None:
            return super().stamp(x, y, block, mask)
        block, mask = np.pad(block, terrain.REACH), np.pad(mask, terrain.REACH)
        if not (inside := shapes.clipped(grid, x - terrain.REACH, y - terrain.REACH, mask.shape)):
            return []
        x, y, part = inside
        mask = mask[part]
        result = np.where(mask, block[part], grid[y : y + mask.shape[0], x : x + mask.shape[1]])
        terrain.refit(result, mask, sorted(self.editing.terrains, key=lambda each: each is chosen))
        return [self.edit(x, y, result)]


class Stamp(grid_tools.Brush):
    title, icon, verb = "Stamp", "stamper", "Paint"
    hint = "Drag to paint. Shift+click paints a line. Right-click or right-drag picks. X and Y flip, and Z turns."


class Collision(GridTool):
    title, icon, key, verb = "Set collision", "wall", "C", "Set collision of"
    hint = (
        "Click a tile to make it solid or not, on every map. "
        "Shift+click makes it solid from above. Right-click clears it."
    )
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, surface: TileSurface) -> None:
        super().__init__(surface)
        self._editing = surface.editing
        self._value = ""  # what the drag gives each tile. Its first tile decides.

    def press(self, pointer: Pointer) -> None:
        self._value = "none" if pointer.right else ""
        layer = self._editing.layer
        if layer and layer.get("collision", "tileset") != "tileset":
            self._editing.workspace.refused.emit(
                f"The layer “{layer['name']}” ignores its tile set's collision. Change its Collision setting first."
            )
        else:
            super().press(Pointer(pointer.x, pointer.y, shift=pointer.shift))

    def draw(self, gesture: Gesture, cell: Cell, pointer: Pointer, first: bool) -> None:
        path = KINDS["tileset"].path(self._editing.tileset_name)
        for x, y in shapes.line_cells(cell if first else self.last, cell):
            block, tileset = self.surface.read(x, y, 1, 1), self._editing.tileset
            if block is None or not block.any() or not tileset:
                continue
            name, plain = cell_name(int(block[0, 0]) & ~FLIPS), default_of(TILE)
            old, wanted = tileset["tiles"].get(name, plain), "one_way" if pointer.shift else "solid"
            self._value = self._value or ("none" if old["collision"] == wanted else wanted)
            new = old | {"collision": self._value}
            if new != old:
                gesture.apply(
                    [Delete(path, ("tiles", name)) if new == plain else Put(path, ("tiles", name), new)]
                )

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if canvas.pointer:
            marks.polygon(
                painter, self.surface.outline(*self.surface.cell_at(canvas.pointer), 1, 1), theme.ACCENT
            )
