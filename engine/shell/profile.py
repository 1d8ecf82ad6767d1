"""What is kept for a player from run to run: their settings and their saved game."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Protocol

from engine.core.data import Record
from engine.core.input import Layout
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.flow import saves

VERSION = 1
SETTINGS, SAVE = "settings.json", "save.json"
READ = "read.json"
_READ_BATCH = 20  # lines
BUSES = ("master", "music", "sound")
INFO = ("off", "top", "bottom")


class Store(Protocol):
    """Where a host keeps one game's files. Whatever fails raises OSError, and changes nothing."""

    def read(self, name: str) -> bytes | None: ...
    def write(self, name: str, content: bytes) -> None: ...
    def remove(self, name: str) -> None: ...
    def set_aside(self, name: str) -> str:
        """Give the file a name that no other has, and return that."""


@dataclass
class Settings:
    """Only what the player has changed, so that the rest follows an update of the game."""

    video: Record = field(default_factory=dict)
    volumes: dict[str, int] = field(default_factory=dict)
    muted: dict[str, bool] = field(default_factory=dict)
    keys: Layout = field(default_factory=dict)
    language: str = ""
    info: str = "off"
    pause_away: bool = True


def _are_settings(data: Any) -> bool:
    plain = asdict(Settings()) | {"version": VERSION}
    if not isinstance(data, dict) or data.get("version") != VERSION:
        return False
    if any(name not in plain or type(value) is not type(plain[name]) for name, value in data.items()):
        return False
    data = plain | data
    return (
        data["info"] in INFO
        and all(type(each) is int and 0 <= each <= 100 for each in data["volumes"].values())
        and all(type(each) is bool for each in data["muted"].values())
        and all(isinstance(device, dict) for device in data["keys"].values())
        and all(
            isinstance(keys, list) and all(isinstance(key, str) for key in keys)
            for device in data["keys"].values()
            for keys in device.values()
        )
    )


def _are_read(data: Any) -> bool:
    keys = data.get("lines") if isinstance(data, dict) and data.get("version") == VERSION else None
    return isinstance(keys, list) and all(isinstance(each, str) for each in keys)


class Profile:
    """With no store it starts empty and keeps nothing."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._untouchable: set[str] = set()
        self.troubles: list[tuple[str, dict[str, str]]] = []
        """What to tell the player: the name of a string, and its values."""
        stored = self._read(SETTINGS, _are_settings) or {}
        self.settings = Settings(**{name: value for name, value in stored.items() if name != "version"})
        self.saved = self._read(SAVE, saves.is_intact)
        self.read: set[str] = set((self._read(READ, _are_read) or {}).get("lines", ()))
        """The keys of the lines of dialogue that the player has read, in any game. The game adds to it."""
        self._kept_read = len(self.read)
        self._unwritten: dict[str, Record | None] = {}

    def start(self, pack: Pack, start: Start) -> Start:
        """With the player's saved game, and their language unless the start names one."""
        offered = pack.game["options"]["language"] and self.settings.language in pack["locale"]
        language = start.language or (self.settings.language if offered else "")
        return replace(start, saved=self.saved, language=language)

    def _read(self, name: str, is_sound: Callable[[Any], bool]) -> Record | None:
        try:
            if not self._store or (content := self._store.read(name)) is None:
                return None
            try:
                data: Record = json.loads(content)
                if is_sound(data):
                    return data
            except (ValueError, RecursionError):
                pass
            self.troubles.append(("set_aside", {"file": name, "kept": self._store.set_aside(name)}))
        except OSError as error:
            self._untouchable.add(name)
            self.troubles.append(("unreadable", {"file": name, "reason": str(error.strerror)}))
        return None

    def keep_settings(self) -> None:
        self._write(SETTINGS, {"version": VERSION} | asdict(self.settings))

    def keep_saved(self, saved: Record | None) -> None:
        """Saving replaces the record, so `is` tells whether there is anything to write."""
        if saved is not self.saved:
            self.saved = saved
            self._write(SAVE, saved)

    def keep_read(self, at_once: bool) -> None:
        """Unless `at_once`, only when there are several more."""
        if len(self.read) - self._kept_read >= (1 if at_once else _READ_BATCH):
            self._kept_read = len(self.read)
            self._write(READ, {"version": VERSION, "lines": sorted(self.read)})

    def retry(self) -> None:
        """Write what could not be written before."""
        for name, data in list(self._unwritten.items()):
            self._write(name, data)

    def _write(self, name: str, data: Record | None) -> None:
        if name in self._untouchable:
            self.troubles.append(("unwritten", {"file": name, "reason": "the old one cannot be read"}))
        elif self._store:
            try:
                if data is None:
                    self._store.remove(name)
                else:
                    self._store.write(name, json.dumps(data, indent=1).encode())
                self._unwritten.pop(name, None)
            except OSError as error:
                self._unwritten[name] = data
                self.troubles.append(("unwritten", {"file": name, "reason": str(error.strerror)}))
