"""A release's pack in three parts, which are fetched and verified one by one.

The core is enough to run a story's rules. It names every picture and sound, but holds none.
"""

import hashlib
from collections.abc import Iterable

from engine.core.data import GameError, Record
from engine.core.pack import Pack

ENGINE_MAJOR = 1
"""Raised whenever a pack compiled before would play differently, or not at all."""
PARTS = ("core", "art", "music")
PREVIEW = "preview.png"
_WHOLE = dict.fromkeys(("font", "outlines", "rendered", "model", "land"), "art") | {
    "sound": "music",
    "music": "music",
}
_PICTURED = ("sprite", "tileset")


def split(pack: Pack) -> dict[str, Pack]:
    parts: dict[str, dict[str, dict[str, Record]]] = {part: {} for part in PARTS}
    for kind, records in pack.content.items():
        if kind in _WHOLE:
            parts[_WHOLE[kind]][kind], parts["core"][kind] = records, {name: {} for name in records}
        elif kind in _PICTURED:
            parts["art"][kind] = records
            parts["core"][kind] = {
                name: {key: value for key, value in record.items() if key != "pixels"}
                for name, record in records.items()
            }
        else:
            parts["core"][kind] = records
    return {part: Pack(content) for part, content in parts.items()}


def join(core: Pack, others: Iterable[Pack]) -> Pack:
    """Until its part is joined, a sound or a font is an empty record, and a sprite has no pixels."""
    return Pack({kind: records for part in (core, *others) for kind, records in part.content.items()})


def verified(content: bytes, sha256: str) -> Pack:
    """A part, from the bytes that were fetched and the hash that the release lists for it."""
    if hashlib.sha256(content).hexdigest() != sha256:
        raise GameError("A part of the game arrived damaged.")
    return Pack.from_bytes(content)
