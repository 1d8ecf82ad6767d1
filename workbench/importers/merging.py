"""Importing again: a three-way merge, in which checksums stand for what the last import gave."""

import json
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from engine.core.data import Record
from workbench.importers.importer import Draft

_Place = tuple[Any, ...]
_WITH_PIXELS = ("pixels", "colors", "width", "height", "tile_width", "tile_height")


def _plain(array: Any) -> list[Any]:
    return [array.shape, zlib.crc32(np.ascontiguousarray(array).data)]


def mark(*parts: Any) -> str:
    return f"{zlib.crc32(json.dumps(parts, default=_plain, sort_keys=True).encode()):08x}"


def _by_key(items: list[Record], key: str) -> dict[_Place, Record]:
    """Items with the same key pair up in order."""
    counts: dict[Any, int] = {}
    found: dict[_Place, Record] = {}
    for item in items:
        own = item.get(key) or ""
        counts[own] = counts.get(own, 0) + 1
        found[own, counts[own]] = item
    return found


def marks(given: Record, keys: Mapping[str, str], place: _Place = ()) -> Iterator[str]:
    """For each top field, each list and array in a keyed item, and each such item and its being there."""
    for name, value in given.items():
        if not place or isinstance(value, list | np.ndarray):
            yield mark(*place, name, value)
        if name in keys and isinstance(value, list):
            for own, item in _by_key(value, keys[name]).items():
                yield from (mark(*place, name, own), mark(*place, name, own, item))
                yield from marks(item, keys, (*place, name, own))


class Merge:
    """`lost` names the fields in which work done here gave way to the source's."""

    def __init__(self, draft: Draft, seen: set[str]) -> None:
        self._draft, self._seen = draft, seen
        self.lost: list[str] = []

    def document(self, old: Record, given: Record, gently: bool) -> Record:
        """Gently, what the source has not changed stays as it is here."""
        changed = {name for name, value in given.items() if mark(name, value) not in self._seen}
        if "pixels" in changed:
            changed.update(_WITH_PIXELS)
        if changed.intersection(self._draft.together):
            changed.update(self._draft.together)
        return self._record(old, given, (), changed if gently else set(given))

    def _record(self, old: Record, given: Record, place: _Place, forced: set[str]) -> Record:
        if old.get("type") != given.get("type", old.get("type")):
            return given
        new = dict(old)
        for name, value in given.items():
            if name in forced or name not in old or mark(*place, name, value) not in self._seen:
                new[name] = self._value(old.get(name), value, (*place, name), name in forced)
        return new

    def _value(self, old: Any, given: Any, place: _Place, forced: bool) -> Any:
        if isinstance(old, dict) and isinstance(given, dict):
            return self._record(old, given, place, set())
        if isinstance(old, list) and isinstance(given, list):
            if place[-1] in self._draft.keys:
                return self._keyed(old, given, place, forced and place[-1] in self._draft.together)
            if given and isinstance(given[0], dict):
                pairs = enumerate(zip(old, given, strict=False))
                return [self._value(a, b, (*place, n), False) for n, (a, b) in pairs] + given[len(old) :]
        is_work = isinstance(old, np.ndarray) or place[-1] == "lines"
        if is_work and mark(*place, old) not in self._seen | {mark(*place, given)}:
            self.lost.append(str(place[-1]))
        return given

    def _keyed(self, old: list[Record], given: list[Record], place: _Place, whole: bool) -> list[Record]:
        """In the source's order, with each item that was added here after the one that it followed."""
        key = self._draft.keys[place[-1]]
        here, there = _by_key(old, key), _by_key(given, key)
        added: dict[_Place | None, list[Record]] = {}
        last = None
        for own, item in here.items():
            if own in there:
                last = own
            elif mark(*place, own) not in self._seen:
                added.setdefault(last, []).append(item)
        new = added.get(None, [])
        for own, item in there.items():
            is_same = not whole and mark(*place, own, item) in self._seen
            if own in here:
                forced = set(item) if whole else set()
                new.append(here[own] if is_same else self._record(here[own], item, (*place, own), forced))
            elif not is_same:
                new.append(item)
            new += added.get(own, ())
        return new
