"""The names of the files in an exported folder."""

import re
import unicodedata

PACK = "game.pack"
ICON = "icon.png"
PLAYER = "player"
LICENSES = "licenses"

_MAX_BYTES = 100
_PUNCTUATION = '<>:"/\\|?*'  # Windows allows none of these
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)


def executable_name(title: str) -> str:
    """The game's title as a file name that every system allows, and that no other file of the export has."""
    letters = unicodedata.normalize("NFC", title)
    words = "".join(each if each.isprintable() and each not in _PUNCTUATION else " " for each in letters)
    name = " ".join(words.split()).lstrip(".- ").encode()[:_MAX_BYTES].decode(errors="ignore").rstrip(". ")
    if name.casefold() in (PACK, ICON, PLAYER, LICENSES) or _DEVICE.match(name):
        return f"Play {name}"
    return name or "Game"
