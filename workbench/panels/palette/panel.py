"""The palette panel."""

import re

import numpy as np
from PySide6.QtGui import QGuiApplication, QShowEvent

from engine.content.kinds.palette import rgba
from engine.content.problems import Field
from engine.content.sprite_layers import shown_frame
from engine.core.data import Pixels, Record
from workbench.model import palettes
from workbench.model.edits import Put
from workbench.model.palettes import SIZE, ColorUse
from workbench.model.project import Change, Gesture
from workbench.panels.palette.cycles import Cycles
from workbench.panels.palette.grid import PaletteGrid
from workbench.widgets import theme
from workbench.widgets.art_view import ArtView, glance
from workbench.widgets.basics import column, holder, label, push_button, row, tip
from workbench.widgets.color_picker import ColorPicker
from workbench.widgets.name_list import NameList
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import attempt, is_readable, side_bar
from workbench.widgets.pictures import color_of
from workbench.widgets.workspace import Workspace

_NOT_THE_GAMES = "The game uses another palette, so changes here, reordering included, leave its art alone."


class PalettePanel(DocumentPanel):
    own_fields = frozenset({"cycles"})

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self._gesture: Gesture | None = None
        self._uses: list[ColorUse] = []
        self._shown: list[Field] = []
        self.cycles = Cycles(self, lambda: self.grid.span)
        self._colors = rgba(self.data)
        self.grid: PaletteGrid = PaletteGrid(lambda: self._colors, workspace.color)
        self.picker, self.uses, self.sample = ColorPicker(lines=7), NameList(), ArtView()
        self.uses.setAccessibleName("Used in")
        self.sample.setFixedHeight(theme.em(6))
        self._title, self._uses_title = label(role="heading"), label(role="heading")
        self._ramp = push_button("Make a ramp", self._make_ramp, "gradient-horizontal")
        self._ramp.setToolTip(tip("Blend three or more selected colours evenly, from the first to the last"))
        adopt = push_button("Use it for the game", self._adopt)
        self._foreign = holder(column(label(_NOT_THE_GAMES, "warning", wrap=True), row(adopt, None)))
        self._usage = holder(column(self._uses_title, self.sample, self.uses, gap=0.3))
        legend = label(
            "A dot marks a colour in use, and a line a cycling range. In art, colour 0 is transparent.",
            "dim",
            True,
        )
        main = column(self._foreign, self.grid, legend, margin=0.5, grow=self.grid)
        side = side_bar(column(self._title, self.picker, self._ramp, self.cycles, self._usage))
        self.setLayout(row(main, side, gap=0, grow=main))
        self.setFocusProxy(self.grid)
        self.grid.chosen.connect(self._colors_chosen)
        self.grid.dropped.connect(self._move)
        self.grid.hinted.connect(workspace.hinted)
        self.picker.changed.connect(self._recolor)
        self.picker.finished.connect(self._finish)
        self.cycles.chosen.connect(self._choose_cycle)
        self.cycles.turned.connect(self._show_colors)
        self.uses.itemClicked.connect(self._jump)
        self.uses.itemActivated.connect(self._jump)
        self._show()

    @property
    def _is_the_games(self) -> bool:
        return self.path == self.project.palette_path

    def refresh(self, change: Change) -> None:
        if self.isVisible() or self.path in change.documents:
            self._show()

    def showEvent(self, event: QShowEvent) -> None:
        if is_readable(self):
            self._show()

    def _show(self) -> None:
        span, index = self.grid.span, self.grid.current
        self._title.setText(f"Colour {index}" + (f", of {span[0]} to {span[-1]}" if len(span) > 1 else ""))
        self.picker.set_color(color_of(rgba(self.data), index))
        self._ramp.setEnabled(len(span) > 2)
        self._foreign.setHidden(self._is_the_games)
        self._usage.setHidden(not self._is_the_games)
        self.grid.cycles = self.data["cycles"]
        if not (self._gesture and self._gesture.open):
            self._show_uses()
        self.cycles.refresh()
        if self._shown != self.selected():
            self._shown = self.selected()
            self.selection_changed.emit()

    def _show_uses(self) -> None:
        self.grid.used = palettes.in_use(self.project) if self._is_the_games else set()
        self._uses = palettes.uses(self.project, self.grid.span) if self._is_the_games else []
        self._uses_title.setText("Used in" if self._uses else "Not used anywhere")
        self.uses.show_rows(
            [
                (
                    f"{use.document.name}: {use.what}",
                    self.workspace.icon(use.document.kind.name, use.document.name),
                )
                for use in self._uses
            ]
        )

    def _show_colors(self) -> None:
        """The grid, and a piece of art that has the selected colours, follow the picker and the cycling."""
        self._colors = self.cycles.colors()
        self.grid.update()
        use = next((use for use in self._uses if use.document.kind.has_picture), None)
        self.sample.setHidden(use is None)
        if use:
            art = use.document.data
            pixels = shown_frame(art, int(use.field[1])) if use.field[0] == "frames" else art["pixels"]
            self.sample.show_image(glance(pixels, self._colors))

    def selected(self) -> list[Field]:
        return [] if self.cycles.current is None else [("cycles", self.cycles.current)]

    def reveal(self, field: Field) -> None:
        match field:
            case ("colors", int(index)) if index not in self.grid.span:
                self.grid.select(index, index)
            case ("cycles", int(index), *_):
                self._choose_cycle(index)

    def perform(self, command: EditCommand) -> None:
        """Colours are on the clipboard as text, one to a line."""
        span, clipboard = self.grid.span, QGuiApplication.clipboard()
        if command == "select_all":
            self.grid.select(SIZE - 1, 0)
        elif command == "delete":
            self.cycles.delete()
        elif command == "copy":
            clipboard.setText("\n".join(color_of(rgba(self.data), index).name() for index in span))
        elif command == "paste":
            found = re.findall(r"\b[0-9a-fA-F]{6}\b", clipboard.text())
            colors = (np.frombuffer(bytes.fromhex(text), np.uint8) for text in found)
            pasted: dict[int, Pixels] = dict(zip(range(span.start, SIZE), colors, strict=False))
            if not pasted:
                self.workspace.refused.emit("There is no colour such as #ff8800 on the clipboard.")
            elif self.workspace.edit("Paste colours", palettes.recoloring(self.document, pasted)):
                self.grid.select(max(pasted), span.start)

    def view_state(self) -> Record:
        return {"color": self.grid.current}

    def restore_view(self, state: Record) -> None:
        if state.get("color") in range(SIZE):
            self.grid.select(state["color"], state["color"])

    def _colors_chosen(self, index: int) -> None:
        """Selecting exactly the colours of a cycling range selects that range."""
        span = self.grid.span
        ends = [sorted((cycle["first"], cycle["last"])) for cycle in self.data["cycles"]]
        self.cycles.current = ends.index([span[0], span[-1]]) if [span[0], span[-1]] in ends else None
        if self._is_the_games and index and self.isVisible():
            self.workspace.set_color(index)
        self._show()

    def _choose_cycle(self, index: int) -> None:
        if 0 <= index < len(self.data["cycles"]):
            self.grid.select(self.data["cycles"][index]["last"], self.data["cycles"][index]["first"])
            self.cycles.current = index
            self._show()

    def _recolor(self) -> None:
        color = np.array(self.picker.color.getRgb(), np.uint8)
        if not (self._gesture and self._gesture.open):
            self._gesture = self.project.begin(f"Change colour {self.grid.current}")
        self._gesture.apply(palettes.recoloring(self.document, {self.grid.current: color}))

    def _finish(self) -> None:
        if self._gesture:
            self._gesture.commit()
        self._show()

    def _make_ramp(self) -> None:
        self.workspace.edit("Make a ramp", palettes.ramping(self.document, self.grid.span))

    def _move(self, to: int) -> None:
        span = self.grid.span
        order = palettes.order_after(span, to)
        if attempt(
            self.workspace, "Move colours", lambda: palettes.reordering(self.project, self.path, order)
        ):
            self.grid.select(to + len(span) - 1, to)

    def _adopt(self) -> None:
        self.workspace.edit("Change the game's palette", [Put("game.yaml", ("palette",), self.document.name)])

    def _jump(self) -> None:
        use = self._uses[self.uses.currentRow()]
        self.workspace.open(use.document.path, use.field)
