"""The tools that drag a sprite's pivot and hit box."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.core.data import Record
from engine.graphics.sheets import hitbox
from workbench.model.edits import Put
from workbench.model.project import Gesture
from workbench.widgets import theme
from workbench.widgets.canvas import Canvas, Pointer, Tool, line_pen
from workbench.widgets.pixel_panel import PixelPanel


class _Marker(Tool):
    """It drags the numbers of one of the sprite's records."""

    field = ""

    def __init__(self, panel: PixelPanel) -> None:
        self.panel = panel
        self._gesture: Gesture | None = None

    def values(self, pointer: Pointer) -> Record:
        raise NotImplementedError

    def _puts(self, values: Record) -> list[Put]:
        return [Put(self.panel.path, (self.field, key), value) for key, value in values.items()]

    def set(self, values: Record) -> None:
        self.panel.workspace.edit(
            f"Move {self.title.lower()}", self._puts(values), (self.panel.path, self.field)
        )

    def press(self, pointer: Pointer) -> None:
        self._gesture = self.panel.project.begin(f"Move {self.title.lower()}")
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._gesture and self._gesture.open:
            self._gesture.apply(self._puts(self.values(pointer)))

    def release(self, pointer: Pointer) -> None:
        if self._gesture:
            self._gesture.commit()

    def cancel(self) -> None:
        if self._gesture:
            self._gesture.cancel()

    def corner(self, pointer: Pointer) -> tuple[int, int]:
        """The nearest corner of a pixel in the frame."""
        sprite = self.panel.data
        return max(0, min(sprite["width"], round(pointer.x))), max(0, min(sprite["height"], round(pointer.y)))

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        """Either tool shows both markers, since one is placed by the other."""
        if not self.panel.readable:
            return
        box, reach = QRectF(*hitbox(self.panel.data)), theme.em(0.5) / canvas.scale
        pivot = QPointF(self.panel.data["pivot"]["x"], self.panel.data["pivot"]["y"])
        painter.setOpacity(1 if self.field == "hitbox" else 0.45)
        for pen in (line_pen(theme.WELL, 4), line_pen(theme.GOOD, 2)):
            painter.setPen(pen)
            painter.drawRect(box)
        for x in (box.left(), box.center().x(), box.right()) if self.field == "hitbox" else ():
            for y in (box.top(), box.center().y(), box.bottom()):
                if QPointF(x, y) != box.center():
                    painter.fillRect(QRectF(x - reach / 2, y - reach / 2, reach, reach), QColor(theme.GOOD))
        painter.setOpacity(1 if self.field == "pivot" else 0.45)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for pen in (line_pen(theme.WELL, 4), line_pen(theme.WARNING, 2)):
            painter.setPen(pen)
            painter.drawEllipse(pivot, reach, reach)
            for arm in (QPointF(reach * 1.8, 0), QPointF(0, reach * 1.8)):
                painter.drawLine(pivot - arm, pivot + arm)


class Pivot(_Marker):
    title, icon, key, field = "Pivot", "crosshairs", "P", "pivot"
    hint = "Click or drag to place the point that stands at the actor's position. Arrows nudge."

    def values(self, pointer: Pointer) -> Record:
        return dict(zip("xy", self.corner(pointer), strict=True))

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        pivot = self.panel.data["pivot"]
        self.set({"x": pivot["x"] + dx, "y": pivot["y"] + dy})


class Hitbox(_Marker):
    title, icon, key, field = "Hit box", "vector-square", "H", "hitbox"
    hint = "Drag an edge or corner to resize the hit box, inside to move it, or outside to draw it anew. Arrows nudge."
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, panel: PixelPanel) -> None:
        super().__init__(panel)
        self._start = 0, 0
        self._edges = [0, 0, 0, 0]  # left, top, right and bottom, at the press
        self._held = [False] * 4

    def _grip(self, pointer: Pointer) -> list[bool] | None:
        """Which edges a drag from here would move, or None if it would draw a new box."""
        sprite = self.panel.data
        x, y, width, height = box = hitbox(sprite)
        reach = min(theme.em(0.5) / self.panel.canvas.scale, min(width, height) / 3)
        if not QRectF(*box).adjusted(-reach, -reach, reach, reach).contains(pointer.x, pointer.y):
            return None
        gaps = pointer.x - x, pointer.y - y, x + width - pointer.x, y + height - pointer.y
        if min(gaps) <= reach:
            return [gap <= reach for gap in gaps]
        return None if (width, height) == (sprite["width"], sprite["height"]) else [True] * 4

    def press(self, pointer: Pointer) -> None:
        x, y, width, height = hitbox(self.panel.data)
        self._start, grip = self.corner(pointer), self._grip(pointer)
        self._edges = [x, y, x + width, y + height] if grip else [*self._start, *self._start]
        self._held = grip or [False, False, True, True]
        super().press(pointer)

    def values(self, pointer: Pointer) -> Record:
        shift = [now - then for now, then in zip(self.corner(pointer), self._start, strict=True)]
        left, top, right, bottom = (edge + shift[n % 2] * self._held[n] for n, edge in enumerate(self._edges))
        box = min(left, right), min(top, bottom), abs(right - left), abs(bottom - top)
        if not all(box[2:]) or box == hitbox(self.panel.data):
            return {}
        return dict(zip(("x", "y", "width", "height"), box, strict=True))

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        x, y, width, height = hitbox(self.panel.data)
        self.set({"x": x + dx, "y": y + dy, "width": width, "height": height})
