"""A palette's cycling ranges, and the clock that previews them."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QElapsedTimer, Signal
from PySide6.QtGui import QHideEvent, QIcon, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.content.kinds.palette import KIND, rgba
from engine.core.data import Pixels
from engine.graphics.frame import cycled
from workbench.model.edits import Delete, Insert
from workbench.widgets import theme
from workbench.widgets.basics import action, column, delayed, label, push_button, row, tip, toolbar
from workbench.widgets.name_list import NameList
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import is_readable
from workbench.widgets.pictures import image_of, thumbnail

_SHORTEST_WAIT_MS = 16


class Cycles(QWidget):
    chosen = Signal(int)
    turned = Signal()
    """`colors` gives something new."""

    def __init__(self, panel: DocumentPanel, span: Callable[[], range]) -> None:
        super().__init__()
        self._panel, self._span = panel, span
        self.current: int | None = None
        self._clock, self._timer = QElapsedTimer(), delayed(self, 0, self._turn)
        self._clock.start()
        self.list = NameList(5)
        self.list.setAccessibleName("Cycles")
        self.play = action(panel, "Preview cycling", self._turn, "play", "Shift+Return", True)
        self._delete = action(panel, "Delete the cycling range", self.delete, "trash-can-outline")
        self._new = push_button("Cycle the selection", self._add, "plus", "add")
        self._new.setToolTip(tip("Make two or more selected colours rotate while the game plays"))
        buttons = toolbar(self.play, self._delete)
        buttons.setIconSize(theme.icon_size(1))
        self.setLayout(column(row(label("Cycling", "heading"), None, buttons), self.list, self._new, gap=0.3))
        self.list.chosen.connect(self.chosen)

    def colors(self) -> Pixels:
        """The palette as the preview has it now."""
        palette = KIND.compile(self._panel.data)
        return cycled(palette, self._clock.elapsed()) if self.play.isChecked() else palette["colors"]

    def refresh(self) -> None:
        cycles, colors, span = self._panel.data["cycles"], rgba(self._panel.data), self._span()
        if self.current is not None and self.current >= len(cycles):
            self.current = None
        rows = []
        for cycle in cycles:
            stripes = np.tile(
                np.linspace(cycle["first"], cycle["last"], 16).round().astype(np.uint8), (16, 1)
            )
            icon = QIcon(thumbnail(image_of(stripes, colors), theme.icon_size()))
            rows.append((f"{cycle['first']} to {cycle['last']}, {cycle['ms']} ms", icon))
        self.list.show_rows(rows, -1 if self.current is None else self.current)
        self._delete.setEnabled(self.current is not None)
        self._new.setEnabled(len(span) > 1 and 0 not in span and self.current is None)
        self.play.setEnabled(bool(cycles))
        self._turn()

    def _turn(self) -> None:
        if not is_readable(self._panel):
            return
        waits = [cycle["ms"] - self._clock.elapsed() % cycle["ms"] for cycle in self._panel.data["cycles"]]
        self.play.setChecked(self.play.isChecked() and bool(waits))
        self.play.setIcon(theme.icon("pause" if self.play.isChecked() else "play"))
        if self.play.isChecked() and self.isVisible():
            self._timer.start(max(min(waits), _SHORTEST_WAIT_MS))
        self.turned.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self._turn()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _add(self) -> None:
        span, index = self._span(), len(self._panel.data["cycles"])
        edit = Insert(self._panel.path, ("cycles", index), {"first": span[0], "last": span[-1]})
        if self._panel.workspace.edit("New cycling range", [edit]):
            self.play.setChecked(True)
            self.chosen.emit(index)

    def delete(self) -> None:
        if (index := self.current) is not None:
            self.current = None
            self._panel.workspace.edit("Delete cycling range", [Delete(self._panel.path, ("cycles", index))])
