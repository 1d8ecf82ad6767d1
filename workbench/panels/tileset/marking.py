"""The tools that say what tiles mean: their collision, and how they join up as terrain."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QTransform

from engine.core.data import Record
from engine.scenes.arcade.overlay import collision_picture
from engine.scenes.arcade.walls import COLLISIONS
from workbench.model import shapes, tilesets
from workbench.model.edits import Put
from workbench.model.project import Gesture
from workbench.model.shapes import Cell
from workbench.widgets import theme
from workbench.widgets.canvas import Canvas, Pointer, Tool, line_pen
from workbench.widgets.pictures import image_of
from workbench.widgets.pixel_panel import PixelPanel

_SIDE_AT = {step: side for side, step in tilesets.STEPS.items()}


def _tint(color: str, alpha: int) -> QColor:
    tint = QColor(color)
    tint.setAlpha(alpha)
    return tint


@lru_cache(maxsize=32)
def collision_image(kind: str, width: int, height: int) -> QImage:
    """As the game's collision overlay draws it."""
    return image_of(collision_picture(COLLISIONS[kind], width, height), np.zeros((256, 4), np.uint8))


class TileTool(Tool):
    """It works on a grid that has `parts` cells along each side of a tile."""

    parts = 1
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, panel: PixelPanel) -> None:
        self.panel = panel
        self.gesture: Gesture | None = None
        self.last: Cell = 0, 0

    @property
    def dragging(self) -> bool:
        return bool(self.gesture and self.gesture.open)

    def cell(self, pointer: Pointer) -> Cell:
        data = self.panel.data
        return Pointer(pointer.x * self.parts, pointer.y * self.parts).cell(
            (data["tile_width"], data["tile_height"])
        )

    def tile(self, cell: Cell) -> Cell:
        return cell[0] // self.parts, cell[1] // self.parts

    def on_sheet(self, tile: Cell) -> bool:
        columns, rows = tilesets.size_of(self.panel.data)
        return 0 <= tile[0] < columns and 0 <= tile[1] < rows

    def area(self, tile: Cell) -> QRectF:
        width, height = self.panel.data["tile_width"], self.panel.data["tile_height"]
        return QRectF(tile[0] * width, tile[1] * height, width, height)

    def outline(self, cell: Cell) -> QPolygonF:
        return QPolygonF(self.area(cell))

    def in_view(self, table: Record, canvas: Canvas) -> Iterator[tuple[Cell, Record]]:
        view = canvas.in_view()
        for name, value in table.items():
            if self.on_sheet(tile := tilesets.place_of(name)) and view.intersects(self.area(tile)):
                yield tile, value

    def mark(self, gesture: Gesture, cells: list[Cell], pointer: Pointer) -> None:
        """The pointer has passed over these cells."""
        raise NotImplementedError

    def between(self, start: Cell, end: Cell) -> list[Cell]:
        return shapes.line_cells(start, end)

    def press(self, pointer: Pointer) -> None:
        self.gesture, self.last = self.panel.project.begin(f"Mark {self.title.lower()}"), self.cell(pointer)
        self.mark(self.gesture, [self.last] if self.on_sheet(self.tile(self.last)) else [], pointer)

    def drag(self, pointer: Pointer) -> None:
        if self.gesture and self.gesture.open and (cell := self.cell(pointer)) != self.last:
            passed, self.last = self.between(self.last, cell), cell
            self.mark(self.gesture, [each for each in passed if self.on_sheet(self.tile(each))], pointer)

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        if self.gesture:
            self.gesture.commit()

    def cancel(self) -> None:
        if self.gesture:
            self.gesture.cancel()

    def paint_pointer(self, painter: QPainter, canvas: Canvas) -> None:
        if canvas.pointer and self.on_sheet(self.tile(cell := self.cell(canvas.pointer))):
            painter.setPen(line_pen(theme.TEXT, 2))
            painter.drawPolygon(self.outline(cell))


class Collision(TileTool):
    title, icon, key = "Collision", "wall", "K"
    hint = "Click or drag over tiles to give them the chosen collision. The right button clears it."
    kind = "solid"

    def mark(self, gesture: Gesture, cells: list[Cell], pointer: Pointer) -> None:
        gesture.apply(tilesets.colliding(self.panel.document, cells, "none" if pointer.right else self.kind))

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if not self.panel.readable:
            return
        size = self.panel.data["tile_width"], self.panel.data["tile_height"]
        for tile, about in self.in_view(self.panel.data["tiles"], canvas):
            if about["collision"] != "none":
                painter.fillRect(self.area(tile), _tint(theme.WELL, 110))
                painter.drawImage(self.area(tile), collision_image(about["collision"], *size))
        if canvas.pointer and not self.dragging and self.on_sheet(tile := self.cell(canvas.pointer)):
            painter.setOpacity(0.6)
            painter.drawImage(self.area(tile), collision_image(self.kind, *size))
            painter.setOpacity(1)
        self.paint_pointer(painter, canvas)


class Terrain(TileTool):
    title, icon, key = "Terrain", "terrain", "T"
    parts = 3

    def __init__(self, panel: PixelPanel, floor: Callable[[Cell], QTransform]) -> None:
        """`floor` says where a tile's cell lies on the sheet, which for an isometric one is a diamond."""
        super().__init__(panel)
        self._floor = floor
        self.chosen = 0
        self.layout = "hand"
        self._on = True
        self._start: Cell = 0, 0

    @property
    def hint(self) -> str:  # type: ignore[override]
        if self.layout == "hand":
            return "Mark a tile's middle, then each side and corner where the terrain goes on. The right button clears."
        return (
            "Click the top left tile of the block, or drag over a block of any size. The right button clears."
        )

    @property
    def index(self) -> int:
        """The terrain being marked, or -1 while there is none."""
        return min(self.chosen, len(self.panel.data["terrains"]) - 1)

    def cell(self, pointer: Pointer) -> Cell:
        column, row = tile = self.tile(super().cell(pointer))
        at = self._floor(tile).inverted()[0].map(QPointF(pointer.x, pointer.y))
        across, down = (max(0, min(2, int(share * 3))) for share in (at.x(), at.y()))
        return column * 3 + across, row * 3 + down

    def outline(self, cell: Cell, gap: float = 0) -> QPolygonF:
        """`gap` is a share of the tile's cell."""
        part = QRectF(cell[0] % 3 / 3, cell[1] % 3 / 3, 1 / 3, 1 / 3).adjusted(gap, gap, -gap, -gap)
        return self._floor(self.tile(cell)).map(QPolygonF(part))

    def between(self, start: Cell, end: Cell) -> list[Cell]:
        """Diamonds do not touch on the sheet, so a drag from one to the next passes over nothing."""
        apart = self._floor((0, 0)).isRotating() and self.tile(start) != self.tile(end)
        return [end] if apart else super().between(start, end)

    def _joins(self) -> Record:
        return self.panel.data["terrains"][self.index]["tiles"]

    def _side(self, cell: Cell) -> str | None:
        return _SIDE_AT.get((cell[0] % 3 - 1, cell[1] % 3 - 1))

    def press(self, pointer: Pointer) -> None:
        if self.index < 0:
            self.panel.workspace.refused.emit("Add a terrain first, with the “New terrain” button.")
            return
        cell = self.cell(pointer)
        self._start = tile = self.tile(cell)
        sides = self._joins().get(tilesets.name_of(tile)) if self.on_sheet(tile) else None
        self._on = not pointer.right and (sides is None or self._side(cell) not in (None, *sides))
        super().press(pointer)

    def mark(self, gesture: Gesture, cells: list[Cell], pointer: Pointer) -> None:
        if self.layout == "hand" or pointer.right:
            for cell in cells:
                side = self._side(cell) if self.layout == "hand" else None
                gesture.apply(
                    tilesets.marking(self.panel.document, self.index, self.tile(cell), side, self._on)
                )
        else:
            gesture.reset()
            block, table = self._block(self._start, self.tile(self.last)), ("terrains", self.index, "tiles")
            gesture.apply(
                Put(self.panel.path, (*table, tilesets.name_of(at)), sides) for at, sides in block.items()
            )

    def _block(self, start: Cell, end: Cell) -> dict[Cell, list[str]]:
        """The joins of the block between two tiles, or if they are one, of the usual block that starts there."""
        columns, rows = tilesets.size_of(self.panel.data)
        if not self.on_sheet(start):
            return {}
        x, y, width, height = shapes.span(
            start, (max(0, min(columns - 1, end[0])), max(0, min(rows - 1, end[1])))
        )
        if start == end:
            width = height = 3 if self.layout == "patch" else 4
        widths = {"patch": [width], "strip_right": [width - 1, 1], "strip_left": [1, width - 1]}[self.layout]
        joins = tilesets.block_joins(widths, [height] if self.layout == "patch" else [height - 1, 1])
        return {
            (x + dx, y + dy): sides for (dx, dy), sides in joins.items() if self.on_sheet((x + dx, y + dy))
        }

    def _paint_joins(
        self, painter: QPainter, canvas: Canvas, tile: Cell, sides: list[str], color: str
    ) -> None:
        gap = 1 / canvas.scale / self.panel.data["tile_width"]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(self.area(tile), _tint(theme.WELL, 70))
        for dx, dy in ((0, 0), *(tilesets.STEPS[side] for side in sides)):
            painter.setBrush(_tint(color, 140 if dx or dy else 230))
            painter.drawPolygon(self.outline((tile[0] * 3 + 1 + dx, tile[1] * 3 + 1 + dy), gap))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(line_pen(theme.WELL, 3))
        painter.drawRect(self.area(tile))

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if not self.panel.readable or self.index < 0:
            return
        for tile, sides in self.in_view(self._joins(), canvas):
            self._paint_joins(painter, canvas, tile, list(sides), theme.ACCENT)
        if self.layout == "hand":
            self.paint_pointer(painter, canvas)
        elif canvas.pointer and not self.dragging:
            corner = self.tile(self.cell(canvas.pointer))
            for tile, joins in self._block(corner, corner).items():
                self._paint_joins(painter, canvas, tile, joins, theme.TEXT)
