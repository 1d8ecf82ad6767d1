"""The replay that a game leaves when it fails, for the player to send to its designer."""

import json
import time
from pathlib import Path
from typing import NamedTuple

from engine.core.data import GameError
from engine.core.pack import Pack
from engine.core.replay import Replay
from engine.shell.store import Store

SUFFIX = ".replay.json"
_PREFIX = "failure-"
_MOST_KEPT = 10


class Wreck(NamedTuple):
    """What a replay file says of the failure, beside the run."""

    game: str  # its id, or else its name
    title: str
    error: str

    @classmethod
    def read(cls, file: Path) -> "Wreck | None":
        """Of a file that is known to be a replay."""
        match json.loads(file.read_bytes()).get("failure"):
            case {"game": str(game), "title": str(title), "error": str(error)}:
                return cls(game, title, error)
        return None


def error_text(error: BaseException) -> str:
    return str(error) if isinstance(error, GameError) else f"A fault in Playbench: {error!r}"


def wreck_text(pack: Pack, replay: Replay, error: BaseException) -> str:
    wreck = Wreck(pack.game["id"] or pack.game["name"], pack.game["name"], error_text(error))
    return replay.to_text().removesuffix("}\n") + f',\n "failure": {json.dumps(wreck._asdict())}}}\n'


def keep_wreck(store: Store, pack: Pack, replay: Replay, error: BaseException) -> str:
    """Gives the file's name, or raises OSError. Only the last few are kept."""
    name = f"{_PREFIX}{time.strftime('%Y-%m-%d-%H%M%S')}{SUFFIX}"
    store.write(name, wreck_text(pack, replay, error).encode())
    others = (
        each
        for each in store.listing()
        if each.startswith(_PREFIX) and each.endswith(SUFFIX) and each != name
    )
    for old in sorted(others, reverse=True)[_MOST_KEPT - 1 :]:
        store.remove(old)
    return name
