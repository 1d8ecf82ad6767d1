"""A PNG sheet and the JSON that says where its frames are, as Aseprite and TexturePacker write it."""

import re
from pathlib import PureWindowsPath
from typing import Any

import numpy as np

from engine.content import png
from engine.content.names import natural
from engine.content.problems import ReadError
from engine.core.data import Pixels, Record
from workbench.importers.aseprite.marks import DIRECTIONS, Key, Slice, Tag, draft_of
from workbench.importers.files import Outside
from workbench.importers.importer import Draft, require_room
from workbench.model.sprites import sprite_fields

_LONGEST_MS = 3_600_000


def claims(file: Outside) -> bool:
    return isinstance(file.json, dict) and isinstance(file.json.get("frames"), (dict, list))


def _numbers(record: Record, names: str) -> Any:
    return tuple(int(record[name]) for name in names)


def _place(entry: Record) -> tuple[int, int, int, int]:
    """Where the picture goes in its frame, and that frame's size."""
    x, y = _numbers(entry["spriteSourceSize"], "xy") if "spriteSourceSize" in entry else (0, 0)
    width, height = _numbers(entry.get("sourceSize") or entry["frame"], "wh")
    return x, y, width, height


def _frame(sheet: Pixels, entry: Record, number: int, size: tuple[int, int]) -> Pixels:
    x, y, width, height = _numbers(entry["frame"], "xywh")
    turned = bool(entry.get("rotated"))
    width, height = (height, width) if turned else (width, height)
    if min(x, y, width, height) < 0 or x + width > sheet.shape[1] or y + height > sheet.shape[0]:
        raise ReadError(f"Frame {number} lies outside the picture, which is {sheet.shape[1]}×{len(sheet)}.")
    pixels, (left, top) = np.rot90(sheet[y : y + height, x : x + width], turned), _place(entry)[:2]
    pixels = pixels[max(-top, 0) :, max(-left, 0) :]
    frame = np.zeros((size[1], size[0], 4), np.uint8)
    area = frame[max(top, 0) :, max(left, 0) :][: pixels.shape[0], : pixels.shape[1]]
    area[:] = pixels[: area.shape[0], : area.shape[1]]
    return frame


def _tag(entry: Record) -> Tag:
    if (direction := entry.get("direction", "forward")) not in DIRECTIONS:
        raise ReadError(f"Its tag “{entry['name']}” has a direction that is not known.")
    return Tag(
        str(entry["name"]), int(entry["from"]), int(entry["to"]), direction, int(entry.get("repeat", 0))
    )


def _slice(entry: Record) -> Slice:
    keys = [
        Key(
            int(key["frame"]),
            _numbers(key["bounds"], "xywh"),
            _numbers(key["pivot"], "xy") if "pivot" in key else None,
        )
        for key in entry["keys"]
    ]
    return Slice(str(entry["name"]), keys, any("center" in key for key in entry["keys"]))


def _in_order(frames: Record) -> list[Record]:
    """As they are listed, unless a tool has sorted a numbered series as text, which puts 10 before 2."""
    is_series = len({re.sub("[0-9]+", "0", name) for name in frames}) == 1 and list(frames) == sorted(frames)
    return [frames[name] for name in (sorted(frames, key=natural) if is_series else frames)]


def _read(file: Outside) -> Draft:
    listed, meta = file.json["frames"], file.json.get("meta", {})
    if not (entries := _in_order(listed) if isinstance(listed, dict) else listed):
        raise ReadError("It has no frames.")
    sizes = [_place(entry)[2:] for entry in entries]
    width, height = (max(1, *each) for each in zip(*sizes, strict=True))
    require_room(width, height, len(entries))
    path = PureWindowsPath(meta.get("image") or f"{file.stem}.png")
    # Older versions of Aseprite write the whole path, on the machine that they ran on.
    image = file.named(path.name if path.anchor else str(path), (".png",))
    with image.blamed():
        sheet = png.decode(image.content, indexed=False)
    frames: list[Pixels] = []
    for entry in entries:
        file.progress(len(frames) / len(entries))
        frames.append(_frame(sheet, entry, len(frames), (width, height)))
    durations = [min(max(int(entry.get("duration", 0)), 0) or 100, _LONGEST_MS) for entry in entries]
    fields: Record = sprite_fields(frames, durations) | {"layers": [{}]}
    if len(set(sizes)) > 1:
        file.note(f"Its frames differ in size. Each is at the top left of one of {width}×{height}.")
    slices = list(map(_slice, meta.get("slices", ())))
    if pivot := entries[0].get("pivot"):  # TexturePacker's, in shares of the frame
        at = round(float(pivot["x"]) * sizes[0][0]), round(float(pivot["y"]) * sizes[0][1])
        slices.append(Slice("pivot", [Key(0, (0, 0, 0, 0), at)], False))
    return draft_of(file, fields, list(map(_tag, meta.get("frameTags", ()))), slices)


def read(file: Outside) -> list[Draft]:
    try:
        return [_read(file)]
    except KeyError as error:
        raise ReadError(f"It is not a whole sprite sheet (“{error.args[0]}” is missing).") from None
    except (TypeError, ValueError, AttributeError, OverflowError):
        raise ReadError("It is not a whole sprite sheet (a value is of the wrong kind).") from None
