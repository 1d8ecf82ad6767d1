"""The documents of a project, by kind."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem

from engine.content.kind import Kind
from engine.content.kinds import GAME, KINDS, kind_of, name_of
from engine.content.names import natural
from workbench.model.edits import Replace
from workbench.model.operations import creatable_kinds
from workbench.model.project import Change
from workbench.panels.tree.commands import DocumentCommands
from workbench.widgets import theme
from workbench.widgets.basics import action, delayed, next_turn, push_button, row, tip, tool_button
from workbench.widgets.panel import EditCommand
from workbench.widgets.workspace import Workspace

_PATH = Qt.ItemDataRole.UserRole
_MOST_UNFOLDED = 20  # a longer group starts folded, so that it does not bury those after it
_BASIC_KINDS = ("map", "actor", "sprite")  # they keep their place even while a game has none


def _title(path: str) -> str:
    return "Game" if path == GAME else name_of(path)


def _item(path: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem([_title(path)])
    item.setData(0, _PATH, path)
    item.setIcon(0, theme.icon(theme.KIND_ICONS[kind_of(path).name], theme.DIM))
    return item


class ProjectTree(QTreeWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.project = workspace, workspace.project
        self.commands = commands = DocumentCommands(workspace, self)
        self.items: dict[str, QTreeWidgetItem] = {}
        self._groups: dict[str, QTreeWidgetItem] = {}
        self._marked: set[str] = set()
        self._decorator = delayed(self, 60, self._decorate)
        self._illustrator = next_turn(self, self._illustrate)
        self.new_actions = [
            action(
                self,
                f"New {kind.title.lower()}…",
                partial(commands.create, kind),
                theme.KIND_ICONS[kind.name],
            )
            for kind in creatable_kinds()
        ]
        self.document_actions = [
            action(
                self,
                "Rename document…",
                lambda: self._on_current(commands.rename),
                "rename-box-outline",
                "F2",
            ),
            action(
                self, "Duplicate document", lambda: self._on_current(commands.duplicate), "content-duplicate"
            ),
            action(
                self,
                "Find uses of document",
                lambda: self._on_current(commands.find_uses),
                "magnify",
                "Shift+F12",
            ),
            action(self, "Delete document", lambda: self._on_current(commands.delete), "delete-outline"),
        ]
        self._lay_out()
        self.itemClicked.connect(self._open)
        self.itemActivated.connect(self._open)
        self.customContextMenuRequested.connect(self._menu)
        workspace.changed.connect(self._on_change)
        workspace.problems_changed.connect(self._decorate)
        workspace.rendering.thumbnails_changed.connect(self._illustrate)
        for signal in (self.itemExpanded, self.itemCollapsed, self.verticalScrollBar().valueChanged):
            signal.connect(lambda: self._illustrator.start())
        self.collapseAll()
        self._list()
        for group in self._groups.values():
            group.setExpanded(group.childCount() <= _MOST_UNFOLDED)

    def _lay_out(self) -> None:
        self.setMinimumWidth(theme.em(10))
        self.setColumnCount(2)
        self.setHeaderLabels(["", ""])
        self._new = push_button("New…", lambda: self.commands.offer_kinds(self._new), "plus", "add")
        self._new.setToolTip(tip("Make a document of any kind"))
        self.header().setLayout(row(self._new, margin=0.3))
        self.header().setFixedHeight(self._new.sizeHint().height() + theme.em(0.6))
        self.header().setSectionsMovable(False)
        self.setUniformRowHeights(True)
        self.setIndentation(theme.em(0.9))
        self.setIconSize(theme.icon_size())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(theme.em(1))
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, theme.em(1.9))
        self.items[GAME] = _item(GAME)
        self.addTopLevelItem(self.items[GAME])
        for kind in creatable_kinds():
            self._groups[kind.name] = self._heading(kind)

    def _heading(self, kind: Kind) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self, [kind.plural])
        item.setForeground(0, QColor(theme.DIM))
        item.setToolTip(0, tip(kind.schema["description"]))
        item.setExpanded(True)
        plus = tool_button("plus", f"New {kind.title.lower()}", partial(self.commands.create, kind))
        self.setItemWidget(item, 1, plus)
        return item

    def _on_change(self, change: Change) -> None:
        if any(isinstance(edit, Replace) for edit in change.edits):
            self._list()
        else:
            self._decorator.start()

    def _list(self) -> None:
        documents = self.project.documents
        for path in self.items.keys() - documents.keys() - {GAME}:
            item = self.items.pop(path)
            item.parent().removeChild(item)
        for kind in {documents[path].kind.name for path in documents.keys() - self.items.keys()}:
            names = sorted((each.name for each in documents.values() if each.kind.name == kind), key=natural)
            for at, name in enumerate(names):
                if (path := KINDS[kind].path(name)) not in self.items:
                    self.items[path] = _item(path)
                    self._groups[kind].insertChild(at, self.items[path])
        for kind, group in self._groups.items():
            group.setHidden(not group.childCount() and kind not in _BASIC_KINDS)
        self.executeDelayedItemsLayout()
        self._decorate()

    def _decorate(self) -> None:
        """The marks for unsaved edits and problems, and the thumbnails."""
        dirty = self.project.dirty
        worst = {problem.file: problem.severity for problem in reversed(self.workspace.problems)}
        before, self._marked = self._marked, {*dirty, *worst}
        for path in (before | self._marked) & self.items.keys():
            sign = theme.icon(*theme.SEVERITY[worst[path]]) if path in worst else None
            self.items[path].setText(0, _title(path) + " •" * (path in dirty))
            self.items[path].setData(1, Qt.ItemDataRole.DecorationRole, sign)
        self._illustrator.start()

    def _illustrate(self) -> None:
        """Only the rows in sight get their thumbnails, since some have to be rendered."""
        item = self.itemAt(0, 0)
        while item and self.visualItemRect(item).top() < self.viewport().height():
            if document := self.project.documents.get(item.data(0, _PATH)):
                icon = self.workspace.icon(document.kind.name, document.name)
                if icon.cacheKey() != item.icon(0).cacheKey():
                    item.setIcon(0, icon)
            item = self.itemBelow(item)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._illustrator.start()

    def follow(self, path: str) -> None:
        if path in self.items:
            self.setCurrentItem(self.items[path])

    def _open(self, item: QTreeWidgetItem) -> None:
        if path := item.data(0, _PATH):
            self.workspace.open(path)

    def _on_current(self, command: Callable[[str], None]) -> None:
        item = self.currentItem()
        if item and (path := item.data(0, _PATH)) and path != GAME:
            command(path)
        else:
            self.workspace.refused.emit("Select a document in the project first.")

    def perform(self, command: EditCommand) -> None:
        if command in ("duplicate", "delete"):
            self._on_current(self.commands.duplicate if command == "duplicate" else self.commands.delete)

    def _menu(self, point: QPoint) -> None:
        menu, item = QMenu(self), self.itemAt(point)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if item and item.data(0, _PATH) not in (None, GAME):
            menu.addActions(self.document_actions)
            menu.addSeparator()
        heading = item and (item.parent() or item)
        for each, group in zip(self.new_actions, self._groups.values(), strict=True):
            if group is heading:
                menu.addAction(each)
        menu.addAction(theme.icon("plus"), "New…", self._new.click)
        menu.popup(self.viewport().mapToGlobal(point))
