"""What a story's object layer is painted with: the project's sprites."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QWidget

from engine.content.document import new_document
from engine.content.kinds import KINDS
from workbench.model import operations
from workbench.model.edits import Replace
from workbench.panels.map.editing import Editing
from workbench.panels.map.list_pictures import ListPictures
from workbench.widgets import theme
from workbench.widgets.basics import column, push_button, tip
from workbench.widgets.dialogs import ask_name
from workbench.widgets.focus import on_pick
from workbench.widgets.panel_parts import picture_list

_SPRITE, _NAME = KINDS["sprite"], Qt.ItemDataRole.UserRole


class FigurePicker(QWidget):
    chosen = Signal()

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._names: list[str] = []
        self._pictures = ListPictures(self)
        self.list, self._search = picture_list(), QLineEdit()
        self.list.setAccessibleName("Figures")
        self._search.setAccessibleName("Find a sprite")
        self._search.setPlaceholderText("Find a sprite")
        self._search.setToolTip("Show only the sprites with this in their name")
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(self._refresh)
        on_pick(self.list, lambda item: self._choose(item.data(_NAME)))
        self.list.itemDoubleClicked.connect(lambda item: self._open(item.data(_NAME)))
        new = push_button("New sprite…", self._create, "plus", "add")
        self.setLayout(column(self._search, self.list, new, gap=0.25, margin=0.25, grow=self.list))
        editing.brush_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        art, typed = self._editing.art, self._search.text().casefold()
        names = [*(name for name in art.project.builder.names("sprite") if typed in name.casefold()), ""]
        if names != self._names:
            self._names = names
            while self.list.count() > len(names):
                self.list.takeItem(0)
            for number, name in enumerate(names):
                self._show(self.list.item(number) or QListWidgetItem(self.list), name)
        self._pictures.show(self.list, names[:-1], art.picture)
        current = self._editing.figure.get("sprite")
        self.list.setCurrentRow(names.index(current) if current in names else -1)

    def _show(self, item: QListWidgetItem, name: str) -> None:
        item.setText(name or "Unseen")
        item.setData(_NAME, name)
        if not name:
            item.setIcon(theme.icon("eye-off-outline", theme.DIM))
        item.setSizeHint(QSize(theme.em(5.4), theme.em(5.1)))
        about = f"{name}\nClick to place it, or double-click to draw it."
        item.setToolTip(tip(about if name else "A figure with no picture, to make a tile something to use."))

    def _choose(self, name: str) -> None:
        self._editing.choose_figure({"sprite": name, "solid": bool(name)})
        self.chosen.emit()

    def _open(self, name: str) -> None:
        if name:
            self._editing.workspace.open(_SPRITE.path(name))

    def _create(self) -> None:
        """As wide as a cell, with its pivot where it meets the floor."""
        editing, project, (width, cell) = self._editing, self._editing.project, self._editing.cell
        wanted, why_not = (
            operations.unused_name(project, _SPRITE, "figure"),
            partial(operations.why_not, project, _SPRITE),
        )
        if name := ask_name(self, "New sprite", wanted, why_not, "Create"):
            height = cell + width
            fields = {"width": width, "height": height, "pivot": {"x": width // 2, "y": height - cell // 2}}
            made = new_document(_SPRITE, name, fields | {"pixels": np.zeros((height, width), np.uint8)})
            if editing.workspace.edit(f"New sprite “{name}”", [Replace(made.path, made)]):
                self._choose(name)
                self._open(name)
