"""Reading a lane of keys, sorted by time, at a moment."""

from bisect import bisect_right
from operator import itemgetter

from engine.core.data import Record
from engine.scenes.timeline.easing import ONE, eased, mix

AT = itemgetter("at")


def index_at(keys: list[Record], time: int) -> int:
    """That of the last key at or before a time, or -1."""
    return bisect_right(keys, time, key=AT) - 1


def key_at(keys: list[Record], time: int) -> Record | None:
    index = index_at(keys, time)
    return keys[index] if index >= 0 else None


def values_at(keys: list[Record], time: int, *fields: str) -> list[int]:
    """Eased from one key to the next. The first key holds before it and the last after. With none, 0."""
    if not keys:
        return [0] * len(fields)
    key, following, part = _between(keys, time)
    return [mix(key[field], following[field], part) for field in fields]


def exactly_at(keys: list[Record], time: int, *fields: str) -> list[float]:
    """As `values_at`, but not rounded, for what is seen from close by."""
    if not keys:
        return [0] * len(fields)
    key, following, part = _between(keys, time)
    return [key[field] + (following[field] - key[field]) * part / ONE for field in fields]


def _between(keys: list[Record], time: int) -> tuple[Record, Record, int]:
    index = index_at(keys, time)
    key = keys[max(index, 0)]
    if index < 0 or index + 1 == len(keys):
        return key, key, 0
    following = keys[index + 1]
    return key, following, eased(key, (time - key["at"]) * ONE // (following["at"] - key["at"]))


def is_shown(track: Record, time: int) -> bool:
    """Before its first visibility key, a track is the opposite of what that says."""
    keys = track["visibility"]
    key = key_at(keys, time)
    return bool(key["visible"] if key else not (keys and keys[0]["visible"]))
