"""The shakes and flashes on a timeline's keys. They run on its clock, so scrubbing shows them."""

from engine.core.data import Record
from engine.graphics.art import Memo
from engine.scenes.timeline.keys import key_at

_found = Memo(512)


def sight_at(track: Record, kind: str, time: int) -> list[tuple[Record, int]]:
    """The last "shake" or "flash" of an effects track, unless it is over, with its age."""

    def find() -> list[Record]:
        return [
            each | {"at": key["at"]} for key in track["keys"] for each in key["do"] if each["type"] == kind
        ]

    sight = key_at(_found.get(track["keys"], kind, find), time)
    return [(sight, time - sight["at"])] if sight and time - sight["at"] < sight["ms"] else []
