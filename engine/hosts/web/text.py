"""Keeps the page's text layer (text.js) in step with the dialogue box, and brings its buttons' presses back."""

import json
from typing import TYPE_CHECKING

from engine.graphics.frame import Frame
from engine.shell.transcript import announcements, box_text, open_box

if TYPE_CHECKING:
    from engine.hosts.web.host import Host


class TextLayer:
    """One of a host's watchers."""

    def __init__(self) -> None:
        self._words: object = None
        self._places: object = None
        self._said, self._page = ("", ""), 0

    def __call__(self, host: "Host", frame: Frame) -> None:
        shell, reader = host.shell, host.loop.game.reader
        if (said := announcements(shell)) != self._said:
            self._said = said
            host.page.text.announce(*said)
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
