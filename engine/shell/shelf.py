"""A player's saved games, one file each. It reads the folder afresh, since another copy of the game may be running."""

import json
import os
import re
import time
from dataclasses import dataclass
from typing import Any

from engine.core.data import Record
from engine.core.pack import Pack
from engine.saves.migration import Refusal, migrate
from engine.shell.store import Files

FILE = re.compile(r"(?:slot-([1-9][0-9]?)|auto-[0-9a-f]{8})\.json")
_KEPT = 3
"""Of the autosaves, the newest so many stay, and the longest played so many."""
_LATEST = 2**35  # seconds; every system can show a date before it


def slot_file(number: int) -> str:
    return f"slot-{number}.json"


@dataclass(frozen=True)
class Entry:
    file: str
    slot: int  # 0 for an autosave
    written: float  # seconds since 1970
    content: bytes | None
    saved: Record | None  # carried over to the pack
    refusal: Refusal | None


class Shelf:
    """Each game that is started has an autosave of its own, so a new one never replaces another's."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._known: dict[str, tuple[Pack, Entry]] = {}
        self._own: tuple[str, bytes | None] | None = None  # this game's autosave, as it last knew it
        self.offered: Entry | None = None
        """The one that “Continue” takes."""

    def entries(self, pack: Pack) -> list[Entry]:
        """The newest first."""
        names = {name: changed for name, changed in self._files.listing().items() if FILE.fullmatch(name)}
        found = (self._entry(name, changed, pack) for name, changed in names.items())
        return sorted(filter(None, found), key=lambda each: (each.written, each.file), reverse=True)

    def _entry(self, name: str, changed: float, pack: Pack) -> Entry | None:
        slot = int(name[5:-5]) if name.startswith("slot") else 0
        try:
            if (content := self._files.store.read(name)) is None:
                return None
        except OSError as error:
            return Entry(name, slot, changed, None, None, Refusal("unreadable", str(error.strerror)))
        if name in self._known and self._known[name][0] is pack and self._known[name][1].content == content:
            return self._known[name][1]
        try:
            data: Any = json.loads(content)
        except (ValueError, RecursionError):
            data = None
        written = data.pop("written", None) if isinstance(data, dict) else None
        if type(written) not in (int, float) or not 0 <= (written or 0) < _LATEST:
            written = None
        saved, _, refusal = migrate(data, pack)
        self._known[name] = pack, Entry(name, slot, written or changed, content, saved, refusal)
        return self._known[name][1]

    def offer_newest(self, pack: Pack) -> Record | None:
        self.offered = next((each for each in self.entries(pack) if each.saved), None)
        return self.offered.saved if self.offered else None

    def begin(self, continued: Record | None) -> None:
        """Another game starts. Only one that goes on from an autosave writes to that again."""
        entry = self.offered
        is_own = continued and entry and not entry.slot and entry.saved == continued
        self._own = (entry.file, entry.content) if entry and is_own else None

    def _write(self, name: str, saved: Record, pack: Pack, entries: list[Entry]) -> bool:
        written = max(
            [time.time(), *(each.written + 0.001 for each in entries if each.saved)]
        )  # clocks go back
        if done := self._files.write(name, {"written": written} | saved):
            self.offered = self._entry(name, written, pack)
        return done

    def autosave(self, saved: Record, pack: Pack) -> None:
        """One that another copy of the game has written meanwhile is left to that copy."""
        entries = self.entries(pack)
        name, content = self._own or ("", None)
        there = next((each for each in entries if each.file == name), None)
        if not name or (there and (there.content != content or not there.saved)):
            name, content = f"auto-{os.urandom(4).hex()}.json", None
        self._own = name, content
        if self._write(name, saved, pack, entries) and self.offered:
            self._own = name, self.offered.content
            others = [each for each in entries if each.saved and not each.slot and each.file != name]
            longest = sorted(others, key=lambda each: -(each.saved or {})["played"])[:_KEPT]
            for each in others[_KEPT - 1 :]:
                if each not in longest:
                    self._files.write(each.file, None)

    def save(self, slot: int, saved: Record, pack: Pack, replacing: Entry | None) -> bool:
        """What is in the slot is set aside, unless it is the sound game that the player agreed to replace."""
        entries, name = self.entries(pack), slot_file(slot)
        there = next((each for each in entries if each.file == name), None)
        agreed = there and replacing and there.saved and there.content == replacing.content
        return bool(not there or agreed or self._files.set_aside(name)) and self._write(
            name, saved, pack, entries
        )

    def erase(self, pack: Pack, every: bool) -> None:
        """This game's autosave, or with none yet the one on offer. Slots, and what cannot be loaded, stay."""
        name = self._own[0] if self._own else self.offered and self.offered.file
        for each in self.entries(pack):
            if each.saved and not each.slot and (every or each.file == name):
                self._files.write(each.file, None)
        self._own = self.offered = None
