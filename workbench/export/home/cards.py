"""Pictures made of a screenshot, the icon and the name: a store's thumbnail, and the preview of a link."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from engine.content import faces
from engine.core.pack import Pack
from engine.text.breaks import wrapped
from engine.text.chains import REGIONS, region_of
from engine.text.messages import default_language
from workbench.export.contents import encoded, icon_of, resized

THUMBNAIL, SOCIAL, ICON_SIDE = (630, 500), (1200, 630), 256
_MOST_LINES, _MOST_LETTERS, _SMALLEST = 2, 120, 20
_FEW_COLORS = 4096
Rgb = tuple[int, int, int]


def as_jpeg(picture: Image.Image) -> bytes:
    return encoded(picture, "JPEG", quality=88, subsampling=0)


def screenshot_file(picture: Image.Image) -> tuple[str, bytes]:
    """With its suffix. Art with few colours is kept exactly, and the rest is kept small."""
    return ("png", encoded(picture, "PNG")) if picture.getcolors(_FEW_COLORS) else ("jpg", as_jpeg(picture))


def night_of(picture: Image.Image) -> Rgb:
    """A picture's mean colour, made dark enough for white text."""
    mean = np.asarray(picture).reshape(-1, 3).sum(0, np.int64) // (picture.width * picture.height)
    red, green, blue = (8 + (mean + 1) ** 2 * 30 // (mean.max() + 1) ** 2).tolist()
    return red, green, blue


def _font(pack: Pack, text: str, size: int) -> ImageFont.FreeTypeFont:
    face = faces.storybook()
    if not all(map(face.has, text)):
        face = faces.noto(region_of(default_language(pack)) or REGIONS[0], 700)
    source = io.BytesIO(face.source) if isinstance(face.source, bytes) else face.source
    font = ImageFont.truetype(source, size, face.index, layout_engine=ImageFont.Layout.BASIC)
    if face.weight:
        font.set_variation_by_axes([face.weight])
    return font


def _title(pack: Pack, room: int, size: int) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    """As large as fits."""
    name = " ".join(pack.game["name"].split())[:_MOST_LETTERS]
    while True:
        font = _font(pack, name, size)
        lines = list(wrapped(name, font.getlength, room))
        if (len(lines) <= _MOST_LINES and " ".join(lines) == name) or size <= _SMALLEST or len(lines) == 1:
            return font, lines[:_MOST_LINES]
        size = size * 7 // 8


def card(pack: Pack, cover: Image.Image, size: tuple[int, int]) -> Image.Image:
    """The cover's top, where a HUD is, is cut off, and its foot is under the name."""
    (width, height), inner = size, cover.crop((0, cover.height // 9, *cover.size))
    picture = ImageOps.fit(inner, size, Image.Resampling.LANCZOS, centering=(0.5, 0))
    shade = np.interp(np.arange(height), (height * 0.56, height * 0.76), (0, 255)).astype(np.uint8)
    picture.paste(night_of(cover), mask=Image.fromarray(shade[:, None].repeat(width, 1)))
    margin, side = height // 14, height // 5 if pack.game["icon"] else 0
    left, middle = margin + (side and side + margin // 2), height - margin - height // 10
    if side:
        picture.paste(icon := resized(icon_of(pack), side), (margin, middle - side // 2), icon)
    font, lines = _title(pack, width - left - margin, height // 7)
    for number, line in enumerate(lines):
        y = middle + (number - (len(lines) - 1) / 2) * font.size
        ImageDraw.Draw(picture).text((left, y), line, "white", font, "lm")
    return picture
