"""The tools that put new objects on a map."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.core.data import Record
from workbench.model import shapes
from workbench.model.coverage import junction
from workbench.model.project import Gesture
from workbench.panels.map import object_edits
from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.object_kinds import KINDS, Point, rect_of
from workbench.widgets import marks, theme
from workbench.widgets.canvas import Canvas, Pointer, Tool

_GHOST = 0.65


class ObjectTool(Tool):
    def __init__(self, canvas: MapCanvas) -> None:
        self.canvas, self.editing = canvas, canvas.editing

    @property
    def ready(self) -> bool:
        """Whether what is placed now would be seen."""
        layer = self.editing.layer
        return bool(layer and layer["type"] == "objects" and layer["visible"])

    def under(self, pointer: Pointer, kind: str = "") -> Record | None:
        at = QPointF(pointer.x, pointer.y)
        return self.editing.objects.at(at, self.canvas.reach, lambda each: kind in ("", each["type"]))

    def snapped(self, each: Record, pointer: Pointer) -> Point:
        if "column" in each:
            return self.editing.projection.middle(*self.editing.nearest_cell(pointer.x, pointer.y))
        return self.editing.lattice(each, pointer.ctrl).nearest(*self.editing.inside(pointer.x, pointer.y))

    def ended(self, path: Record, pointer: Pointer) -> Record:
        """With the battle tools out, a path whose end is put on another road joins it, and otherwise none."""
        if not self.canvas.battlefield.shown or path["type"] != "path" or len(path["points"]) < 2:
            return path
        x, y = path["points"][-1]
        if pointer.ctrl or not (found := junction(self.editing.data, path, (x, y), self.canvas.reach)):
            return path | {"joins": 0}
        return path | {"joins": found[0], "points": [*path["points"][:-1], list(found[1])]}

    def placed(self, each: Record, pointer: Pointer) -> Record | None:
        """An object standing in the cell under the pointer, or without snapping, at the pointer."""
        if not self.ready or not self.editing.bounds.adjusted(0, 0, -0.01, -0.01).contains(
            pointer.x, pointer.y
        ):
            return None
        lattice = self.editing.lattice(each, pointer.ctrl)
        x, y = lattice.in_cell(pointer.cell(lattice.step))
        return each | {"x": x, "y": y}


class PlaceActor(ObjectTool):
    title, icon, key = "Place actors", "account-plus-outline", "A"
    hint = "Click to place the actor, or drag for one in each cell. Ctrl flips snapping. X turns it. Right-click picks."

    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self.facing = "right"
        self._gesture: Gesture | None = None
        self._cells: list[Point] = []
        self._made: list[int] = []

    def _actor(self, pointer: Pointer) -> Record | None:
        if not self.editing.project.data("actor", self.editing.actor):
            return None
        return self.placed(
            {"type": "actor", "actor": self.editing.actor, "facing": self.facing} | self.editing.traits,
            pointer,
        )

    def press(self, pointer: Pointer) -> None:
        if not pointer.right:
            self._gesture = self.editing.project.begin(f"Place “{self.editing.actor}”")
            self._cells, self._made = [pointer.cell(self.editing.cell)], []
            self._place([pointer])
        elif picked := self.under(pointer, "actor"):
            self.facing = picked["facing"]
            self.editing.choose_actor(picked["actor"], picked)

    def drag(self, pointer: Pointer) -> None:
        if not self._gesture:
            return
        (width, height), last, (column, row) = (
            self.editing.cell,
            self._cells[-1],
            pointer.cell(self.editing.cell),
        )
        crossed = [cell for cell in shapes.line_cells(last, (column, row)) if cell not in self._cells]
        self._cells += [*crossed, (column, row)] if last != (column, row) else []
        self._place(
            [
                Pointer(pointer.x + (x - column) * width, pointer.y + (y - row) * height, ctrl=pointer.ctrl)
                for x, y in crossed
            ]
        )

    def _place(self, pointers: list[Pointer]) -> None:
        editing = self.editing
        group = [each for pointer in pointers if (each := self._actor(pointer)) and not self._is_there(each)]
        if group and self._gesture and self._gesture.open:
            made = object_edits.newcomers(editing.data, group)
            self._gesture.apply(object_edits.additions(editing.path, editing.data, editing.number, made))
            self._made += [each["id"] for each in made]

    def _is_there(self, new: Record) -> bool:
        """A twin in the very same place could not be seen, so it is never what was meant."""
        index, box = self.editing.objects, KINDS["actor"].box(new, self.editing.art)
        near = index.where(index.within(rect_of(box)))
        return any(all(each.get(key) == new[key] for key in ("actor", "x", "y")) for each in near)

    def release(self, pointer: Pointer) -> None:
        if self._gesture and self._gesture.open:
            self._gesture.commit()
            if self._made:
                self.editing.select(self._made)
        self._gesture = None

    def cancel(self) -> None:
        if self._gesture:
            self._gesture.cancel()
        self._gesture = None

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if canvas.pointer and (ghost := self._actor(canvas.pointer)):
            look = self.editing.art.placed(ghost)
            painter.setOpacity(_GHOST)
            painter.drawImage(QPointF(ghost["x"] + look.left, ghost["y"] + look.top), look.image)
            if any(self.editing.traits.values()):
                marks.badge(
                    painter, rect_of(KINDS["actor"].box(ghost, self.editing.art)).topRight(), theme.WARNING
                )


class PlaceEntrance(ObjectTool):
    title, icon, key = "Place an entrance", "location-enter", "N"
    hint = "Click where a door or a teleport should put the player. Ctrl flips snapping."

    def _entrance(self, pointer: Pointer) -> Record | None:
        return self.placed({"type": "entrance", "name": "entrance"}, pointer)

    def press(self, pointer: Pointer) -> None:
        if not pointer.right and (new := self._entrance(pointer)):
            if old := self.editing.objects.at(
                QPointF(new["x"], new["y"]), 0, lambda e: e["type"] == "entrance"
            ):
                self.editing.select([old["id"]])
            else:
                self.editing.add_objects("Add entrance", [new])

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if canvas.pointer and (ghost := self._entrance(canvas.pointer)):
            painter.setOpacity(_GHOST)
            for player in self.editing.players()[:1]:
                look = self.editing.art.look(player)
                painter.drawImage(QPointF(ghost["x"] + look.left, ghost["y"] + look.top), look.image)
            KINDS["entrance"].paint(painter, ghost, named=False)


class DrawArea(ObjectTool):
    title, icon, key = "Draw an area", "vector-rectangle", "Q"
    hint = "Drag out a rectangle for “Area entered” rules. Ctrl flips snapping."

    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self._start: Pointer | None = None

    def _area(self, pointer: Pointer) -> Record:
        editing, bounds = self.editing, self.editing.bounds
        across, down = step = editing.lattice({"type": "area"}, pointer.ctrl).step
        corners = (
            Pointer(max(0, min(bounds.width() - 1, end.x)), max(0, min(bounds.height() - 1, end.y))).cell(
                step
            )
            for end in (self._start or pointer, pointer)
        )
        x, y, width, height = shapes.span(*corners)
        return {
            "type": "area",
            "x": x * across,
            "y": y * down,
            "width": width * across,
            "height": height * down,
        }

    def press(self, pointer: Pointer) -> None:
        self._start = pointer if self.ready and not pointer.right else None

    def double_click(self, pointer: Pointer) -> None:
        """Its first click has made an area here already."""

    def release(self, pointer: Pointer) -> None:
        if self._start:
            name = object_edits.unused_name(self.editing.data, "area")
            self.editing.add_objects("Add area", [self._area(pointer) | {"name": name}])
        self._start = None

    def cancel(self) -> None:
        self._start = None

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if canvas.pointer and self.ready:
            ghost = self._area(canvas.pointer)
            KINDS["area"].paint(painter, ghost, named=False)
            if self._start:
                size = f"{ghost['width']} × {ghost['height']} px"
                marks.tag(painter, QPointF(ghost["x"], ghost["y"]), size, theme.GOOD)
