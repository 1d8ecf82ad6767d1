"""A record that is costly to make, and may never be read."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, cast

from engine.core.data import Record


class Deferred(Mapping[str, Any]):
    def __init__(self, make: Callable[[], Record]) -> None:
        self._make = make

    @cached_property
    def _record(self) -> Record:
        record = self._make()
        self._make = record.copy  # lets go of what it was made from
        return record

    def __getitem__(self, key: str) -> Any:
        return self._record[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._record)

    def __len__(self) -> int:
        return len(self._record)

    def __or__(self, other: Record) -> Record:
        return deferred(lambda: {**self, **other})

    def __ror__(self, other: Record) -> Record:
        return deferred(lambda: {**other, **self})

    def __reduce__(self) -> tuple[type[Record], tuple[Record]]:
        return dict, (self._record,)


def deferred(make: Callable[[], Record]) -> Record:
    """It is made when it is first read, and is stored as any other. `make` must use nothing that can change."""
    return cast(Record, Deferred(make))
