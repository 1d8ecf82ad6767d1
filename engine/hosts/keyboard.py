"""What the player's own keyboard layout calls each key."""

import pygame

from engine.core.keys import CHARACTERS, LABELS
from engine.hosts.guest import real_display
from engine.hosts.scancodes import SDL

_ALPHABETS = range(0x21, 0x2100)  # from Latin to Georgian, then accents, punctuation and currencies


def layout_labels() -> dict[str, str]:
    """It needs SDL's display to be started. A key that types nothing by itself keeps its US label."""
    # Made for `get_pressed`, it holds an item for each scancode and is indexed by what that key types.
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    labels = dict(LABELS)
    for code in _ALPHABETS:
        if (name := SDL.get(scancode_of[code], "")) in CHARACTERS and (text := chr(code)).isprintable():
            labels[name] = text.upper() if len(text.upper()) == 1 else text
    return labels


def guest_labels() -> dict[str, str]:
    """The same in a program that has no SDL window. SDL reads the layout afresh, which takes some 15 ms."""
    try:
        with real_display():
            return layout_labels()
    except pygame.error:
        return dict(LABELS)
