"""Drawing tools for any grid. A sprite's pixels and a map's tiles are both a `Surface`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from workbench.model import shapes
from workbench.model.edits import Edit
from workbench.model.project import Gesture, Project
from workbench.model.shapes import Cell, Mask, Shape
from workbench.widgets import theme
from workbench.widgets.canvas import Canvas, Pointer, Tool, line_pen


class Surface:
    noun = "pixels"
    picks_blocks = True
    """Whether a drag picks the block that it spans, or only the cell where it ends."""

    def __init__(self, project: Project) -> None:
        self.project = project

    def cell_size(self) -> tuple[int, int]:
        """In pixels of art."""
        return 1, 1

    def cells(self) -> NDArray[Any] | None:
        """What is being drawn on, or None if nothing can be just now. Zero is empty."""
        raise NotImplementedError

    def edit(self, x: int, y: int, block: NDArray[Any]) -> Edit:
        """The edit that puts a block, which fits, at a cell."""
        raise NotImplementedError

    def brush(self) -> NDArray[Any]:
        """The block of cells to draw with."""
        raise NotImplementedError

    def pick(self, block: NDArray[Any]) -> None:
        """The designer wants to draw with these cells."""
        raise NotImplementedError

    def image(self, block: NDArray[Any]) -> QImage:
        """What a block looks like."""
        raise NotImplementedError

    def flipped(self, block: NDArray[Any], horizontally: bool) -> NDArray[Any]:
        return block[:, ::-1] if horizontally else block[::-1]

    def copy(self, block: NDArray[Any]) -> None:
        """Put a block on the clipboard."""
        raise NotImplementedError

    def pasted(self) -> NDArray[Any] | None:
        """The clipboard as a block of this surface's cells, if it can be one."""
        raise NotImplementedError

    def stamp(self, x: int, y: int, block: NDArray[Any], mask: Mask) -> list[Edit]:
        """The edit, if any, that puts the masked part of a block on the grid, clipped to it."""
        cells = self.cells()
        if cells is None or not (inside := shapes.clipped(cells, x, y, mask.shape)):
            return []
        x, y, part = inside
        mask = mask[part]
        result = cells[y : y + mask.shape[0], x : x + mask.shape[1]].copy()
        result[mask] = block[part][mask]
        return [self.edit(x, y, result)]

    def read(self, x: int, y: int, width: int, height: int) -> NDArray[Any] | None:
        """A copy of the part of a rectangle that is on the grid."""
        cells = self.cells()
        if cells is None or not shapes.clipped(cells, x, y, (height, width)):
            return None
        return cells[max(y, 0) : y + height, max(x, 0) : x + width].copy()

    def area(self, x: int, y: int, width: int, height: int) -> QRectF:
        across, down = self.cell_size()
        return QRectF(x * across, y * down, width * across, height * down)

    def cell_at(self, pointer: Pointer) -> Cell:
        return pointer.cell(self.cell_size())

    def outline(self, x: int, y: int, width: int, height: int) -> QPolygonF:
        return QPolygonF(self.area(x, y, width, height))

    def paint_block(self, painter: QPainter, x: int, y: int, block: NDArray[Any]) -> None:
        painter.drawImage(self.area(x, y, block.shape[1], block.shape[0]), self.image(block))


class GridTool(Tool):
    """Any of them picks with the right button: a click takes one cell, and a drag a block."""

    verb = "Draw"

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.gesture: Gesture | None = None
        self.start: Cell = (0, 0)
        self.last: Cell = (0, 0)
        self.picking = False

    def press(self, pointer: Pointer) -> None:
        self.start = self.surface.cell_at(pointer)
        self.picking = pointer.right
        if not self.picking and self.surface.cells() is not None:
            self.gesture = self.surface.project.begin(f"{self.verb} {self.surface.noun}")
            self.draw(self.gesture, self.start, pointer, first=True)
        self.last = self.start

    def drag(self, pointer: Pointer) -> None:
        cell = self.surface.cell_at(pointer)
        if cell != self.last and self.gesture and self.gesture.open:
            self.draw(self.gesture, cell, pointer, first=False)
        if self.picking and not self.surface.picks_blocks:
            self.start = cell
        self.last = cell

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        if self.picking and (block := self.surface.read(*shapes.span(self.start, self.last))) is not None:
            self.surface.pick(block)
        if self.gesture:
            self.gesture.commit()
        self.gesture, self.picking = None, False

    def cancel(self) -> None:
        if self.gesture:
            self.gesture.cancel()
        self.gesture, self.picking = None, False

    def draw(self, gesture: Gesture, cell: Cell, pointer: Pointer, first: bool) -> None:
        """The pointer is in a new cell. `last` is the one before, which on a press is the last stroke's end."""

    def ghost(self, cell: Cell) -> tuple[Cell, NDArray[Any]]:
        """What a click would put where."""
        return cell, self.surface.brush()[:1, :1]

    def cover(self, shape: Shape) -> list[Edit]:
        """Fill a shape with the brush as a pattern."""
        x, y, mask = shape
        return self.surface.stamp(x, y, shapes.repeated(self.surface.brush(), shape, self.start), mask)

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if canvas.pointer is None or self.surface.cells() is None:
            return
        if self.picking:
            area = self.surface.outline(*shapes.span(self.start, self.last))
        else:
            (x, y), block = self.ghost(self.surface.cell_at(canvas.pointer))
            area = self.surface.outline(x, y, block.shape[1], block.shape[0])
            painter.setOpacity(0.7)
            self.surface.paint_block(painter, x, y, block)
            painter.setOpacity(1)
        painter.setPen(line_pen(theme.ACCENT))
        painter.drawPolygon(area)


class Brush(GridTool):
    title, icon, key = "Pencil", "pencil", "B"
    hint = "Drag to draw. Shift+click draws a line from the last point. Right-click picks."

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self._has_drawn = False

    def block(self) -> tuple[NDArray[Any], Mask]:
        """Gaps in a brush leave what is under them, unless it is all gaps and so erases."""
        block = self.surface.brush()
        mask = shapes.filled_cells(block)
        return block, mask if mask.any() else ~mask

    def ghost(self, cell: Cell) -> tuple[Cell, NDArray[Any]]:
        block = self.block()[0]
        return (cell[0] - (block.shape[1] - 1) // 2, cell[1] - (block.shape[0] - 1) // 2), block

    def draw(self, gesture: Gesture, cell: Cell, pointer: Pointer, first: bool) -> None:
        joined = not first or (pointer.shift and self._has_drawn)
        self._has_drawn = True
        block, mask = self.block()
        (left, top), _ = self.ghost((0, 0))
        x, y, width, height = shapes.span(self.last if joined else cell, cell)
        size = height + mask.shape[0] - 1, width + mask.shape[1] - 1
        stroke, covered = np.zeros(size + block.shape[2:], block.dtype), np.zeros(size, bool)
        for column, row in shapes.line_cells(self.last if joined else cell, cell):
            place = np.s_[row - y : row - y + mask.shape[0], column - x : column - x + mask.shape[1]]
            stroke[place][mask] = block[mask]
            covered[place] |= mask
        gesture.apply(self.surface.stamp(x + left, y + top, stroke, covered))


class Eraser(Brush):
    title, icon, key, verb = "Eraser", "eraser", "E", "Erase"
    hint = "Drag to erase. Shift+click erases a line from the last point."

    def block(self) -> tuple[NDArray[Any], Mask]:
        brush = self.surface.brush()
        block = np.zeros_like(brush if self.surface.noun == "pixels" else brush[:1, :1])
        return block, np.ones(block.shape[:2], bool)


class Line(GridTool):
    title, icon, key = "Line", "vector-line", "L"
    hint = "Drag from one end to the other. Shift keeps it level, upright or diagonal."

    def shape(self, end: Cell, pointer: Pointer) -> Shape:
        dx, dy = abs(end[0] - self.start[0]), abs(end[1] - self.start[1])
        if pointer.shift and max(dx, dy) > 2 * min(dx, dy):
            end = (end[0], self.start[1]) if dx > dy else (self.start[0], end[1])
        elif pointer.shift:
            end = self.squared(end)
        return shapes.line(self.start, end)

    def squared(self, end: Cell) -> Cell:
        (x, y), side = self.start, max(abs(end[0] - self.start[0]), abs(end[1] - self.start[1]))
        return x + (side if end[0] >= x else -side), y + (side if end[1] >= y else -side)

    def draw(self, gesture: Gesture, cell: Cell, pointer: Pointer, first: bool) -> None:
        gesture.reset()
        gesture.apply(self.cover(self.shape(cell, pointer)))


class Rectangle(Line):
    title, icon, key = "Rectangle", "rectangle-outline", "U"
    hint = "Drag from corner to corner. Shift makes it as wide as high. Ctrl swaps filled and outline."
    outline = staticmethod(shapes.rectangle)

    def __init__(self, surface: Surface, solid: bool = False) -> None:
        super().__init__(surface)
        self.solid = solid

    def shape(self, end: Cell, pointer: Pointer) -> Shape:
        return self.outline(
            self.start, self.squared(end) if pointer.shift else end, self.solid != pointer.ctrl
        )


class Ellipse(Rectangle):
    title, icon, key = "Ellipse", "ellipse-outline", "C"
    outline = staticmethod(shapes.ellipse)


class Fill(GridTool):
    title, icon, key, verb = "Fill", "format-color-fill", "F", "Fill"
    hint = "Click to fill an area. Shift+click replaces every one like it. Right-click picks."

    def draw(self, gesture: Gesture, cell: Cell, pointer: Pointer, first: bool) -> None:
        cells = self.surface.cells()
        if first and cells is not None and shapes.clipped(cells, *cell, (1, 1)):
            gesture.apply(
                self.cover((0, 0, shapes.alike(cells, cell)) if pointer.shift else shapes.flood(cells, cell))
            )


class Eyedropper(GridTool):
    title, icon, key = "Eyedropper", "eyedropper", "I"
    hint = "Click to draw with what is there."
    cursor = Qt.CursorShape.PointingHandCursor

    def press(self, pointer: Pointer) -> None:
        super().press(Pointer(pointer.x, pointer.y, right=True))

    def ghost(self, cell: Cell) -> tuple[Cell, NDArray[Any]]:
        return cell, np.zeros_like(self.surface.brush()[:1, :1])
