"""Small pieces that several document panels use."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QLabel,
    QLayout,
    QListWidget,
    QScrollArea,
    QSizePolicy,
    QToolBar,
    QTreeWidget,
    QWidget,
)

from workbench.model.edits import Edit, EditError
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, push_button, row, scrolling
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


def empty_card(about: str, button: str, offer: Callable[[QWidget], object]) -> QFrame:
    """What lies over an empty canvas. `offer` gets the button, to open a chooser at."""
    card, words = QFrame(), label(about, "dim", wrap=True)
    card.setProperty("role", "card")
    words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    first = push_button(button, lambda: offer(first), "plus", "add")
    card.setLayout(column(words, first, gap=0.8, margin=1))
    return card


def widen_first_column(tree: QTreeWidget) -> None:
    """The others are as wide as what they hold."""
    header = tree.header()
    header.setStretchLastSection(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)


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


class Aside(QLabel):
    """A few dim words that take whatever room is left, and end in “…” where that is too little."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "dim")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        words = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), words if len(words) > 3 else "")
