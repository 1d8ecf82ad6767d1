"""Palettes: GIMP's, JASC's and Microsoft's, lists of hex colours, Adobe's colour tables, and a picture's own."""

import re
from collections.abc import Iterator

import numpy as np

from engine.content.problems import ReadError
from workbench.importers.files import Outside
from workbench.importers.importer import Draft
from workbench.importers.pictures import opened

_MOST = 256
_TABLE = 3 * _MOST
_NUMBER = re.compile("[0-9]{1,3}")
_HEX = re.compile("(?:#|0x)?([0-9a-fA-F]{6})([0-9a-fA-F]{2})?")
_NO_ALPHA = "A palette's colours are opaque, so their transparency is left out."


def _draft(file: Outside, colors: list[str]) -> list[Draft]:
    if not colors:
        raise ReadError("It has no colours in it.")
    if len(colors) > _MOST:
        raise ReadError(f"It has {len(colors):,} colours, and a palette holds at most {_MOST}.")
    return [Draft("palette", file.stem, {"colors": colors})]


def _lines(file: Outside) -> list[tuple[int, str]]:
    if len(file.content) > 1 << 20:
        raise ReadError("It is larger than any palette of 256 colours.")
    lines = enumerate(file.text(errors="replace").split("\n"), 1)
    return [(number, line.strip()) for number, line in lines if line.strip()]


def _color(file: Outside, words: list[str], line: int) -> str:
    if len(words) < 3 or not all(_NUMBER.fullmatch(each) and int(each) < 256 for each in words):
        raise ReadError("A colour must be three numbers from 0 to 255.", line)
    if words[3:] and int(words[3]) != 255:
        file.note(_NO_ALPHA)
    return bytes(map(int, words[:3])).hex()


def _gimp(file: Outside) -> Iterator[str]:
    lines, channels = _lines(file), 3
    if not lines or lines[0][1] != "GIMP Palette":
        raise ReadError("It does not start with “GIMP Palette”.")
    for number, line in lines[1:]:
        if line.startswith("Channels:"):  # Aseprite's extension
            channels = 3 + line.endswith("RGBA")
        elif not line.startswith(("#", "Name:", "Columns:")):
            yield _color(file, line.split()[:channels], number)
            if line.split()[channels:] not in ([], ["Untitled"]):
                file.note("The names of colours are left out.")


def _triples(table: bytes, step: int = 3) -> list[str]:
    return [table[at : at + 3].hex() for at in range(0, len(table), step)]


def _pal(file: Outside) -> list[str]:
    content = file.content
    if content[:4] == b"RIFF" and content[8:16] == b"PAL data":
        size = 4 * int.from_bytes(content[22:24], "little")
        if len(content) < 24 + size:
            raise ReadError("It is not a whole palette (it ends too soon).")
        return _triples(content[24 : 24 + size], 4)
    if len(content) == _TABLE and b"JASC" not in content[:8]:
        return _triples(content)
    lines = _lines(file)
    if len(lines) < 3 or lines[0][1] != "JASC-PAL" or not re.fullmatch("[0-9]{1,12}", lines[2][1]):
        raise ReadError("It does not start with “JASC-PAL”, a version and the number of colours.")
    count, rows = int(lines[2][1]), lines[3:]
    if len(rows) < count:
        raise ReadError(f"It declares {count:,} colours, and ends after {len(rows)}.", lines[-1][0])
    return [_color(file, line.split()[:4], number) for number, line in rows[:count]]


def _hex(file: Outside) -> Iterator[str]:
    for number, line in _lines(file):
        if found := _HEX.fullmatch(line):
            if found[2] and found[2].lower() != "ff":
                file.note(_NO_ALPHA)
            yield found[1].lower()
        elif not line.startswith((";", "//", "# ")):
            raise ReadError("A colour must be six hex digits, such as ff8800.", number)


def _act(file: Outside) -> list[str]:
    content = file.content
    if len(content) not in (_TABLE, _TABLE + 4):
        raise ReadError(f"A colour table has {_TABLE} or {_TABLE + 4} bytes, and this has {len(content):,}.")
    count, clear = (
        int.from_bytes(content[_TABLE : _TABLE + 2]) or _MOST,
        int.from_bytes(content[_TABLE + 2 :]),
    )
    if count > _MOST:
        raise ReadError(f"It declares {count:,} colours, and has room for {_MOST}.")
    if 0 < clear < count:
        file.note(f"Its transparent colour is number {clear}. In art, colour 0 is the transparent one.")
    return _triples(content[: 3 * count])


def of_picture(file: Outside) -> list[Draft]:
    """Its colour table, or else its colours as they first appear, after one that stands for transparency."""
    with opened(file) as image:
        if image.mode == "P":
            return _draft(file, _triples(bytes(image.getpalette() or ())))
        pixels = np.array(image.convert("RGBA")).reshape(-1, 4)
    seen = pixels[pixels[:, 3] > 0]
    if (seen[:, 3] < 255).any():
        file.note(_NO_ALPHA)
    seen[:, 3] = 0
    firsts = np.sort(np.unique(seen.view(np.uint32), return_index=True)[1])
    return _draft(file, ["000000"] * (len(seen) < len(pixels)) + _triples(seen[firsts].tobytes(), 4))


_READERS = {".gpl": _gimp, ".pal": _pal, ".hex": _hex, ".act": _act}


def read(file: Outside) -> list[Draft]:
    return _draft(file, list(_READERS[file.suffix](file)))
