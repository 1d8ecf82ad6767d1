"""Where the parts of the box go, in a frame's pixels."""

from typing import NamedTuple

from engine.core.context import Context
from engine.dialogue import characters, scenery
from engine.dialogue.box.looks import Look
from engine.dialogue.box.prose import Prose, Row, plain, prose_of, rows_of
from engine.dialogue.box.speech import speech_of
from engine.dialogue.translations import words_of
from engine.graphics.frame import Rect

ROWS = 3
"""On a page."""
_WIDEST, _WIDEST_OPTION = 36, 14  # lines' heights
_TALLEST_PORTRAIT = 40  # hundredths of the frame


class Sheet(NamedTuple):
    """Rows of text that can be selected. Their starts count through the whole of `text`."""

    text: str
    rows: tuple[Row, ...]
    area: Rect
    room: int  # how many rows show at once


def sheet_of(look: Look, paragraphs: list[Prose], area: Rect) -> Sheet:
    rows: list[Row] = []
    at = 0
    for prose in paragraphs:
        rows += (each._replace(start=each.start + at) for each in rows_of(look, prose, area[2]))
        at += len(prose.text) + 1
    return Sheet("\n".join(each.text for each in paragraphs), tuple(rows), area, max(1, area[3] // look.line))


def inset(rect: Rect, across: int, down: int) -> Rect:
    x, y, width, height = rect
    return x + across, y + down, max(1, width - 2 * across), max(1, height - 2 * down)


class Layout:
    """Of one prompt, in one look."""

    def __init__(self, game: Context, look: Look) -> None:
        assert game.prompt
        self.look, self.prompt, self.speech = look, game.prompt, speech_of(game, game.prompt.line)
        (width, height), line = look.size, look.line
        self.gap, self.pad = max(look.dot, line // 5), line * 3 // 4
        margin, down = line * 2 // 5, line * 3 // 5
        wide, tall = min(width - 2 * margin, _WIDEST * line), ROWS * line + 2 * down
        self.left, self.right, bottom = (width - wide) // 2, (width + wide) // 2, height - margin
        self.picture, self.rim = self._portrait(game), line * 2 // 7 if look.smooth else look.dot
        across, upright = self._portrait_size(game, tall + line)
        self.portrait: Rect = self.left, bottom - upright, across, upright
        start = self.left + (across and across + self.gap)
        self.page: Rect = start, bottom - tall, self.right - start, tall
        x, y, room, rows = inset(self.page, self.pad, down)
        self.sheet = sheet_of(look, [self.speech.prose], (x, y, max(1, room - line // 2), rows))
        self.bar = line + 2 * max(look.dot, line // 12)
        """The height of the speaker's tag and of the tools, which lie along the top of the page."""
        self.top = (self.page[1] if self.prompt.line else bottom) - self.bar - self.gap // 2
        self.history: Rect = (
            self.left,
            margin + self.bar + self.gap,
            wide,
            bottom - margin - self.bar - self.gap,
        )
        beside = wide - max(across, wide // 5) - self.gap
        self._option_room = min(beside, _WIDEST_OPTION * line) - 2 * self.pad
        self._cast = [scenery.PLACES.get(each["place"], 50) for each in scenery.standing(game)["cast"]]
        self.subjects: list[int] = []
        """In hundredths across the frame, those in the scene whom options keep clear of if there is no cast."""
        self.options = [
            rows_of(look, prose_of(words_of(game.pack, game.language, each)), self._option_room)
            for each in self.prompt.options
        ]

    def _portrait(self, game: Context) -> str:
        """One who stands behind the box needs none."""
        name = self.speech.character
        there = any(each["character"] == name for each in scenery.standing(game)["cast"])
        return game.pack["character"][name]["portrait"] if name and not there else ""

    def _portrait_size(self, game: Context, side: int) -> tuple[int, int]:
        """With its frame. Pixel art is enlarged a whole number of times."""
        if (pixels := characters.picture_of(game.pack, self.picture)) is None:
            return 0, 0
        tall, wide = pixels.shape[:2]
        longest, most = max(tall, wide), min(self.look.size) * _TALLEST_PORTRAIT // 100
        times = max(1, min(round((side - 2 * self.rim) / longest), most // longest))
        new = (
            longest * times
            if longest <= most and (times > 1 or not self.look.smooth)
            else side - 2 * self.rim
        )
        return max(1, wide * new // longest) + 2 * self.rim, max(1, tall * new // longest) + 2 * self.rim

    def label(self, text: str) -> Row:
        return rows_of(self.look, plain(text), self.page[2] // 2)[0]

    def tools(self, labels: dict[str, str], in_history: bool) -> dict[str, tuple[Rect, Row]]:
        """From the right. With no room beside the speaker's tag, they go above it."""
        rows = {name: self.label(text) for name, text in labels.items()}
        needed = sum(each.edges[-1] + self.pad + self.gap for each in rows.values())
        crowded = self.speech.title and self.right - needed < self.tag()[0] + self.tag()[2]
        y = (
            self.history[1] - self.bar - self.gap
            if in_history
            else self.top - bool(crowded) * (self.bar + self.gap)
        )
        found, x = {}, self.right
        for name, row in reversed(rows.items()):
            x -= row.edges[-1] + self.pad
            found[name] = (x, y, row.edges[-1] + self.pad, self.bar), row
            x -= self.gap
        return found

    def tag(self) -> Rect:
        return self.page[0], self.top, self.label(self.speech.title).edges[-1] + 2 * self.pad, self.bar

    def shown_options(self, first: int, bottom: int) -> dict[int, Rect]:
        """As many as fit above `bottom`, and as clear of people as may be. A line over and under is for arrows."""
        look, heights = self.look, [len(rows) * self.look.line + 2 * self.gap for rows in self.options]
        widest = max((row.edges[-1] for rows in self.options for row in rows), default=0)
        wide = max(widest, self._option_room // 2) + 2 * self.pad
        middle = min(max((look.size[0] - wide) // 2, self.page[0]), self.right - wide)
        taken = [look.size[0] * each // 100 for each in self._cast or self.subjects]
        x = max(
            (middle, self.right - wide, min(self.page[0], middle)),
            key=lambda x: min((abs(x + wide // 2 - each) for each in taken), default=0),
        )
        last, used = first, 0
        while last < len(heights) and (last == first or used + heights[last] <= bottom - 2 * look.line):
            used, last = used + heights[last] + self.gap, last + 1
        found, y = {}, max(0, bottom - look.line - used + self.gap)
        for number in range(first, last):
            found[number] = x, y, wide, heights[number]
            y += heights[number] + self.gap
        return found
