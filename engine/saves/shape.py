"""What a saved game holds, and what a player has earned in all of theirs. Both are plain, versioned data."""

import zlib
from collections.abc import Callable
from typing import Any

from engine.core import serial
from engine.core.data import Record
from engine.core.variables import LIMIT
from engine.dialogue import bookmarks, waiting_rules

VERSION = 1
UPGRADES: dict[int, Callable[[Record], Record]] = {}
"""By version, what turns data of that version into the next. A change to a shape needs one, and a new VERSION."""

# Shapes: a type, a range or a frozenset of words, a tuple of alternatives, [item] for a list of any length, a
# longer list for exactly those items, {str: item} for a table, and a dict of fields, of which "name?" may be absent.
_INT, _COUNT = range(-(2**31), 2**31), range(2**31)
_VALUES = {str: (bool, str, float, range(-LIMIT, LIMIT + 1))}
_FIRED, _POINT = {str: _COUNT}, [_INT, _INT]
_GUEST = {"actor": str, "player": range(3), "variables": _VALUES, "health": _INT, "facing": range(4)}
_ACTOR = {"actor": str, "state": str, "variables": _VALUES, "fired": _FIRED, "at": (type(None), _POINT)}
_TILE = [str, _INT, _INT, _COUNT]
_STARS = {str: {str: {"normal?": _COUNT, "hard?": _COUNT}}}  # by side and battle, for each mode that was won
_STANDING = {"character": str, "place": str, "expression": str}
_TALK = {
    "dialogue": str,
    "node": str,
    "at": bookmarks.SHAPE,
    "ran": bool,
    "rules": waiting_rules.shape(_VALUES),
    "background": str,
    "cast": [_STANDING],
}
_POSE = {"map": str, "cell": _POINT, "facing": str}
_LEFT_TALK = {"map": str, "figure": _COUNT, "name": str, "at": bookmarks.SHAPE}
_STORY = {
    "player": _POSE | {"poses": [_POSE | {"figure": _COUNT}], "talks": [_LEFT_TALK], "talking": bool},
    "revealed": [range(2**32)],
    "left": bool,
    "ended": str,
    "outcome": str,
}
_RENAMES = [[str, str, str, str]]  # see `renames.Rename`
SAVED = {
    "version": range(VERSION, VERSION + 1),
    "release": _COUNT,
    "renames": _RENAMES,
    "place": str,
    "played": _COUNT,
    "music": (type(None), str),
    "arriving": bool,
    "node": str,
    "scene": str,
    "ground": str,
    "age": _COUNT,
    "begun": bool,
    "details": {"at?": _POINT, "entrance?": str, "party?": [_GUEST]},
    "variables": _VALUES,
    "inventory": {str: _COUNT},
    "equipment": {str: str},
    "fired": _FIRED,
    "told": _FIRED,
    "memory": {str: ({"gone": [_INT], "actors": {int: _ACTOR}, "tiles": [_TILE], "fired": _FIRED}, _STORY)},
    "talk?": _TALK,
}
EARNED = {
    "version": SAVED["version"],
    "renames": _RENAMES,
    "stars": _STARS,
    "variables": _VALUES,
    "owed?": {str: bool},  # the battles that were won, and whose “When won” has yet to run
}


def fits(shape: Any, value: Any) -> bool:
    match shape:
        case tuple():
            return any(fits(each, value) for each in shape)
        case frozenset():
            return type(value) is str and value in shape
        case range():
            return type(value) is int and value in shape
        case list() if isinstance(value, list):
            shapes = shape * len(value) if len(shape) == 1 else shape
            return len(shapes) == len(value) and all(map(fits, shapes, value))
        case dict() if isinstance(value, dict):
            if item := shape.get(str) or shape.get(int):
                keys_fit = str in shape or all(key.isdecimal() and len(key) < 10 for key in value)
                return keys_fit and all(fits(item, each) for each in value.values())
            fields = {key.rstrip("?"): each for key, each in shape.items()}
            needed = {key for key in shape if key in fields}
            return needed <= value.keys() <= fields.keys() and all(fits(fields[k], value[k]) for k in value)
    return type(value) is shape and (shape is not float or abs(value) <= LIMIT)


def is_newer(data: object) -> bool:
    return isinstance(data, dict) and type(data.get("version")) is int and data["version"] > VERSION


def upgraded(data: Any, shape: object) -> Record | None:
    """In the present version, step by step. None if it is damaged, or from a later version."""
    try:
        while (version := data["version"]) in UPGRADES:
            data = UPGRADES[version](data) | {"version": version + 1}
    except (LookupError, TypeError, ValueError, AttributeError):
        return None
    return data if fits(shape, data) else None


def mark_of(conditions: list[Record]) -> int:
    """A part of the journal is known by its conditions, so it stays revealed when it is reworded or moved."""
    return zlib.crc32(serial.to_bytes(conditions))
