"""The panel of the import record: the outside files that the project follows."""

import os
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from engine.content.problems import Field
from engine.hosts.files import readable
from workbench.model.edits import Delete
from workbench.model.project import Change
from workbench.model.sources import located
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row, tip
from workbench.widgets.importing import choose_and_import
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.workspace import Workspace

_ABOUT = "Save one of these files in its own program, and the project and the running game follow."
_NONE = "No outside file is followed. Import one, or drop it on the window."


class ImportsPanel(DocumentPanel):
    own_fields = frozenset({"sources"})

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.list, self._about = QTreeWidget(), label(role="dim", wrap=True)
        self.list.setAccessibleName("Imported files")
        self.list.setAccessibleName("Sources")
        self.list.setHeaderLabels(["File", "Became", "Folder"])
        self.list.setRootIsDecorated(False)
        self.list.setIconSize(theme.icon_size(1))
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.list.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.list.itemSelectionChanged.connect(self._enable)
        self.list.itemActivated.connect(self._open)
        self._show = push_button("Open", self._open, "open-in-app")
        self._stop = push_button("Stop following", self._forget, "link-variant-off")
        self._stop.setToolTip(tip("Its documents stay as they are."))
        more = push_button("Import…", partial(choose_and_import, self, workspace), "import")
        buttons = row(more, None, self._show, self._stop)
        self.setLayout(column(self._about, self.list, buttons, gap=0.6, margin=0.8, grow=self.list))
        self.setFocusProxy(self.list)
        self._fill()

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    def refresh(self, change: Change) -> None:
        if self.isVisible() and not change.only_paint:
            self._fill()

    def _fill(self) -> None:
        chosen = {(each.text(0), each.text(2)) for each in self.list.selectedItems()}
        self.list.clear()
        for source in self.data["sources"]:
            file = located(self.project.root, source["file"])
            document = self.project.documents.get(source["document"])
            is_here = os.path.lexists(file)
            name = readable(file.name) + " (missing)" * (not is_here)
            texts = [name, document.name if document else "deleted", readable(file.parent)]
            item = QTreeWidgetItem(self.list, texts)
            item.setIcon(0, theme.icon("file-outline" if is_here else "file-alert-outline", theme.DIM))
            if document:
                item.setIcon(1, theme.icon(theme.KIND_ICONS[document.kind.name], theme.DIM))
            for number, text in enumerate((readable(file), source["document"], texts[2])):
                item.setToolTip(number, tip(text))
            item.setSelected((texts[0], texts[2]) in chosen)
        self._about.setText(_ABOUT if self.data["sources"] else _NONE)
        self._enable()

    def _rows(self) -> list[int]:
        return sorted(map(self.list.indexOfTopLevelItem, self.list.selectedItems()))

    def _documents(self) -> list[str]:
        sources = self.data["sources"]
        paths = (sources[number]["document"] for number in self._rows() if number < len(sources))
        return [path for path in paths if path in self.project.documents]

    def _enable(self) -> None:
        self._show.setEnabled(bool(self._documents()))
        self._stop.setEnabled(bool(self._rows()))

    def _open(self) -> None:
        for path in self._documents():
            self.workspace.open(path)

    def _forget(self) -> None:
        edits = [Delete(self.path, ("sources", number)) for number in reversed(self._rows())]
        self.workspace.edit("Stop following", edits)

    def perform(self, command: EditCommand) -> None:
        if command == "delete":
            self._forget()
        elif command == "select_all":
            self.list.selectAll()

    def reveal(self, field: Field) -> None:
        match field:
            case ("sources", int(number), *_) if item := self.list.topLevelItem(number):
                self.list.setCurrentItem(item)
