"""Where lines may break, for all text: the parts of Unicode's annex 14 that games meet.

Words break at spaces, and after a hyphen or dash. Chinese and Japanese break between any two characters, but
not before closing punctuation or small kana, nor after opening punctuation. Korean breaks between words.
"""

import re
from collections.abc import Callable

SPACES = {"\u00a0": 1.0, "\u2007": 2.0, "\u2009": 0.5, "\u202f": 0.5, "\u3000": 4.0} | dict.fromkeys(
    "\u00ad\u200b\u2060\ufeff", 0.0
)
"""Characters that need no glyph, and their widths in ordinary spaces."""
_GAPS = " \u200b\u3000"
_GLUE = "\u00a0\u2007\u202f\u2060\ufeff"
_CLOSING = "!?:;,.)]}»"  # these keep to what is before them even across a space, as French needs
_NEVER_FIRST = (
    _CLOSING
    + _GLUE
    + "%‰°’”…‥、。，．：；！？）］｝〉》」』】〕〗〙・ー〜～％々〻ゝゞヽヾ゛゜\u3099\u309a"
    + "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)
_NEVER_LAST = _GLUE + "([{«‘“¿¡$£¥€￥＄（［｛〈《「『【〔〖〘"
_IDEOGRAPH = re.compile("[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff]")


def _may_break(text: str, at: int) -> bool:
    """Before the character `at`."""
    before, after = text[at - 1], text[at]
    if after in _GAPS:
        return False
    if before in _GAPS:
        starts_word = after in ".," and text[at + 1 : at + 2].isalnum()
        return (starts_word or after not in _CLOSING) and text[at - 2 : at - 1] != "«"
    if after in _NEVER_FIRST or before in _NEVER_LAST:
        return False
    if before in "-‐–—":
        return at > 1 and text[at - 2].isalpha() and after.isalpha()
    return bool(_IDEOGRAPH.match(before) or _IDEOGRAPH.match(after))


def pieces(line: str) -> list[str]:
    """The runs that stay together, each with the spaces that follow it."""
    starts = [0, *(at for at in range(1, len(line)) if _may_break(line, at))]
    return [line[start:end] for start, end in zip(starts, [*starts[1:], len(line)], strict=True)]


def widest_piece(text: str, width: Callable[[str], float]) -> float:
    return max(width(piece.rstrip(_GAPS)) for line in text.split("\n") for piece in pieces(line))


def wrapped(text: str, width: Callable[[str], float], room: float) -> list[str]:
    """The lines of a text. Spaces at a break are dropped, and a piece wider than the room is broken anywhere."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in pieces(paragraph):
            word = piece.rstrip(_GAPS)
            if width(line + word) <= room:
                line += piece
                continue
            if kept := line.rstrip(_GAPS):
                lines.append(kept)
            line = ""
            for character in word if width(word) > room else [word]:
                if line and width(line + character) > room:
                    lines.append(line)
                    line = ""
                line += character
            line += piece[len(word) :]
        lines.append(line if width(line) <= room else line.rstrip(_GAPS))
    return lines
