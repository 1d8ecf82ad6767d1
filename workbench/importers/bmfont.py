"""AngelCode's BMFont, as text, XML or binary. Its glyphs are laid out in even cells, so that they can be painted."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

import numpy as np

from engine.content.kinds.font import MAX_CELL, MAX_GLYPHS
from engine.content.problems import ReadError
from engine.core.data import Pixels, Record
from workbench.importers import pictures
from workbench.importers.files import Outside
from workbench.importers.importer import Draft, require_room
from workbench.model.sprites import joined, sprite_fields

_PAIR = re.compile(r'(?<!\S)(\w+)=(?:"(.*?)"(?=\s|$)|(\S*))')
_CHAR = ("id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page", "chnl")
_COMMON = ("lineHeight", "base", "scaleW", "scaleH", "pages", "packed", "alphaChnl")
_CHANNELS = {1: 2, 2: 1, 4: 0, 8: 3}  # BMFont's bits for blue, green, red and alpha
_LONGEST_LINE = 4096
_MOST_PAGE_PIXELS = 1 << 28


@dataclass(frozen=True)
class _Tag:
    name: str
    values: Record
    line: int = 1

    def number(self, key: str, otherwise: int | None = None) -> int:
        if not re.fullmatch("-?[0-9]{1,10}", value := str(self.values.get(key, otherwise))):
            raise ReadError(f"A “{self.name}” needs a whole number for “{key}”.", self.line)
        return int(value)


def _text(file: Outside) -> Iterator[_Tag]:
    for number, line in enumerate(file.text(errors="replace").split("\n"), 1):
        if len(line) > _LONGEST_LINE:
            raise ReadError("The line is too long for a BMFont file.", number)
        for name in line.split()[:1]:
            yield _Tag(name, {key: quoted or plain for key, quoted, plain in _PAIR.findall(line)}, number)


def _binary(content: bytes) -> Iterator[_Tag]:
    if content[3:4] != b"\3":
        raise ReadError("Only version 3 of the binary format can be read.")
    at = 4
    try:
        while at < len(content):
            kind, size = struct.unpack_from("<BI", content, at)
            body, at = content[at + 5 : at + 5 + size], at + 5 + size
            if len(body) < size:
                raise ReadError("It is not a whole font (it ends too soon).")
            if kind == 1:
                bits, charset = struct.unpack_from("<2xBB", body)
                yield _Tag("info", {"unicode": int(bool(bits & 0x42)), "charset": charset or "ANSI"})
            elif kind == 2:
                yield _Tag("common", dict(zip(_COMMON, struct.unpack_from("<5HBB", body), strict=True)))
            elif kind == 3:
                names = enumerate(body.decode(errors="replace").split("\0")[:-1])
                yield from (_Tag("page", {"id": number, "file": name}) for number, name in names)
            elif kind in (4, 5):
                name, keys = ("char", _CHAR) if kind == 4 else ("kerning", ("first", "second", "amount"))
                records = struct.iter_unpack("<i4H3hBB" if kind == 4 else "<iih", body)
                yield from (_Tag(name, dict(zip(keys, each, strict=True))) for each in records)
            else:
                raise ReadError("It is not a whole font (it has a block of no known kind).")
    except struct.error:
        raise ReadError("It is not a whole font (a block has the wrong size).") from None


def _is_xml(file: Outside) -> bool:
    return file.content[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<")


def _tags(file: Outside) -> dict[str, list[_Tag]]:
    if file.content.startswith(b"BMF"):
        tags = _binary(file.content)
    elif _is_xml(file):
        tags = (_Tag(each.tag, each.attrib, int(each.attrib[":line"])) for each in file.xml.iter())
    else:
        tags = _text(file)
    found: dict[str, list[_Tag]] = {name: [] for name in ("info", "common", "page", "char", "kerning")}
    for count, tag in enumerate(tags):
        if count > 4 * MAX_GLYPHS:
            raise ReadError(f"It has more than the limit of {4 * MAX_GLYPHS:,} records.")
        found.setdefault(tag.name, []).append(tag)
    if not (found["common"] and found["char"]):
        raise ReadError("It is not a whole BMFont file (it has no “common” block, or no characters).")
    for name in ("char", "kerning"):
        for tag in found.get(f"{name}s", ()):
            if (count := tag.number("count", 0)) > len(found[name]) + (name == "char"):  # some count one more
                raise ReadError(f"It declares {count:,} {name}s, and has {len(found[name]):,}.", tag.line)
    return found


def _pages(file: Outside, tags: list[_Tag]) -> dict[int, Pixels]:
    pages: dict[int, Pixels] = {}
    for tag in tags:
        page = file.named(tag.values.get("file", ""), pictures.SUFFIXES, tag.line)
        with page.blamed(), pictures.opened(page) as image:
            pages[tag.number("id")] = np.array(image.convert("RGBA"))
        if sum(each.size for each in pages.values()) > 4 * _MOST_PAGE_PIXELS:
            raise ReadError(f"Its pages have more than the limit of {_MOST_PAGE_PIXELS:,} pixels.", tag.line)
        file.progress(len(pages) / len(tags) / 2)
    return pages


def _art(tag: _Tag, pages: dict[int, Pixels], opaque: set[int]) -> Pixels:
    """A page with no transparency has its glyphs in its brightness."""
    x, y, width, height = map(tag.number, _CHAR[1:5])
    if (page := pages.get(number := tag.number("page", 0))) is None:
        raise ReadError(f"A character is on page {number}, which it does not have.", tag.line)
    art = page[y : y + height, x : x + width]
    if min(x, y, width, height) < 0 or (width * height and art.shape[:2] != (height, width)):
        raise ReadError(f"Character {tag.number('id')} lies outside its page.", tag.line)
    if (channel := _CHANNELS.get(tag.number("chnl", 15))) is None and number not in opaque:
        return art
    white = np.full_like(art, 255)
    white[..., 3] = art[..., :3].max(axis=2) if channel is None else art[..., channel]
    return white


def _code(tag: _Tag, key: str, is_ansi: bool) -> int:
    """BMFont's glyph for missing characters is number -1."""
    if (code := tag.number(key)) in (-1, 0xFFFFFFFF):
        return 0xFFFD
    if not 0 <= code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        raise ReadError(f"{code} is not the code of a character.", tag.line)
    return ord(bytes([code]).decode("cp1252", "ignore") or chr(code)) if is_ansi and code < 256 else code


def read(file: Outside) -> list[Draft]:
    tags = _tags(file)
    common, info = tags["common"][0], (tags["info"] or [_Tag("info", {})])[0].values
    charset = str(info.get("charset", "")) if str(info.get("unicode")) == "0" else ""
    if charset not in ("", "ANSI"):
        file.note(f"Its character set {charset} is read as if it were Unicode.")
    chars = {_code(tag, "id", charset == "ANSI"): tag for tag in tags["char"]}
    pages = _pages(file, tags["page"])
    opaque = {number for number, page in pages.items() if page[..., 3].all()}
    arts = [_art(tag, pages, opaque) for tag in chars.values()]
    tops = [tag.number("yoffset") if art.size else 0 for tag, art in zip(chars.values(), arts, strict=True)]
    rise = -min(0, *tops)
    width = max(1, *(art.shape[1] for art in arts))
    height = max(1, *(rise + top + art.shape[0] for top, art in zip(tops, arts, strict=True)))
    if max(width, height) > MAX_CELL or len(arts) > MAX_GLYPHS:
        limit = f"The limit is {MAX_GLYPHS:,} of {MAX_CELL} pixels a side."
        raise ReadError(f"It has {len(arts):,} glyphs of up to {width}×{height}. {limit}")
    columns = max(16, isqrt(len(arts) * height // width))
    rows = -(-len(arts) // columns)
    require_room(columns * width, rows * height, 1)
    cells = np.zeros((rows * columns, height, width, 4), np.uint8)
    for cell, top, art in zip(cells, tops, arts, strict=False):
        cell[rise + top :][: art.shape[0], : art.shape[1]] = art
    solid = cells[cells[..., 3] == 255]
    if (solid != solid[:1]).any():
        file.note("Text has one colour, so the colours and outlines of its glyphs show only on the sheet.")
    pairs = {
        (_code(tag, "first", charset == "ANSI"), _code(tag, "second", charset == "ANSI")): tag.number(
            "amount"
        )
        for tag in tags["kerning"]
    }
    if len(chars) + len(pairs) < len(tags["char"]) + len(tags["kerning"]):
        file.note("Of the characters or kerning pairs that it lists twice, the last is used.")
    sheet = Draft(
        "sprite",
        f"{file.stem} glyphs",
        sprite_fields([joined(cells.reshape(rows, columns, height, width, 4))]),
    )
    fields = {
        "sheet": sheet.name,
        "cell_width": width,
        "cell_height": height,
        "baseline": common.number("base") + rise,
        "line_height": common.number("lineHeight"),
        "glyphs": [
            {"code": code, "left": tag.number("xoffset"), "advance": tag.number("xadvance")}
            for code, tag in chars.items()
        ],
        "kerning": [{"first": a, "second": b, "amount": amount} for (a, b), amount in pairs.items()],
    }
    return [sheet, Draft("font", file.stem, fields, together=tuple(fields))]


def claims(file: Outside) -> bool:
    start = file.content[:2048].replace(b"\0", b"")
    return file.suffix == ".fnt" or b"<font" in start or b"lineHeight=" in start
