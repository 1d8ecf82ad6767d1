"""Fonts: a sheet of glyphs drawn as a sprite, a TrueType file, or one of the engine's faces."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from engine.content import faces, truetype
from engine.content.font import cells, characters_of, from_sheet, spaced
from engine.content.kind import Attachment, Kind, Lookup, document_schema
from engine.content.kinds.sprite import KIND as SPRITE
from engine.content.problems import Finding, ReadError
from engine.content.schema import (
    Schema,
    attached,
    choice,
    flag,
    hidden,
    integer,
    listing,
    record,
    reference,
    shown_if,
    text,
)
from engine.core.data import Record

ASCII = "".join(map(chr, range(32, 127)))
Needs: TypeAlias = dict[str, frozenset[str]]
"""Characters, by the region whose shapes they want. Those with none are under ""."""
_Bake: TypeAlias = Callable[[faces.Face, frozenset[str]], Record]
_SOURCES = {
    "bitmap": "a glyph sheet",
    "truetype": "a TrueType file",
    "storybook": "the storybook face (Latin, Greek, Cyrillic)",
    "cjk": "Noto Sans (Chinese, Japanese, Korean)",
}
_REGULAR = 400
MAX_CELL = 512
MAX_GLYPHS = 65_536


def _bitmap(field: Schema) -> Schema:
    return shown_if(field, "source", "bitmap")


def _truetype(field: Schema) -> Schema:
    return shown_if(field, "source", "truetype", "storybook", "cjk")


_FALLBACK = record(
    "Fallback",
    "A font that is asked for the characters that this one lacks.",
    "{font}[ for {languages}]",
    font=reference("Font", "font"),
    languages=text("First for", hint="Language codes, such as “ja” or “zh-Hant, ko”. If empty, all."),
)

_GLYPH = record(
    "Glyph",
    "How one cell of the sheet is set.",
    "{code}",
    code=integer("Character code", 32, 0, 0x10FFFF),
    left=integer("Left bearing", 0, -2048, 2048, "px"),
    advance=integer("Advance", 0, -2048, 2048, "px"),
)
_KERNING = record(
    "Kerning pair",
    "",
    "{first} and {second}",
    first=integer("First code", 32, 0, 0x10FFFF),
    second=integer("Second code", 32, 0, 0x10FFFF),
    amount=integer("Amount", 0, -2048, 2048, "px"),
)


def _measured(field: Schema) -> Schema:
    return shown_if(field, "glyphs")


SCHEMA = document_schema(
    "Font",
    "Letters for screens, timelines and themes. What it lacks comes from its fallbacks, then the built-in font.",
    source=choice("Made from", _SOURCES),
    sheet=_bitmap(
        reference("Glyph sheet", "sprite", "Its cells are read in rows, frame after frame.", empty="none yet")
    ),
    characters=_bitmap(text("Characters", ASCII, "One for each cell of the sheet, in order.")),
    cell_width=_bitmap(integer("Cell width", 8, 1, MAX_CELL, "px")),
    cell_height=_bitmap(integer("Cell height", 10, 1, MAX_CELL, "px")),
    proportional=_bitmap(flag("Proportional", True, "Trims the empty columns beside each glyph.")),
    glyphs=hidden(
        listing(
            "Glyphs",
            _GLYPH,
            "One for each cell, in place of `characters`. An import sets them.",
            high=MAX_GLYPHS,
        )
    ),
    kerning=hidden(listing("Kerning", _KERNING, "For a font with `glyphs`.", high=4 * MAX_GLYPHS)),
    baseline=_measured(integer("Baseline", 0, -2048, 2048, "px", "From the top of a cell.")),
    line_height=_measured(integer("Line height", 0, 0, 2048, "px", "With 0, a cell's height.")),
    size=_truetype(integer("Size", 12, 4, 128, "px")),
    smooth=_truetype(
        flag("Smooth", False, "Soft edges. Smooth text does not follow palette fades or cycles.")
    ),
    spacing=integer("Letter spacing", 0, -8, 32, "px", "Added after each character."),
    leading=integer("Line spacing", 0, -32, 64, "px", "Added between lines."),
    fallbacks=listing("Fallbacks", _FALLBACK, "In the order in which they are asked.", high=32),
    file=attached("The TrueType or OpenType file."),
)


def _sheet(data: Record, lookup: Lookup) -> Record | None:
    sprite = lookup("sprite", data["sheet"]) if data["source"] == "bitmap" else None
    return sprite and SPRITE.compile(sprite)


def by_region(needs: Needs, weight: int, bake: _Bake) -> Record:
    """Noto's glyphs. Those that no region asks for are in the shapes of Simplified Chinese."""
    regional = {region: bake(faces.noto(region, weight), each) for region, each in needs.items() if region}
    return bake(faces.noto("zh-Hans", weight), needs[""]) | {"regional": regional}


def from_faces(data: Record, needs: Needs, bake: _Bake) -> Record:
    """Basic Latin, and what is needed. A glyph sheet has no face, and so gives no glyphs."""
    needs = needs | {"": needs[""].union(ASCII)}
    if data["source"] == "cjk":
        font = by_region(needs, _REGULAR, bake)
    else:
        content = data["file"].tobytes() if data["source"] == "truetype" else b""
        face = faces.storybook() if data["source"] == "storybook" else faces.own(content)
        font = bake(face, face.among(frozenset().union(*needs.values())))
    return font | {"fallbacks": data["fallbacks"]}


def _sized(data: Record, needs: Needs) -> Record:
    bake = partial(truetype.bake, size=data["size"], smooth=data["smooth"])
    return from_faces(data, needs, lambda face, wanted: spaced(bake(face, wanted), data))


def from_file(data: Record, needs: Needs) -> Record:
    """At its size. A file that cannot be used, which is a problem, gives no glyphs."""
    try:
        return _sized(data, needs)
    except ReadError:
        return _drawn(data, None)


def _drawn(data: Record, sheet: Record | None) -> Record:
    return spaced(from_sheet(data, sheet), data) | {"fallbacks": data["fallbacks"]}


def _link(data: Record, lookup: Lookup) -> Record:
    if data["source"] == "bitmap":
        return _drawn(data, _sheet(data, lookup))
    return from_file(data, {"": frozenset()})


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    if data["source"] == "truetype" and not data["file"].size:
        yield Finding(("source",), "This font has no TrueType file yet.", "warning")
    elif data["source"] == "truetype":
        try:
            _sized(data, {"": frozenset()})
        except ReadError as error:
            yield Finding(("source",), str(error))
    elif sprite := _sheet(data, lookup):
        room, count = len(cells(data, sprite)), len(characters_of(data))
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
