"""Which of the game's variables belong to the room, and which to each player."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from engine.content.kinds import GAME
from workbench.model.edits import Edit, Put
from workbench.widgets.basics import column, label, push_button, row
from workbench.widgets.chooser import Chooser
from workbench.widgets.forms.names import Names
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import is_readable

_ABOUT = "A ticked variable belongs to the room: all of its players share one value. The rest are each player's own."


class Sharing(QWidget):
    def __init__(self, panel: DocumentPanel) -> None:
        super().__init__()
        self._panel = panel
        self.list = QListWidget()
        self.list.setAccessibleName("Shared")
        self.list.itemChanged.connect(
            lambda item: self._share(item.text(), item.checkState() == Qt.CheckState.Checked, [])
        )
        self._new = push_button("Add shared flag", self._create, "plus", "add")
        about = label(_ABOUT, "dim", wrap=True)
        self.setLayout(column(about, self.list, row(self._new, None), margin=0.8, grow=self.list))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        """One that no longer exists is listed too, so that it can be unticked."""
        if not (self.isVisible() and is_readable(self._panel)):
            return
        shared = self._panel.data["shared"]
        names = list(dict.fromkeys([*self._panel.project.builder.names("variable", GAME), *shared]))
        with QSignalBlocker(self.list):
            while self.list.count() > len(names):
                self.list.takeItem(self.list.count() - 1)
            for number, name in enumerate(names):
                item = self.list.item(number) or QListWidgetItem(self.list)
                item.setText(name)
                item.setCheckState(Qt.CheckState.Checked if name in shared else Qt.CheckState.Unchecked)

    def _share(self, name: str, wanted: bool, first: list[Edit]) -> None:
        panel = self._panel
        shared = [each for each in panel.data["shared"] if each != name] + [name] * wanted
        title = f"Share “{name}”" if wanted else f"Stop sharing “{name}”"
        panel.workspace.edit(title, [*first, Put(panel.path, ("shared",), shared)])

    def _create(self) -> None:
        names = Names(self._panel.workspace, "variable", self._panel.path, GAME, "flag")
        Chooser(
            self._new,
            [],
            lambda typed: names.new(lambda name, edits: self._share(name, True, edits), typed),
            "Type its name",
        )
