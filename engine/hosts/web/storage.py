"""A game's settings and saves, in the browser's localStorage, which all the games of one site share."""

import base64
import json
import time
import zlib
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from engine.core.data import Record
from engine.shell.store import store_name


def _answer(text: str) -> Any:
    if "error" in (answer := json.loads(text)):
        raise OSError(0, answer["error"])
    return answer["value"]


class Storage:
    """An item is the time it was written, a space and the file. That is compressed, since a site has only 5 MB."""

    def __init__(self, items: Any, game: Record, folder: str = "") -> None:
        self._items, self._prefix = items, f"playbench/{store_name(game)}/{folder}"

    def _item(self, name: str) -> str | None:
        return _answer(self._items.get(self._prefix + name))

    def listing(self) -> dict[str, float]:
        keys = (key for key in _answer(self._items.keys()) if key.startswith(self._prefix))
        names = (name for key in keys if "/" not in (name := key.removeprefix(self._prefix)))
        stamps = {name: (self._item(name) or "")[:16].partition(" ")[0] for name in names}
        return {name: int(stamp) / 1000 if stamp.isdecimal() else 0 for name, stamp in stamps.items()}

    def read(self, name: str) -> bytes | None:
        if (item := self._item(name)) is None:
            return None
        try:
            return zlib.decompress(base64.b64decode(item.partition(" ")[2]))
        except (ValueError, zlib.error):
            return b""  # which is not sound, and so is set aside

    def write(self, name: str, content: bytes) -> None:
        item = f"{time.time_ns() // 10**6} {base64.b64encode(zlib.compress(content)).decode()}"
        _answer(self._items.set(self._prefix + name, item))

    def remove(self, name: str) -> None:
        _answer(self._items.remove(self._prefix + name))

    def set_aside(self, name: str) -> str:
        file = PurePosixPath(name)
        places = (file.with_stem(f"{file.stem}-kept-{number}").name for number in count(1))
        kept = next(place for place in places if self._item(place) is None)
        _answer(self._items.set(self._prefix + kept, self._item(name) or ""))
        self.remove(name)
        return kept
