"""What would slow the opening of the window, or else the first use of something, is done in between."""

from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from workbench.widgets.basics import unfinished

_FIRST_MS, _GAP_MS = 100, 5


def warm_up(owner: QWidget, steps: Iterable[Callable[[], object]]) -> QTimer:
    """One step for each turn of the event loop. Each only fills a cache, so nothing has to wait for it."""
    left, timer = deque(steps), QTimer(owner)

    def step() -> None:
        if left and not unfinished(owner):
            left.popleft()()
        if left:
            timer.start(_GAP_MS)

    timer.setSingleShot(True)
    timer.timeout.connect(step)
    timer.start(_FIRST_MS)
    return timer
