"""A timeline's text in the theme's smooth lettering, at any size of picture."""

from dataclasses import replace

from engine.core.data import Record
from engine.core.pack import Pack
from engine.graphics.frame import Blits, Draw, Rect
from engine.graphics.stills import palette_of
from engine.graphics.text import aligned
from engine.interface.painter import painter_of
from engine.interface.typeface import LINE
from engine.interface.widgets import Label
from engine.screens.themed import TEXT_SIZE


def draw_caption(
    pack: Pack,
    language: str,
    track: Record,
    key: Record,
    text: str,
    ages: tuple[int, int],
    at: tuple[int, int],
    size: tuple[int, int],
) -> tuple[list[Draw], Rect]:
    """What shows so many ms after its key and before the next, and its box in the game's pixels.

    In a picture of another size, the game's screen is as large as fits, in the middle.
    """
    painter, own = painter_of(pack, language), (pack.game["width"], pack.game["height"])
    zoom, tall = min(size[0] / own[0], size[1] / own[1]), track["scale"] * TEXT_SIZE
    left, top = (at[n] + (size[n] / zoom - own[n]) / 2 for n in (0, 1))
    red, green, blue = palette_of(pack)[track["color"], :3].tolist()
    opacity = min(1, min(ages) / track["fade"]) if track["fade"] else 1
    letters = len(text) if key["reveal"] == "whole" else ages[0] // key["every"] + 1
    draws: list[Draw] = []
    for number, line in enumerate(painter.typeface.lines(text, tall, track["wrap"])):
        width = painter.measure(line, tall)[0] + 1
        x, y = left - aligned(round(width), track["align"]), top + number * tall * LINE
        label = Label((x, y, width, tall * LINE), line, tall, "left", color=(red, green, blue))
        painted = painter.paint([replace(label, outline=track["shadow"] or None, opacity=opacity)], zoom)
        if letters >= len(line):
            draws += painted
        elif letters > 0:
            clip = 0, 0, round((x + painter.measure(line[:letters], tall)[0]) * zoom), size[1]
            draws += [replace(each, clip=clip) for each in painted if isinstance(each, Blits)]
        letters -= len(line)
    width, height = (round(each) for each in painter.measure(text, tall, track["wrap"]))
    return draws, (at[0] - aligned(width, track["align"]), at[1], width, height)
