"""The documents of a project, by kind."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem

from engine.content.kind import Kind
from engine.content.kinds import GAME, KINDS
from engine.content.names import natural
from workbench.model.edits import Replace
from workbench.model.operations import creatable_kinds
from workbench.model.project import Change
from workbench.panels.tree.commands import DocumentCommands
from workbench.widgets import theme
from workbench.widgets.basics import action, delayed, push_button, row, tip, tool_button
from workbench.widgets.panel import EditCommand
from workbench.widgets.workspace import Workspace

_PATH = Qt.ItemDataRole.UserRole
_MOST_UNFOLDED = 20  # a longer group starts folded, so that it does not bury those after it
_BASIC_KINDS = ("map", "actor", "sprite")  # they keep their place even while a game has none


class ProjectTree(QTreeWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.project = workspace, workspace.project
        self.commands = commands = DocumentCommands(workspace, self)
        self.items: dict[str, QTreeWidgetItem] = {}
        self._groups: dict[str, QTreeWidgetItem] = {}
        self._marks: dict[str, object] = {}
        self._decorator = delayed(self, 60, self._decorate)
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
        workspace.rendering.thumbnails_changed.connect(self._decorate)
        self.itemExpanded.connect(lambda: self._decorator.start())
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
        self.items[GAME] = QTreeWidgetItem(self)
        self.items[GAME].setData(0, _PATH, GAME)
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
            self._marks.pop(path, None)
        for kind in {documents[path].kind.name for path in documents.keys() - self.items.keys()}:
            names = sorted((each.name for each in documents.values() if each.kind.name == kind), key=natural)
            for at, name in enumerate(names):
                if (path := KINDS[kind].path(name)) not in self.items:
                    self.items[path] = QTreeWidgetItem()
                    self.items[path].setData(0, _PATH, path)
                    self._groups[kind].insertChild(at, self.items[path])
        for kind, group in self._groups.items():
            group.setHidden(not group.childCount() and kind not in _BASIC_KINDS)
        self.executeDelayedItemsLayout()
        self._decorate()

    def _decorate(self) -> None:
        """Thumbnails, and the marks for unsaved edits and problems."""
        dirty = self.project.dirty
        worst = {problem.file: problem.severity for problem in reversed(self.workspace.problems)}
        for path, document in self.project.documents.items():
            item, kind = self.items[path], document.kind.name
            unseen = kind == "model" and not self._groups[kind].isExpanded()  # so it is not rendered
            icon = self.workspace.icon(kind, "" if unseen else document.name)
            text = ("Game" if path == GAME else document.name) + " •" * (path in dirty)
            if self._marks.get(path) != (marks := (icon.cacheKey(), text, worst.get(path))):
                self._marks[path] = marks
                item.setText(0, text)
                item.setIcon(0, icon)
                item.setData(
                    1,
                    Qt.ItemDataRole.DecorationRole,
                    theme.icon(*theme.SEVERITY[worst[path]]) if path in worst else None,
                )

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
