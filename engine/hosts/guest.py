"""Starting parts of SDL inside a program that is not SDL's own, such as the workbench."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame


@contextmanager
def as_guest(**more: str) -> Iterator[None]:
    """What is started in this block leaves signals alone. SDL would swallow SIGTERM.

    SDL reads such hints from the environment, which is put back so that child processes do not get them.
    """
    hints = {"SDL_NO_SIGNAL_HANDLERS": "1", **more}
    before = {name: os.environ[name] for name in hints if name in os.environ}
    os.environ.update(hints)
    try:
        yield
    finally:
        for name in hints:
            del os.environ[name]
        os.environ.update(before)


def start_events() -> None:
    """pygame gives events only with a display. The dummy one leaves the host's own windows alone."""
    if not pygame.display.get_init():
        with as_guest(SDL_VIDEODRIVER="dummy"):
            pygame.display.init()


@contextmanager
def real_display() -> Iterator[None]:
    """The system's display, for this block alone.

    Starting a display empties SDL's queue, so what the pads did is kept aside, and events are on again after.
    """
    listening = pygame.display.get_init()
    waiting = pygame.event.get() if listening else []
    pygame.display.quit()
    try:
        with as_guest():
            pygame.display.init()
        yield
    finally:
        pygame.display.quit()
        if listening:
            start_events()
        for event in waiting:
            pygame.event.post(event)
