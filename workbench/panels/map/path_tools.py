"""The tool that draws a path."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from engine.core.data import Record
from workbench.panels.map import object_edits
from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.object_kinds import Point
from workbench.panels.map.object_tools import ObjectTool
from workbench.widgets import marks, theme
from workbench.widgets.canvas import Canvas, Pointer


class DrawPath(ObjectTool):
    """Each click is an edit, so undo takes back a point, and leaving the tool loses none."""

    kind = "path"
    title, icon, key = "Draw a path", "vector-polyline", "P"
    hint = (
        "Click each point; start on a patrolling actor to give it the path. "
        "Enter, right-click or double-click ends it, and the first point closes it. "
        "A road ends on the one that it joins."
    )

    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self._id = 0
        canvas.confirmed.connect(self.cancel)

    @property
    def _path(self) -> Record | None:
        path = self.editing.objects.get(self._id)
        return path if path and path["type"] == self.kind else None

    def _walker(self, pointer: Pointer) -> Record | None:
        actor = self.under(pointer, "actor")
        return actor if actor and self.editing.has_part(actor["actor"], "patrol") else None

    def _point(self, pointer: Pointer) -> Point:
        if path := self._path:
            first = object_edits.position(path)
            if QLineF(*first, pointer.x, pointer.y).length() <= self.canvas.reach:
                return first
        elif walker := self._walker(pointer):
            return object_edits.position(walker)
        return self.snapped({"type": "path"}, pointer)

    def press(self, pointer: Pointer) -> None:
        editing, path, point = self.editing, self._path, list(self._point(pointer))
        if pointer.right or not self.ready:
            self.cancel()
        elif path is None:
            self._begin(point, self._walker(pointer))
        elif point == path["points"][0] and len(path["points"]) > 2:
            editing.workspace.edit(f"Close {self.kind}", editing.changes([path | {"loop": True}]))
            self.cancel()
        elif point != path["points"][-1]:
            longer = self.ended(path | {"points": [*path["points"], point]}, pointer)
            editing.workspace.edit("Add point", editing.changes([longer]))
            if longer.get("joins") or self.under(pointer, "base"):
                self.cancel()

    def _begin(self, point: list[int], walker: Record | None) -> None:
        editing = self.editing
        name = object_edits.unused_name(editing.data, self.kind)
        (path,) = object_edits.newcomers(editing.data, [{"type": self.kind, "name": name, "points": [point]}])
        edits = editing.changes([walker | {"path": path["id"]}] if walker else [])
        edits += object_edits.additions(editing.path, editing.data, editing.number, [path])
        if editing.workspace.edit(f"Add {self.kind}", edits):
            self._id = path["id"]
            editing.select([self._id])

    def double_click(self, pointer: Pointer) -> None:
        self.cancel()

    def cancel(self) -> None:
        self._id = 0

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if canvas.pointer and self.ready:
            at = QPointF(*self._point(canvas.pointer))
            if path := self._path:
                marks.line(painter, [QPointF(*path["points"][-1]), at], theme.WARNING, dashed=True)
            marks.dot(painter, at, theme.WARNING)


class DrawWater(DrawPath):
    kind = "water"
    title, icon, key = "Draw a river or a lake", "waves", "Shift+W"
    hint = "Click each point. Enter, right-click or double-click ends a river, and the first point closes a lake."

    def _walker(self, pointer: Pointer) -> None:
        """Nobody patrols it."""
