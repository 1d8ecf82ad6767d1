"""The list of problems. A click goes to the field."""

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from workbench.widgets import theme
from workbench.widgets.basics import tip
from workbench.widgets.workspace import Workspace

_MOST_ROWS = 500


class ProblemList(QTreeWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.itemClicked.connect(self._go)
        self.itemActivated.connect(self._go)
        workspace.problems_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.clear()
        self._listed = self.workspace.problems[:_MOST_ROWS]
        for problem in self._listed:
            item = QTreeWidgetItem(self, [problem.message, f"{problem.file}:{problem.line}"])
            item.setIcon(0, theme.icon(*theme.SEVERITY[problem.severity]))
            item.setToolTip(0, tip(problem.message))
            item.setForeground(1, self.palette().placeholderText())
        if more := len(self.workspace.problems) - len(self._listed):
            QTreeWidgetItem(self, [f"And {more} more."])
        elif not self._listed:
            item = QTreeWidgetItem(self, ["No problems. They show here as you edit."])
            item.setIcon(0, theme.icon("check-circle-outline", theme.GOOD))
            item.setForeground(0, self.palette().placeholderText())

    def _go(self, item: QTreeWidgetItem) -> None:
        for problem in self._listed[self.indexOfTopLevelItem(item) :][:1]:
            self.workspace.open(problem.file, problem.field)
