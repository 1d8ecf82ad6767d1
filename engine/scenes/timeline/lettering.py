"""Text that arrives whole, by typewriter, or letter by letter."""

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import font_of
from engine.graphics.frame import Draw, Rect, blit
from engine.graphics.text import aligned, solid_index


def draw_text(
    pack: Pack, track: Record, key: Record, text: str, age: int, x: int, y: int, palette: Pixels
) -> tuple[list[Draw], Rect]:
    """What shows `age` ms after the key, and the box of the whole text."""
    shadow = solid_index(track["shadow_color"], palette) if track["shadow"] else None
    image = font_of(pack).image(
        text, solid_index(track["color"], palette), shadow, track["scale"], track["align"], track["wrap"]
    )
    height, width = image.pixels[0].shape
    x -= aligned(width, track["align"])
    return [blit(image, x, y)], (x, y, width, height)
