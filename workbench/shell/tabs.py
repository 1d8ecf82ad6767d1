"""The open documents."""

from itertools import count

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QTabWidget

from engine.content.kinds import GAME, kind_of, name_of
from engine.core.data import Record
from workbench.model.edits import Replace
from workbench.model.project import Change
from workbench.panels.broken import BrokenPanel
from workbench.shell.editors import editor_of
from workbench.widgets import theme
from workbench.widgets.basics import caption, column, label, tip, tool_button
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.workspace import Workspace

_MOST_BUILT = 10
"""A panel costs megabytes and follows every edit, so only those that were seen last are kept."""


class _Unopened(DocumentPanel):
    """Holds a tab's place until the designer looks at it."""

    def restore_view(self, state: Record) -> None:
        self._view = state

    def view_state(self) -> Record:
        return self._view


class DocumentTabs(QTabWidget):
    selection_changed = Signal()
    """Another document is showing, or something else is selected in it."""

    def __init__(self, workspace: Workspace, views: dict[str, Record]) -> None:
        """`views` is each document's zoom and the like, and is kept up to date as tabs close."""
        super().__init__()
        self.workspace, self.project, self.views = workspace, workspace.project, views
        self._seen: dict[str, int] = {}
        self._clock = count(1)
        workspace.panel_parent = self.findChild(QStackedWidget)
        self.setDocumentMode(True)
        self.setMovable(True)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.tabBar().setExpanding(False)
        self.tabBar().installEventFilter(self)
        self._empty = label(
            "Open a document from the project, or press Ctrl+P to find one.", "dim", wrap=True
        )
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._empty))
        self.currentChanged.connect(self._on_current)
        workspace.changed.connect(self._on_change)

    def panels(self) -> list[DocumentPanel]:
        return [
            panel for index in range(self.count()) if isinstance(panel := self.widget(index), DocumentPanel)
        ]

    def current(self) -> DocumentPanel | None:
        panel = self.currentWidget()
        return panel if isinstance(panel, DocumentPanel) else None

    def _on_current(self) -> None:
        if isinstance(waiting := self.current(), _Unopened):
            self._rebuild(waiting)
        if current := self.current():
            self._seen[current.path] = next(self._clock)
        built = [panel for panel in self.panels() if not isinstance(panel, _Unopened)]
        for panel in sorted(built, key=lambda each: self._seen.get(each.path, 0))[:-_MOST_BUILT]:
            if panel.path in self.project.documents:
                self._rebuild(panel, _Unopened)
        self._empty.setVisible(not self.count())
        self.workspace.hinted.emit("")
        self.selection_changed.emit()

    def _rebuild(self, panel: DocumentPanel, kind: type[DocumentPanel] | None = None) -> None:
        """Put another panel in the same tab, looking at the same place."""
        self.views[panel.path] = panel.view_state()
        with QSignalBlocker(self):
            successor = self._add(panel.path, self.indexOf(panel), kind)
            if panel is self.current():
                self.setCurrentWidget(successor)
            self.close_panel(panel)
        self._name_tabs()

    def open(self, path: str) -> DocumentPanel:
        panel = next((each for each in self.panels() if each.path == path), None) or self._add(
            path, self.count()
        )
        self.setCurrentWidget(panel)
        return self.current() or panel

    def restore(self, paths: list[str], current: str) -> None:
        with QSignalBlocker(self):
            for path in (path for path in paths if path in self.project.documents):
                self._add(path, self.count(), _Unopened)
                if path == current:
                    self.setCurrentIndex(self.count() - 1)
        self._on_current()

    def _add(self, path: str, index: int, kind: type[DocumentPanel] | None = None) -> DocumentPanel:
        document = self.project.documents[path]
        panel = (kind or (BrokenPanel if document.broken else editor_of(document.kind.name)))(
            self.workspace, path
        )
        panel.restore_view(self.views.get(path, {}))
        panel.selection_changed.connect(self.selection_changed)
        index = self.insertTab(index, panel, theme.icon(theme.KIND_ICONS[document.kind.name], theme.DIM), "")
        self.setTabToolTip(index, tip(path))
        close = tool_button("close", "Close tab", lambda: self.close_panel(panel))
        close.setParent(self.tabBar())  # PySide does not hand the button over, and would collect it
        close.setProperty("role", "close")
        close.setFixedSize(theme.icon_size(1.1))
        self.tabBar().setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
        self._name_tabs()
        return panel

    def close_panel(self, panel: DocumentPanel | None) -> None:
        """Closing a tab loses nothing: unsaved edits belong to the project."""
        if panel:
            self.views[panel.path] = panel.view_state()
            panel.hide()
            self.removeTab(self.indexOf(panel))
            panel.deleteLater()

    def cycle(self, by: int) -> None:
        if self.count():
            self.setCurrentIndex((self.currentIndex() + by) % self.count())

    def _on_change(self, change: Change) -> None:
        """A tab follows its document through a rename, and between broken and mended."""
        replaced = [edit.document for edit in change.edits if isinstance(edit, Replace)]
        documents, current = self.project.documents, self.current()
        for panel in (each for each in self.panels() if each.path in replaced):
            document = documents.get(panel.path)
            if document and not document.broken and not isinstance(panel, BrokenPanel):
                continue
            heirs = [path for path in replaced if path in documents and kind_of(path) is kind_of(panel.path)]
            heir = panel.path if document else heirs[0] if len(replaced) == 2 and heirs else None
            index = self.indexOf(panel)
            self.close_panel(panel)
            if heir and all(each.path != heir for each in self.panels()):
                self.views[heir] = self.views[panel.path]
                successor = self._add(heir, index)
                if panel is current:
                    self.setCurrentWidget(successor)
        self._name_tabs()

    def _name_tabs(self) -> None:
        dirty = self.project.dirty
        for index, panel in enumerate(self.panels()):
            text = caption("Game" if panel.path == GAME else name_of(panel.path)) + " •" * (
                panel.path in dirty
            )
            if text != self.tabText(index):
                self.setTabText(index, text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            index = self.tabBar().tabAt(event.position().toPoint())
            if event.button() == Qt.MouseButton.MiddleButton and index >= 0:
                self.close_panel(self.panels()[index])
        return False
