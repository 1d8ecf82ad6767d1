"""The welcome page."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import ceil
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QIcon, QImage, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QPushButton, QWidget

from engine.content.pictures.darkroom import Darkroom
from engine.content.pictures.order import Order
from engine.core.data import GameError, Pixels
from workbench.export.player import cache_folder
from workbench.model.template_pictures import picture_order
from workbench.model.templates import Template, delete_template, own_templates, templates
from workbench.panels.welcome.new_project import new_project
from workbench.widgets import theme
from workbench.widgets.basics import (
    ask,
    column,
    delayed,
    discard,
    holder,
    label,
    push_button,
    row,
    scrolling,
    tool_button,
)
from workbench.widgets.developer import Developer
from workbench.widgets.pictures import image_of, thumbnail

_MOST_RECENT_ROWS = 8
_PICTURE, _PICTURE_MS = QSize(320, 200), 10
_NARROWEST, _FRAME = 10, 1.3  # of a card's picture and what is round it, in ems


class _Card(QPushButton):
    def __init__(
        self, template: Template, run: Callable[[], None], delete: Callable[["_Card"], None]
    ) -> None:
        super().__init__()
        self.template = template
        self._image = QImage()
        self._picture = label()
        self._picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._picture.setStyleSheet(f"background: {theme.WELL}")
        about = "Sample. " * template.is_sample + "Yours. " * template.is_own + template.about
        name = label(title := template.title, "title", wrap=template.is_own)
        heading = row(name, grow=name)
        if template.is_own:
            heading.addWidget(tool_button("delete-outline", f"Delete “{title}”", lambda: delete(self)))
        self.setLayout(column(self._picture, heading, label(about, "dim", wrap=True), None, margin=0.6))
        self.setAccessibleName(title + " (sample)" * template.is_sample)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: run())

    def fit(self, room: int) -> None:
        frame = theme.em(_FRAME)
        width = max(theme.em(_NARROWEST), min(_PICTURE.width(), room - frame))
        self._picture.setFixedSize(_PICTURE * (width / _PICTURE.width()))
        self.setFixedSize(width + frame, self.heightForWidth(width + frame) + theme.em(1))
        self._draw()

    def show_picture(self, rgba: Pixels) -> None:
        self._image = image_of(rgba, rgba)
        self._draw()

    def _draw(self) -> None:
        if self.template.name == "blank":
            self._picture.setPixmap(theme.icon("plus", theme.DIM).pixmap(theme.icon_size(4)))
        else:
            self._picture.setPixmap(thumbnail(self._image, self._picture.size(), fill=True))


class WelcomePage(QWidget):
    open_requested = Signal(Path)
    browse_requested = Signal()

    def __init__(self, recent: list[Path], home: Path) -> None:
        super().__init__()
        self._home = home
        blank, *shipped = templates().values()
        offered = blank, *own_templates().values(), *shipped
        self._cards = cards = [_Card(each, partial(self._create, each), self._delete) for each in offered]
        self.bare = [card for card in cards if card.template.name != "blank"]
        """The cards that still wait for their pictures."""
        self._cache, self._developer = Darkroom(cache_folder() / "thumbnails"), Developer(self, self._take)
        self._soon = delayed(self, _PICTURE_MS, self._next_picture)
        self._grid = QGridLayout()
        self._grid.setSpacing(theme.em(0.8))
        self.recent = QListWidget()
        self.recent.setAccessibleName("Recent projects")
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setFixedHeight(theme.em(1.7) * max(1, min(len(recent), _MOST_RECENT_ROWS)))
        for folder in recent:
            icon = theme.icon("folder-outline", theme.DIM)
            self.recent.addItem(QListWidgetItem(QIcon(icon), f"{folder.name}    —    {folder.parent}"))
        for signal in (self.recent.itemClicked, self.recent.itemActivated):
            signal.connect(lambda item: self.open_requested.emit(recent[self.recent.row(item)]))
        page = column(
            None,
            row(
                label("Playbench", "banner"),
                None,
                push_button("Open a project…", self.browse_requested.emit, "folder-open-outline"),
            ),
            label(
                "Make a whole game without code. Play it as you edit, and export it with one click.", "dim"
            ),
            *((row(label("RECENT", "heading"), margin=0.2), self.recent) if recent else ()),
            row(label("NEW GAME", "heading"), margin=0.2),
            self._grid,
            None,
            gap=0.7,
        )
        self.setLayout(column(scrolling(holder(row(None, page, None, margin=1)))))

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._soon.stop()
        self._developer.stop()

    def _next_picture(self) -> None:
        """A picture takes the building of its game, so another process makes it and the cache keeps it."""
        if not self.bare:
            self._developer.stop()
        elif (pixels := self._cache.find((order := picture_order(self.bare[0].template.folder)).key)) is None:
            self._developer.give(order)
        else:
            self.bare.pop(0).show_picture(pixels)
            self._soon.start()

    def _take(self, order: Order, pixels: Pixels | None) -> None:
        if pixels is None:
            del self.bare[0]
        else:
            self._cache.put(order.key, pixels)
            with suppress(OSError):  # it only saves time
                self._cache.write([order.key])
        self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The cards share as few rows as they can."""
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

    def _delete(self, card: _Card) -> None:
        question = f"Delete the template “{card.template.title}” for good? Games that were made from it stay."
        if ask(self, "Delete template", question, ("Delete", "Cancel")) != "Delete":
            return
        try:
            delete_template(card.template)
        except GameError as error:
            ask(self, "Delete template", str(error))
            return
        self._cards.remove(card)
        if card in self.bare:
            self._developer.stop()  # the picture that it is making may be this one's
            self.bare.remove(card)
            self._soon.start()
        discard(card)
        self._arrange()

    def _create(self, template: Template) -> None:
        if folder := new_project(self, template, self._home):
            self.open_requested.emit(folder)
