"""The tools that drag a sprite's pivot, hit box and attack boxes."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from engine.content.limits import MAX_IMAGE_SIDE
from engine.content.problems import Field
from engine.core.data import Record
from engine.core.projection import Projection
from engine.graphics.sheets import hitbox
from workbench.model.edits import Put
from workbench.model.project import Gesture
from workbench.model.sprites import attack_box
from workbench.model.story_starter import isometric_maps
from workbench.widgets import marks, theme
from workbench.widgets.canvas import Canvas, Pointer, Tool, line_pen
from workbench.widgets.pixel_panel import PixelPanel

_REACH = MAX_IMAGE_SIDE // 4
Box = tuple[int, int, int, int]
_SIDES = ("x", "y", "width", "height")


def paint_box(painter: QPainter, canvas: Canvas, sides: Box, color: str, handles: bool) -> None:
    """It is faint unless it has handles."""
    box, reach = QRectF(*sides), theme.em(0.5) / canvas.scale
    painter.setOpacity(1 if handles else 0.45)
    for pen in (line_pen(theme.WELL, 4), line_pen(color, 2)):
        painter.setPen(pen)
        painter.drawRect(box)
    for x in (box.left(), box.center().x(), box.right()) if handles else ():
        for y in (box.top(), box.center().y(), box.bottom()):
            if QPointF(x, y) != box.center():
                painter.fillRect(QRectF(x - reach / 2, y - reach / 2, reach, reach), QColor(color))


class _Marker(Tool):
    """It drags the numbers of one of the sprite's records."""

    field = ""

    def __init__(self, panel: PixelPanel) -> None:
        self.panel = panel
        self._gesture: Gesture | None = None

    def values(self, pointer: Pointer) -> Record:
        raise NotImplementedError

    def records(self) -> list[Field]:
        return [(self.field,)]

    def _puts(self, values: Record) -> list[Put]:
        return [
            Put(self.panel.path, (*at, key), value) for at in self.records() for key, value in values.items()
        ]

    def set(self, values: Record) -> None:
        self.panel.workspace.edit(
            f"Move {self.title.lower()}", self._puts(values), (self.panel.path, *self.records())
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
        """Each tool shows the pivot and the hit box, since one marker is placed by another."""
        if not self.panel.readable:
            return
        reach = theme.em(0.5) / canvas.scale
        pivot = QPointF(self.panel.data["pivot"]["x"], self.panel.data["pivot"]["y"])
        paint_box(painter, canvas, hitbox(self.panel.data), theme.GOOD, self.field == "hitbox")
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

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        """In a project with isometric maps, with the cell that the sprite would stand on."""
        for level in isometric_maps(self.panel.project)[:1] if self.panel.readable else ():
            cell, pivot = Projection.of(level.data), self.panel.data["pivot"]
            shape = QPolygonF([QPointF(*corner) for corner in cell.outline(0, 0)])
            shift = QPointF(pivot["x"], pivot["y"]) - QPointF(*cell.middle(0, 0))
            marks.polygon(painter, shape.translated(shift), theme.ACCENT, dashed=True)
        super().paint(painter, canvas)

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

    def box(self) -> Box | None:
        return hitbox(self.panel.data)

    def _grip(self, pointer: Pointer) -> list[bool] | None:
        """Which edges a drag from here would move, or None if it would draw a new box."""
        sprite = self.panel.data
        if not (box := self.box()):
            return None
        x, y, width, height = box
        reach = min(theme.em(0.5) / self.panel.canvas.scale, min(width, height) / 3)
        if not QRectF(*box).adjusted(-reach, -reach, reach, reach).contains(pointer.x, pointer.y):
            return None
        gaps = pointer.x - x, pointer.y - y, x + width - pointer.x, y + height - pointer.y
        if min(gaps) <= reach:
            return [gap <= reach for gap in gaps]
        return None if (width, height) == (sprite["width"], sprite["height"]) else [True] * 4

    def press(self, pointer: Pointer) -> None:
        x, y, width, height = self.box() or (0, 0, 0, 0)
        self._start, grip = self.corner(pointer), self._grip(pointer)
        self._edges = [x, y, x + width, y + height] if grip else [*self._start, *self._start]
        self._held = grip or [False, False, True, True]
        super().press(pointer)

    def values(self, pointer: Pointer) -> Record:
        shift = [now - then for now, then in zip(self.corner(pointer), self._start, strict=True)]
        left, top, right, bottom = (edge + shift[n % 2] * self._held[n] for n, edge in enumerate(self._edges))
        box = min(left, right), min(top, bottom), abs(right - left), abs(bottom - top)
        if not all(box[2:]) or box == self.box():
            return {}
        return dict(zip(_SIDES, box, strict=True))

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        if box := self.box():
            self.set(dict(zip(_SIDES, (box[0] + dx, box[1] + dy, *box[2:]), strict=True)))


class Attack(Hitbox):
    title, icon, key, field = "Attack box", "sword", "A", "attack"
    hint = (
        "Drag to draw the attack box of the selected frames, or to move or resize it. Right-click removes it."
    )

    def __init__(self, panel: PixelPanel, frames: Callable[[], Sequence[int]]) -> None:
        """`frames` gives the one on the canvas, then all that are selected."""
        super().__init__(panel)
        self._frames = frames

    def records(self) -> list[Field]:
        return [("frames", number, "attack") for number in self._frames()[1:]]

    def box(self) -> Box | None:
        return attack_box(self.panel.data["frames"][self._frames()[0]])

    def corner(self, pointer: Pointer) -> tuple[int, int]:
        """An attack may reach beyond the frame."""
        x, y = (max(-_REACH, min(_REACH, round(axis))) for axis in (pointer.x, pointer.y))
        return x, y

    def press(self, pointer: Pointer) -> None:
        if pointer.right:
            self.remove()
        else:
            super().press(pointer)

    def remove(self) -> None:
        self.panel.workspace.edit("Remove attack box", self._puts(dict.fromkeys(_SIDES, 0)))

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        super().paint(painter, canvas)
        if self.panel.readable and (box := self.box()):
            paint_box(painter, canvas, box, theme.ERROR, True)
