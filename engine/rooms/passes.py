"""What a game remembers of services: its capabilities, and the parts of releases."""

import hashlib
import json
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from engine.core.data import GameError
from engine.rooms.addresses import read_invite, safe_url

_PARTS_KEPT = 12


@dataclass
class Pass:
    """One membership of one service."""

    url: str
    name: str  # of its file
    attempt: str = field(default_factory=lambda: secrets.token_hex(32), repr=False)
    """With the same invite it gives the same token, so a sign-in whose answer is lost can be made again."""
    token: str = field(default="", repr=False)
    service: str = ""
    expires: int = 0
    room: str = ""
    client: str = ""  # the id of a game that has closed, which the next goes on under
    resting: bool = False  # the player has left, so the game starts alone


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def write_private(file: Path, content: bytes) -> None:
    """Whole or not at all. Only this user can read it, from its first moment."""
    handle, draft = tempfile.mkstemp(dir=file.parent)
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(handle)
        Path(draft).replace(file)
    finally:
        Path(draft).unlink(missing_ok=True)


class Wallet:
    """A folder that only its user can read. Each pass is a file, so that copies of a game can run at once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _write(self, name: str, content: bytes) -> None:
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        write_private(self._folder / name, content)

    def _newest_first(self, pattern: str) -> list[Path]:
        with suppress(OSError):
            return sorted(self._folder.glob(pattern), key=lambda file: -file.stat().st_mtime_ns)
        return []

    def _pass_files(self) -> Iterator[tuple[str, bytes]]:
        """The newest first."""
        for file in self._newest_first("*.json"):
            with suppress(OSError):
                yield file.name, file.read_bytes()

    def _passes(self) -> list[Pass]:
        """One that cannot be read is passed over."""
        found = []
        for name, content in self._pass_files():
            with suppress(ValueError, TypeError, GameError, RecursionError):
                read = Pass(**json.loads(content) | {"name": name.removesuffix(".json")})
                if list(map(type, vars(read).values())) == list(map(type, vars(Pass("", "")).values())):
                    found += [read] if safe_url(read.url) == read.url else []
        return found

    def last(self, url: str = "") -> Pass | None:
        return next((each for each in self._passes() if each.token and url in ("", each.url)), None)

    def pass_for(self, given: str) -> tuple[Pass, str]:
        """With the invite's secret, if it is a link and not a service's address. Raises GameError."""
        if "#" not in given and not given.rstrip().endswith("/join"):
            url = safe_url(given)
            return self.last(url) or Pass(url, secrets.token_hex(16)), ""
        url, secret = read_invite(given)
        name = _digest(f"{url} {secret}".encode())[:32]
        return next((each for each in self._passes() if each.name == name), Pass(url, name)), secret

    def keep(self, kept: Pass) -> bool:
        try:
            self._write(f"{kept.name}.json", json.dumps(asdict(kept)).encode())
        except OSError:
            return False
        return True

    def part(self, sha256: str) -> bytes | None:
        """Only if it is whole."""
        with suppress(OSError):
            if _digest(content := (file := self._folder / f"{sha256}.part").read_bytes()) == sha256:
                file.touch()
                return content
        return None

    def keep_part(self, sha256: str, content: bytes) -> None:
        if _digest(content) == sha256:
            with suppress(OSError):
                self._write(f"{sha256}.part", content)
                for old in self._newest_first("*.part")[_PARTS_KEPT:]:
                    old.unlink()


class Forgetful(Wallet):
    """For players who last no longer than their service."""

    def __init__(self) -> None:
        super().__init__(Path())

    def _write(self, name: str, content: bytes) -> None:
        pass

    def _newest_first(self, pattern: str) -> list[Path]:
        return []

    def part(self, sha256: str) -> bytes | None:
        return None
