"""Keeps the garbage collector from stopping the window: walking a large project takes it half a second."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from time import thread_time

_LONGEST_SECONDS = 0.02


@contextmanager
def long_lived() -> Iterator[None]:
    """Nothing is collected in the block, and no later collection walks what exists at its end."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class SettledHeap:
    """What outlives a slow collection is not walked again. Counting references still frees it, unless in a cycle."""

    def __init__(self) -> None:
        self._start = 0.0
        gc.callbacks.append(self._on_collection)

    def _on_collection(self, phase: str, about: dict[str, int]) -> None:
        if phase == "start":
            self._start = thread_time()
        elif about["generation"] == 2 and thread_time() - self._start > _LONGEST_SECONDS:
            gc.freeze()

    def release(self) -> None:
        """Let all of it be collected, as a project closes."""
        if self._on_collection in gc.callbacks:
            gc.callbacks.remove(self._on_collection)
        gc.unfreeze()
