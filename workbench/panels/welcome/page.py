"""The welcome page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPushButton, QWidget

from engine.content.build import build_folder
from engine.core.game import Game
from engine.graphics.compositor import compose
from workbench.model.templates import Template, templates
from workbench.panels.welcome.new_project import new_project
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, push_button, row, scrolling
from workbench.widgets.pictures import image_of, thumbnail

_MOST_RECENT_ROWS = 8


class _Card(QPushButton):
    """A template, shown by its own first frame."""

    def __init__(self, template: Template, run: Callable[[], None]) -> None:
        super().__init__()
        self._template = template
        self._size = QSize(320, 200) if theme.em() > 13 else QSize(theme.em(20), theme.em(12.5))
        self._picture = label()
        self._picture.setFixedSize(self._size)
        self._picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        title = template.name.title() + (" (sample)" if template.is_sample else "")
        layout = column(
            self._picture, label(title, "title"), label(template.about, "dim", wrap=True), None, margin=0.6
        )
        self.setLayout(layout)
        self.setFixedSize(self._size + QSize(theme.em(1.3), theme.em(7)))
        self.setAccessibleName(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: run())

    def show_picture(self) -> None:
        if self._template.name == "blank":
            self._picture.setStyleSheet(f"background: {theme.WELL}")
            self._picture.setPixmap(theme.icon("plus", theme.DIM).pixmap(theme.icon_size(4)))
        elif self._picture.pixmap().isNull():
            frame = Game(build_folder(self._template.folder)).frame()
            self._picture.setPixmap(thumbnail(image_of(compose(frame), frame.palette), self._size))


class WelcomePage(QWidget):
    open_requested = Signal(Path)
    browse_requested = Signal()

    def __init__(self, recent: list[Path], home: Path) -> None:
        super().__init__()
        self._home = home
        cards = [_Card(each, partial(self._create, each)) for each in templates().values()]
        for number, card in enumerate(cards):  # one at a time, once the page is up
            QTimer.singleShot(30 * (number + 1), card, card.show_picture)
        self.recent = QListWidget()
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setFixedHeight(theme.em(1.7) * max(1, min(len(recent), _MOST_RECENT_ROWS)))
        for folder in recent:
            icon = theme.icon("folder-outline", theme.DIM)
            self.recent.addItem(QListWidgetItem(QIcon(icon), f"{folder.name}    —    {folder.parent}"))
        if not recent:
            self.recent.addItem("The projects you open will be listed here.")
            self.recent.setEnabled(False)
        for signal in (self.recent.itemClicked, self.recent.itemActivated):
            signal.connect(lambda item: self.open_requested.emit(recent[self.recent.row(item)]))
        page = column(
            None,
            label("Playbench", "banner"),
            label(
                "Make a whole game without code. Play it as you edit, and export it with one click.", "dim"
            ),
            row(label("NEW GAME", "heading"), margin=0.2),
            *(row(*cards[at : at + 3], None, gap=0.8) for at in range(0, len(cards), 3)),
            row(
                label("RECENT", "heading"),
                None,
                push_button("Open a project…", self.browse_requested.emit, "folder-open-outline"),
                margin=0.2,
            ),
            self.recent,
            None,
            gap=0.7,
        )
        self.setLayout(column(scrolling(holder(row(None, page, None, margin=1)))))

    def _create(self, template: Template) -> None:
        if folder := new_project(self, template, self._home):
            self.open_requested.emit(folder)
