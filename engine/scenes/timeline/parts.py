"""A timeline as it plays for one seed: its variant, and those of the timelines inside it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from engine.core.context import Place
from engine.core.data import Record
from engine.core.pack import Pack
from engine.scenes.timeline.keys import index_at

MAX_DEPTH = 8
MAX_KEYS = 200_000
"""How many tracks and keys a timeline may have, counting those inside it once for each use."""
_CUES = ("music", "sound", "effects", "hold")


def lanes(track: Record) -> list[str]:
    """The fields of a track that are lists of keys."""
    return [name for name, value in track.items() if isinstance(value, list)]


@dataclass(frozen=True, slots=True)
class Part:
    pack: Pack
    chain: tuple[str, ...]  # its name, after those of the timelines around it
    seed: int
    budget: Iterator[int]  # shared, and it runs out only in a draft that is beyond the limit

    @classmethod
    def whole(cls, pack: Pack, name: str, seed: int) -> "Part":
        return cls(pack, (name,), seed, iter(range(MAX_KEYS)))

    @property
    def data(self) -> Record:
        return self.pack["timeline"][self.chain[-1]]

    def tracks(self) -> list[tuple[int, Record]]:
        """Those that play, with their places in the list."""
        variant = self.seed % self.data["variants"] + 1
        return [
            (number, track)
            for number, track in enumerate(self.data["tracks"])
            if track["variant"] in (0, variant) and not track["muted"]
        ]

    def inner(self, track: int, index: int) -> "tuple[Part, int] | None":
        """What a key of a timeline track plays, and the last of its milliseconds that shows."""
        keys = self.data["tracks"][track]["keys"]
        name = keys[index]["timeline"]
        if name not in self.pack["timeline"] or name in self.chain or len(self.chain) >= MAX_DEPTH:
            return None
        if next(islice(self.budget, len(self.pack["timeline"][name]["tracks"]), None), None) is None:
            return None
        part = Part(
            self.pack, (*self.chain, name), crc32(f"{self.seed} {track} {index}".encode()) >> 8, self.budget
        )
        cut = [key["at"] - keys[index]["at"] - 1 for key in keys[index + 1 : index + 2]]
        return part, min([part.data["length"], *cut])

    def nested_at(self, track: int, time: int) -> "tuple[Record, Part, int] | None":
        """The key of a timeline track that is playing, what it plays, and that one's own time."""
        keys = self.data["tracks"][track]["keys"]
        index = index_at(keys, time)
        if index >= 0 and (inner := self.inner(track, index)) and time - keys[index]["at"] <= inner[1]:
            return keys[index], inner[0], time - keys[index]["at"]
        return None


class Cue(NamedTuple):
    """A key that happens, rather than shows."""

    at: int
    type: str
    key: Record
    place: Place


def cues(pack: Pack, name: str, seed: int = 0) -> list[Cue]:
    """In the order that they happen: by time, then from the first track to the last."""
    part = Part.whole(pack, name, seed)
    return sorted(_cues(part, 0, part.data["length"]), key=lambda cue: cue.at)


def _cues(part: Part, start: int, last: int) -> Iterator[Cue]:
    for number, track in part.tracks():
        if track["type"] not in (*_CUES, "timeline"):
            continue
        for index, key in enumerate(track["keys"]):
            if (at := start + key["at"]) > last:
                break
            if track["type"] != "timeline":
                yield Cue(
                    at, track["type"], key, ("timeline", part.chain[-1], "tracks", number, "keys", index)
                )
            elif inner := part.inner(number, index):
                yield from _cues(inner[0], at, min(last, at + inner[1]))
