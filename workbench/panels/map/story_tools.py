"""The tools that put a story's figures, exits and entrances on cells, and that start it at one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from engine.content.document import Document
from engine.content.kinds import name_of
from engine.content.kinds.map import OBJECT
from engine.content.names import free_name
from engine.content.schema import filled
from engine.core.data import Record
from engine.scenes.story.routes import Footprint
from workbench.model import shapes
from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.object_tools import ObjectTool
from workbench.panels.map.story_kinds import MIRRORED, MOST_CELLS, OnCells, turning
from workbench.widgets import exits, marks, theme
from workbench.widgets.canvas import Canvas, Pointer
from workbench.widgets.story_art import footprint_of

_GHOST = 0.7


class CellTool(ObjectTool):
    """A click takes a cell, and a drag a footprint."""

    spans = True

    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self.facing = "se"
        self._start: Pointer | None = None

    def like(self) -> Record:
        """What it would make, wherever that is."""
        raise NotImplementedError

    def finish(self, made: Record) -> None:
        raise NotImplementedError

    def turn(self, clockwise: bool) -> None:
        self.facing = turning(self.facing, clockwise)

    def mirror(self) -> None:
        self.facing = MIRRORED[self.facing]

    def _made(self, pointer: Pointer) -> Record | None:
        editing, first = self.editing, self._start or pointer
        start, end = editing.nearest_cell(first.x, first.y), editing.nearest_cell(pointer.x, pointer.y)
        if not self.ready or start != editing.projection.cell_at(first.x, first.y):
            return None
        made = filled(OBJECT, self.like() | {"id": 1, "column": end[0], "row": end[1]})
        if self.spans and start != end:
            column, row, columns, rows = shapes.span(start, end)
            made |= Footprint(column, row, min(columns, MOST_CELLS), min(rows, MOST_CELLS))._asdict()
        return editing.shifted(made, 0, 0)

    def press(self, pointer: Pointer) -> None:
        self._start = None if pointer.right else pointer

    def double_click(self, pointer: Pointer) -> None:
        """Its first click has done it already."""

    def release(self, pointer: Pointer) -> None:
        made, self._start = self._start and self._made(pointer), None
        if made:
            self.finish(made)

    def cancel(self) -> None:
        self._start = None

    def twin(self, made: Record, *keys: str) -> bool:
        """Select one that is there already, since a second could not be seen."""
        for each in self.editing.objects.places:
            if all(each.get(key) == made[key] for key in ("type", "column", "row", *keys)):
                self.editing.select([each["id"]])
                return True
        return False

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if canvas.pointer and (ghost := self._made(canvas.pointer)):
            if isinstance(kind := self.editing.objects.kinds[ghost["type"]], OnCells):
                marks.polygon(painter, kind.outline(ghost), theme.ACCENT, fill=60)
            painter.setOpacity(_GHOST)
            self.paint_ghost(painter, ghost)

    def paint_ghost(self, painter: QPainter, ghost: Record) -> None:
        if ghost.get("sprite"):
            piece = self.editing.art.story.figure(self.editing.projection, ghost)
            painter.drawImage(piece.x, piece.y, piece.image)


class PlaceFigure(CellTool):
    title, icon, key = "Place figures", "account-plus-outline", "A"
    hint = "Click to place the figure, or drag out a larger footprint. X mirrors it and Z turns it. Right-click picks."

    def like(self) -> Record:
        return self.editing.figure | {"type": "figure", "facing": self.facing}

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        if pointer.right and (picked := self.under(pointer, "figure")):
            self.facing = picked["facing"]
            self.editing.choose_figure(picked)

    def finish(self, made: Record) -> None:
        if not self.twin(made, "sprite"):
            taken = [each["name"] for each in self.editing.objects.places if each["type"] == "figure"]
            name = free_name(self.editing.figure.get("name") or made["sprite"] or "figure", taken)
            self.editing.add_objects(f"Place “{name}”", [made | {"name": name}])


class PlaceSpot(CellTool):
    title, icon, key, spans = "Place a story entrance", "map-marker-plus-outline", "N", False
    hint = "Click where the player arrives, or where a figure is told to walk. Z turns it."

    def like(self) -> Record:
        return {"type": "spot", "facing": self.facing}

    def finish(self, made: Record) -> None:
        if not self.twin(made):
            self.editing.add_objects("Add entrance", [made])

    def paint_ghost(self, painter: QPainter, ghost: Record) -> None:
        self.editing.objects.kinds["spot"].paint(painter, ghost, named=True)


class PlaceExit(CellTool):
    title, icon, key = "Place an exit", "exit-run", "Q"
    hint = "Click a cell, or drag over several, then choose the map that it leads to."
    back = True

    def like(self) -> Record:
        return {"type": "exit"}

    def finish(self, made: Record) -> None:
        editing, place = self.editing, Footprint(*footprint_of(made))

        def take(there: Document) -> None:
            if key := exits.join(editing.workspace, editing.path, there, place, self.back):
                editing.select([key])

        if not self.twin(made):
            chooser = exits.choose_destination(self.canvas, editing.workspace, editing.path, take)
            at, window = (
                self.canvas.mapToGlobal(self.canvas.center_of(*place[:2])),
                self.canvas.window().geometry(),
            )
            chooser.move(
                min(at.x(), window.right() - chooser.width()), min(at.y(), window.bottom() - chooser.height())
            )


class PlayFrom(CellTool):
    title, icon, key, spans = "Play from a cell", "play-circle-outline", "Shift+P", False
    hint = "Click the cell where the story should start."
    cursor = Qt.CursorShape.PointingHandCursor

    @property
    def ready(self) -> bool:
        return True

    def like(self) -> Record:
        stories = (
            self.editing.project.data("story", name) for name in self.editing.project.builder.names("story")
        )
        return {"type": "figure", "sprite": next((each["sprite"] for each in stories if each), "")}

    def finish(self, made: Record) -> None:
        details = {"column": made["column"], "row": made["row"]}
        self.editing.workspace.play_requested.emit(f"map:{name_of(self.editing.path)}", details)
