"""Text that arrives whole, by typewriter, or letter by letter. A letter is a clipped blit of the whole text."""

from functools import lru_cache

from engine.core.data import Record
from engine.core.pack import Pack
from engine.graphics.art import Memo, font_of
from engine.graphics.frame import Draw, Images, Rect, blit
from engine.graphics.stills import palette_of
from engine.graphics.text import Font, aligned, solid_index
from engine.scenes.timeline.easing import ONE, eased, mix

_images = Memo(2048)


@lru_cache(maxsize=2048)
def _cells(font: Font, text: str, scale: int, align: str, wrap: int, width: int, height: int) -> list[Rect]:
    """The part of the text's image that each character has. Together they are the whole image."""
    lines, cells = font.lines(text, wrap // scale), list[Rect]()
    for number, line in enumerate(lines):
        start = max(0, aligned(width // scale - 1 - font.width(line), align))
        edges = [0, *((start + x) * scale for x in font.starts(line)[1:]), width]
        top = number * font.line_height * scale
        tall = font.line_height * scale if number + 1 < len(lines) else height - top
        cells += [(edges[n], top, edges[n + 1] - edges[n], tall) for n in range(len(line))]
    return cells


def _image(pack: Pack, font: Font, track: Record, text: str) -> Images:
    palette = palette_of(pack)
    shadow = solid_index(track["shadow_color"], palette) if track["shadow"] else None
    look = text, solid_index(track["color"], palette), shadow, track["scale"], track["align"], track["wrap"]
    return _images.get(font, look, lambda: font.image(*look))


def draw_text(
    pack: Pack, language: str, track: Record, key: Record, text: str, age: int, x: int, y: int
) -> tuple[list[Draw], Rect]:
    """What shows `age` ms after the key, and the box of the whole text."""
    font = font_of(pack, track["font"], language)
    image = _image(pack, font, track, text)
    height, width = image.pixels[0].shape[:2]
    x -= aligned(width, track["align"])
    box, flight = (x, y, width, height), key["flight"] if key["reveal"] == "letters" else 0
    begun, landed = age // key["every"] + 1, max(0, (age - flight) // key["every"] + 1)
    if key["reveal"] == "whole" or landed >= len(text):
        return [blit(image, x, y)], box
    cells = _cells(font, text, track["scale"], track["align"], track["wrap"], width, height)

    def piece(cell: Rect, across: int = 0, down: int = 0) -> Draw:
        return blit(image, x + across, y + down, (x + across + cell[0], y + down + cell[1], *cell[2:]))

    draws = []
    for left, top, wide, tall in cells[:landed][-1:]:
        draws += [piece((0, 0, width, top)), piece((0, top, left + wide, tall))]
    for number, cell in enumerate(cells[landed:begun], landed):
        part = eased(key, (age - number * key["every"]) * ONE // flight)
        draws.append(piece(cell, mix(key["from_x"], 0, part), mix(key["from_y"], 0, part)))
    return draws, box
