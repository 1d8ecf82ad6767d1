"""The list of problems. A click goes to the field."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from workbench.model.project import Change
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
        self.header().setSectionResizeMode(
            1, QHeaderView.ResizeMode.Fixed
        )  # or each new text would measure all rows
        self.itemClicked.connect(self._go)
        self.itemActivated.connect(self._go)
        workspace.problems_changed.connect(self._refresh)
        workspace.changed.connect(self._follow_files)
        self._refresh()

    def _follow_files(self, change: Change) -> None:
        """An edit or a save moves lines, even where it leaves the problems as they were."""
        changed, moved = change.documents, False
        for number, problem in enumerate(self._listed):
            if problem.file in changed or not changed:
                item, place = self.topLevelItem(number), self.workspace.project.place_of(problem)
                moved |= place != item.text(1)
                item.setText(1, place)
        if moved:
            self.resizeColumnToContents(1)

    def _refresh(self) -> None:
        self.clear()
        self._listed = self.workspace.problems[:_MOST_ROWS]
        for problem in self._listed:
            item = QTreeWidgetItem(self, [problem.message, self.workspace.project.place_of(problem)])
            item.setIcon(0, theme.icon(*theme.SEVERITY[problem.severity]))
            item.setToolTip(0, tip(problem.message))
            item.setForeground(1, self.palette().placeholderText())
        if more := len(self.workspace.problems) - len(self._listed):
            QTreeWidgetItem(self, [f"And {more} more."])
        elif not self._listed:
            item = QTreeWidgetItem(self, ["No problems. They show here as you edit."])
            item.setIcon(0, theme.icon("check-circle-outline", theme.GOOD))
            item.setForeground(0, self.palette().placeholderText())
        self.resizeColumnToContents(1)

    def showEvent(self, event: QShowEvent) -> None:
        self.resizeColumnToContents(1)

    def _go(self, item: QTreeWidgetItem) -> None:
        for problem in self._listed[self.indexOfTopLevelItem(item) :][:1]:
            self.workspace.open(problem.file, problem.field)
