"""Selecting, moving and resizing a screen's elements with the mouse."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.core.data import Record
from workbench.model.edits import Edit, Put
from workbench.model.project import Gesture
from workbench.widgets import theme
from workbench.widgets.canvas import Canvas, Pointer, Tool, line_pen

if TYPE_CHECKING:
    from workbench.panels.screen.panel import ScreenPanel


class Arrange(Tool):
    hint = (
        "Drag an element to move it, or its corner to resize it. Shift adds to the selection. Arrows nudge."
    )
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, panel: "ScreenPanel") -> None:
        self._panel = panel
        self._from = QPointF()
        self._gesture: Gesture | None = None
        self._before: dict[int, Record] = {}
        self._keys = ("x", "y")
        self._box: QRectF | None = None
        self._kept: list[int] = []

    def _handle(self) -> QRectF | None:
        panel = self._panel
        if len(panel.chosen) != 1 or "width" not in panel.elements[panel.chosen[0]]:
            return None
        reach = QPointF(1, 1) * (theme.em(0.3) / panel.canvas.scale)
        corner = QRectF(panel.canvas.rects[panel.chosen[0]]).bottomRight()
        return QRectF(corner - reach, corner + reach)

    def press(self, pointer: Pointer) -> None:
        panel, handle = self._panel, self._handle()
        self._from = QPointF(pointer.x, pointer.y)
        resizing = handle is not None and handle.contains(self._from)
        hits = [n for n, rect in enumerate(panel.canvas.rects) if QRectF(rect).contains(self._from)]
        if not (hits or resizing):
            self._kept, self._box = panel.chosen * pointer.shift, QRectF(self._from, self._from)
            panel.choose(self._kept)
            return
        if not resizing and pointer.shift:
            panel.choose(sorted(set(panel.chosen) ^ {hits[-1]}))
        elif not resizing and hits[-1] not in panel.chosen:
            panel.choose(hits[-1:])
        self._keys = ("width", "height") if resizing else ("x", "y")
        self._before = {number: panel.elements[number] for number in panel.chosen}
        self._gesture = panel.project.begin("Resize element" if resizing else "Move elements")

    def _shifted(self, before: dict[int, Record], keys: tuple[str, str], by: tuple[int, int]) -> list[Edit]:
        low = 1 if keys[0] == "width" else -4096
        return [
            Put(self._panel.path, ("elements", number, key), max(low, min(4096, element[key] + change)))
            for number, element in before.items()
            for key, change in zip(keys, by, strict=True)
        ]

    def drag(self, pointer: Pointer) -> None:
        here = QPointF(pointer.x, pointer.y)
        if self._box is not None:
            self._box = QRectF(self._from, here).normalized()
            inside = {
                n for n, rect in enumerate(self._panel.canvas.rects) if self._box.intersects(QRectF(rect))
            }
            self._panel.choose(sorted(inside | set(self._kept)))
        elif self._gesture:
            by = (here - self._from).toPoint()
            self._gesture.apply(self._shifted(self._before, self._keys, (by.x(), by.y())))

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        if self._gesture:
            self._gesture.commit()
        self._gesture = self._box = None

    def cancel(self) -> None:
        if self._gesture:
            self._gesture.cancel()
        else:
            self._panel.choose([])
        self._gesture = self._box = None

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        panel, reach = self._panel, 8 if far else 1
        edits = self._shifted(
            {n: panel.elements[n] for n in panel.chosen}, ("x", "y"), (dx * reach, dy * reach)
        )
        panel.workspace.edit("Move elements", edits, merge=(panel.path, *panel.chosen))

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        for number, rect in enumerate(self._panel.canvas.rects):
            chosen = number in self._panel.chosen
            painter.setPen(
                line_pen(theme.ACCENT, 2) if chosen else line_pen(QColor(255, 255, 255, 70), dashed=True)
            )
            painter.drawRect(QRectF(rect))
        if handle := self._handle():
            painter.fillRect(handle, QColor(theme.ACCENT))
        if self._box is not None:
            painter.setPen(line_pen(theme.TEXT, dashed=True))
            painter.drawRect(self._box)
