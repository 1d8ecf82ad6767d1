"""Small pieces that several document panels use."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLayout, QListWidget, QScrollArea, QToolBar, QWidget

from workbench.model.edits import Edit, EditError
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, row, scrolling
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.workspace import Workspace


def is_readable(panel: DocumentPanel) -> bool:
    """A panel outlives its document by a moment, in which it may still be shown or painted."""
    return panel.path in panel.project.documents and not panel.document.broken


def side_bar(content: QLayout) -> QScrollArea:
    """A column beside a panel's main view, which scrolls when the panel is short."""
    area = scrolling(holder(column(content, None, margin=0.5)))
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFixedWidth(theme.em(14.7))
    return area


def picture_list() -> QListWidget:
    """Pictures over their names, in as many columns as fit."""
    made = QListWidget()
    made.setViewMode(QListWidget.ViewMode.IconMode)
    made.setMovement(QListWidget.Movement.Static)
    made.setResizeMode(QListWidget.ResizeMode.Adjust)
    made.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    made.setIconSize(theme.icon_size(2.4))
    made.setWordWrap(True)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setMinimumHeight(theme.em(3))
    return made


def empty_page(title: str, about: str, *buttons: QWidget) -> QWidget:
    """What an empty panel shows: what belongs there, and the buttons that make it."""
    lines = label(title, "title"), label(about, "dim", wrap=True)
    for each in lines:
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return holder(column(None, *lines, row(None, *buttons, None), None, gap=0.6, margin=0.5))


def show_words(bar: QToolBar, *worded: QAction) -> None:
    """Give some of a toolbar's buttons their text beside their icon."""
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    for each in bar.actions():
        each.setPriority(QAction.Priority.NormalPriority if each in worded else QAction.Priority.LowPriority)


def attempt(workspace: Workspace, title: str, plan: Callable[[], Iterable[Edit]]) -> bool:
    """Like `Workspace.edit`, for edits that may be refused while they are still being worked out."""
    try:
        edits = list(plan())
    except EditError as error:
        workspace.refused.emit(str(error))
        return False
    return workspace.edit(title, edits)
