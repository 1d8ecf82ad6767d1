"""Marked-up words, set in rows: where each letter is, and how it is drawn."""

import operator
import re
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np

from engine.core.data import TICKS_PER_SECOND
from engine.dialogue.box.looks import Look
from engine.dialogue.markup import Said, Span
from engine.graphics.colors import Rgb, rgb_of
from engine.graphics.frame import Draw, Images, Rect, blit
from engine.text.breaks import wrapped

COLORS = {
    "red": "#ff6055",
    "orange": "#ffa040",
    "yellow": "#ffe060",
    "green": "#70d860",
    "cyan": "#60e0e0",
    "blue": "#68a8ff",
    "purple": "#c888ff",
    "pink": "#ff90c8",
    "white": "#ffffff",
    "black": "#000000",
    "gray": "#a0a0a0",
    "grey": "#a0a0a0",
}
_SWITCHES = {"b": "bold", "i": "italic", "u": "underline"} | {
    name: name for name in ("bold", "italic", "wave", "shake")
}
_HEX = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_WAVE = (0, -1, -2, -2, -1, 0, 1, 1)  # in fourteenths of a line
_PAUSE_MS, _LONGEST_PAUSE_MS = 500, 10_000
_MOST_LETTERS = 10_000


class Style(NamedTuple):
    color: Rgb | None = None
    bold: bool = False
    italic: bool = False
    underline: bool = False
    wave: bool = False
    shake: bool = False


class Prose(NamedTuple):
    text: str
    styles: tuple[Style, ...]  # of each letter
    pauses: tuple[tuple[int, int], ...] = ()  # before which letter, and for how many ticks


class Row(NamedTuple):
    start: int  # in its prose
    text: str
    styles: tuple[Style, ...]
    edges: tuple[int, ...]  # where each letter begins, and where the last ends

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def letter_at(self, x: float) -> int:
        """The gap between letters that is nearest."""
        middles = [(left + right) / 2 for left, right in zip(self.edges, self.edges[1:], strict=False)]
        return self.start + bisect(middles, x)


def plain(text: str, color: Rgb | None = None) -> Prose:
    return Prose(text, (Style(color),) * len(text))


def _styled(style: Style, span: Span) -> Style:
    if span.name in _SWITCHES:
        return style._replace(**{_SWITCHES[span.name]: True})  # type: ignore[arg-type]
    given = span.properties.get(span.name, "").lower() if span.name in ("color", "colour") else ""
    found = _HEX.fullmatch(COLORS.get(given, given))
    digits = found and "".join(each * (6 // len(found[1])) for each in found[1])
    return style._replace(color=rgb_of(f"#{digits}")) if digits else style


def prose_of(words: Said, with_speaker: bool = False) -> Prose:
    """Markup that means nothing here is passed over."""
    start = 0 if with_speaker else words.start
    text = words.text[start : start + _MOST_LETTERS]
    styles, pauses = [Style()] * len(text), []
    for span in words.spans:
        first, last = max(0, span.start - start), max(0, span.end - start)
        styles[first:last] = [_styled(each, span) for each in styles[first:last]]
        if span.name == "pause":
            given = span.properties.get("pause", "")
            length = min(int(given[:9]), _LONGEST_PAUSE_MS) if given.isdecimal() else _PAUSE_MS
            pauses.append((first, length * TICKS_PER_SECOND // 1000))
    return Prose(text, tuple(styles), tuple(pauses))


@lru_cache(maxsize=512)
def rows_of(look: Look, prose: Prose, room: int) -> tuple[Row, ...]:
    """A bold letter is a dot wider, so prose with any is given less room until it fits."""
    for share in (100, 94, 88, 76):
        rows, at = [], 0
        for text in wrapped(prose.text, look.width, room * share // 100):
            at = prose.text.index(text, at)
            styles = prose.styles[at : at + len(text)]
            extra = accumulate((look.dot * each.bold for each in styles), initial=0)
            rows.append(Row(at, text, styles, tuple(map(operator.add, look.edges(text), extra))))
            at += len(text)
        if all(each.edges[-1] <= room or not any(style.bold for style in each.styles) for each in rows):
            break
    return tuple(rows)


@lru_cache(maxsize=1024)
def _image(look: Look, text: str, style: Style) -> tuple[Images, int, int]:
    pixels, x, y = look.lettering(text, style.color or look.inks.text)
    if style.bold or style.italic or style.underline:
        tall, dot = len(pixels), look.dot
        alpha = np.pad(pixels[..., 3], ((0, dot), (0, dot + tall // 4 + 1)))
        if style.bold:
            alpha = np.maximum(alpha, np.roll(alpha, dot, 1))
        if style.italic:
            whole, part = np.divmod(np.arange(len(alpha))[::-1], 5)
            if not look.smooth:
                whole, part = np.arange(len(alpha))[::-1] // (4 * dot) * dot, part * 0
            leaning = np.array([np.roll(row, by) for row, by in zip(alpha, whole, strict=True)], np.int32)
            alpha = ((leaning * (5 - part[:, None]) + np.roll(leaning, 1, 1) * part[:, None]) // 5).astype(
                np.uint8
            )
            x -= int(whole[0]) // 2
        if style.underline:
            under = min(look.line * 7 // 8 - y, len(alpha) - dot)
            alpha[under : under + dot, max(0, -x) : round(look.width(text)) + dot * style.bold - x] = 255
        pixels = np.full((*alpha.shape, 4), (*(style.color or look.inks.text), 0), np.uint8)
        pixels[..., 3] = alpha
    return Images([pixels]), x, y


def _runs(row: Row) -> Iterator[tuple[int, int, Style]]:
    """Letters that move or are bold are drawn one by one."""
    at = 0
    for style, letters in groupby(row.styles):
        end = at + len(list(letters))
        if style.wave or style.shake or style.bold:
            yield from ((each, each + 1, style) for each in range(at, end))
        else:
            yield at, end, style
        at = end


def draw_row(
    look: Look, row: Row, x: int, y: int, tick: int, ink: Rgb | None = None, typed: int = _MOST_LETTERS
) -> list[Draw]:
    """Up to the letter `typed` of its prose. With an `ink`, it is on a tag or a button, and not on a page."""
    draws: list[Draw] = []
    count = typed - row.start
    for start, end, style in _runs(row):
        if start >= count or not (row.text[start:end].strip() or style.underline):
            continue
        color = (style.color or ink) if ink else style.color and look.legible(style.color)
        images, left, top = _image(look, row.text[start:end], style._replace(color=color))
        if style.wave:
            top += _WAVE[(tick // 4 - start) % len(_WAVE)] * max(look.line, 14) // 14 // look.dot * look.dot
        if style.shake:
            noise = (tick // 3 * 7919 + start * 104_729) ** 2 % 1009
            left, top = left + (noise % 3 - 1) * look.dot, top + (noise // 3 % 3 - 1) * look.dot
        clip: Rect | None = (0, 0, x + row.edges[count], look.size[1]) if count < end else None
        draws.append(blit(images, x + row.edges[start] + left, y + top, clip))
    return draws
