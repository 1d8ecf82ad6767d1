"""Where a timeline's set, models and 3D camera are at a time."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from engine.core.data import Record
from engine.scenes.timeline.keys import exactly_at, index_at, is_shown, key_at
from engine.scenes.timeline.parts import Part

STAGED = ("set", "model", "camera3d")
"""The types of track."""
LENS = ("x", "y", "height", "distance", "pitch", "yaw", "lens")
"""The fields of a 3D camera's key."""
_TURN = 250  # ms, before and after a corner, over which a model comes round


class Player(NamedTuple):
    """A model at a moment."""

    number: int | None
    """Its track's place, unless it is in a nested timeline."""
    track: Record
    x: float
    y: float
    height: float
    facing: float
    scale: float
    animation: str
    age: int
    """Of the animation, in ms."""
    walked: float


@dataclass
class Shot:
    set: Record | None = None
    """The key of a set track."""
    lens: list[float] | None = None
    players: list[Player] = field(default_factory=list)
    time: int = 0


def _active(part: Part, time: int) -> Iterator[tuple[int | None, Record, int]]:
    for number, track in part.tracks():
        if track["type"] in STAGED:
            yield number if len(part.chain) == 1 else None, track, time
        elif track["type"] == "timeline" and (nested := part.nested_at(number, time)):
            yield from _active(*nested[1:])


def shot_at(part: Part, time: int) -> Shot | None:
    """None if nothing is staged. Of several sets or cameras, the last counts."""
    shot = None
    for number, track, own in _active(part, time):
        shot = shot or Shot(time=time)
        if track["type"] == "set" and (key := key_at(track["keys"], own)):
            shot.set = key if key["map"] in part.pack["map"] and key["land"] in part.pack["land"] else None
        elif track["type"] == "camera3d" and track["keys"]:
            shot.lens = exactly_at(track["keys"], own, *LENS)
        elif track["type"] == "model" and is_shown(track, own):
            shot.players.append(_player(number, track, own))
    return shot


def heading_at(keys: list[Record], time: int) -> float:
    """The way that it goes, or else last went, or else will go. In degrees, from south towards east."""
    index = max(0, index_at(keys, time))
    legs = [((a["x"], a["y"]), (b["x"], b["y"])) for a, b in pairwise(keys)]
    now = tuple(exactly_at(keys, time + aside, "x", "y") for aside in (-_TURN, _TURN))
    for start, end in (now, *legs[:index][::-1], *legs[index:]):
        if start != end:
            return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1]))
    return 0


def _player(number: int | None, track: Record, time: int) -> Player:
    keys, index = track["keys"], index_at(track["keys"], time)
    x, y, height = exactly_at(keys, time, "x", "y", "height")
    passed = [(key["x"], key["y"]) for key in keys[: index + 1]]
    walked = sum(math.dist(*leg) for leg in pairwise([*passed, (x, y)]))
    moving = exactly_at(keys, time + 1, "x", "y") != [x, y]
    pose = key_at(track["animation"], time) or {"at": 0, "animation": ""}
    return Player(
        number,
        track,
        x,
        y,
        height,
        exactly_at(track["facing"], time, "facing")[0] if track["facing"] else heading_at(keys, time),
        max(exactly_at(track["size"], time, "size")[0], 0) / 100 if track["size"] else 1,
        pose["animation"] or ("walk" if moving else "idle"),
        time - pose["at"],
        walked,
    )
