"""What is on screen as text, for a host that can lay real text over its picture. Reading it changes nothing."""

import re

from engine.core.data import Record
from engine.dialogue.box.prose import Row, prose_of
from engine.dialogue.box.view import View
from engine.dialogue.translations import words_of
from engine.shell.menu import Item
from engine.shell.shell import Shell

_WORD = re.compile(r"\S+\s*|\s+")


def _words(row: Row, text: str) -> list[tuple[str, int]]:
    """Each with its width. The last has the white space that the row was broken at."""
    spans = [each.span() for each in _WORD.finditer(row.text)] or [(0, 0)]
    words = [(row.text[start:end], row.edges[end] - row.edges[start]) for start, end in spans]
    gap = " " if text[row.end : row.end + 1].isspace() else ""
    return [*words, (gap, 0)] if gap else words


def open_box(shell: Shell) -> View | None:
    """The dialogue box, unless something is over it."""
    reader = shell.loop.game.reader
    return reader.view if reader.active and not (shell.menu.shown or shell.paused) else None


def box_text(shell: Shell, view: View) -> Record:
    """The page whole, however much of it has been typed. Rectangles are within `size`.

    An option that has been scrolled out of sight has none.
    """
    layout, game, shown = view.layout, shell.loop.game.context, view.options()
    options = [] if view.history else layout.prompt.options
    has_speaker = layout.prompt.line and layout.speech.title and not view.history
    switched_on = shell.loop.game.reader.switched_on
    return {
        "size": layout.look.size,
        "line_height": layout.look.line,
        "speaker": {"text": layout.speech.title, "rect": layout.tag()} if has_speaker else None,
        "rect": view.sheet.area,
        "rows": [_words(row, view.sheet.text) for row in view.rows if layout.prompt.line or view.history],
        "options": [
            {
                "text": prose_of(words_of(game.pack, game.language, each)).text,
                "enabled": each.enabled,
                "rect": shown.get(number),
            }
            for number, each in enumerate(options)
        ],
        "go_on": "" if options or view.history else shell.options.words("battle.continue"),
        "tools": [
            {"name": name, "text": row.text, "rect": rect}
            | ({"on": name in switched_on} if name in ("auto", "skip") else {})
            for name, (rect, row) in reversed(view.tools().items())
        ],
    }


def _said(shell: Shell, item: Item) -> str:
    value = shell.options.words.value("", item.value) if isinstance(item.value, bool) else str(item.value)
    return f"{item.label}: {value}" if value else item.label


def menu_items(shell: Shell) -> list[tuple[int, str]]:
    """Those that can be chosen, each with its number on the page."""
    items = shell.menu.page().items if shell.menu.is_open else []
    return [(number, _said(shell, each)) for number, each in enumerate(items) if each.kind != "text"]


def announcements(shell: Shell) -> tuple[str, str]:
    """What the shell has to tell, and what the keys are on."""
    notices = [shell.notices.queue[0].text] if shell.notices.queue else []
    if shell.menu.is_open:
        page = shell.menu.page()
        text = " ".join(each.label for each in page.items if each.kind == "text")
        chosen = _said(shell, page.items[shell.menu.level.cursor])
        return " ".join([f"{page.title}.", text, *notices]).strip(), chosen
    notices += [shell.options.words("paused")] * shell.paused
    if not (view := open_box(shell)):
        return " ".join(notices), ""
    if view.tool:
        return " ".join(notices), shell.options.words(f"talk.{view.tool}")
    rows = view.layout.options[view.layout.prompt.focus] if view.layout.options and not view.history else ()
    return " ".join(notices), " ".join(row.text for row in rows)
