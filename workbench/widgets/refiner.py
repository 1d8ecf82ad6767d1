"""Draws a picture roughly at once, and finely on another thread once it has stopped changing."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from workbench.widgets.basics import delayed

T = TypeVar("T")
_REST_MS, _POLL_MS = 140, 15
_thread = ThreadPoolExecutor(1)  # large arrays, so numpy lets go of the interpreter


class Refiner(Generic[T]):
    def __init__(self, view: QWidget, plan: Callable[[bool], Callable[[], T]]) -> None:
        """`plan(fine)` gives what draws the picture as things now stand, and touches no widget."""
        self._view, self._plan = view, plan
        self._made: list[T] = []
        self._future: Future[T] | None = None
        self._rest, self._poll = delayed(view, _REST_MS, self._start), delayed(view, _POLL_MS, self._collect)
        self.is_fine = False

    def outdate(self) -> None:
        if self._future:
            self._future.cancel()
        self._made, self._future, self.is_fine = [], None, False
        self._rest.stop()
        self._view.update()

    def picture(self) -> T:
        if not self._made:
            self._made = [self._plan(False)()]
            self._rest.start()
        return self._made[0]

    def _start(self) -> None:
        self._future = _thread.submit(self._plan(True))
        self._poll.start()

    def _collect(self) -> None:
        if self._future and self._future.done():
            self._made, self._future, self.is_fine = [self._future.result()], None, True
            self._view.update()
        elif self._future:
            self._poll.start()
