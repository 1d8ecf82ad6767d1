"""Fonts: a sheet of glyphs drawn as a sprite, or a TrueType file."""

from collections.abc import Iterator

from engine.content import truetype
from engine.content.font import cells, from_sheet, spaced
from engine.content.kind import Attachment, Kind, Lookup, document_schema
from engine.content.kinds.sprite import KIND as SPRITE
from engine.content.problems import Finding, ReadError
from engine.content.schema import Schema, attached, choice, flag, integer, reference, shown_if, text
from engine.core.data import Record

ASCII = "".join(map(chr, range(32, 127)))


def _bitmap(field: Schema) -> Schema:
    return shown_if(field, "source", "bitmap")


def _truetype(field: Schema) -> Schema:
    return shown_if(field, "source", "truetype")


SCHEMA = document_schema(
    "Font",
    "Letters for screens and timelines. A character that it lacks is drawn in the built-in font.",
    source=choice("Made from", {"bitmap": "a glyph sheet", "truetype": "a TrueType file"}),
    sheet=_bitmap(
        reference("Glyph sheet", "sprite", "Its cells are read in rows, frame after frame.", empty="none yet")
    ),
    characters=_bitmap(text("Characters", ASCII, "One for each cell of the sheet, in order.")),
    cell_width=_bitmap(integer("Cell width", 8, 1, 128, "px")),
    cell_height=_bitmap(integer("Cell height", 10, 1, 128, "px")),
    proportional=_bitmap(flag("Proportional", True, "Trims the empty columns beside each glyph.")),
    size=_truetype(integer("Size", 12, 4, 128, "px")),
    smooth=_truetype(
        flag("Smooth", False, "Soft edges. Smooth text does not follow palette fades or cycles.")
    ),
    spacing=integer("Letter spacing", 0, -8, 32, "px", "Added after each character."),
    leading=integer("Line spacing", 0, -32, 64, "px", "Added between lines."),
    file=attached("The TrueType or OpenType file."),
)


def _sheet(data: Record, lookup: Lookup) -> Record | None:
    sprite = lookup("sprite", data["sheet"]) if data["source"] == "bitmap" else None
    return sprite and SPRITE.compile(sprite)


def _outlines(data: Record, characters: str = "") -> Record:
    wanted = "".join(sorted({*ASCII, *characters}))
    return truetype.bake(data["file"].tobytes(), data["size"], data["smooth"], wanted)


def from_file(data: Record, characters: str = "") -> Record:
    """Basic Latin and `characters`. A file that cannot be used, which is a problem, gives no glyphs."""
    try:
        return spaced(_outlines(data, characters), data)
    except ReadError:
        return spaced(from_sheet(data, None), data)


def _link(data: Record, lookup: Lookup) -> Record:
    if data["source"] == "truetype":
        return from_file(data)
    return spaced(from_sheet(data, _sheet(data, lookup)), data)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    if data["source"] == "truetype" and not data["file"].size:
        yield Finding(("source",), "This font has no TrueType file yet.", "warning")
    elif data["source"] == "truetype":
        try:
            _outlines(data)
        except ReadError as error:
            yield Finding(("source",), str(error))
    elif sprite := _sheet(data, lookup):
        room, count = len(cells(data, sprite)), len(data["characters"].replace("\n", ""))
        if room < count:
            yield Finding(("characters",), f"The sheet has {room} cells for {count} characters.", "warning")


def font_facts(font: Record) -> Record:
    """Of a compiled font."""
    return {
        "glyphs": len(font["characters"]),
        "line_height": font["line_height"],
        "kernings": len(font["kerning"]),
    }


_FILE = Attachment((".ttf", ".otf"), lambda content: ".otf" if content.startswith(b"OTTO") else ".ttf")
KIND = Kind(
    "font", "fonts", SCHEMA, dict, check=_check, compile=lambda data: {}, link=_link, attachment=_FILE
)
