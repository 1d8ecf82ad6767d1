"""Tags and slices, as a sprite's animations, pivot and boxes."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from engine.content.limits import MAX_IMAGE_SIDE
from engine.content.names import free_name
from engine.content.problems import ReadError
from engine.core.data import Record
from workbench.importers.files import Outside
from workbench.importers.importer import Draft
from workbench.model.sprites import MAX_FRAMES

DIRECTIONS = "forward", "reverse", "pingpong", "pingpong_reverse"
_MOST_PLAYED = 64 * MAX_FRAMES
_HIT_BOX, _ATTACK, _PIVOT = "hitbox|hurtbox|collision|collider|body", "attack", "pivot|origin|anchor"


@dataclass(frozen=True)
class Tag:
    name: str
    first: int
    last: int
    direction: str
    repeat: int
    """How many times it plays, each way of a ping-pong being one. At 0 it never ends."""


@dataclass(frozen=True)
class Key:
    """A slice, from a frame on."""

    frame: int
    box: tuple[int, int, int, int]
    pivot: tuple[int, int] | None  # from the box's corner


@dataclass(frozen=True)
class Slice:
    name: str
    keys: list[Key]
    stretches: bool  # it is a nine-slice


def _played(tag: Tag, count: int) -> list[int]:
    frames = list(range(min(max(tag.first, 0), count - 1), min(max(tag.last, tag.first, 0), count - 1) + 1))
    frames = frames[:: -1 if tag.direction.endswith("reverse") else 1]
    if len(frames) * tag.repeat > _MOST_PLAYED:
        raise ReadError(f"Its tag “{tag.name}” plays more than the limit of {_MOST_PLAYED:,} frames.")
    if not tag.direction.startswith("pingpong") or len(frames) == 1:
        return frames * max(tag.repeat, 1)
    cycle = frames + frames[-2:0:-1]
    return (cycle * tag.repeat)[: 1 + tag.repeat * (len(frames) - 1)] if tag.repeat > 0 else cycle


def _animations(tags: Sequence[Tag], count: int, notes: list[str]) -> list[Record]:
    if len(tags) > 1024:
        raise ReadError(f"It has {len(tags):,} tags. The limit is 1,024.")
    made: dict[str, Record] = {}
    played = 0
    for tag in tags:
        name = free_name(re.sub("[{}=]", "_", tag.name), made)
        if name != unicodedata.normalize("NFC", tag.name):
            notes.append(f"The tag “{tag.name}” is the animation “{name}”.")
        made[name] = {"name": name, "frames": _played(tag, count), "loop": tag.repeat <= 0}
        if (played := played + len(made[name]["frames"])) > _MOST_PLAYED:
            raise ReadError(f"Its tags play more than the limit of {_MOST_PLAYED:,} frames.")
    return list(made.values())


def _limited(names: Sequence[str], values: Sequence[int]) -> Record:
    return {
        name: min(max(value, -MAX_IMAGE_SIDE * (len(name) == 1)), MAX_IMAGE_SIDE)
        for name, value in zip(names, values, strict=True)
    }


def _box(key: Key) -> Record:
    return _limited(("x", "y", "width", "height"), key.box)


def _sliced(fields: Record, slices: Sequence[Slice], notes: list[str]) -> Record:
    slices, made = [each for each in slices if each.keys], Record()

    def named(names: str) -> Slice | None:
        return next(
            (each for each in slices if re.match(names, re.sub("[ _-]", "", each.name.lower()))), None
        )

    attack, pivot = named(_ATTACK), named(_PIVOT)
    rest = [each for each in slices if each not in (attack, pivot)]
    hit_box = named(_HIT_BOX) or (rest[0] if len(rest) == 1 and not rest[0].stretches else None)
    pivot = pivot or next((each for each in (hit_box, *rest) if each and each.keys[0].pivot), None)
    if hit_box:
        made["hitbox"] = _box(hit_box.keys[0])
    if pivot:
        x, y, width, height = pivot.keys[0].box
        across, down = pivot.keys[0].pivot or (width // 2, height // 2)
        made["pivot"] = _limited("xy", (x + across, y + down))
    if attack:
        keys, box, made["frames"] = {key.frame: key for key in attack.keys}, Record(), []
        for number, frame in enumerate(fields["frames"]):
            box = _box(keys[number]) if number in keys else box
            made["frames"].append(frame | {"attack": box})
    for each in slices:
        if each not in (attack, pivot, hit_box):
            notes.append(f"The slice “{each.name}” is left out. Name it hitbox, attack or pivot to use it.")
        elif each is not attack and len({(key.box, key.pivot) for key in each.keys}) > 1:
            notes.append(f"The slice “{each.name}” moves. Its first place is used for every frame.")
    return made


def draft_of(file: Outside, fields: Record, tags: Sequence[Tag], slices: Sequence[Slice]) -> Draft:
    """A sprite with these added to its fields."""
    notes: list[str] = []
    fields = fields | {"animations": _animations(tags, len(fields["frames"]), notes)}
    first = {"pivot": fields.pop("pivot")}  # only a slice moves it later
    fields |= _sliced(fields, slices, notes)
    for note in notes:
        file.note(note)
    sheet = "colors", "width", "height", "frames", "layers", "pixels"
    together = tuple(name for name in sheet if name in fields)
    return Draft("sprite", file.stem, fields, keys={"animations": "name"}, first=first, together=together)
