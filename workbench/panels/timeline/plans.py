"""What adding, moving, pasting and deleting keys would do to a timeline. Nothing here changes one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from engine.content.kinds.timeline import LANES, SCHEMA, TRACKS
from engine.content.problems import Field
from engine.content.schema import Schema, filled
from engine.content.validate import validate
from engine.core.data import Record
from engine.scenes.timeline.keys import AT, is_shown, key_at, values_at
from engine.scenes.timeline.staging import LENS
from workbench.model.edits import Edit, EditError, Put

LONGEST: int = SCHEMA["properties"]["length"]["maximum"]
PLACES = {"sprite": "keys", "text": "position", "camera": "keys", "model": "keys"}
"""The lane that says where a track is on the stage."""
_EASED = (*LENS, "cover", "step", "facing", "size")
_STACKING = ("sound", "effects", "hold")  # several of these can usefully happen at once

Lane: TypeAlias = tuple[int, str]


class Key(NamedTuple):
    track: int
    lane: str
    place: int

    @property
    def field(self) -> Field:
        return "tracks", *self

    def of(self, data: Record) -> Record:
        key: Record = data["tracks"][self.track][self.lane][self.place]
        return key


@dataclass
class Plan:
    """Some lanes as they would be, and the keys of theirs to select."""

    lanes: dict[Lane, list[Record]] = field(default_factory=dict)
    chosen: set[Key] = field(default_factory=set)

    def lane(self, data: Record, track: int, lane: str) -> list[Record]:
        if (track, lane) not in self.lanes:
            self.lanes[track, lane] = list(data["tracks"][track][lane])
        return self.lanes[track, lane]

    def put(self, data: Record, track: int, lane: str, keys: Iterable[Record]) -> "Plan":
        """Each takes the place of a key at the same time, where two would make no sense."""
        row = self.lane(data, track, lane)
        stacks = data["tracks"][track]["type"] in _STACKING
        taken = {} if stacks else {key["at"]: place for place, key in enumerate(row)}
        for key in keys:
            place = taken.pop(key["at"], len(row))
            row[place : place + 1] = [key]
            self.chosen.add(Key(track, lane, place))
        return self

    def applied(self, data: Record) -> Record:
        tracks = list(data["tracks"])
        for (track, lane), keys in self.lanes.items():
            tracks[track] = tracks[track] | {lane: keys}
        return data | {"tracks": tracks}

    def in_order(self) -> "Plan":
        """With each lane sorted by time, so that the file reads as it plays."""
        plan = Plan()
        for lane, keys in self.lanes.items():
            order = sorted(enumerate(keys), key=lambda pair: pair[1]["at"])
            plan.lanes[lane] = [key for _, key in order]
            plan.chosen |= {Key(*lane, n) for n, (old, _) in enumerate(order) if (*lane, old) in self.chosen}
        return plan

    def edits(self, path: str, data: Record) -> list[Edit]:
        edits: list[Edit] = []
        for (track, lane), keys in self.lanes.items():
            old = data["tracks"][track][lane]
            changed = [n for n, (was, now) in enumerate(zip(old, keys, strict=False)) if was is not now]
            if len(old) == len(keys) and len(changed) == 1:
                edits.append(Put(path, ("tracks", track, lane, changed[0]), keys[changed[0]]))
            else:
                edits.append(Put(path, ("tracks", track, lane), keys))
        return edits


def key_schema(kind: str, lane: str) -> Schema:
    schema: Schema = TRACKS[kind]["properties"][lane]["items"]
    return schema


def every_key(data: Record) -> set[Key]:
    return {
        Key(number, lane, place)
        for number, track in enumerate(data["tracks"])
        for lane in LANES[track["type"]]
        for place in range(len(track[lane]))
    }


def span_of(data: Record, keys: Iterable[Key]) -> tuple[int, int]:
    times = [key.of(data)["at"] for key in keys]
    return min(times, default=0), max(times, default=0)


def fresh_key(track: Record, lane: str, time: int) -> Record:
    """It carries on from the keys around it: a position is where the track already is, and visibility flips."""
    keys, blank = sorted(track[lane], key=AT), filled(key_schema(track["type"], lane), {})
    if lane == "visibility":
        return {"at": time, "visible": not is_shown({lane: keys}, time)}
    key: Record = blank | {"text": "Text"} if "text" in blank else blank
    if keys and track["type"] != "effects":
        key = key_at(keys, time) or keys[0]
        eased = [name for name in _EASED if name in key and "ease" in key]
        values = values_at(keys, time, *eased) if eased else ()
        key = key | limited(track["type"], lane, dict(zip(eased, values, strict=True)))
    return key | {"at": time}


def limited(kind: str, lane: str, numbers: Record) -> Record:
    """Some fields of a key, each within its limits."""
    limits = key_schema(kind, lane)["properties"]
    return {
        name: max(limits[name]["minimum"], min(each, limits[name]["maximum"]))
        for name, each in numbers.items()
    }


def fresh_track(kind: str, size: tuple[int, int], time: int) -> Record:
    """Sprites and words start in the middle of the screen."""
    middle = [{"at": 0, "x": size[0] // 2, "y": size[1] // 2}]
    starts: dict[str, Record] = {
        "sprite": {"keys": middle},
        "text": {"align": "center", "keys": [{"at": time, "text": "Text"}], "position": middle},
        "camera": {"keys": [{"at": 0}]},
    }
    return {"type": kind} | starts.get(kind, {})


def changed(data: Record, keys: Iterable[Key], change: Callable[[Record], Record]) -> Plan:
    plan = Plan(chosen=set(keys))
    for key in plan.chosen:
        old = key.of(data)
        plan.lane(data, key.track, key.lane)[key.place] = old | change(old)
    return plan


def shifted(data: Record, keys: set[Key], by: int) -> Plan:
    """They stop together at either end of time."""
    first, last = span_of(data, keys)
    by = max(-first, min(by, LONGEST - last))
    return changed(data, keys, lambda key: {"at": key["at"] + by})


def stretched(data: Record, keys: set[Key], fixed: int, end: int, to: int) -> Plan:
    """The keys at `fixed` stay, and those at `end` go to `to`, which cannot pass them."""
    to = max(fixed + 1, min(to, LONGEST)) if end > fixed else max(0, min(to, fixed - 1))
    return changed(
        data, keys, lambda key: {"at": fixed + round((key["at"] - fixed) * (to - fixed) / (end - fixed))}
    )


def removed(data: Record, keys: set[Key]) -> Plan:
    return Plan(
        {
            (track, lane): [
                k for n, k in enumerate(data["tracks"][track][lane]) if (track, lane, n) not in keys
            ]
            for track, lane in {(key.track, key.lane) for key in keys}
        }
    )


def copied(data: Record, keys: set[Key]) -> list[Record]:
    """Lanes of keys, timed from the first of them all."""
    first, lanes = span_of(data, keys)[0], dict[Lane, list[Record]]()
    for key in sorted(keys):
        lanes.setdefault((key.track, key.lane), []).append(key.of(data) | {"at": key.of(data)["at"] - first})
    return [
        {"track": track, "type": data["tracks"][track]["type"], "lane": lane, "keys": found}
        for (track, lane), found in lanes.items()
    ]


def is_copy(value: Any) -> bool:
    """Whether something from the clipboard is what `copied` gives."""
    return isinstance(value, list) and all(
        isinstance(each, dict)
        and isinstance(each.get("track"), int)
        and each.get("lane") in LANES.get(str(each.get("type")), ())
        and not validate(TRACKS[each["type"]]["properties"][each["lane"]], each.get("keys"))
        for each in value
    )


def pasted(data: Record, lanes: list[Record], time: int, onto: int | None = None) -> Plan:
    """Keys from one track go `onto` another of its kind. Otherwise each goes back to the track it came from."""
    kinds: Mapping[int | None, str] = {number: track["type"] for number, track in enumerate(data["tracks"])}
    plan, alone = Plan(), len({each["track"] for each in lanes}) == 1
    for each in lanes:
        track = onto if alone and kinds.get(onto) == each["type"] else each["track"]
        if track is None or kinds.get(track) != each["type"]:
            title = TRACKS[each["type"]]["title"]
            raise EditError(
                f"Select a “{title}” track to paste these keys into."
                if alone
                else "These keys come from tracks that are not here. Copy one track's keys at a time."
            )
        keys = filled(TRACKS[each["type"]]["properties"][each["lane"]], each["keys"])
        plan.put(data, track, each["lane"], [key | {"at": key["at"] + time} for key in keys])
    return plan
