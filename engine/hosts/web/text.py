"""Keeps the page's text layer (text.js) in step with the dialogue box and the menu, and takes its presses."""

import json
from typing import TYPE_CHECKING

from engine.graphics.frame import Frame
from engine.shell.transcript import announcements, box_text, menu_items, open_box

if TYPE_CHECKING:
    from engine.hosts.web.host import Host


class TextLayer:
    """One of a host's watchers."""

    def __init__(self) -> None:
        self._words: object = None
        self._places: object = None
        self._said, self._page = ("", ""), 0
        self._items: list[tuple[int, str]] = []

    def __call__(self, host: "Host", frame: Frame) -> None:
        self._follow_box(host)
        if (said := announcements(host.shell)) != self._said:
            self._said = said
            host.page.text.announce(*said)
        menu, items = host.shell.menu, menu_items(host.shell)
        if items != self._items:
            self._items = items
            host.page.text.offer(json.dumps(items))
        elif items and (chosen := host.page.text.takeChosen()) in dict(items):
            menu.level.cursor = chosen
            menu.choose()

    def _follow_box(self, host: "Host") -> None:
        shell, reader = host.shell, host.loop.game.reader
        if not (view := open_box(shell)):
            if self._words:
                self._words = self._places = None
                host.page.text.hide()
            return
        words = view.layout.prompt, view.first_row, bool(view.history), view.history_row, view.rows
        places = view, view.first_option, bool(view.selected), set(reader.switched_on), host.rect, host.size
        if (words, places) != (self._words, self._places):
            self._page += words != self._words
            self._words, self._places = words, places
            host.page.text.show(json.dumps(box_text(shell, view) | {"page": self._page, "at": host.rect}))
        for page, on, pressed in json.loads(host.page.text.take()):
            if page == self._page:
                reader.ask(on, pressed)
