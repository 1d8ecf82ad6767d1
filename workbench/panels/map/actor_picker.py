"""What an object layer is painted with: the project's actors."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidgetItem, QWidget

from engine.content.kinds import KINDS
from engine.content.names import fold
from workbench.model import operations
from workbench.panels.map.editing import Editing
from workbench.panels.map.list_pictures import ListPictures
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, tip
from workbench.widgets.dialogs import ask_name
from workbench.widgets.focus import on_pick
from workbench.widgets.panel_parts import picture_list

_ACTOR = KINDS["actor"]


class ActorPicker(QWidget):
    chosen = Signal()

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._names: list[str] = []  # what the list shows
        self._pictures = ListPictures(self)
        self.list = picture_list()
        self.list.setAccessibleName("Actors")
        on_pick(self.list, lambda item: self._choose(item.text()))
        self.list.itemDoubleClicked.connect(lambda item: editing.workspace.open(_ACTOR.path(item.text())))
        self._empty = label(
            "Actors are the player, enemies, coins and doors. Make one to place it.", "dim", True
        )
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        new = push_button("New actor…", self._create, "plus", "add")
        layout = column(self.list, self._empty, new, gap=0.25, margin=0.25, grow=self.list)
        layout.setStretchFactor(self._empty, 1)
        self.setLayout(layout)
        editing.brush_changed.connect(self._refresh)

    def names(self) -> list[str]:
        documents = self._editing.project.documents.values()
        return sorted((each.name for each in documents if each.kind is _ACTOR and not each.broken), key=fold)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        names = self.names()
        if names != self._names:
            self._names = names
            while self.list.count() > len(names):
                self.list.takeItem(0)
            for number, name in enumerate(names):
                item = self.list.item(number) or QListWidgetItem(self.list)
                item.setText(name)
                item.setSizeHint(QSize(theme.em(5.7), theme.em(5.1)))
                item.setToolTip(tip(f"{name}\nClick to place it, or double-click to edit it."))
        self._pictures.show(self.list, names, lambda name: self._editing.art.look(name).image)
        self.list.setCurrentRow(names.index(self._editing.actor) if self._editing.actor in names else -1)
        self.list.setVisible(bool(names))
        self._empty.setVisible(not names)

    def _choose(self, name: str) -> None:
        self._editing.choose_actor(name)
        self.chosen.emit()

    def _create(self) -> None:
        project = self._editing.project
        wanted = operations.unused_name(project, _ACTOR, "actor")
        if name := ask_name(
            self, "New actor", wanted, partial(operations.why_not, project, _ACTOR), "Create"
        ):
            self._choose(project.documents[operations.create(project, _ACTOR, name)].name)
