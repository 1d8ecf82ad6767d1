"""Values that are worked out from others, and again only once one of those has changed.

A rule is a method under `derived` or `compared`, of the one object of its class that has a certain `graph`.
Whatever it reads, of a `Table` or of other rules, is noted. A change to a table marks its readers as stale and
theirs as doubtful, and nothing runs until it is asked for.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial, wraps
from itertools import compress
from operator import eq, is_, ne
from threading import RLock
from typing import Any, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
Rule = TypeVar("Rule", bound=Callable[..., Any])
_FRESH, _DOUBTFUL, _STALE = range(3)
_UNKNOWN = object()


class _Cell:
    """Without a rule it is an entry of a table."""

    __slots__ = "is_same", "readers", "rule", "sources", "state", "value"

    def __init__(self, rule: Any = None, is_same: Callable[[Any, Any], bool] = is_) -> None:
        self.rule, self.is_same = rule, is_same
        self.value: Any = _UNKNOWN
        self.state = _STALE if rule else _FRESH
        self.sources: dict[_Cell, None] = {}
        self.readers: set[_Cell] = set()

    def unsettle_readers(self, state: int = _STALE) -> None:
        for reader in self.readers:
            was, reader.state = reader.state, max(reader.state, state)
            if was == _FRESH:
                reader.unsettle_readers(_DOUBTFUL)

    def read_from(self, sources: "dict[_Cell, None]") -> None:
        for each in self.sources.keys() - sources.keys():
            each.readers.discard(self)
        for each in sources.keys() - self.sources.keys():
            each.readers.add(self)
        self.sources = sources


class Graph:
    def __init__(self, refresh: Callable[[], None]) -> None:
        """`refresh` brings the tables up to date. It is called whenever a rule is asked for from outside."""
        self._refresh, self.lock = refresh, RLock()
        self._cells: dict[Hashable, _Cell] = {}  # by method and arguments
        self._keys_about: dict[Hashable, list[Hashable]] = {}  # by their first argument
        self._read: dict[_Cell, None] | None = None  # by the rule that is running

    def note(self, cell: _Cell) -> None:
        if self._read is not None:
            self._read[cell] = None

    def ask(self, method: Any, owner: object, arguments: Any, is_same: Callable[[Any, Any], bool]) -> Any:
        with self.lock:
            if self._read is None:
                self._refresh()
            if (cell := self._cells.get(key := (method, arguments))) is None:
                cell = self._cells[key] = _Cell(partial(method, owner, *arguments), is_same)
                self._keys_about.setdefault(arguments[:1], []).append(key)
            if cell.state:
                self._update(cell)
            self.note(cell)
            return cell.value

    def _update(self, cell: _Cell) -> None:
        """Sources are asked in the order that they were read, so none runs whose reason is gone."""
        for source in cell.sources if cell.state == _DOUBTFUL else ():
            if source.state:
                self._update(source)
                if cell.state == _STALE:
                    break
        if cell.state == _STALE:
            outer, self._read = self._read, (read := dict[_Cell, None]())
            try:
                value = cell.rule()
            finally:
                self._read = outer
            cell.read_from(read)
            if cell.value is _UNKNOWN or not cell.is_same(cell.value, value):
                cell.value = value
                cell.unsettle_readers()
        cell.state = _FRESH

    def forget(self, argument: Hashable) -> None:
        """Free the rules that have this as their first argument."""
        for cell in map(self._cells.pop, self._keys_about.pop((argument,), ())):
            cell.unsettle_readers()
            cell.read_from({})
            cell.value = _UNKNOWN


class Table(Mapping[K, V]):
    """What rules start from. One that looks up a key depends on that key alone."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._entries: dict[K, V] = {}
        self._cells: dict[K, _Cell] = {}
        self._keys = _Cell()

    def follow(self, entries: dict[K, V]) -> set[K]:
        """Take these, which must never change, in place of those it has. Gives the keys that are gone."""
        old, self._entries = self._entries, entries
        if old is entries:
            return set()
        gone, before = set[K](), list[object](old.values())
        if list(old) != list(entries):
            self._keys.unsettle_readers()
            gone, before = old.keys() - entries.keys(), [old.get(key, _UNKNOWN) for key in entries]
        for key in (*compress(entries, map(ne, before, entries.values())), *gone):
            if cell := self._cells.pop(key, None):
                cell.unsettle_readers()
        return gone

    def get(self, key: K, default: Any = None) -> Any:
        if (cell := self._cells.get(key)) is None:
            cell = self._cells[key] = _Cell()
        self._graph.note(cell)
        return self._entries.get(key, default)

    def __getitem__(self, key: K) -> V:
        self.get(key)
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        self._graph.note(self._keys)
        return iter(self._entries)

    def __len__(self) -> int:
        self._graph.note(self._keys)
        return len(self._entries)


def _rule(method: Any, is_same: Callable[[Any, Any], bool]) -> Any:
    @wraps(method)
    def asked(self: Any, *arguments: Hashable) -> Any:
        return self.graph.ask(method, self, arguments, is_same)

    return asked


def derived(method: Rule) -> Rule:
    """Its readers run again if it gives another object. Never change what it gives."""
    return _rule(method, is_)


def compared(method: Rule) -> Rule:
    """Its readers run again only if what it gives is no longer equal. Never change what it gives."""
    return _rule(method, eq)
