"""The colours of Yarn. Only the lines that come into view are coloured, so a long file opens at once."""

import re
from collections.abc import Iterator
from functools import cache

from PySide6.QtGui import QColor, QFont, QSyntaxHighlighter, QTextBlock, QTextCharFormat, QTextDocument

from engine.content.yarn.expressions import STRING
from workbench.model.yarn.completion import KEYWORDS
from workbench.model.yarn.speech import COMMAND, MARKUP, VALUE, Speech
from workbench.widgets import theme

TEAL, SAND, VIOLET, GREEN, CORAL = theme.TRACK_COLORS
_MOST_HEADERS = 30
_ID = QColor(theme.DISABLED).darker(125).name()
_PART = re.compile(
    rf"\\.|(?P<comment>//.*)|(?P<command>{COMMAND}|<<.*)|(?P<value>{VALUE})|(?P<markup>{MARKUP})"
    r"|(?P<id>#line:[^\s#]*)|(?P<tag>#[^\s#]*)"
)
_PART_COLORS = {"comment": theme.DIM, "value": TEAL, "markup": VIOLET, "tag": CORAL}
_CODE = re.compile(rf"(?P<text>{STRING})|(?P<variable>\$\w+)|(?P<number>\b(?:\d[\d.]*|true|false)\b)")
_CODE_COLORS = {"text": GREEN, "variable": TEAL, "number": SAND}
Run = tuple[int, int, str, bool]
"""A start, an end, a colour, and whether it is bold."""


def units(text: str) -> int:
    """Its length as Qt counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def is_header(block: QTextBlock) -> bool:
    """Whether a line is above its node's “---”."""
    for _ in range(_MOST_HEADERS):
        block = block.previous()
        if not block.isValid() or (text := block.text().lstrip()).startswith("==="):
            return True
        if text.startswith("---"):
            break
    return False


def _code(text: str, start: int, end: int) -> Iterator[Run]:
    for found in _CODE.finditer(text, start, end):
        yield *found.span(), _CODE_COLORS[found.lastgroup or ""], False


def _runs(text: str, in_header: bool) -> Iterator[Run]:
    if re.match(r"\s*(---|===)[-=]*\s*(//|$)", text):
        yield 0, len(text), theme.DISABLED, False
        return
    if in_header and (header := re.match(r"\s*(\w+)\s*:", text)):
        yield 0, len(text), theme.DISABLED if header[1] == "position" else theme.DIM, False
        if header[1] == "title":
            yield header.end(), len(text), theme.ACCENT, True
        elif header[1] == "when":
            yield from _code(text, header.end(), len(text))
        return
    speech = Speech.of(text)
    yield 0, len(speech.lead), theme.ACCENT, True
    yield len(speech.lead), len(speech.lead + speech.speaker), SAND, True
    for found in _PART.finditer(text):
        if found.lastgroup == "command":
            word = re.match(r"<<\s*(\w*)", found[0])
            is_keyword = bool(word and word[1] in KEYWORDS)
            yield *found.span(), VIOLET if is_keyword else CORAL, False
            yield from _code(text, *found.span())
        elif found.lastgroup:
            yield *found.span(), _PART_COLORS.get(found.lastgroup, _ID), False


@cache
def _format(color: str, bold: bool) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(color))
    made.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return made


class Highlighter(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self._rows = range(0)

    def look_at(self, rows: range) -> None:
        """Colour those that were not in view before."""
        before, self._rows = self._rows, rows
        for row in (each for each in rows if each not in before):
            if (block := self.document().findBlockByNumber(row)).isValid():
                self.rehighlightBlock(block)

    def forget(self) -> None:
        self._rows = range(0)

    def highlightBlock(self, text: str) -> None:
        if self._rows and (block := self.currentBlock()).blockNumber() in self._rows and len(text) < 10_000:
            for start, end, color, bold in _runs(text, is_header(block)):
                self.setFormat(units(text[:start]), units(text[start:end]), _format(color, bold))
