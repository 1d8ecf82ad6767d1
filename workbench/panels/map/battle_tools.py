"""The tools that place slots and the base."""

from PySide6.QtGui import QPainter

from engine.core.data import Record
from engine.scenes.battle.ground import objects_of
from workbench.model.project import Gesture
from workbench.panels.map import object_edits
from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.object_kinds import KINDS
from workbench.panels.map.object_tools import ObjectTool
from workbench.widgets.canvas import Canvas, Pointer


class _PlaceOnField(ObjectTool):
    """Pressing makes one or takes hold of one, and it follows the pointer until it is let go."""

    kind = ""

    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self._gesture: Gesture | None = None
        self._id = 0
        self._grip = 0.0, 0.0

    def taken(self, pointer: Pointer) -> Record | None:
        return self.under(pointer, self.kind)

    def _at(self, pointer: Pointer) -> Record:
        held = Pointer(pointer.x + self._grip[0], pointer.y + self._grip[1], ctrl=pointer.ctrl)
        x, y = self.snapped({"type": self.kind}, held)
        return {"type": self.kind, "x": x, "y": y}

    def press(self, pointer: Pointer) -> None:
        editing, under = self.editing, self.under(pointer, self.kind)
        if pointer.right and under:
            edits = object_edits.removals(editing.path, editing.data, [under["id"]])
            editing.workspace.edit(f"Delete {self.kind}", edits)
        if pointer.right or not self.ready or not editing.bounds.contains(pointer.x, pointer.y):
            return
        each = self.taken(pointer)
        self._grip = (under["x"] - pointer.x, under["y"] - pointer.y) if under else (0, 0)
        self._gesture = editing.project.begin(f"{'Move' if each else 'Add'} {self.kind}")
        if each is None:
            (each,) = object_edits.newcomers(editing.data, [self._at(pointer)])
            self._gesture.apply(object_edits.additions(editing.path, editing.data, editing.number, [each]))
        self._id = each["id"]
        editing.select([self._id])
        if not under:
            self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._gesture and (each := self.editing.objects.get(self._id)):
            self._gesture.apply(self.editing.changes([each | self._at(pointer)]))

    def release(self, pointer: Pointer) -> None:
        if self._gesture:
            self._gesture.commit()
        self._gesture, self._grip = None, (0, 0)

    def cancel(self) -> None:
        if self._gesture:
            self._gesture.cancel()
        self._gesture, self._grip = None, (0, 0)

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if canvas.pointer and self.ready and not self._gesture and not self.under(canvas.pointer, self.kind):
            ghost = self._at(canvas.pointer)
            if self.kind == "slot":
                field, slots = self.canvas.battlefield, [(ghost["x"], ghost["y"])]
                field.paint_ranges(painter, slots)
                field.paint_lengths(painter, slots)
            painter.setOpacity(0.65)
            KINDS[self.kind].paint(painter, ghost, named=False)


class PlaceSlot(_PlaceOnField):
    kind, title, icon, key = "slot", "Place slots for towers", "chess-rook", "O"
    hint = "Click where a tower may be built. Drag a slot to move it, or right-click to delete it. Ctrl flips snapping."


class PlaceBase(_PlaceOnField):
    kind, title, icon, key = "base", "Place the base", "castle", "Shift+O"
    hint = "Click or drag where the enemies make for. A map has one base. Ctrl flips snapping."

    def taken(self, pointer: Pointer) -> Record | None:
        return super().taken(pointer) or next(iter(objects_of(self.editing.data, "base")), None)
