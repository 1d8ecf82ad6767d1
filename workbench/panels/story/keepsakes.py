"""The items that a story's player can gather, each with its icon."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QWidget

from engine.content.kinds import KINDS, name_of
from engine.content.names import free_name
from engine.content.problems import Field
from engine.core.data import Record
from workbench.model.edits import Delete, Edit, Insert, Put
from workbench.model.story_maps import readable
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row, tip
from workbench.widgets.chooser import Chooser
from workbench.widgets.forms import Form
from workbench.widgets.forms.names import Names
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import is_readable, picture_list
from workbench.widgets.pictures import thumbnail
from workbench.widgets.workspace import Selection

_ABOUT = (
    "Keepsakes are items. “Give an item” hands one over, and an exit may be open only if the player has it."
)


class Keepsakes(QWidget):
    def __init__(self, panel: DocumentPanel, form: Form) -> None:
        super().__init__()
        self._panel, self._workspace, self.form = panel, panel.workspace, form
        self._items: list[tuple[str, Field, Record]] = []
        self.list = picture_list()
        self.list.setAccessibleName("Keepsakes")
        self.list.setIconSize(theme.icon_size(3))
        self.list.currentRowChanged.connect(panel.selection_changed)
        self.list.itemActivated.connect(self._open)
        self._new = push_button("Add keepsake", self._create, "plus", "add")
        self._table = push_button("Edit in the table", self._open, "table", "add")
        buttons, about = row(self._new, self._table, None), label(_ABOUT, "dim", wrap=True)
        self.words = QLineEdit()
        self.words.setPlaceholderText("What the player reads about the selected keepsake")
        self.words.setToolTip(self.words.placeholderText())
        self.words.setAccessibleName("About")
        self.words.textEdited.connect(self._describe)
        self.list.currentRowChanged.connect(self._show_words)
        self.setLayout(column(about, buttons, self.list, self.words, form, margin=0.8, grow=self.list))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not (self.isVisible() and is_readable(self._panel)):
            return
        wanted = self._panel.data["keepsakes"]["table"]
        tables = (each for each in readable(self._panel.project, "table") if wanted in ("", each.name))
        self._items = [(t.path, ("items", n), item) for t in tables for n, item in enumerate(t.data["items"])]
        while self.list.count() > len(self._items):
            self.list.takeItem(self.list.count() - 1)
        for number, (path, _, item) in enumerate(self._items):
            entry = self.list.item(number) or QListWidgetItem(self.list)
            entry.setText(item["name"])
            entry.setIcon(self._icon(item["icon"]))
            entry.setSizeHint(QSize(theme.em(6.5), theme.em(6)))
            entry.setToolTip(tip(f"{item['name']}\nin {path}"))
        self._table.setVisible(bool(self._items))
        self._show_words()

    def _show_words(self) -> None:
        """Descriptions come from one table, so with items in several, the designer must choose it first."""
        chosen, field = self.selection(), self._panel.data["keepsakes"]["description"]
        self.words.setVisible(len({path for path, _, _ in self._items}) == 1)
        self.words.setEnabled(chosen is not None)
        text = str(self._items[self.list.currentRow()][2]["values"].get(field, "")) if chosen else ""
        if text != self.words.text():
            self.words.setText(text)

    def _describe(self, text: str) -> None:
        """The first description adds a column to the table."""
        panel, (path, item, _) = self._panel, self._items[self.list.currentRow()]
        name, edits = panel.data["keepsakes"]["description"], list[Edit]()
        if name not in (fields := [each["name"] for each in panel.project.documents[path].data["fields"]]):
            name = free_name("description", fields)
            edits.append(Insert(path, ("fields", len(fields)), {"name": name, "holds": "text"}))
        edits += [
            Put(panel.path, ("keepsakes", "table"), name_of(path)),
            Put(panel.path, ("keepsakes", "description"), name),
            Put(path, (*item, "values", name), text),
        ]
        self._workspace.edit("Describe keepsake", edits, merge=(path, item))

    def _icon(self, sprite: str) -> QIcon:
        if not (data := self._panel.project.data("sprite", sprite)):
            return theme.icon("treasure-chest", theme.DIM)
        return QIcon(thumbnail(self._workspace.still(data), self.list.iconSize()))

    def _create(self) -> None:
        table = self._panel.data["keepsakes"]["table"]
        names = Names(self._workspace, "item", self._panel.path, table and KINDS["table"].path(table))

        def take(name: str, edits: list[Edit]) -> None:
            if self._workspace.edit(f"New keepsake “{name}”", edits):
                self.list.setCurrentRow([item["name"] for _, _, item in self._items].index(name))

        Chooser(self._new, [], lambda typed: names.new(take, typed), "Type its name")

    def _open(self) -> None:
        self._workspace.open(*self._items[max(0, self.list.currentRow())][:2])

    def selection(self) -> Selection | None:
        if not 0 <= (number := self.list.currentRow()) < len(self._items):
            return None
        return Selection(self._items[number][0], (self._items[number][1],))

    def delete(self) -> None:
        if chosen := self.selection():
            self._workspace.edit("Delete keepsake", [Delete(chosen.document, chosen.fields[0])])
