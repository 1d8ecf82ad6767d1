"""The sprite panel: one frame on the canvas, the rest in a strip under it."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.content.kinds.sprite import SCHEMA
from engine.content.problems import Field
from engine.content.sprite_layers import bands, layer_frames, merged, visible
from engine.core.data import Pixels, Record
from engine.graphics.sheets import sheet_size
from workbench.importers.sheets import Cut
from workbench.model import sprites
from workbench.model.edits import Paint, Put
from workbench.model.project import Change
from workbench.panels.sprite.animations import Animations
from workbench.panels.sprite.layers import Layers
from workbench.panels.sprite.markers import Attack, Hitbox, Pivot, paint_box
from workbench.panels.sprite.resize import ask_size
from workbench.panels.sprite.strip import FrameStrip
from workbench.widgets import theme
from workbench.widgets.basics import SpinBox, action, column, tip, toolbar
from workbench.widgets.panel import EditCommand
from workbench.widgets.panel_parts import attempt, show_words
from workbench.widgets.pixel_panel import PixelPanel
from workbench.widgets.slicing import SliceDialog
from workbench.widgets.workspace import Workspace

_DURATION = SCHEMA["properties"]["frames"]["items"]["properties"]["ms"]
_ONION_OPACITY = {-1: 0.35, 1: 0.18}


class SpritePanel(PixelPanel):
    own_fields = frozenset({"animations"})

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.strip = FrameStrip(self)
        self.animations = Animations(self, self.strip)
        self.layers = Layers(self)
        self._inspected: Literal["sprite", "frames", "animation"] = "sprite"
        self._attack = Attack(self, lambda: [self.frame, *self.strip.selection])
        self.duration = SpinBox(_DURATION["minimum"], _DURATION["maximum"], unit="ms")
        self.duration.setAccessibleName("Duration")
        self.duration.setToolTip(tip("How long each selected frame shows"))
        self.duration.setKeyboardTracking(False)
        self._markers = {tool.field: tool for tool in (Pivot(self), Hitbox(self))}
        self._onion = action(self, "Onion skin", self.canvas.update, "layers-outline", "F3", True)
        self._delete = action(self, "Delete frames", self._delete_frames, "trash-can-outline")
        action(self, "Previous frame", lambda: self._step(-1), keys=",")
        action(self, "Next frame", lambda: self._step(1), keys=".")
        effects = action(self, "Sounds and effects when this frame shows", self._show_effects, "flash")
        effects.setIconText("When it shows…")
        frame_bar = toolbar(
            action(self, "New frame", lambda: self._add_frames(blank=True), "plus-box-outline", "Alt+B"),
            action(
                self, "Duplicate frames", lambda: self._add_frames(blank=False), "content-duplicate", "Alt+N"
            ),
            self._delete,
            self._onion,
            None,
            self.duration,
            effects,
        )
        show_words(frame_bar, effects)
        commands = [
            action(self, "Resize…", self._resize, "resize"),
            action(self, "Slice into frames…", self._slice, "content-cut"),
        ]
        self.canvas.under.append(self._paint_onion_skin)
        self.strip.selected.connect(self._frame_chosen)
        self.strip.dropped.connect(self._move_frames)
        self.strip.clicked.connect(lambda: self._inspect("frames"))
        self.animations.chosen.connect(lambda: self._inspect("animation"))
        self.layers.chosen.connect(self._frame_chosen)
        self.canvas.tool_changed.connect(self._tool_chosen)
        self.canvas.over.append(self._paint_attack)
        self.duration.valueChanged.connect(self._set_duration)
        self.duration.editingFinished.connect(self._spread_duration)
        side = column(self.color_bar, self.layers, self.animations)
        self.assemble([*self._markers.values(), self._attack], commands, side, [frame_bar, self.strip])

    @property
    def frame(self) -> int:
        return min(self.strip.current, self.strip.count - 1)

    def window_on_sheet(self) -> tuple[int, int, int, int]:
        return (
            *sprites.origin(self.data, self.frame, self.layers.current),
            self.data["width"],
            self.data["height"],
        )

    def picture(self) -> list[Pixels]:
        return self._shown(self.frame)

    def _shown(self, number: int) -> list[Pixels]:
        return visible(self.data, layer_frames(self.data, number))

    @property
    def drawable(self) -> bool:
        return bool(self.data["layers"][self.layers.current]["visible"])

    def flip(self, horizontally: bool) -> None:
        """With no pixels selected, the selected frames flip whole."""
        if self.select.box:
            super().flip(horizontally)
        else:
            self.workspace.edit(
                "Flip frames", sprites.flipping(self.document, self.strip.selection, horizontally)
            )

    def facts(self) -> str:
        return f"{self.data['width']}×{self.data['height']}"

    def refresh(self, change: Change) -> None:
        if change.edits and self.path not in change.documents and not self.workspace.recolors(change):
            return
        self.strip.refresh()
        if change.travelled:
            self._show_painted_frame(change)
        self.animations.refresh()
        self.layers.refresh()
        self._delete.setEnabled(self.strip.count > 1)
        self._show_duration()
        super().refresh(change)

    def _show_painted_frame(self, change: Change) -> None:
        width, height = self.data["width"], self.data["height"]
        band, paints = bands(self.data)[0], [edit for edit in change.edits if isinstance(edit, Paint)]
        places = [
            (
                edit.y % len(band) // height * sheet_size(band, width, height)[0] + edit.x // width,
                edit.y // len(band),
            )
            for edit in paints
            if edit.document == self.path
        ]
        if places and (self.frame, self.layers.current) not in places:
            if places[-1][0] != self.frame:
                self.strip.select([places[-1][0]])
            self.layers.choose(places[-1][1])

    def selected(self) -> list[Field]:
        if self._inspected == "frames":
            return [("frames", number) for number in self.strip.selection]
        chosen = self.animations.current
        return [("animations", chosen)] if self._inspected == "animation" and chosen is not None else []

    def _inspect(self, what: Literal["sprite", "frames", "animation"]) -> None:
        self._inspected = what
        self.selection_changed.emit()

    def _tool_chosen(self) -> None:
        if self.canvas.tool is self._attack:
            self._inspect("frames")
        elif self.canvas.tool in self._markers.values():
            self._inspect("sprite")

    def _show_effects(self) -> None:
        self.strip.select([self.frame])
        self.workspace.open(self.path, ("frames", self.frame, "do"))

    def reveal(self, field: Field) -> None:
        match field:
            case ("frames", int(number), *_):
                if number not in self.strip.selection or field[2:3] == ("do",):
                    self.strip.select([number])
                self._inspect("frames")
            case ("layers", int(number), *_):
                self.layers.choose(number)
            case ("animations", int(index), *_) if index < len(self.data["animations"]):
                self.animations.choose(index)
            case (str(name), *_) if name in self._markers:
                self.animations.choose(None)
                self.canvas.set_tool(self._markers[name])

    def perform(self, command: EditCommand) -> None:
        on_frames = self.strip.hasFocus()
        if command == "duplicate" and self.layers.list.hasFocus():
            self.layers.add(blank=False)
        elif command == "delete" and self.layers.list.hasFocus():
            self.layers.delete()
        elif command == "delete" and self.canvas.hasFocus() and self.canvas.tool is self._attack:
            self._attack.remove()
        elif command == "duplicate" and (on_frames or self.select.box is None):
            self._add_frames(blank=False)
        elif command == "delete" and on_frames:
            self._delete_frames()
        elif command == "select_all" and on_frames:
            self.strip.select(range(self.strip.count), self.frame)
        elif command == "delete" and self.animations.list.hasFocus():
            self.animations.delete()
        else:
            super().perform(command)
            self.canvas.setFocus()

    def view_state(self) -> Record:
        return super().view_state() | {
            "frame": self.frame,
            "layer": self.layers.current,
            "onion": self._onion.isChecked(),
        }

    def restore_view(self, state: Record) -> None:
        super().restore_view(state)
        self._onion.setChecked(bool(state.get("onion")))
        self.strip.select([state.get("frame", 0)])
        self.layers.choose(state.get("layer", len(self.data["layers"]) - 1))

    def _step(self, by: int) -> None:
        self.project.settle()  # a stroke that is under way stays on its own frame
        self.strip.step(by)

    def _frame_chosen(self) -> None:
        self.select.clear()
        self._show_duration()
        self.animations.show_frame()
        self.canvas.update()
        if self._inspected == "frames":
            self.selection_changed.emit()

    def _show_duration(self) -> None:
        if (ms := self.data["frames"][self.frame]["ms"]) != self.duration.value():
            self.duration.blockSignals(True)
            self.duration.setValue(ms)
            self.duration.blockSignals(False)

    def _set_duration(self) -> None:
        edits = [
            Put(self.path, ("frames", number, "ms"), self.duration.value()) for number in self.strip.selection
        ]
        self.workspace.edit("Set frame duration", edits, (self.path, "ms", *self.strip.selection))

    def _spread_duration(self) -> None:
        """Enter gives every selected frame the duration that is shown, even if that has not changed."""
        if self.duration.hasFocus():
            self._set_duration()
            self.canvas.setFocus()

    def _add_frames(self, blank: bool) -> None:
        like = self.strip.selection[-1:] if blank else self.strip.selection
        title = "New frame" if blank else "Duplicate frames"
        if attempt(self.workspace, title, lambda: sprites.adding(self.document, like, blank)):
            self.strip.select(range(like[-1] + 1, like[-1] + 1 + len(like)))

    def _delete_frames(self) -> None:
        numbers = self.strip.selection
        if attempt(self.workspace, "Delete frames", lambda: sprites.deleting(self.document, numbers)):
            self.strip.select(numbers[:1])

    def _move_frames(self, to: int) -> None:
        numbers = self.strip.selection
        if attempt(self.workspace, "Move frames", lambda: sprites.moving(self.document, numbers, to)):
            self.strip.select(range(to, to + len(numbers)))

    def _resize(self) -> None:
        if (wanted := ask_size(self, self.data["width"], self.data["height"])) and self.readable:
            self.select.clear()
            attempt(self.workspace, "Resize sprite", lambda: sprites.resizing(self.document, *wanted))

    def _slice(self) -> None:
        """Hidden layers are cut too, so the dialog shows them."""
        document, sheet = self.document, merged(bands(self.data))
        size = (
            (self.data["width"], self.data["height"]) if self.strip.count > 1 else (min(sheet.shape[:2]),) * 2
        )
        art, cut = (sheet, self.project.palette), Cut("frames", sprites.Grid(*size))
        dialog = SliceDialog(self, "Slice into frames", "Slice", art, cut, ["frames"])
        if dialog.accepts() and self.project.documents.get(self.path) is document:
            cut = dialog.cut()
            self.select.clear()
            attempt(
                self.workspace,
                "Slice sprite",
                lambda: sprites.slicing(document, cut.grid, cut.cells(sheet)[1]),
            )

    def _paint_attack(self, painter: QPainter, in_view: QRectF) -> None:
        if box := self._attack.box():
            paint_box(painter, self.canvas, box, theme.ERROR, handles=False)

    def _paint_onion_skin(self, painter: QPainter, in_view: QRectF) -> None:
        """The frames on either side: in the chosen animation if this frame is in it, else in the strip."""
        if not self._onion.isChecked():
            return
        frames, loops = self.animations.clip()
        if self.frame not in frames or self.animations.current is None:
            frames, loops = list(range(self.strip.count)), False
        for step, opacity in _ONION_OPACITY.items():
            at = frames.index(self.frame) + step
            if loops or 0 <= at < len(frames):
                painter.setOpacity(opacity)
                self.canvas.paint_pixels(painter, in_view, *self._shown(frames[at % len(frames)]))
