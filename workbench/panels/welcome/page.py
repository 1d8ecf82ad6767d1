"""The welcome page."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QImage, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QPushButton, QWidget

from engine.content.build import build_folder
from engine.core.game import Game
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.graphics.compositor import compose
from engine.graphics.rendered import card_name, rendered
from engine.graphics.stills import palette_of
from workbench.model.templates import Template, templates
from workbench.panels.welcome.new_project import new_project
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, push_button, row, scrolling
from workbench.widgets.pictures import image_of, thumbnail

_MOST_RECENT_ROWS = 8
_PICTURE = QSize(320, 200)
_NARROWEST, _FRAME = 10, 1.3  # of a card's picture and what is round it, in ems


def _first_map(pack: Pack) -> Start:
    """A game with a flow may open on a dark logo, which says little about it."""
    scenes = [node["scene"] for flow in pack["flow"].values() for node in flow["nodes"]]
    scenes += [f"battle:{stage['battle']}" for each in pack["campaign"].values() for stage in each["stages"]]
    return Start(next((scene for scene in scenes if scene.startswith(("map:", "battle:"))), ""))


class _Card(QPushButton):
    """A template, shown by its first battle's land, or else the first frame of its first map."""

    def __init__(self, template: Template, run: Callable[[], None]) -> None:
        super().__init__()
        self._template = template
        self._image = QImage()
        self._picture = label()
        self._picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._picture.setStyleSheet(f"background: {theme.WELL}")
        title, about = template.name.title(), "Sample. " * template.is_sample + template.about
        self.setLayout(
            column(self._picture, label(title, "title"), label(about, "dim", wrap=True), None, margin=0.6)
        )
        self.setAccessibleName(title + " (sample)" * template.is_sample)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: run())

    def fit(self, room: int) -> None:
        frame = theme.em(_FRAME)
        width = max(theme.em(_NARROWEST), min(_PICTURE.width(), room - frame))
        self._picture.setFixedSize(_PICTURE * (width / _PICTURE.width()))
        self.setFixedSize(width + frame, self.heightForWidth(width + frame) + theme.em(1))
        self._draw()

    def make_picture(self) -> None:
        if self._template.name != "blank":
            pack = build_folder(self._template.folder)
            start = _first_map(pack)
            if card := rendered(pack, card_name(start.scene.removeprefix("battle:"))):
                self._image = image_of(card.pixels[0], palette_of(pack))
            else:
                frame = Game(pack, start).frame()
                self._image = image_of(compose(frame), frame.palette)
            self._draw()

    def _draw(self) -> None:
        if self._template.name == "blank":
            self._picture.setPixmap(theme.icon("plus", theme.DIM).pixmap(theme.icon_size(4)))
        else:
            self._picture.setPixmap(thumbnail(self._image, self._picture.size(), fill=True))


class WelcomePage(QWidget):
    open_requested = Signal(Path)
    browse_requested = Signal()

    def __init__(self, recent: list[Path], home: Path) -> None:
        super().__init__()
        self._home = home
        self._cards = cards = [_Card(each, partial(self._create, each)) for each in templates().values()]
        for number, card in enumerate(cards):  # one at a time, once the page is up
            QTimer.singleShot(30 * (number + 1), card, card.make_picture)
        self._grid = QGridLayout()
        self._grid.setSpacing(theme.em(0.8))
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
            self._grid,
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The cards share as few rows as they can, so that the recent projects stay in sight."""
        room, count = self.width() - theme.em(4), len(self._cards)
        rows = ceil(count / max(1, room // theme.em(_NARROWEST + _FRAME + 0.8)))
        columns = ceil(count / rows)
        for number, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(number, columns))
            card.fit(room // columns - theme.em(0.8))
        tallest = max(card.height() for card in self._cards)
        for card in self._cards:
            card.setFixedHeight(tallest)

    def _create(self, template: Template) -> None:
        if folder := new_project(self, template, self._home):
            self.open_requested.emit(folder)
