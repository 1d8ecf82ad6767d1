"""Names of documents, which are file names and so must mean the same on every system."""

import re
import unicodedata
from collections.abc import Iterable

from engine.content.limits import MAX_NAME_LENGTH

_DEVICE = re.compile(r"con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"/\\|?*.\x00-\x1f\x7f\ud800-\udfff]')
CLUTTER = {".DS_Store", "desktop.ini", "Thumbs.db"}
"""What the Finder and Explorer leave in a folder that looks empty."""


def fold(name: str) -> str:
    """Two names with the same fold are one file on Windows or macOS."""
    return unicodedata.normalize("NFC", name).casefold()


def natural(name: str) -> str:
    """A sort key that puts "level 2" before "level 10"."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), fold(name))


def name_fault(name: str) -> str | None:
    """Why a document cannot have this name, if it cannot."""
    if not name.strip():
        return "A name cannot be empty."
    if name != name.strip():
        return "A name cannot start or end with a space."
    if len(name) > MAX_NAME_LENGTH or len(name.encode(errors="replace")) > 200:
        return f"A name can have at most {MAX_NAME_LENGTH} characters."
    if bad := _FORBIDDEN.search(name):
        return f"A name cannot contain {bad.group()!r}."
    if _DEVICE.fullmatch(name):
        return f"“{name}” is a device name on Windows, so no file there can have it."
    return None


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """A valid name like `wanted` that is not taken: "coin", then "coin 2"."""
    name = unicodedata.normalize("NFC", _FORBIDDEN.sub("_", wanted)).strip()[: MAX_NAME_LENGTH - 16].strip()
    name = name or "untitled"
    folded = {fold(other) for other in taken}
    stem, number = re.sub(r" \d+$", "", name), 1
    while fold(name) in folded or name_fault(name):
        number += 1
        name = f"{stem} {number}"
    return name
