"""A game's settings and saves, in the platform's user folder."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import pygame

from engine.core.data import Record
from engine.hosts.files import flush_folder, replace_whole
from engine.shell.store import store_name

PLAYERS, PLAY_MODE = "games", "play mode"
_MOST_BYTES = 64 * 1024 * 1024


class UserFolder:
    def __init__(self, game: Record, whose: str = PLAYERS) -> None:
        self._name, self._whose = store_name(game), whose

    @property
    def path(self) -> Path:
        try:
            return Path(pygame.system.get_pref_path("playbench", self._whose)) / self._name
        except (pygame.error, UnicodeError) as error:
            raise OSError(0, f"there is no user folder ({error})") from None

    def listing(self) -> dict[str, float]:
        found = {}
        for file in self.path.iterdir() if self.path.exists() else ():
            with suppress(FileNotFoundError):  # another copy of the game has just moved it
                found[file.name] = file.lstat().st_mtime
        return found

    def read(self, name: str) -> bytes | None:
        try:
            with (self.path / name).open("rb") as stream:
                return stream.read(_MOST_BYTES)
        except FileNotFoundError:
            return None

    def write(self, name: str, content: bytes) -> None:
        replace_whole(self.path / name, content)
        flush_folder(self.path)

    def remove(self, name: str) -> None:
        (self.path / name).unlink(missing_ok=True)

    def set_aside(self, name: str) -> str:
        file = self.path / name
        places = (file.with_stem(f"{file.stem}-kept-{number}") for number in count(1))
        return file.rename(next(place for place in places if not os.path.lexists(place))).name


def system_languages() -> list[tuple[str, str]]:
    """Those that the player has told their system they prefer, best first, each with its country if it has one."""
    return [(each["language"], each["country"] or "") for each in pygame.system.get_pref_locales()]
