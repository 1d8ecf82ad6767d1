"""The timeline panel: its parts, their tool bars and its empty state."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QMenu, QSplitter, QStackedWidget, QToolBar, QWidget

from engine.content.kinds.timeline import TRACKS
from engine.content.problems import Field
from engine.core.data import Record
from workbench.model.project import Change
from workbench.panels.timeline import commands, looks, plans
from workbench.panels.timeline.curves import CurveEditor
from workbench.panels.timeline.editing import Editing
from workbench.panels.timeline.exporting import export
from workbench.panels.timeline.preview import Preview
from workbench.panels.timeline.stage import CameraTool, MoveTool, StageView
from workbench.panels.timeline.tracks import TrackView
from workbench.panels.timeline.transport import Transport
from workbench.widgets import theme
from workbench.widgets.basics import (
    SpinBox,
    action,
    column,
    holder,
    push_button,
    row,
    tip,
    toolbar,
    with_text,
)
from workbench.widgets.languages import LanguageButton
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import empty_page
from workbench.widgets.time_axis import SCALES
from workbench.widgets.workspace import Workspace

_EDITS: tuple[EditCommand, ...] = ("cut", "copy", "paste", "duplicate", "delete")


class TimelinePanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.editing = editing = Editing(self, workspace, path)
        self._previewed = Preview(editing)
        self.transport = Transport(editing, self._previewed)
        self.stage, self.tracks = StageView(editing, self._previewed), TrackView(editing)
        self.easing = CurveEditor(editing)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._empty_page())
        self._pages.addWidget(self.tracks)
        self._split = QSplitter(Qt.Orientation.Vertical)
        self._split.setChildrenCollapsible(False)
        above = row(self.stage, self.easing, gap=0, grow=self.stage)
        self._split.addWidget(holder(column(self._stage_bar(), above, gap=0, grow=above)))
        self._split.addWidget(holder(column(self._track_bar(), self._pages, gap=0, grow=self._pages)))
        self._split.setSizes([theme.em(58), theme.em(42)])
        self._shared_out = False
        self.setLayout(column(self._split))
        self.stage.hinted.connect(workspace.hinted)
        self.tracks.play_toggled.connect(self.transport.toggle)
        self.tracks.menu_requested.connect(self._show_menu)
        self.transport.changed.connect(self._follow)
        editing.changed.connect(self._follow)
        editing.selected.connect(self.selection_changed)
        editing.selected.connect(self.tracks.show_lane)
        self._list_variants()
        editing.changed.emit()

    def _empty_page(self) -> QWidget:
        starters = [
            push_button(words, partial(commands.add_track, self.editing, kind))
            for kind, words in (("sprite", "Add a sprite"), ("text", "Add text"))
        ]
        for button, kind in zip(starters, ("sprite", "text"), strict=True):
            button.setIcon(looks.icon_of(kind))
            button.setToolTip(tip(TRACKS[kind]["description"]))
        other = push_button("Other…", lambda: commands.choose_track(self.editing, other), "plus")
        about = "Add a track, move the playhead, then drag things on the stage to set keys."
        return empty_page("This timeline is empty", about, *starters, other)

    def _stage_bar(self) -> QToolBar:
        stage = self.stage
        self.variant, self.language = QComboBox(), LanguageButton(self.workspace)
        self.variant.setAccessibleName("Variant")
        self.variant.setToolTip(tip("The variant to preview"))
        self.variant.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.variant.activated.connect(self._choose_variant)
        out = action(self, "Export as GIF or PNG frames…", self._export, "file-export-outline")
        tools = stage.tool_actions(self, [MoveTool(stage), CameraTool(stage)])
        bar = toolbar(*tools, None, *stage.view_actions(self), None, out, None)
        self._variant_box = bar.addWidget(self.variant)
        bar.addWidget(self.language)
        with_text(bar, out, "Export…")
        return bar

    def _track_bar(self) -> QToolBar:
        editing, tracks = self.editing, self.tracks
        add = action(
            self,
            "Add a track",
            lambda: commands.choose_track(editing, bar.widgetForAction(add) or bar),
            "plus",
            "T",
        )
        self._key = action(self, "Add a key at the playhead", self._add_key, "rhombus-outline", "K")
        self._play = action(self, "Play or pause", self.transport.toggle, "play", "P")
        self._loop = action(self, "Loop", self._toggle_loop, "repeat", "L", True)
        self._snap = action(self, "Snap to the grid, keys and playhead", self._set_view, "magnet", "S", True)
        self._lanes = action(self, "Show empty lanes", self._set_view, "unfold-more-horizontal", (), True)
        self._grid = SpinBox(1, 60_000, editing.grid, "ms")
        self._grid.setAccessibleName("Grid")
        self._grid.setToolTip(tip("The time grid"))
        self._grid.setFixedWidth(theme.em(4.4))
        self._grid.valueChanged.connect(self._set_view)
        self._of_track = [
            action(self, "Rename the track…", lambda: commands.rename_track(editing, self), "rename-box"),
            action(self, "Move the track up", lambda: self._move_track(-1), "arrow-up", "Alt+Up"),
            action(self, "Move the track down", lambda: self._move_track(1), "arrow-down", "Alt+Down"),
            action(self, "Delete the track", lambda: commands.delete_track(editing), "delete-outline"),
        ]
        bar = toolbar(
            add,
            self._key,
            None,
            action(self, "Go to the start", lambda: editing.seek(0), "page-first", "Home"),
            action(self, "Go to the previous key", lambda: self._jump(-1), "skip-previous-outline", ","),
            self._play,
            action(self, "Go to the next key", lambda: self._jump(1), "skip-next-outline", "."),
            self._loop,
            None,
            self._snap,
            self._grid,
            None,
            action(self, "Show more time", lambda: tracks.zoom_by(-1), "magnify-minus-outline", "-"),
            action(self, "Show less time", lambda: tracks.zoom_by(1), "magnify-plus-outline", ("=", "+")),
            action(self, "Show the whole timeline", tracks.fit, "arrow-expand-horizontal", "0"),
            self._lanes,
            None,
            *self._of_track[1:],
        )
        action(self, "Go to the end", lambda: editing.seek(editing.data["length"]), "page-last", "End")
        with_text(bar, add, "Track")
        with_text(bar, self._key, "Key")
        return bar

    # Commands

    def _add_key(self) -> None:
        if self.editing.lane:
            commands.add_key(self.editing, self.editing.lane, self.editing.time)

    def _move_track(self, by: int) -> None:
        commands.move_track(self.editing, (self.editing.track or 0) + by)

    def _jump(self, way: int) -> None:
        """Among the keys of the selected track, or with none, of all."""
        editing = self.editing
        keys = [key for key in plans.every_key(editing.data) if editing.track in (None, key.track)]
        times = [0, editing.data["length"], *(key.of(editing.data)["at"] for key in keys)]
        ahead = [time for time in times if (time - editing.time) * way > 0]
        editing.seek(min(ahead, key=lambda time: time * way, default=editing.time))

    def _toggle_loop(self) -> None:
        """It loops the selected keys, or else everything."""
        editing = self.editing
        first, last = plans.span_of(editing.data, editing.keys)
        editing.set_loop(
            None if editing.loop else (first, last) if first < last else (0, editing.data["length"])
        )

    def _set_view(self) -> None:
        self.editing.snapping, self.editing.grid = self._snap.isChecked(), self._grid.value()
        self.tracks.sheet.empty_lanes = self._lanes.isChecked()
        self.tracks.lay_out()

    def _choose_variant(self, place: int) -> None:
        self.editing.variant = place + 1
        self.editing.changed.emit()

    def _export(self) -> None:
        self.transport.pause()
        export(self, self.editing)

    def _show_menu(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(self._key)
        menu.addSeparator()
        for command in _EDITS:
            entry: QAction = menu.addAction(command.capitalize(), partial(self.perform, command))
            entry.setEnabled(command == "paste" or bool(self.selected()))
        menu.addSeparator()
        menu.addActions(self._of_track)
        menu.popup(place)

    # Following the document

    def _list_variants(self) -> None:
        count = self.editing.data["variants"]
        self.variant.clear()
        self.variant.addItems([f"Variant {n + 1}" for n in range(count)])
        self.variant.setCurrentIndex(self.editing.variant - 1)
        self._variant_box.setVisible(count > 1)

    def _follow(self) -> None:
        editing = self.editing
        self._pages.setCurrentIndex(bool(editing.data["tracks"]))
        self.setFocusProxy(self.tracks if editing.data["tracks"] else self.stage)
        self._play.setIcon(theme.icon("pause" if self.transport.playing else "play"))
        self._loop.setChecked(bool(editing.loop))
        for each in (self._key, *self._of_track):
            each.setEnabled(bool(editing.lane))

    def _abandon(self) -> None:
        self.tracks.abandon()
        self.stage.tool.cancel()
        self.easing.curve.abandon()

    def refresh(self, change: Change) -> None:
        self._previewed.forget()
        if change.touches(self.path):
            self._abandon()
        self.editing.follow(change)
        self._list_variants()
        if change.touches("game.yaml"):
            self.stage.content_resized()

    def selected(self) -> list[Field]:
        return self.editing.fields()

    def reveal(self, field: Field) -> None:
        self.editing.reveal(field)
        if self.editing.keys:
            self.tracks.show_time(plans.span_of(self.data, self.editing.keys)[0])

    def perform(self, command: EditCommand) -> None:
        self._abandon()
        commands.perform(self.editing, command)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._shared_out:
            self._shared_out = True
            QTimer.singleShot(0, self, self._share_out)

    def _share_out(self) -> None:
        """Art is enlarged by whole pixels, so the stage takes just what its largest such size needs."""
        (above, below), (width, height) = self._split.sizes(), self.editing.size
        spare, ratio = above - self.stage.height() + theme.em(1.6), self.devicePixelRatioF()
        room = (above + below - spare - theme.em(13)) / height, (self.stage.width() - theme.em(1.6)) / width
        if zoom := int(min(room) * ratio):
            wanted = max(spare + round(zoom * height / ratio), (above + below) // 2)
            self._split.setSizes([wanted, above + below - wanted])

    def hideEvent(self, event: QHideEvent) -> None:
        self.transport.pause()

    def view_state(self) -> Record:
        editing, sheet = self.editing, self.tracks.sheet
        return {
            "stage": self.stage.view_state(),
            "split": self._split.sizes(),
            "scale": 0 if self.tracks.fitted else sheet.scale,
            "scroll": [sheet.left, sheet.top],
            "empty_lanes": sheet.empty_lanes,
            **{name: getattr(editing, name) for name in ("time", "loop", "snapping", "grid", "variant")},
        }

    def restore_view(self, state: Record) -> None:
        editing, tracks = self.editing, self.tracks
        self.stage.restore_view(state.get("stage", {}))
        if all(sizes := state.get("split", [0])):
            self._split.setSizes(sizes)
            self._shared_out = True
        if SCALES[0] <= state.get("scale", 0) <= SCALES[1]:
            tracks.fitted, tracks.sheet.scale = False, state["scale"]
        self._snap.setChecked(state.get("snapping", True))
        self._lanes.setChecked(state.get("empty_lanes", True))
        self._grid.setValue(state.get("grid", editing.grid))
        editing.variant = min(state.get("variant", 1), editing.data["variants"])
        editing.set_time(state.get("time", 0))
        editing.set_loop(state.get("loop"))
        self._list_variants()
        self._set_view()
        tracks.restore_scroll(*state.get("scroll", (0, 0)))
