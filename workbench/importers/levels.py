"""What the importers of maps share."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from PIL import ImageColor

from engine.content.kinds import KINDS
from engine.content.limits import MAX_COORDINATE, MAX_MAP_SIDE, MAX_NAME_LENGTH
from engine.content.png import to_rgba
from engine.content.problems import ReadError
from engine.content.validate import validate
from engine.core.data import Pixels, Record
from workbench.importers.importer import Draft
from workbench.importers.pictures import opened
from workbench.model.sprites import sprite_fields

ID_STEP = 10_000
"""Between imported objects' ids, so that objects added here never take the id of the source's next one."""
MAX_ID = 200_000
MAX_CELLS = 16 * MAX_MAP_SIDE**2
_BACKDROP_SIDE = 128
_LONGEST_TEXT = 10_000


@contextmanager
def well_formed(record: Any = None) -> Iterator[None]:
    """Turns a field that is missing, or of the wrong kind, into a ReadError at a record's line."""
    line = record.get(":line", 1) if isinstance(record, dict) else 1
    line = int(line) if str(line).isdecimal() else 1
    try:
        yield
    except ReadError as error:
        raise ReadError(str(error), error.line if error.line > 1 else line) from None
    except KeyError as error:
        raise ReadError(f"“{str(error.args[0])[:60]}” is missing.", line) from None
    except (TypeError, ValueError, AttributeError, OverflowError, IndexError) as error:
        raise ReadError(
            f"A value is not of the kind that belongs there ({str(error)[:100]}).", line
        ) from None


def within(value: Any, low: int, high: int, what: str) -> int:
    if not low <= (number := int(value)) <= high:
        raise ReadError(f"{what} is {number:,}. It can be from {low:,} to {high:,}.")
    return number


def pixel(value: Any) -> int:
    """A coordinate, to the nearest."""
    return within((float(value) + 0.5) // 1, -MAX_COORDINATE, MAX_COORDINATE, "A position")


def require_cells(width: int, height: int, layers: int) -> None:
    within(width, 1, MAX_MAP_SIDE, "The map's width in tiles")
    within(height, 1, MAX_MAP_SIDE, "The map's height in tiles")
    if width * height * layers > MAX_CELLS:
        raise ReadError(
            f"It has {layers:,} layers of {width}×{height}. The limit is {MAX_CELLS:,} cells in all."
        )


def picture(content: bytes, transparent: str = "") -> Pixels:
    """`transparent` is a colour that stands for nothing."""
    with opened(content) as image:
        pixels = to_rgba(image)
    if transparent:
        pixels[(pixels == (*ImageColor.getrgb(f"#{transparent[-6:]}"), 255)).all(axis=2)] = 0
    return pixels


def rgba(color: str) -> tuple[int, ...]:
    """From #RRGGBB or #AARRGGBB."""
    digits = color.removeprefix("#")
    return ImageColor.getrgb(f"#{digits[-6:]}{digits[:-6] or 'ff'}")


def backdrop(owner: str, color: str) -> tuple[Record, Draft]:
    """A layer of one colour, and its sprite. A map's own background could only be one of the palette's."""
    pixels = np.full((_BACKDROP_SIDE, _BACKDROP_SIDE, 4), rgba(color), np.uint8)
    sprite = Draft("sprite", f"{owner} backdrop", sprite_fields([pixels]))
    layer = {
        "type": "image",
        "name": "Background colour",
        "sprite": sprite.name,
        "repeat": "both",
        "backdrop": True,
    }
    return layer, sprite


def symbol(name: Any, otherwise: str) -> str:
    """As rules may refer to it."""
    return (
        re.sub(r"[{}=:\x00-\x1f\ud800-\udfff]", "_", str(name or ""))[: MAX_NAME_LENGTH - 8].strip()
        or otherwise
    )


class Names:
    """Gives each name once: “Walls”, then “Walls 2”."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}

    def free(self, wanted: str) -> str:
        name = wanted
        while name in self._counts:
            self._counts[wanted] += 1
            name = f"{wanted} {self._counts[wanted]}"
        self._counts[name] = 1
        return name


def property_of(name: Any, holds: str, value: Any) -> Record:
    """What is not text is kept as JSON."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if len(text) > _LONGEST_TEXT:
        raise ReadError(f"The property “{str(name)[:60]}” has more than {_LONGEST_TEXT:,} characters.")
    return {"name": str(name), "holds": holds, "value": text}


def _refitted(before: Record, after: Record) -> Record:
    """Tile layers that were added here take the map's new size."""
    height, width = after["height"], after["width"]

    def fitted(layer: Record) -> Record:
        if "tiles" not in layer or layer["tiles"].shape == (height, width):
            return layer
        kept = layer["tiles"][:height, :width]
        return layer | {"tiles": np.pad(kept, ((0, height - kept.shape[0]), (0, width - kept.shape[1])))}

    return after | {"layers": [fitted(layer) for layer in after["layers"]]}


def map_draft(name: str, fields: Record) -> Draft:
    return Draft(
        "map", name, fields, keys={"layers": "name", "objects": "id", "properties": "name"}, mend=_refitted
    )


def checked(drafts: Iterable[Draft]) -> list[Draft]:
    """Raises ReadError for one that its kind cannot hold."""
    drafts = list(drafts)
    for draft in drafts:
        kind = KINDS[draft.kind]
        for finding in validate(kind.schema, {"format": 1} | draft.fields)[:1]:
            raise ReadError(
                f"The {kind.schema['title'].lower()} “{draft.name}” cannot be made. {finding.message}"
            )
    return drafts
