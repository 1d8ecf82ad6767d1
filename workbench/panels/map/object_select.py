"""Selecting objects, and moving, reshaping, copying and deleting them."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.core.data import Record
from workbench.model.project import Gesture
from workbench.panels.map import clipboard, links, object_edits
from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.object_kinds import Handle, Point, rect_of
from workbench.panels.map.object_tools import ObjectTool
from workbench.panels.map.story_kinds import MIRRORED, turning
from workbench.widgets import marks, theme
from workbench.widgets.canvas import Canvas, Pointer
from workbench.widgets.panel import EditCommand


class _Drag:
    """One way to drag. It begins once the pointer has left where it was pressed."""

    def __init__(self, tool: ObjectTool, start: Pointer) -> None:
        self.tool, self.editing, self.start = tool, tool.editing, start
        self.gesture: Gesture | None = None

    def change(self, label: str, group: list[Record]) -> None:
        self.gesture = self.gesture or self.editing.project.begin(label)
        self.gesture.apply(self.editing.changes(group))

    def move(self, pointer: Pointer) -> None: ...

    def end(self) -> None:
        if self.gesture:
            self.gesture.commit()

    def paint(self, painter: QPainter) -> None: ...


class _Box(_Drag):
    area = QRectF()

    def move(self, pointer: Pointer) -> None:
        self.area = QRectF(QPointF(self.start.x, self.start.y), QPointF(pointer.x, pointer.y)).normalized()

    def end(self) -> None:
        """A path or an area must be wholly in the box, or a box drawn inside one would always take it."""
        index, area = self.editing.objects, self.area
        taken = {
            each["id"]
            for each in index.where(index.within(area))
            if "column" in each
            or not index.kinds[each["type"]].handles(each)
            or area.contains(rect_of(index.box(each["id"])).adjusted(0, 0, 0.01, 0.01))
        }
        self.editing.select(taken | self.editing.selected)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.area, marks.tinted(theme.ACCENT, 40))
        marks.frames(painter, [self.area], theme.ACCENT)


class _Move(_Drag):
    """A crowd is too slow to edit at every step, so only its outline moves until it is dropped."""

    def __init__(self, tool: ObjectTool, start: Pointer, lead: Record) -> None:
        super().__init__(tool, start)
        self._lead, self._group, self._by = lead, self.editing.chosen, (0, 0)
        self._crowd = len(self._group) > object_edits.MANY

    def move(self, pointer: Pointer) -> None:
        x, y = self.editing.position(self._lead)
        to = Pointer(x + pointer.x - self.start.x, y + pointer.y - self.start.y, ctrl=pointer.ctrl)
        to_x, to_y = self.tool.snapped(self._lead, to)
        if not self.gesture or self._by != (to_x - x, to_y - y):
            self._by = to_x - x, to_y - y
            self.change("Move objects", [] if self._crowd else self._moved())

    def _moved(self) -> list[Record]:
        return [self.editing.shifted(each, *self._by) for each in self._group]

    def end(self) -> None:
        self.change("Move objects", self._moved())
        super().end()

    def paint(self, painter: QPainter) -> None:
        if self._crowd and self.gesture and self.gesture.open:
            groups = (each["id"] for each in self._group), [self._lead["id"]]
            outlines = [self.editing.objects.around(keys).translated(*self._by) for keys in groups]
            marks.frames(painter, outlines, theme.TEXT, dashed=True)


class _Reshape(_Drag):
    def __init__(self, tool: ObjectTool, start: Pointer, each: Record, handle: Handle) -> None:
        super().__init__(tool, start)
        self._each, self._handle = each, handle

    def move(self, pointer: Pointer) -> None:
        each = self._each
        to = pointer.cell() if "column" in each else self.tool.snapped(each, pointer)
        new = self.editing.objects.kinds[each["type"]].reshaped(each, self._handle, to)
        if "points" in each and not self._handle.minor and self._handle.key[1] == len(each["points"]):
            new = self.tool.ended(new, pointer)
        self.change(f"Reshape {each['type']}", [new])


class SelectObjects(ObjectTool):
    title, icon, key = "Select and move objects", "cursor-default-outline", "S"
    hint = (
        "Click or drag a box to select; Shift adds. Drag to move; Ctrl flips snapping. "
        "Double-click to open what it names. Right-click a path's point to delete it."
    )
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self._drag: _Drag | None = None
        self._begun = False
        self._point: tuple[Record, Handle] | None = None  # the handle that Delete would take

    def _handles(self) -> list[tuple[Record, Handle]]:
        chosen = self.editing.chosen if len(self.editing.selected) == 1 else []
        return [
            (each, handle)
            for each in chosen
            for handle in self.editing.objects.kinds[each["type"]].handles(each)
        ]

    def _handle_at(self, pointer: Pointer) -> tuple[Record, Handle] | None:
        def distance(pair: tuple[Record, Handle]) -> float:
            return QLineF(pair[1].x, pair[1].y, pointer.x, pointer.y).length()

        return min(
            (p for p in self._handles() if distance(p) <= self.canvas.reach), key=distance, default=None
        )

    def press(self, pointer: Pointer) -> None:
        self._point, self._begun, each = self._handle_at(pointer), False, self.under(pointer)
        if pointer.right:
            self._delete_point()
        elif self._point:
            self._drag = _Reshape(self, pointer, *self._point)
        elif each and not pointer.shift:
            if each["id"] not in self.editing.selected:
                self.editing.select([each["id"]])
            self._drag = _Move(self, pointer, each)
        else:
            self.editing.select(self.editing.selected if pointer.shift else ())
            self._drag = _Box(self, pointer)

    def drag(self, pointer: Pointer) -> None:
        if drag := self._drag:
            self._begun |= (
                QLineF(drag.start.x, drag.start.y, pointer.x, pointer.y).length() > self.canvas.reach / 2
            )
            if self._begun:
                drag.move(pointer)

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        drag, self._drag = self._drag, None
        if drag and self._begun:
            drag.end()
        elif drag and not self._point and (each := self.under(pointer)):
            self.editing.select(self.editing.selected ^ {each["id"]} if pointer.shift else [each["id"]])

    def double_click(self, pointer: Pointer) -> None:
        each = None if pointer.shift or pointer.right else self.under(pointer)
        if each and (behind := links.behind(self.editing.project, each)):
            self.editing.workspace.open(*behind)
        else:
            self.press(pointer)

    def cancel(self) -> None:
        drag, self._drag, self._point = self._drag, None, None
        if drag is None:
            self.editing.select(())
        elif drag.gesture:
            drag.gesture.cancel()

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        editing = self.editing
        by = editing.step(dx, dy)
        moved = [
            editing.shifted(each, *(by if far or "column" in each else (dx, dy))) for each in editing.chosen
        ]
        if moved:
            editing.workspace.edit(
                "Nudge objects", editing.changes(moved), merge=(editing.path, editing.selected)
            )

    def mirror(self) -> None:
        editing = self.editing
        actors = [each for each in editing.chosen if each["type"] == "actor"]
        turned = [each | {"facing": "right" if each["facing"] == "left" else "left"} for each in actors]
        turned += [
            e | {"facing": MIRRORED[e["facing"]]} for e in editing.chosen if e.get("facing") in MIRRORED
        ]
        editing.workspace.edit("Turn actors" if actors else "Turn figures", editing.changes(turned))

    def turn(self, clockwise: bool) -> None:
        editing = self.editing
        turned = [
            e | {"facing": turning(e["facing"], clockwise)}
            for e in editing.chosen
            if e.get("facing") in MIRRORED
        ]
        editing.workspace.edit("Turn figures", editing.changes(turned))

    def _delete_point(self) -> bool:
        point, self._point = self._point, None
        if point not in self._handles() or not (
            less := self.editing.objects.kinds[point[0]["type"]].without(*point)
        ):
            return False
        return self.editing.workspace.edit("Delete point", self.editing.changes([less]))

    def perform(self, command: EditCommand) -> None:
        editing, chosen = self.editing, self.editing.chosen
        source = str(editing.project.root / editing.path)
        if command == "select_all":
            index = editing.objects
            editing.select(each["id"] for each in index.where(index.shown))
        elif command == "paste" and (content := clipboard.objects()):
            by = self._paste_shift(content[1][0])
            editing.add_objects(
                "Paste objects", [editing.shifted(each, *by) for each in content[1]], content[0] == source
            )
        elif command == "paste" or not chosen or (command == "delete" and self._delete_point()):
            return
        elif command == "duplicate":
            editing.add_objects(
                "Duplicate objects", [editing.shifted(each, *editing.step(1, 0)) for each in chosen]
            )
        else:
            if command != "delete":
                clipboard.copy_objects(source, chosen)
            if command != "copy":
                edits = object_edits.removals(editing.path, editing.data, editing.selected)
                editing.workspace.edit(f"{command.title()} objects", edits)

    def _paste_shift(self, lead: Record) -> Point:
        """By whole cells, to under the pointer, or else to the middle of the view."""
        editing, pointer = self.editing, self.canvas.pointer
        middle = (self.canvas.in_view() & editing.bounds).center()
        if pointer is None or not editing.bounds.contains(pointer.x, pointer.y):
            pointer = Pointer(middle.x(), middle.y())
        corner = rect_of(editing.objects.kinds[lead["type"]].box(lead, editing.art)).center()
        x, y = (
            (lead["column"], lead["row"])
            if "column" in lead
            else editing.projection.cell_at(corner.x(), corner.y())
        )
        to_x, to_y = editing.projection.cell_at(pointer.x, pointer.y)
        return editing.step(to_x - x, to_y - y)

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if self._drag and self._begun:
            self._drag.paint(painter)
        elif (
            canvas.pointer
            and (each := self.under(canvas.pointer))
            and each["id"] not in self.editing.selected
        ):
            index = self.editing.objects
            index.kinds[each["type"]].paint_outline(painter, each, index.box(each["id"]), theme.TEXT, False)
        if self._point in self._handles() and not self._drag:
            marks.dot(painter, QPointF(self._point[1].x, self._point[1].y), theme.ACCENT, 0.3)
