"""What would slow the opening of the window, or else the first use of something, is done in between."""

import gc
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from workbench.widgets.basics import unfinished

_FIRST_MS, _GAP_MS = 100, 5


def warm_up(owner: QWidget, steps: Iterable[Callable[[], object]]) -> QTimer:
    """One step for each turn of the event loop. Each only fills a cache, so nothing has to wait for it."""
    left, timer = deque([*steps, gc.freeze]), QTimer(owner)

    def step() -> None:
        if not unfinished(owner):
            left.popleft()()
        if left:
            timer.start(_GAP_MS)

    timer.setSingleShot(True)
    timer.timeout.connect(step)
    timer.start(_FIRST_MS)
    return timer


@contextmanager
def long_lived() -> Iterator[None]:
    """No garbage is collected in the block, and until `gc.unfreeze` no collection walks what exists at its end.

    Walking a large project would stop the window for half a second.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
