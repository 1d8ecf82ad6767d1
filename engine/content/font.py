"""Baking fonts for a pack: the built-in one, and those drawn on a sheet."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import numpy as np

from engine.content import png
from engine.core.data import Pixels, Record
from engine.graphics.sheets import frame_pixels
from engine.graphics.text import Glyph

_BUILT_IN_BASELINE = 8


def baked(glyphs: Mapping[str, Glyph], height: int, baseline: int) -> Record:
    """Glyphs of one height as the strip that `engine.graphics.text.Font` reads."""
    every = glyphs.values()
    return {
        "characters": "".join(glyphs),
        "pixels": np.hstack([np.zeros((height, 0), np.uint8), *(glyph.ink for glyph in every)]),
        "widths": np.array([glyph.ink.shape[1] for glyph in every], np.int32),
        "lefts": np.array([glyph.left for glyph in every], np.int32),
        "advances": np.array([glyph.advance for glyph in every], np.int32),
        "baseline": baseline,
        "line_height": height,
        "kerning": {},
        "smooth": False,
        "fallbacks": [],
        "regional": {},
    }


def spaced(font: Record, data: Record) -> Record:
    """With the spacing that its document asks for."""
    return font | {
        "advances": np.maximum(font["advances"] + data["spacing"], 0),
        "line_height": max(1, font["line_height"] + data["leading"]),
    }


@cache
def default_font() -> Record:
    folder = files("resources") / "fonts"
    facts = json.loads((folder / "default.json").read_text(encoding="utf-8"))
    widths = np.frombuffer(facts["widths"].encode(), np.uint8).astype(np.int32) - ord("0")
    strip = _solid(png.decode((folder / "default.png").read_bytes(), indexed=True))
    inks = zip(facts["characters"], np.split(strip, np.cumsum(widths)[:-1], axis=1), strict=True)
    glyphs = {character: Glyph(ink, 0, 0, ink.shape[1]) for character, ink in inks}
    return baked(glyphs, strip.shape[0], _BUILT_IN_BASELINE)


def _solid(pixels: Pixels) -> Pixels:
    return (pixels != 0 if pixels.ndim == 2 else pixels[..., 3] > 127).astype(np.uint8) * np.uint8(255)


def _coverage(pixels: Pixels) -> Pixels:
    return _solid(pixels) if pixels.ndim == 2 else pixels[..., 3]


def _character(code: int) -> str:
    return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)


def characters_of(data: Record) -> str:
    """One for each cell of a glyph sheet."""
    return "".join(_character(each["code"]) for each in data["glyphs"]) or data["characters"].replace(
        "\n", ""
    )


def cells(data: Record, sprite: Record) -> list[Pixels]:
    """The whole cells of a compiled sprite, in rows, frame after frame."""
    width, height = data["cell_width"], data["cell_height"]
    ink = _coverage if data["glyphs"] else _solid
    return [
        frame[y : y + height, x : x + width]
        for frame in (ink(frame_pixels(sprite, number)) for number in range(len(sprite["frames"])))
        for y in range(0, sprite["height"] - height + 1, height)
        for x in range(0, sprite["width"] - width + 1, width)
    ]


def _measured(data: Record, sprite: Record) -> Record:
    """With the measures that its document lists, and the soft edges that its sheet has."""
    glyphs: dict[str, Glyph] = {}
    for character, each, cell in zip(characters_of(data), data["glyphs"], cells(data, sprite), strict=False):
        width = int(np.flatnonzero(cell.any(axis=0)).max(initial=-1)) + 1
        glyphs[character] = Glyph(cell[:, :width], each["left"], 0, each["advance"])
    font = baked(glyphs, data["cell_height"], data["baseline"])
    return font | {
        "line_height": data["line_height"] or data["cell_height"],
        "kerning": {
            _character(each["first"]) + _character(each["second"]): each["amount"] for each in data["kerning"]
        },
        "smooth": bool((font["pixels"] % 255).any()),
    }


def from_sheet(data: Record, sprite: Record | None) -> Record:
    """An empty cell is no glyph, unless it is a space. The baseline is under the H, or else the first glyph."""
    glyphs: dict[str, Glyph] = {}
    if sprite is None:
        return baked(glyphs, default_font()["line_height"], _BUILT_IN_BASELINE)
    if data["glyphs"]:
        return _measured(data, sprite)
    drawn = zip(characters_of(data), cells(data, sprite), strict=False)
    for character, cell in [*drawn, (" ", np.zeros((data["cell_height"], data["cell_width"]), np.uint8))]:
        columns = np.flatnonzero(cell.any(axis=0))
        if not columns.size and not character.isspace():
            continue
        if not data["proportional"]:
            glyphs.setdefault(character, Glyph(cell, 0, 0, cell.shape[1]))
        elif columns.size:
            ink = cell[:, columns[0] : columns[-1] + 1]
            glyphs.setdefault(character, Glyph(ink, 0, 0, ink.shape[1] + 1))
        else:
            glyphs.setdefault(character, Glyph(cell[:, :0], 0, 0, (cell.shape[1] + 1) // 2))
    inks = (glyphs[each].ink for each in ("H", *glyphs) if each in glyphs and glyphs[each].ink.any())
    baseline = next((int(np.flatnonzero(ink.any(axis=1))[-1]) + 1 for ink in inks), _BUILT_IN_BASELINE)
    return baked(glyphs, data["cell_height"], baseline)
