"""Selecting a rectangle of a grid, to move, flip, copy or clear it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QPainter

from workbench.model import shapes
from workbench.model.edits import Edit
from workbench.model.history import Step
from workbench.model.project import Gesture
from workbench.model.shapes import Cell
from workbench.widgets import theme
from workbench.widgets.canvas import Canvas, Pointer, Tool, line_pen
from workbench.widgets.grid_tools import Surface
from workbench.widgets.panel import EditCommand


@dataclass(frozen=True)
class _Floating:
    """Cells that lie over the grid. They are in the document already, but what they cover is remembered."""

    x: int
    y: int
    block: NDArray[Any]
    under: NDArray[Any]


class Select(Tool):
    title, icon, key = "Select and move", "select", "R"
    hint = "Drag to select, then drag the selection to move it. Ctrl+drag moves a copy. Arrows nudge."

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.box: tuple[int, int, int, int] | None = None
        self._floating: _Floating | None = None
        self._step: Step | None = None  # `_floating` holds only while this is the last step done
        self._start: Cell | None = None
        self._moving: tuple[Gesture, _Floating] | None = None
        self._hover: Cell | None = None

    def clear(self) -> None:
        """Call it when the surface becomes another frame or layer."""
        self.box = self._floating = None

    def _under(self, x: int, y: int, like: NDArray[Any]) -> NDArray[Any]:
        under, cells = np.zeros_like(like), self.surface.cells()
        if cells is not None and (inside := shapes.clipped(cells, x, y, like.shape)):
            under[inside[2]] = self.surface.read(x, y, like.shape[1], like.shape[0])
        return under

    def _lift(self) -> _Floating | None:
        cells = self.surface.cells()
        if self.box is None or cells is None:
            return None
        if self._floating and self._step is self.surface.project.history.last_done:
            return self._floating
        x, y, width, height = self.box
        empty = np.zeros((height, width, *cells.shape[2:]), cells.dtype)
        return _Floating(x, y, self._under(x, y, empty), empty)

    def _restore(self, floating: _Floating) -> list[Edit]:
        return self.surface.stamp(
            floating.x, floating.y, floating.under, np.ones(floating.under.shape[:2], bool)
        )

    def _put(self, gesture: Gesture, old: _Floating | None, x: int, y: int, block: NDArray[Any]) -> None:
        gesture.apply(self._restore(old) if old else [])
        self._floating = _Floating(x, y, block, self._under(x, y, block))
        gesture.apply(self.surface.stamp(x, y, block, shapes.filled_cells(block)))
        self.box = x, y, block.shape[1], block.shape[0]

    def _finish(self, gesture: Gesture) -> None:
        gesture.commit()
        self._step = self.surface.project.history.last_done

    def _change(self, verb: str, old: _Floating | None, x: int, y: int, block: NDArray[Any]) -> None:
        gesture = self.surface.project.begin(f"{verb} {self.surface.noun}")
        self._put(gesture, old, x, y, block)
        self._finish(gesture)

    def press(self, pointer: Pointer) -> None:
        self._start = cell = self.surface.cell_at(pointer)
        if (
            self.box
            and all(0 <= cell[axis] - self.box[axis] < self.box[axis + 2] for axis in (0, 1))
            and (lifted := self._lift())
        ):
            if pointer.ctrl:
                lifted = replace(lifted, under=self._under(lifted.x, lifted.y, lifted.block))
            self._moving = self.surface.project.begin(f"Move {self.surface.noun}"), lifted
        else:
            self.clear()
        self._hover = cell

    def drag(self, pointer: Pointer) -> None:
        cell, cells = self.surface.cell_at(pointer), self.surface.cells()
        if self._start is None or cells is None or cell == self._hover:
            return
        self._hover = cell
        if self._moving is None:
            x, y, width, height = shapes.span(self._start, cell)
            block = self.surface.read(x, y, width, height)
            self.box = None if block is None else (max(x, 0), max(y, 0), block.shape[1], block.shape[0])
        elif self._moving[0].open:
            gesture, old = self._moving
            gesture.reset()
            self._put(
                gesture, old, old.x + cell[0] - self._start[0], old.y + cell[1] - self._start[1], old.block
            )

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        if self._moving and self._moving[0].open:
            self._finish(self._moving[0])
        elif self._moving:
            self.clear()
        self._start = self._moving = None

    def cancel(self) -> None:
        if self._moving:
            self._moving[0].cancel()
        self._start = self._moving = None
        self.clear()

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        if old := self._lift():
            reach = 8 if far else 1
            self._change("Move", old, old.x + dx * reach, old.y + dy * reach, old.block)

    def flip(self, horizontally: bool) -> None:
        """Flip the selection, or with none, everything."""
        whole = self.box is None
        if whole:
            self.perform("select_all")
        self.transform("Flip", lambda block: self.surface.flipped(block, horizontally))
        if whole:
            self.clear()

    def transform(self, verb: str, change: Callable[[NDArray[Any]], NDArray[Any]]) -> None:
        """Put another block, made from the selection, in its place."""
        if old := self._lift():
            self._change(verb, old, old.x, old.y, change(old.block))

    def perform(self, command: EditCommand) -> None:
        cells, old = self.surface.cells(), self._lift()
        if cells is None or self._moving:
            return
        if command == "select_all":
            self.clear()
            self.box = 0, 0, cells.shape[1], cells.shape[0]
        elif command == "paste" and (block := self.surface.pasted()) is not None:
            x, y = self._hover or (self.box or (0, 0))[:2]
            x, y = (
                max(0, min(at, room - size))
                for at, room, size in zip((x, y), cells.shape[1::-1], block.shape[1::-1], strict=True)
            )
            self._change("Paste", None, x, y, block)
        elif old and command == "duplicate":
            self._change("Duplicate", None, old.x + 1, old.y + 1, old.block)
        elif old and command != "paste":
            if command != "delete":
                self.surface.copy(old.block)
            if command != "copy":
                self.surface.project.edit(f"{command.title()} {self.surface.noun}", self._restore(old))
                self._floating = None

    def aim(self, pointer: Pointer | None) -> None:
        """Where a paste will go: under the pointer, or with None, where the selection is."""
        if self._start is None:
            self._hover = self.surface.cell_at(pointer) if pointer else None

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if self.box:
            for pen in (line_pen(theme.WELL), line_pen(theme.TEXT, dashed=True)):
                painter.setPen(pen)
                painter.drawPolygon(self.surface.outline(*self.box))
