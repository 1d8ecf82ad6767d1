"""The map's layers, with the front one at the top."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem, QWidget

from engine.content.kinds.map import LAYER
from workbench.model import symbols
from workbench.model.edits import EditError, Put, moved
from workbench.panels.map import layer_edits
from workbench.panels.map.editing import Editing
from workbench.widgets import theme
from workbench.widgets.basics import action, tip
from workbench.widgets.chooser import Choice, Chooser

_ICONS = {"tiles": "view-grid-outline", "objects": "shape-outline", "image": "image-outline"}
_NAME, _EYE = range(2)


class LayerList(QTreeWidget):
    """A click does not give it the focus, so that the keys stay with the canvas."""

    def __init__(self, editing: Editing, owner: QWidget) -> None:
        super().__init__()
        self.setAccessibleName("Layers")
        self._editing = editing
        self._dragged: int | None = None
        self._gap: int | None = None  # how many rows are above the place where it would be dropped
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setIconSize(theme.icon_size(1))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.setMinimumHeight(theme.em(3))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        self.header().setMinimumSectionSize(0)
        self.setColumnWidth(_EYE, theme.em(1.7))
        self.duplicate = action(owner, "Duplicate layer", self._duplicate, "content-copy")
        self.delete = action(owner, "Delete layer", self._delete, "trash-can-outline")
        self._commands: list[QAction] = [
            action(owner, "Rename layer", lambda: self.editItem(self.currentItem(), _NAME)),
            action(owner, "Show or hide layer", lambda: self.toggle(editing.number)),
            action(owner, "Raise layer", lambda: self._move(editing.number, editing.number + 1)),
            action(owner, "Lower layer", lambda: self._move(editing.number, editing.number - 1)),
            self.duplicate,
            self.delete,
        ]
        self.itemChanged.connect(self._rename)
        editing.layer_changed.connect(self._refresh)
        self._refresh()

    def _row(self, number: int) -> int:
        """A layer's row, or a row's layer."""
        return len(self._editing.layers) - 1 - number

    def _refresh(self) -> None:
        layers = self._editing.layers
        self.blockSignals(True)
        while self.topLevelItemCount() > len(layers):
            self.takeTopLevelItem(0)
        for row, layer in enumerate(reversed(layers)):
            item = self.topLevelItem(row) or QTreeWidgetItem(self)
            color = theme.TEXT if layer["visible"] else theme.DISABLED
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setText(_NAME, layer["name"])
            item.setIcon(_NAME, theme.icon(_ICONS[layer["type"]], theme.DIM))
            item.setForeground(_NAME, QColor(color))
            title = LAYER["x-variants"][layer["type"]]["title"]
            item.setToolTip(_NAME, tip(f"{title}. Drag to reorder, and double-click to rename."))
            item.setIcon(_EYE, theme.icon("eye-outline" if layer["visible"] else "eye-off-outline", color))
            item.setToolTip(_EYE, tip("Hide" if layer["visible"] else "Show"))
        self.blockSignals(False)
        self.setCurrentIndex(self.model().index(self._row(self._editing.number), _NAME))
        for command in self._commands:
            command.setEnabled(bool(layers))

    def offer_new(self, anchor: QWidget) -> None:
        choices = [
            Choice(
                kind["title"],
                partial(self._editing.add_layer, name),
                kind["description"],
                partial(theme.icon, _ICONS[name]),
            )
            for name, kind in LAYER["x-variants"].items()
        ]
        Chooser(anchor, choices, prompt="Add a layer")

    def toggle(self, number: int) -> None:
        editing, show = self._editing, not self._editing.layers[number]["visible"]
        edit = Put(editing.path, ("layers", number, "visible"), show)
        editing.workspace.edit("Show layer" if show else "Hide layer", [edit])

    def _rename(self, item: QTreeWidgetItem) -> None:
        editing, number = self._editing, self._row(self.indexOfTopLevelItem(item))
        name, field = item.text(_NAME).strip(), ("layers", number, "name")
        if name and editing.layers[number]["type"] == "tiles":  # rules refer to it
            try:
                symbols.rename_symbol(editing.project, editing.path, field, name)
            except EditError as error:
                editing.workspace.refused.emit(str(error))
        elif name:
            editing.workspace.edit("Rename layer", [Put(editing.path, field, name)])
        self._refresh()

    def _duplicate(self) -> None:
        editing = self._editing
        if editing.workspace.edit(
            "Duplicate layer", [layer_edits.duplication(editing.path, editing.data, editing.number)]
        ):
            editing.choose_layer(editing.number + 1, inspect=True)

    def _delete(self) -> None:
        editing = self._editing
        editing.workspace.edit(
            "Delete layer", layer_edits.removal(editing.path, editing.data, editing.number)
        )

    def _move(self, number: int, to: int) -> None:
        editing = self._editing
        if number != to and min(number, to) >= 0 and max(number, to) < len(editing.layers):
            editing.workspace.edit(
                "Move layer", moved(editing.project.documents[editing.path], ("layers", number), to)
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing, step = self._editing, {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()), 0)
        if step and 0 <= editing.number + step < len(editing.layers):
            editing.choose_layer(editing.number + step, inspect=True)
        elif event.key() == Qt.Key.Key_Space and editing.layers:
            self.toggle(editing.number)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index, left = self.indexAt(event.position().toPoint()), event.button() == Qt.MouseButton.LeftButton
        if not index.isValid():
            self._editing.select(())
        elif index.column() == _EYE and left:
            self.toggle(self._row(index.row()))
        else:
            self._editing.choose_layer(self._row(index.row()), inspect=True)
            self._dragged = index.row() if left else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and index.column() == _NAME:
            self.edit(index)
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged is not None:
            middles = (
                self.visualItemRect(self.topLevelItem(row)).center()
                for row in range(self.topLevelItemCount())
            )
            gap = sum(middle.y() < event.position().y() for middle in middles)
            self._gap = None if gap in (self._dragged, self._dragged + 1) else gap
            self.scrollTo(self.model().index(gap - (gap > self._dragged), _NAME))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row, gap, self._dragged, self._gap = self._dragged, self._gap, None, None
        if row is not None and gap is not None:
            self._move(self._row(row), self._row(gap - (gap > row)))
            self.viewport().update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self._commands)
        menu.popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None and self.topLevelItemCount():
            first = self.visualItemRect(self.topLevelItem(0))
            with QPainter(self.viewport()) as painter:
                y = max(0, first.top() + self._gap * first.height() - 1)
                painter.fillRect(0, y, self.width(), 2, QColor(theme.ACCENT))
