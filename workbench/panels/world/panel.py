"""The world panel: add maps, and drag them edge to edge."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.content.kinds import KINDS
from engine.core.data import Record
from workbench.model.edits import Edit, Replace
from workbench.model.project import Change
from workbench.panels.world import ways
from workbench.panels.world.atlas import Atlas
from workbench.panels.world.canvas import WorldCanvas
from workbench.widgets import theme
from workbench.widgets.arrange import Arrange, BoxPanel, least_shift, span
from workbench.widgets.basics import action, column, row, toolbar, with_text
from workbench.widgets.canvas import Canvas, Pointer
from workbench.widgets.chooser import Chooser
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.panel_parts import empty_card
from workbench.widgets.workspace import Workspace


class _ArrangeRooms(Arrange):
    hint = (
        "Drag a map against another to join them; Ctrl drags freely. Double-click opens it. "
        "Green edges can be walked through, and arrows are doors."
    )
    panel: "WorldPanel"

    def stride(self, far: bool) -> tuple[int, int]:
        """In tiles of the first room that is selected."""
        level = self.panel.atlas.level(self.panel.records[self.panel.chosen[0]]["map"])
        across, down = (level["tile_width"], level["tile_height"]) if level else (16, 16)
        return (across * 8, down * 8) if far else (across, down)

    def snapping(self, box: QRect) -> QPoint:
        """To the edge of a room that is near, or else to the tiles of the nearest."""
        reach = theme.em(0.9) / self.panel.canvas.scale
        grown = QRectF(box).adjusted(-reach, -reach, reach, reach)
        near = [other for other in self.others if grown.intersects(QRectF(other))]
        nearest = min(
            near or self.others, key=lambda o: (o.center() - box.center()).manhattanLength(), default=QRect()
        )
        shifts = []
        for axis, tile in enumerate(self.stride(far=False)):
            (start, end), spans = span(box, axis), [span(other, axis) for other in near]
            touching = least_shift((shift for a, b in spans for shift in (a - end, b - start)), reach)
            level = least_shift((shift for a, b in spans for shift in (a - start, b - end)), min(reach, tile))
            to_tiles = (span(nearest, axis)[0] - start + tile // 2) % tile - tile // 2
            shifts.append(next(shift for shift in (touching, level, to_tiles) if shift is not None))
        return QPoint(*shifts)

    def double_click(self, pointer: Pointer) -> None:
        if (hit := self.under(pointer)) is not None:
            self.panel.open_room(hit)

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        super().paint(painter, canvas)
        self.panel.canvas.paint_ways(painter)


class WorldPanel(BoxPanel):
    key = "rooms"
    canvas: WorldCanvas

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.atlas = Atlas(workspace)
        self.canvas = WorldCanvas(self.atlas)
        self.canvas.set_tool(_ArrangeRooms(self))
        self.canvas.hinted.connect(workspace.hinted)
        add = action(self, "Add a map", lambda: self._offer_maps(bar.widgetForAction(add)), "plus", "A")
        self._for_rooms = [
            action(self, "Open the map", lambda: self.open_room(self.chosen[0]), "open-in-app"),
            action(self, "Take out of this world", partial(self.perform, "delete"), "minus-box-outline"),
        ]
        self._doors = action(self, "Show doors", self._show_doors, "door", checkable=True)
        bar = toolbar(add, *self._for_rooms, None, self._doors, None, *self.canvas.view_actions(self))
        with_text(bar, add)
        self._empty = empty_card(
            "Lay maps edge to edge, and the player walks from one into the next.",
            "Add the first map",
            self._offer_maps,
        )
        self.canvas.setLayout(column(None, row(None, self._empty, None), None))
        self.setLayout(column(bar, self.canvas, gap=0, grow=self.canvas))
        self.setFocusProxy(self.canvas)
        self.selection_changed.connect(self._enable)
        self.restore_view({})
        self._show_rooms()
        self._enable()

    @property
    def boxes(self) -> list[QRect]:
        return self.canvas.boxes

    def _enable(self) -> None:
        for each in self._for_rooms:
            each.setEnabled(bool(self.chosen))

    def _show_doors(self) -> None:
        self.canvas.shows_doors = self._doors.isChecked()
        self.canvas.update()

    def _show_rooms(self) -> None:
        count = len(self.boxes)
        self.canvas.show_rooms(self.records)
        self._empty.setVisible(not self.records)
        if count != len(self.boxes):
            self.canvas.content_resized()

    def refresh(self, change: Change) -> None:
        self.atlas.follow(change)
        self._show_rooms()
        super().refresh(change)

    def open_room(self, number: int) -> None:
        if (path := KINDS["map"].path(self.records[number]["map"])) in self.project.documents:
            self.workspace.open(path)

    def _offer_maps(self, anchor: QWidget) -> None:
        names, present = Names(self.workspace, "map"), {room["map"] for room in self.records}
        absent = [choice for choice in names.known(self._add) if choice.title not in present]
        Chooser(anchor, absent, partial(names.new, self._add), NEW_PROMPT)

    def _add(self, name: str, making: list[Edit]) -> None:
        """At the first free place to the right of the selected room, or of the last."""
        made = next((edit.new.data for edit in making if isinstance(edit, Replace) and edit.new), None)
        box = QRect(0, 0, *ways.size_of(made)) if made else self.atlas.box({"map": name, "x": 0, "y": 0})
        if self.boxes:
            box.moveTo(self.boxes[self.chosen[-1] if self.chosen else -1].topLeft())
        while taken := [other for other in self.boxes if other.intersects(box)]:
            box.moveLeft(span(taken[0], 0)[1])
        self.insert(f"Add “{name}” to the world", [{"map": name, "x": box.x(), "y": box.y()}], making)
        if not self.canvas.in_view().contains(QRectF(box)):
            self.canvas.fit()

    def view_state(self) -> Record:
        return super().view_state() | {"doors": self._doors.isChecked()}

    def restore_view(self, state: Record) -> None:
        super().restore_view(state)
        self._doors.setChecked(state.get("doors", True))
        self._show_doors()
