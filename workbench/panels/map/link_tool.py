"""The tool that links an actor to other actors, or to its path."""

from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from engine.core.data import Record
from workbench.panels.map.canvas import LINK_COLOR, MapCanvas
from workbench.panels.map.object_kinds import distance, rect_of
from workbench.panels.map.object_tools import ObjectTool
from workbench.widgets import marks, theme
from workbench.widgets.canvas import Canvas, Pointer


class Link(ObjectTool):
    title, icon, key = "Link actors and paths", "link-variant", "K"
    hint = (
        "Drag from an actor to another to link them, or to a path to patrol; to nothing takes its path away. "
        "Right-click an arrow or an actor to unlink."
    )
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self._id = 0

    def _target(self, pointer: Pointer) -> Record | None:
        other = self.under(pointer, "actor")
        return other if other and other["id"] != self._id else self.under(pointer, "path")

    def press(self, pointer: Pointer) -> None:
        actor = self.under(pointer, "actor")
        if pointer.right:
            self._unlink(actor, QPointF(pointer.x, pointer.y))
        else:
            self._id = actor["id"] if actor else 0
            self.editing.select([self._id] if actor else [])

    def _unlink(self, actor: Record | None, at: QPointF) -> None:
        """All of an actor's links, or else the one whose arrow is at a point."""
        if actor:
            self._change("Unlink actors", actor | {"links": []})
            return
        index = self.editing.objects
        for each, other in index.links:
            curve = marks.bow(*index.between(each["id"], other))
            if any(distance(at, a, b) <= self.canvas.reach for a, b in pairwise(curve)):
                self._change(
                    "Unlink actors", each | {"links": [key for key in each["links"] if key != other]}
                )
                return

    def _change(self, label: str, actor: Record) -> None:
        self.editing.workspace.edit(label, self.editing.changes([actor]))

    def release(self, pointer: Pointer) -> None:
        editing, actor, target = self.editing, self.editing.objects.get(self._id), self._target(pointer)
        self._id = 0
        if not actor or actor["type"] != "actor":
            return
        if target and target["type"] == "actor":
            label = "Unlink actors" if target["id"] in actor["links"] else "Link actors"
            self._change(label, actor | {"links": sorted({*actor["links"]} ^ {target["id"]})})
        elif target:
            self._change("Give path", actor | {"path": target["id"]})
            if not editing.has_part(actor["actor"], "patrol") and "patrol" not in actor["overrides"].get(
                "parts", ()
            ):
                editing.workspace.hinted.emit(f"“{actor['actor']}” needs a Patrol part to follow its path.")
        elif self.under(pointer, "actor") is not actor:
            self._change("Take path away", actor | {"path": 0})

    def cancel(self) -> None:
        self._id = 0

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        index, pointer = self.editing.objects, canvas.pointer
        if pointer is None:
            return
        if dragging := self._id in index.rows:
            start = rect_of(index.box(self._id)).center()
            marks.arrow(painter, start, QPointF(pointer.x, pointer.y), LINK_COLOR, dashed=True)
        if target := self._target(pointer) if dragging else self.under(pointer, "actor"):
            marks.frames(painter, [rect_of(index.box(target["id"]))], theme.TEXT, dashed=True)
