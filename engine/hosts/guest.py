"""Starting parts of SDL inside a program that is not SDL's own, such as the workbench."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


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
