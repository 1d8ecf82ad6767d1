"""The map panel: a canvas between its tools and its sidebar."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QSplitter, QWidget

from engine.content.problems import Field
from engine.core.data import Record
from engine.core.tiles import cell_name
from workbench.model.project import Change
from workbench.panels.map.battle_bar import BattleBar
from workbench.panels.map.canvas import MapCanvas, Overlay
from workbench.panels.map.editing import Editing
from workbench.panels.map.object_edits import is_battlefield
from workbench.panels.map.object_kinds import rect_of
from workbench.panels.map.resize import ResizeDialog
from workbench.panels.map.sidebar import Sidebar
from workbench.panels.map.story_bar import StoryBar
from workbench.panels.map.toolbox import Toolbox
from workbench.widgets import theme
from workbench.widgets.basics import action, column, holder, label, push_button, row, toolbar, with_text
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.workspace import Selection, Workspace

_ARCADE_FIELDS = {"floor", "remembers", "camera"}


class MapPanel(DocumentPanel):
    own_fields = frozenset({"grid"})

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.editing = editing = Editing(workspace, path, self)
        self.canvas = MapCanvas(editing)
        self.tools = Toolbox(self.canvas, self)
        self.sidebar = Sidebar(self.canvas, self)
        self.battle_bar = BattleBar(self.canvas, self, self.tools.battle_actions)
        self.story_bar = StoryBar(self.canvas, self, self.tools, self.sidebar)
        self.readout = label(role="dim")
        self._overlays: dict[Overlay, QAction] = {
            "grid": action(self, "Show grid", self._show_overlays, "grid", "Ctrl+G", True),
            "walls": action(self, "Show collision", self._show_overlays, "texture-box", "Shift+C", True),
            "screen": action(self, "Show the first screen", self._show_overlays, "monitor", checkable=True),
        }
        self._snap = action(self, "Snap objects to cells", self._set_snapping, "magnet", checkable=True)
        self._settings = action(
            self, "Map settings and rules", lambda: editing.select(()), "cog-outline", "M"
        )
        self._sized_by_hand = self._isometric = False
        self._shown_kind = ""
        self._lay_out()
        self.setFocusProxy(self.canvas)
        for canvas in (self.canvas, self.sidebar.tiles.sheet):
            canvas.hinted.connect(workspace.hinted)
        self.canvas.pointer_moved.connect(self._read_out)
        self.canvas.view_changed.connect(self._read_out)
        self.canvas.tool_changed.connect(self._on_tool)
        self.sidebar.tiles.chosen.connect(self.tools.paint_tiles)
        self.sidebar.actors.chosen.connect(self.tools.place_actors)
        self.sidebar.figures.chosen.connect(self.tools.place_figures)
        editing.selection_changed.connect(self.selection_changed)
        editing.layer_changed.connect(self._on_layer)
        self.restore_view({})
        self._on_layer()

    def _lay_out(self) -> None:
        tools, canvas = self.tools, self.canvas
        action(self, "Next terrain", self.sidebar.tiles.next_terrain, keys="T")
        action(self, "Turn anticlockwise", partial(tools.rotate, False), "rotate-left", "Shift+Z")
        top = toolbar(
            self._settings,
            action(self, "Resize map…", lambda: ResizeDialog(self, self.editing).run(), "resize"),
            self.story_bar.isometric,
            None,
            action(self, "Flip across", partial(tools.flip, True), "flip-horizontal", "X"),
            action(self, "Flip upside down", partial(tools.flip, False), "flip-vertical", "Y"),
            action(self, "Turn clockwise", partial(tools.rotate, True), "rotate-right", "Z"),
            self._snap,
            None,
            *self._overlays.values(),
            self.battle_bar.toggle,
            None,
            *canvas.view_actions(self),
        )
        with_text(top, self._settings, "Map settings")
        with_text(top, self.story_bar.isometric)
        self._hidden = QFrame()
        self._hidden.setProperty("role", "card")
        show = push_button("Show it", lambda: self.sidebar.layers.toggle(self.editing.number))
        self._hidden.setLayout(row(label("This layer is hidden."), show, margin=0.4))
        canvas.setLayout(column(row(None, self._hidden, None), None, margin=0.5))
        # In a layout, each change of its text would have the whole window laid out and drawn again.
        strip = QWidget()
        strip.setFixedHeight(theme.em(1.4))
        self.readout.setParent(strip)
        self.readout.setGeometry(theme.em(0.3), 0, theme.em(50), strip.height())
        self.readout.setFixedSize(self.readout.size())
        view = holder(column(canvas, strip, gap=0, grow=canvas))
        self._splitter = QSplitter()
        self._splitter.addWidget(view)
        self._splitter.addWidget(self.sidebar)
        self._splitter.setCollapsible(0, False)
        self._splitter.setStretchFactor(0, 1)
        self._splitter.splitterMoved.connect(lambda: setattr(self, "_sized_by_hand", True))
        body = row(toolbar(*tools.actions(), upright=True), self._splitter, gap=0, grow=self._splitter)
        self.setLayout(column(top, self.battle_bar, self.story_bar, body, gap=0, grow=body))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._sized_by_hand:
            side = min(theme.em(19), round(self.width() * 0.34))
            self._splitter.setSizes([self._splitter.width() - self._splitter.handleWidth() - side, side])

    def _set_snapping(self) -> None:
        self.editing.snaps = self._snap.isChecked()

    def _show_overlays(self) -> None:
        needed = "walls" if self.canvas.tool is self.tools.collision else ""
        for overlay, toggle in self._overlays.items():
            self.canvas.show_overlay(overlay, toggle.isChecked() or overlay == needed)

    def _on_tool(self) -> None:
        self._show_overlays()
        if self.canvas.tool is self.tools.figure:
            self.sidebar.show_picker("objects")
            if not self.editing.figure:
                used = (each["sprite"] for each in self.editing.objects.places if each.get("sprite"))
                first = next(iter(self.project.builder.names("sprite")), "")
                self.editing.choose_figure({"sprite": next(used, first)})
        if self.canvas.tool is self.tools.place:
            self.sidebar.show_picker("objects")
            names = self.sidebar.actors.names()
            if names and self.editing.actor not in names:
                self.editing.choose_actor(names[0])

    def _on_layer(self) -> None:
        layer, kind = self.editing.layer, self.editing.kind
        self._hidden.setVisible(bool(layer and not layer["visible"]))
        if kind != self._shown_kind:
            self._shown_kind = kind
            self.sidebar.show_picker(kind)
        self._read_out()

    def _read_out(self) -> None:
        editing, pointer = self.editing, self.canvas.pointer
        parts = [f"{editing.data['width']} × {editing.data['height']} tiles", f"{self.canvas.zoom:.0%}"]
        if pointer:
            x, y = editing.projection.cell_at(pointer.x, pointer.y)
            parts += [f"cell {x}, {y}", "{}, {} px".format(*pointer.cell())]
            tiles = (editing.layer or {}).get("tiles")
            if tiles is not None and 0 <= y < len(tiles) and 0 <= x < len(tiles[y]) and tiles[y, x]:
                parts.append(f"tile {cell_name(int(tiles[y, x]))}")
        self.readout.setText("  ·  ".join(parts))

    def refresh(self, change: Change) -> None:
        self.editing.follow(change)
        if not change.only_paint:
            self.battle_bar.refresh()
            self.story_bar.refresh()
            self._fit_grid()
        if change.touches("game.yaml"):
            self.canvas.update()

    def _fit_grid(self) -> None:
        """What means nothing on an isometric map is put away."""
        for each in (self._snap, self._overlays["screen"], self.battle_bar.toggle):
            each.setVisible(not self.editing.projection.isometric)
        if self._isometric != self.editing.projection.isometric:
            self._isometric = not self._isometric
            self.selection_changed.emit()

    def selection(self) -> Selection:
        chosen = super().selection()
        unused = set() if self.editing.projection.stagger else {"stagger"}
        unused |= _ARCADE_FIELDS if self._isometric else set()
        return replace(chosen, skip=chosen.skip | unused) if chosen.skip else chosen

    def selected(self) -> list[Field]:
        """Of objects of several kinds, those like the front one."""
        editing = self.editing
        if editing.data is not self.data:  # asked about a change that this panel has yet to hear of
            return []
        if editing.selected and (chosen := editing.chosen):
            return [
                editing.objects.field(each["id"]) for each in chosen if each["type"] == chosen[-1]["type"]
            ]
        return [("layers", editing.number)] if editing.inspects_layer and editing.layer else []

    def reveal(self, field: Field) -> None:
        editing = self.editing
        match field:
            case ("layers", int(number), *rest) if number < len(editing.layers):
                self._reveal_in_layer(number, tuple(rest))
            case ("layers", *_) | ():
                pass
            case _:
                editing.select(())

    def _reveal_in_layer(self, number: int, field: Field) -> None:
        editing = self.editing
        match field:
            case ("objects", int(index), *_) if index < len(editing.layers[number].get("objects", ())):
                key = editing.layers[number]["objects"][index]["id"]
                if key not in editing.selected:
                    editing.select([key])
                self.canvas.bring_into_view(rect_of(editing.objects.box(key)))
            case ("tiles", int(line)):
                editing.choose_layer(number)
                self.canvas.bring_into_view(editing.seen_of("", 0, line, editing.data["width"], 1))
            case ("tiles" | "objects", *_):
                if number != editing.number:
                    editing.choose_layer(number)
            case _:
                editing.choose_layer(number, inspect=True)

    def perform(self, command: EditCommand) -> None:
        self.tools.perform(command)

    def view_state(self) -> Record:
        overlays = [overlay for overlay, toggle in self._overlays.items() if toggle.isChecked()]
        return (
            self.canvas.view_state()
            | self.battle_bar.view_state()
            | self.story_bar.view_state()
            | {
                "layer": self.editing.number,
                "overlays": overlays,
                "snap": self.editing.snaps,
            }
        )

    def restore_view(self, state: Record) -> None:
        self.battle_bar.restore_view(state)
        self.story_bar.restore_view(state)
        self._fit_grid()
        self.canvas.restore_view(state)
        for overlay, toggle in self._overlays.items():
            toggle.setChecked(overlay in state.get("overlays", ("grid", "screen")))
        self._snap.setChecked(state.get("snap", True))
        self._show_overlays()
        self._set_snapping()
        if state.get("layer") in range(len(self.editing.layers)):
            self.editing.choose_layer(state["layer"])
        elif is_battlefield(self.data):
            self.editing.use_layer("objects")
