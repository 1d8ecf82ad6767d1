"""A model: its parts, colours and build beside an orbit view, over its animations."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

from PySide6.QtGui import QActionGroup, QEnterEvent
from PySide6.QtWidgets import QToolBar

from engine.content.problems import Field
from engine.content.schema import value_at
from engine.core.data import Record
from engine.graphics.rendered import FOE
from engine.models.render import Camera
from workbench.model.project import Change
from workbench.panels.model.editing import Editing
from workbench.panels.model.sidebar import BUILDS, COLORS, PARTS, Sidebar
from workbench.panels.model.transport import Transport
from workbench.panels.model.view import OrbitView
from workbench.widgets.basics import action, column, row, toolbar
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.named_colors import SIDE, swatch
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.workspace import Selection, Workspace

_HINT = "Click a part to select it. Drag to orbit, Shift-drag to pan, and turn the wheel to zoom. Ctrl flips snapping."
_TOOLS = {"move": ("axis-arrow", "W"), "turn": ("rotate-orbit", "E"), "scale": ("resize", "R")}
_VIEWS = {"front": ("human", 0, 0), "side": ("walk", -90, 0), "top": ("arrow-collapse-down", 0, 89)}


class ModelPanel(DocumentPanel):
    own_fields = frozenset({"build", "remove"})

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.editing = editing = Editing(workspace, path, self)
        self.view, self.sidebar, self.transport = (
            OrbitView(editing),
            Sidebar(editing, self),
            Transport(editing),
        )
        middle = column(self._bar(), self.view, self.transport, gap=0, grow=self.view)
        self.setLayout(row(self.sidebar, middle, gap=0, grow=middle))
        self.setFocusProxy(self.view)
        self._field: Field | None = None
        editing.changed.connect(self._tell_selection)
        editing.moved.connect(self._tell_selection)

    def _bar(self) -> QToolBar:
        tools = QActionGroup(self)
        for name, (icon, key) in _TOOLS.items():
            tools.addAction(action(self, name.title(), partial(self._use, name), icon, key, checkable=True))
        tools.actions()[0].setChecked(True)
        self._snap = action(self, "Snap to 5 cm, 15° and 10%", self._set_snapping, "magnet", checkable=True)
        frame = action(self, "Frame the selection", self.view.frame, "fit-to-screen-outline", "F")
        views = [
            action(self, f"From the {name}", partial(self._look, yaw, pitch), icon, str(number))
            for number, (name, (icon, yaw, pitch)) in enumerate(_VIEWS.items(), 1)
        ]
        self._sides = action(self, "Show in a side's colours", self._offer_sides)
        self._sides.setIcon(swatch("side"))
        self._tools = toolbar(*tools.actions(), self._snap, None, frame, *views, None, self._sides)
        return self._tools

    def _use(self, tool: str) -> None:
        self.view.tool = tool
        self.view.update()

    def _set_snapping(self) -> None:
        self.view.snaps = self._snap.isChecked()

    def _look(self, yaw: int, pitch: int) -> None:
        self.view.set_camera(replace(self.view.camera, yaw=yaw, pitch=pitch))

    def _offer_sides(self) -> None:
        combats = (self.project.data("combat", name) or {} for name in self.project.builder.names("combat"))
        sides = [(side["name"], side) for combat in combats for side in combat.get("sides", ())]
        sides += [("enemies", FOE), ("blue and gold", {"color": SIDE["side"], "trim": SIDE["trim"]})]
        choices = [
            Choice(name, partial(self._wear, side), icon=partial(swatch, side["color"]))
            for name, side in sides
        ]
        Chooser(self._tools.widgetForAction(self._sides), choices)

    def _wear(self, side: Record) -> None:
        self.editing.side = {"side": side["color"], "trim": side["trim"]}
        self._sides.setIcon(swatch(side["color"]))
        self.editing.changed.emit()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.workspace.hinted.emit(_HINT)

    def refresh(self, change: Change) -> None:
        self.editing.follow()

    def _tell_selection(self) -> None:
        if not self.transport.play.isChecked() and (
            self.editing.field() != self._field or not self.project.gesture
        ):
            self._field = self.editing.field()
            self.selection_changed.emit()

    def selected(self) -> list[Field]:
        return [field] if (field := self.editing.field()) else []

    def selection(self) -> Selection:
        """A bone is renamed in the tree, which renames its uses too."""
        selection = super().selection()
        if not selection.fields[0] and not len(self.data.get("file", ())):
            return replace(selection, skip=selection.skip | {"imported"})
        return (
            replace(selection, skip=frozenset({"name"}))
            if selection.fields[0][:1] == ("bones",)
            else selection
        )

    def _at(self, field: Field) -> Any:
        try:
            return value_at(self.data, field)
        except LookupError:
            return None

    def reveal(self, field: Field) -> None:
        editing, group = self.editing, str(field[0])
        item = self._at(field[:2]) if field[1:] else None
        if group in ("colors", "build"):
            self.sidebar.setCurrentIndex(COLORS if group == "colors" else BUILDS)
            if group == "colors" and field[1:]:
                self.sidebar.colors.choose(str(field[1]))
        elif group == "animations" and item:
            key = self._at(field[:4]) if field[2:3] == ("keys",) and field[3:] else None
            editing.keying = True
            editing.show(item["name"], key["at"] if key else editing.percent)
            editing.select(bone=editing.bone_of(key) if key else editing.bone)
        elif group in ("parts", "bones") and item:
            editing.keying = False
            self.sidebar.setCurrentIndex(PARTS)
            if group == "parts":
                editing.select(editing.modeller.first_own + int(field[1]))
            else:
                editing.select(bone=item["name"])

    def perform(self, command: EditCommand) -> None:
        if command == "delete":
            (self.transport if self.editing.keying else self.sidebar.commands).delete.trigger()
        elif command == "duplicate":
            self.sidebar.commands.duplicate.trigger()

    def view_state(self) -> Record:
        camera = {"camera": asdict(self.view.aimed)} if self.view.aimed else {}
        return camera | {"page": self.sidebar.currentIndex(), "snaps": self.view.snaps}

    def restore_view(self, state: Record) -> None:
        if camera := state.get("camera"):
            self.view.set_camera(Camera(**camera | {"target": tuple(camera["target"])}))
        self.sidebar.setCurrentIndex(state.get("page", PARTS))
        self._snap.setChecked(state.get("snaps", False))
        self._set_snapping()
