"""The list of undo steps. A click goes back or forward to one."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListView

from workbench.model.history import History
from workbench.model.project import Change
from workbench.widgets import theme
from workbench.widgets.workspace import Workspace


class _Steps(QAbstractListModel):
    def __init__(self, history: History, parent: QListView) -> None:
        super().__init__(parent)
        self._history = history

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return len(self._history.steps) + 1

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        row, steps = index.row(), self._history.steps
        if role == Qt.ItemDataRole.DisplayRole and row <= len(steps):
            return steps[row - 1].label if row else "Open the project"
        if role == Qt.ItemDataRole.ForegroundRole and row > self._history.position:
            return QColor(theme.DISABLED)
        return None


class HistoryList(QListView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._project = workspace.project
        self._steps = _Steps(self._project.history, self)
        self.setModel(self._steps)
        self.setUniformItemSizes(True)
        self.clicked.connect(self._travel)
        self.activated.connect(self._travel)
        workspace.changed.connect(self._refresh)

    def _refresh(self, change: Change) -> None:
        if not self._project.gesture:
            self._steps.beginResetModel()
            self._steps.endResetModel()
            self.setCurrentIndex(self._steps.index(self._project.history.position))

    def _travel(self, index: QModelIndex) -> None:
        distance = index.row() - self._project.history.position
        for _ in range(abs(distance)):
            self._project.redo() if distance > 0 else self._project.undo()
