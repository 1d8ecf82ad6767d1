"""A player's files as JSON, and what went wrong with them."""

import hashlib
import json
import re
import time
from collections.abc import Callable
from typing import Any, Protocol

from engine.core.data import Record


def store_name(game: Record) -> str:
    """What keeps a game's files from other games'. It goes by its id, or if it has none, by its name."""
    name = game["id"] or game["name"]
    return name if re.fullmatch("[0-9a-f]{32}", name) else hashlib.sha256(name.encode()).hexdigest()[:32]


class Store(Protocol):
    """Where a host keeps one game's files. Whatever fails raises OSError, and changes nothing."""

    def listing(self) -> dict[str, float]:
        """The files' names, and when each was changed."""

    def read(self, name: str) -> bytes | None: ...
    def write(self, name: str, content: bytes) -> None: ...
    def remove(self, name: str) -> None: ...
    def set_aside(self, name: str) -> str:
        """Give the file a name that no other has, and return that."""


class InMemory:
    """A store that lasts for one run."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def listing(self) -> dict[str, float]:
        return dict.fromkeys(self._files, time.time())

    def read(self, name: str) -> bytes | None:
        return self._files.get(name)

    def write(self, name: str, content: bytes) -> None:
        self._files[name] = content

    def remove(self, name: str) -> None:
        self._files.pop(name, None)

    def set_aside(self, name: str) -> str:
        kept = f"{name}-kept-{time.time_ns()}"
        self._files[kept] = self._files.pop(name)
        return kept


class Files:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.troubles: list[tuple[str, dict[str, str]]] = []
        """What to tell the player: the name of a string, and its values."""
        self._untouchable: set[str] = set()
        self._unwritten: dict[str, tuple[Record | None, bytes | None]] = {}  # and what the file held then

    def listing(self) -> dict[str, float]:
        try:
            return self.store.listing()
        except OSError as error:
            self.troubles.append(("unreadable", {"file": "saves", "reason": str(error.strerror)}))
            return {}

    def read(self, name: str, is_sound: Callable[[Any], object]) -> Record | None:
        """One that is not sound is set aside. One that cannot be read is never written."""
        try:
            if (content := self.store.read(name)) is None:
                return None
            try:
                data: Record = json.loads(content)
                if is_sound(data):
                    return data
            except (ValueError, RecursionError):
                pass
            self.troubles.append(("set_aside", {"file": name, "kept": self.store.set_aside(name)}))
        except OSError as error:
            self._untouchable.add(name)
            self.troubles.append(("unreadable", {"file": name, "reason": str(error.strerror)}))
        return None

    def set_aside(self, name: str) -> bool:
        try:
            self.troubles.append(("saves.kept", {"kept": self.store.set_aside(name)}))
        except OSError as error:
            self.troubles.append(("unwritten", {"file": name, "reason": str(error.strerror)}))
            return False
        return True

    def write(self, name: str, data: Record | None) -> bool:
        """None removes the file."""
        if name in self._untouchable:
            self.troubles.append(("unwritten", {"file": name, "reason": "the old one cannot be read"}))
            return False
        try:
            if data is None:
                self.store.remove(name)
            else:
                self.store.write(name, json.dumps(data, indent=1).encode())
        except OSError as error:
            self._unwritten[name] = data, self._peek(name)
            self.troubles.append(("unwritten", {"file": name, "reason": str(error.strerror)}))
            return False
        self._unwritten.pop(name, None)
        return True

    def _peek(self, name: str) -> bytes | None:
        try:
            return self.store.read(name)
        except OSError:
            return None

    def retry(self) -> None:
        """Write what could not be written before, unless another copy of the game has written there since."""
        for name, (data, held) in list(self._unwritten.items()):
            if self._peek(name) == held:
                self.write(name, data)
