"""Baking a TrueType or OpenType font: FreeType draws the glyphs, and HarfBuzz finds the kerning."""

import io
from functools import lru_cache

import numpy as np
import uharfbuzz as hb
from PIL import Image, ImageDraw, ImageFont

from engine.content.font import baked
from engine.content.problems import ReadError
from engine.core.data import Record
from engine.graphics.text import Glyph

_LAST_KERNED = "\u052f"  # Latin, Greek and Cyrillic. Larger scripts have too many pairs, and few that kern.
_ONE_GLYPH_EACH = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp"), False)
_WIDEST = 4  # sizes, for one glyph


@lru_cache(maxsize=16)
def bake(content: bytes, size: int, smooth: bool, wanted: str) -> Record:
    """Those of the `wanted` characters that the font has. Raises ReadError."""
    face = hb.Face(content)
    characters = [each for each in wanted if ord(each) in face.unicodes]
    mode = "L" if smooth else "1"
    try:
        font = ImageFont.truetype(io.BytesIO(content), size, layout_engine=ImageFont.Layout.BASIC)
        boxes = {each: [int(side) for side in font.getbbox(each, mode, anchor="ls")] for each in characters}
        above = min(max([1, *(-box[1] for box in boxes.values())]), _WIDEST * size)
        below = min(max([0, *(box[3] for box in boxes.values())]), _WIDEST * size)
        glyphs = {}
        for character, (left, _, right, _) in boxes.items():
            canvas = Image.new("L", (min(max(right - left, 0), _WIDEST * size), above + below))
            pen = ImageDraw.Draw(canvas)
            pen.fontmode = mode
            pen.text((-left, above), character, 255, font, anchor="ls")
            ink = np.array(canvas, np.uint8).reshape(canvas.height, canvas.width)
            glyphs[character] = Glyph(ink, left, 0, round(font.getlength(character, mode)))
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise ReadError(f"This is not a TrueType or OpenType font that can be used: {error}.") from None
    return baked(glyphs, above + below, above) | {
        "line_height": max(1, sum(font.getmetrics())),
        "kerning": _kerning(face, size, [each for each in characters if each <= _LAST_KERNED]),
        "smooth": smooth,
    }


def _kerning(face: hb.Face, size: int, characters: list[str]) -> dict[str, int]:
    """By pair, in whole pixels. Each character is set before all the others in one line."""
    font, pairs = hb.Font(face), {}
    for first in characters:
        line = hb.Buffer()
        line.add_str("".join(first + second for second in characters))
        line.guess_segment_properties()
        hb.shape(font, line, _ONE_GLYPH_EACH)
        places, plain = line.glyph_positions, font.get_glyph_h_advance(font.get_nominal_glyph(ord(first)))
        if len(places) != 2 * len(characters):
            continue
        for second, a, b in zip(characters, places[::2], places[1::2], strict=True):
            if shift := round((a.x_advance - a.x_offset + b.x_offset - plain) * size / face.upem):
                pairs[first + second] = shift
    return pairs
