"""A sprite's layers, the front one first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from engine.content.document import Document
from workbench.model import sprite_layers
from workbench.model.edits import Edit, Put
from workbench.widgets import theme
from workbench.widgets.basics import action, column, label, row, tip, toolbar
from workbench.widgets.name_list import NameList
from workbench.widgets.panel_parts import attempt
from workbench.widgets.pixel_panel import PixelPanel


class _Rows(NameList):
    eye_clicked = Signal(int)

    def _on_eye(self, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        on_eye = self.indexAt(point).isValid() and point.x() < self.iconSize().width() + theme.em(0.5)
        if on_eye and event.button() == Qt.MouseButton.LeftButton:
            self.eye_clicked.emit(self.indexAt(point).row())
        return on_eye

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentRow() >= 0:
            self.eye_clicked.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._on_eye(event):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._on_eye(event):
            super().mouseDoubleClickEvent(event)


class Layers(QWidget):
    chosen = Signal()

    def __init__(self, panel: PixelPanel) -> None:
        super().__init__()
        self._panel, self._current = panel, 0
        self.list = _Rows(5)
        self.list.setAccessibleName("Layers")
        self.list.setToolTip(
            tip("Click a layer to draw on it, or its eye to hide it. Double-click renames it.")
        )
        self._hidden = label("This layer is hidden. Show it to draw on it.", "warning", wrap=True)
        new = action(panel, "New layer", partial(self.add, True), "plus", "Shift+N")
        copy = action(panel, "Duplicate the layer", partial(self.add, False), "content-duplicate")
        self._up = action(panel, "Move the layer up", partial(self._move, 1), "arrow-up")
        self._down = action(panel, "Move the layer down", partial(self._move, -1), "arrow-down")
        self._merge = action(panel, "Merge the layer down", self._merge_down, "arrow-collapse-down")
        self._delete = action(panel, "Delete the layer", self.delete, "trash-can-outline")
        commands = new, copy, self._up, self._down, self._merge, self._delete
        buttons = toolbar(*commands)
        buttons.setIconSize(theme.icon_size(1))
        buttons.setStyleSheet("QToolBar { spacing: 0; padding: 0 } QToolButton { padding: 2px }")
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.addActions(commands)
        heading = row(label("Layers", "heading"), None, buttons, gap=0)
        self.setLayout(column(heading, self.list, self._hidden, gap=0.3))
        self.list.chosen.connect(lambda at: self.choose(self._last - at if at >= 0 else self.current))
        self.list.eye_clicked.connect(lambda at: self._toggle(self._last - at))
        self.list.renamed.connect(lambda at, name: self._rename(self._last - at, name))

    @property
    def _last(self) -> int:
        return len(self._panel.data["layers"]) - 1 if self._panel.readable else 0

    @property
    def current(self) -> int:
        """The layer that is drawn on, counted from the back."""
        return max(0, min(self._current, self._last))

    def choose(self, number: int) -> None:
        self._current = number
        self.refresh()
        self.chosen.emit()

    def refresh(self) -> None:
        layers, number = self._panel.data["layers"], self.current
        eyes = {True: theme.icon("eye-outline"), False: theme.icon("eye-off-outline", theme.DISABLED)}
        rows = [(layer["name"], eyes[layer["visible"]]) for layer in reversed(layers)]
        self.list.show_rows(rows, self._last - number, rename_from=0)
        self._hidden.setHidden(layers[number]["visible"])
        self._up.setEnabled(number < self._last)
        self._down.setEnabled(number > 0)
        self._merge.setEnabled(number > 0)
        self._delete.setEnabled(self._last > 0)

    def _change(self, title: str, plan: Callable[[Document, int], list[Edit]], step: int) -> None:
        """`step` leads from the chosen layer to the one that is chosen afterwards."""
        number = self.current
        if attempt(self._panel.workspace, title, lambda: plan(self._panel.document, number)):
            self.choose(number + step)

    def add(self, blank: bool) -> None:
        self._change(
            "New layer" if blank else "Duplicate layer", partial(sprite_layers.adding, blank=blank), 1
        )

    def delete(self) -> None:
        self._change("Delete layer", sprite_layers.deleting, -1)

    def _move(self, by: int) -> None:
        self._change("Move layer", partial(sprite_layers.moving, to=self.current + by), by)

    def _merge_down(self) -> None:
        self._change("Merge layer down", sprite_layers.merging, -1)

    def _toggle(self, number: int) -> None:
        shown = self._panel.data["layers"][number]["visible"]
        edit = Put(self._panel.path, ("layers", number, "visible"), not shown)
        self._panel.workspace.edit("Hide layer" if shown else "Show layer", [edit])

    def _rename(self, number: int, name: str) -> None:
        if name:
            self._panel.workspace.edit(
                "Rename layer", [Put(self._panel.path, ("layers", number, "name"), name)]
            )
        self.refresh()
