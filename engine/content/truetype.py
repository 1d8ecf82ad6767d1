"""Baking a TrueType or OpenType font at one size: FreeType draws the glyphs, and HarfBuzz finds the kerning."""

import io
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from engine.content.faces import Face
from engine.content.font import baked
from engine.content.problems import ReadError
from engine.core.data import Record
from engine.graphics.text import Glyph

_WIDEST = 4  # sizes, for one glyph


@lru_cache(maxsize=32)
def bake(face: Face, wanted: frozenset[str], size: int, smooth: bool) -> Record:
    """Those of the `wanted` characters that the font has. Raises ReadError."""
    characters = sorted(filter(face.has, wanted))
    mode = "L" if smooth else "1"
    source = io.BytesIO(face.source) if isinstance(face.source, bytes) else face.source
    try:
        font = ImageFont.truetype(source, size, face.index, layout_engine=ImageFont.Layout.BASIC)
        if face.weight:
            font.set_variation_by_axes([face.weight])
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
    shifts = ((pair, round(shift * size / face.units)) for pair, shift in face.kerning(characters).items())
    return baked(glyphs, above + below, above) | {
        "line_height": max(1, sum(font.getmetrics())),
        "kerning": {pair: shift for pair, shift in shifts if shift},
        "smooth": smooth,
    }
