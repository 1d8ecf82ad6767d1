"""The row of battle tools, which comes out by itself on a map that is fought on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from engine.content.kinds import name_of
from engine.content.kinds.towers import LEVEL
from engine.core.data import Record
from workbench.model.battle_sheets import TOWERS
from workbench.model.sheet_rows import Row
from workbench.panels.map.canvas import MapCanvas
from workbench.panels.map.object_edits import is_battlefield
from workbench.widgets import theme
from workbench.widgets.basics import action, caption, push_button, row, tip, toolbar, with_text
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.panel_parts import Aside


class BattleBar(QWidget):
    def __init__(self, canvas: MapCanvas, owner: QWidget, tools: Sequence[QAction]) -> None:
        super().__init__(owner)
        self._canvas, self._editing, self._field = canvas, canvas.editing, canvas.battlefield
        self._level = ""
        self._fought_on = False
        self.toggle = action(owner, "Battle tools", self.refresh, "sword-cross", checkable=True)
        self._all = action(owner, "Show the range of all slots", self.refresh, "radar", "Shift+A", True)
        self.solid = action(owner, "Edit in the 3D view", self.refresh, "video-3d-variant", "Shift+D", True)
        self._tower = push_button("", self._choose, "menu-down", "picker")
        self._tower.setAccessibleName("Tower whose range is shown")
        self._tower.setToolTip(tip("The tower level whose range is shown round slots"))
        self._tower.setMaximumWidth(theme.em(13))
        self._tower.setMinimumWidth(theme.em(4))
        self.summary = Aside()
        bar = toolbar(*tools, None, self._all, self.solid)
        for each, words in zip(
            (*tools, self._all, self.solid),
            ("Road", "Slot", "Base", "Water", "All ranges", "3D"),
            strict=True,
        ):
            with_text(bar, each, words)
        for each in tools[1:]:
            each.triggered.connect(self._come_out)
        self.setLayout(row(bar, self._tower, self.summary, grow=self.summary))

    def _come_out(self) -> None:
        self.toggle.setChecked(True)
        self.refresh()

    def _levels(self) -> list[Row]:
        documents = sorted(self._editing.project.documents.items())
        tables = (each.data for _, each in documents if each.kind.name == "towers" and not each.broken)
        return [level for table in tables for level in TOWERS.rows(table)]

    def _choose(self) -> None:
        def take(name: str) -> None:
            self._level = name
            self.refresh()

        choices = [
            Choice(
                level.caption,
                partial(take, level.name),
                f"{level.record['range']} px",
                current=level.name == self._level,
            )
            for level in self._levels()
        ]
        Chooser(self._tower, choices, prompt="Type to search" if choices else "There are no towers yet")

    def refresh(self) -> None:
        editing, field = self._editing, self._field
        battles = (each for each in editing.project.documents.values() if each.kind.name == "battle")
        fought_on = is_battlefield(editing.data) or any(
            not each.broken and each.data["map"] == name_of(editing.path) for each in battles
        )
        if fought_on and not self._fought_on:
            self.toggle.setChecked(True)
        self._fought_on = fought_on
        field.all_slots = self._all.isChecked()
        self._canvas.show_battlefield(self.toggle.isChecked())
        if self.solid.isChecked() and not self._canvas.relief.easel.available:
            self.solid.setChecked(False)
            editing.workspace.hinted.emit("The 3D view needs OpenGL 3.3, which this display does not offer.")
        self._canvas.relief.shown = field.shown and self.solid.isChecked()
        self.setVisible(field.shown)
        if field.shown:
            levels = self._levels()
            level = max(levels, key=lambda each: each.name == self._level, default=None)
            field.reach = level.record["range"] if level else LEVEL["properties"]["range"]["default"]
            self._tower.setText(caption(f"{level.caption if level else 'A new tower'}: {field.reach} px"))
            self.summary.setText(field.summary())

    def view_state(self) -> Record:
        return {"tower": self._level, "ranges": self._all.isChecked(), "3d": self.solid.isChecked()}

    def restore_view(self, state: Record) -> None:
        self._level = state.get("tower", "")
        self._all.setChecked(state.get("ranges", False))
        self.solid.setChecked(state.get("3d", False))
        self.refresh()
