"""The dialogue box in either host: the real mouse, clipboard and sound."""

import pygame
import pytest
from PySide6.QtGui import QGuiApplication

_RULE = "  - when: {type: press, action: left}\n    do: [{type: talk, dialogue: talk}]\n"


@pytest.fixture
def talking(heard, listener, open_host, kind):
    (listener / "dialogues").mkdir()
    (listener / "dialogues/talk.yarn").write_text(
        "title: Start\n---\nAnn: Say café now. #voice:hum\nBye.\n===\n", "utf-8"
    )
    with (listener / "game.yaml").open("a") as game:
        game.write(_RULE)
    host = open_host(kind)
    host.x("key", "Left")
    host.until(lambda: (view := host.loop.game.reader.view) and view.typed == view.page_end)
    return host


def test_selected_words_reach_the_clipboard_and_going_on_stops_the_voice(talking, kind):
    host, view = talking, talking.loop.game.reader.view
    assert pygame.mixer.get_busy()
    (x, y, *_), edges = view.sheet.area, view.rows[0].edges
    for letter, button in ((4, "mousedown"), (8, "mouseup")):
        host.move_to(x + edges[letter], y + 4)
        host.ticks()
        host.x(button, 1)
        host.ticks()
    host.x("key", "ctrl+c")
    host.until(
        lambda: (pygame.scrap.get_text() if kind == "sdl" else QGuiApplication.clipboard().text()) == "café"
    )
    host.x("key", "Return")
    host.until(lambda: host.loop.game.reader.view is not view)
    host.ticks(2)
    assert not pygame.mixer.get_busy()
