"""The variables and items that the preview starts with, beside what they are now."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from engine.content.yarn.types import type_of
from engine.core.data import Value
from engine.core.pack import Pack
from engine.core.variables import convert, shown
from workbench.model.yarn.rehearsal import ITEM
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme
from workbench.widgets.focus import on_pick

_NAME, _START, _NOW = range(3)
_CHECKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


def _words(value: Value) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else shown(value)


class StartValues(QTreeWidget):
    changed = Signal()

    def __init__(self, script: Script) -> None:
        super().__init__()
        self.setAccessibleName("Start values")
        self.given: dict[str, Value] = {}
        """Those that the writer has set. They belong to the preview, and not to the game."""
        self.items_by_name: dict[str, QTreeWidgetItem] = {}
        self._script, self._starts = script, dict[str, Value]()
        self.setHeaderLabels(["Variable or item", "Starts as", "Now"])
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setRootIsDecorated(False)
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        on_pick(
            self,
            lambda item: self.editItem(item, _START) if item.flags() & Qt.ItemFlag.ItemIsEditable else None,
        )
        self.itemChanged.connect(self._on_item)

    def show_game(self, pack: Pack, variables: Mapping[str, Value], inventory: Mapping[str, int]) -> None:
        starts = {each["name"]: each["start"] for each in pack.game["variables"]}
        starts |= {ITEM + name: 0 for name in self._script.project.builder.names("item")}
        now = {**variables, **{ITEM + name: count for name, count in inventory.items()}}
        self.given = {k: v for k, v in self.given.items() if k in starts and type_of(v) == type_of(starts[k])}
        with QSignalBlocker(self):
            if list(starts) != list(self._starts):
                self.clear()
                self.items_by_name = {
                    name: QTreeWidgetItem(self, [name.removeprefix(ITEM)]) for name in starts
                }
            self._starts = starts
            for name, item in self.items_by_name.items():
                start = self.given.get(name, starts[name])
                item.setIcon(
                    _NAME,
                    theme.icon(theme.KIND_ICONS["item" if name.startswith(ITEM) else "variable"], theme.DIM),
                )
                item.setText(_NOW, _words(now.get(name, 0)))
                item.setForeground(_NOW, QColor(theme.DIM if now.get(name, 0) == start else theme.GOOD))
                if isinstance(start, bool):
                    item.setCheckState(_START, _CHECKS[start])
                else:
                    item.setText(_START, shown(start))
                    item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)

    def _on_item(self, item: QTreeWidgetItem) -> None:
        name = list(self._starts)[self.indexOfTopLevelItem(item)]
        holds = type_of(self._starts[name])
        try:
            ticked = item.checkState(_START) == Qt.CheckState.Checked
            self.given[name] = ticked if holds == "flag" else convert(item.text(_START), holds)
        except ValueError as error:
            self._script.workspace.refused.emit(str(error))
        QTimer.singleShot(0, self, self.changed.emit)
