"""What is kept for a player from run to run: their settings, what they have read and earned, and saved games."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from engine.core.data import Record
from engine.core.input import Layout
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.flow.earnings import better
from engine.saves.migration import migrate_earned
from engine.shell.shelf import Shelf
from engine.shell.store import Files, InMemory, Store

VERSION = 1
SETTINGS, READ, EARNED = "settings.json", "read.json", "earned.json"
_READ_BATCH = 20  # lines
BUSES = ("master", "music", "sound")
INFO = ("off", "top", "bottom")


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
    """With no store it starts empty, and lasts for one run. What it writes joins what another copy has written."""

    def __init__(self, store: Store | None = None) -> None:
        self.files = Files(store or InMemory())
        self.shelf = Shelf(self.files)
        stored = self.files.read(SETTINGS, _are_settings) or {}
        self.settings = Settings(**{name: value for name, value in stored.items() if name != "version"})
        self.read = self._lines_read()
        """The keys of the lines of dialogue that the player has read, in any game. The game adds to it."""
        self._kept_read = len(self.read)

    def _lines_read(self) -> set[str]:
        return set((self.files.read(READ, _are_read) or {}).get("lines", ()))

    def _earned(self, pack: Pack) -> Record | None:
        return migrate_earned(self.files.read(EARNED, lambda data: migrate_earned(data, pack)), pack)

    def start(self, pack: Pack, start: Start, system_language: str = "") -> Start:
        """With the player's newest saved game and earnings, and their language unless the start names one.

        One who has chosen none gets `system_language`, if the game lets them change it.
        """
        chosen = self.settings.language if self.settings.language in pack["locale"] else system_language
        language = start.language or (chosen if pack.game["options"]["language"] else "")
        return replace(
            start, saved=self.shelf.offer_newest(pack), earned=self._earned(pack), language=language
        )

    def keep_settings(self) -> None:
        self.files.write(SETTINGS, {"version": VERSION} | asdict(self.settings))

    def keep_earned(self, earned: Record | None, pack: Pack) -> None:
        """None gives up all of it."""
        if earned and (old := self._earned(pack)):
            stars, variables = better(old["stars"], earned["stars"]), old["variables"] | earned["variables"]
            earned = earned | {"stars": stars, "variables": variables}
        self.files.write(EARNED, earned)

    def keep_read(self, at_once: bool) -> None:
        """Unless `at_once`, only when there are several more."""
        if len(self.read) - self._kept_read >= (1 if at_once else _READ_BATCH):
            self.read |= self._lines_read()
            self._kept_read = len(self.read)
            self.files.write(READ, {"version": VERSION, "lines": sorted(self.read)})
