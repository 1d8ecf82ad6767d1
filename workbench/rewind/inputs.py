"""The input of each tick of a run. An hour of a moving mouse would take 60 MB unpacked."""

import pickle
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.core.input import Input

_PAGE = 512  # ticks


@lru_cache(maxsize=4)
def _unpacked(page: bytes) -> list[Input]:
    return list(map(Input._make, pickle.loads(zlib.decompress(page))))


class Inputs:
    def __init__(self, inputs: Iterable[Input] = ()) -> None:
        self._pages: list[bytes] = []
        self._open: list[Input] = []
        for now in inputs:
            self.append(now)

    def append(self, now: Input) -> None:
        self._open.append(now)
        if len(self._open) == _PAGE:
            self._pages.append(zlib.compress(pickle.dumps(list(map(tuple, self._open))), 1))
            self._open = []

    def _page(self, number: int) -> list[Input]:
        return _unpacked(self._pages[number]) if number < len(self._pages) else self._open

    def __len__(self) -> int:
        return len(self._pages) * _PAGE + len(self._open)

    def __getitem__(self, tick: int) -> Input:
        return self._page(tick // _PAGE)[tick % _PAGE]

    def __iter__(self) -> Iterator[Input]:
        for number in range(len(self._pages) + 1):
            yield from self._page(number)

    def until(self, tick: int) -> "Inputs":
        """A copy of the first so many."""
        other, (number, rest) = Inputs(), divmod(tick, _PAGE)
        other._pages, other._open = self._pages[:number], self._page(number)[:rest]
        return other
