"""A line, option or item taken apart as it is written, so that a form can change one part and leave the rest."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.content.yarn.expressions import STRING, Expression
from workbench.model.yarn.formulas import written

BLANK = '{""}'
"""It says nothing. Yarn has no empty line, and no escape for words that start like a marker."""
VALUE = rf'\{{(?:{STRING}|[^"}}])*\}}'
MARKUP = rf'\[(?:{STRING}|[^\]"])*\]'
COMMAND = rf"<<(?:{VALUE}|{STRING}|(?!>>).)*+>>"
_TEXT = rf"\\.|{VALUE}|<(?!<)|/(?!/)|\s++(?!#|<<|//|$)"
SPEECH = re.compile(
    rf"(?P<lead>\s*(?:[-=]>\s*)?)(?P<speaker>(?:{_TEXT}|[^\\#</\s\[:])++:(?:\s++(?!#|<<|//|$))?)?"
    rf"(?P<words>(?:{_TEXT}|[^\\#</\s])*+)(?P<gate>\s*{COMMAND})?(?P<tail>.*)"
)
_PIECE = re.compile(rf"({VALUE}|{MARKUP})|\\(.)|([^\\\[{{]+|.)")
_SPECIAL = r"[\\\[\]{}#]|<(?=<)|(?<=<)<|/(?=/)|(?<=/)/"
_STATEMENT = re.compile(rf"(\s*){COMMAND}(.*)")
_TAG = r"#((?:(?!//)[^\s#$<])+)"


class Piece(NamedTuple):
    text: str
    live: bool = False  # a value in braces or a markup tag, as it is written


def pieces_of(words: str) -> list[Piece]:
    pieces: list[Piece] = []
    for live, escaped, plain in _PIECE.findall(words):
        if live:
            pieces += [Piece(live, True)] * (live != BLANK)
        elif pieces and not pieces[-1].live:
            pieces[-1] = Piece(pieces[-1].text + escaped + plain)
        else:
            pieces.append(Piece(escaped + plain))
    return pieces


def plain(words: str) -> str:
    return "".join(each.text for each in pieces_of(words))


def escaped(text: str, colons: bool = True) -> str:
    """So that Yarn takes it all as words. A colon matters only where it could end a speaker's name."""
    return re.sub(_SPECIAL + "|:" * colons, r"\\\g<0>", " ".join(re.split(r"\r\n|[\r\n\u2028\u2029]", text)))


def _starting_safely(source: str) -> str:
    return BLANK + source if re.match(r"[-=]>|---|===|$", source) else source


def as_line(text: str, speaker: str = "") -> str:
    """The line, or the words of an option, that says exactly this."""
    words = escaped(text).strip()
    return f"{escaped(speaker)}: {words}" if speaker else _starting_safely(words)


@dataclass(frozen=True)
class Speech:
    """Joined, the parts are the line again."""

    lead: str = ""  # the indent, and the arrow of an option or item
    speaker: str = ""  # with its colon
    words: str = ""
    gate: str = ""
    tail: str = ""  # tags and a comment

    @classmethod
    def of(cls, line: str) -> "Speech":
        found = SPEECH.fullmatch(line)
        return cls(*found.groups("")) if found else cls(words=line)

    def __str__(self) -> str:
        return self.lead + self.speaker + self.words + self.gate + self.tail

    @property
    def name(self) -> str:
        return plain(self.speaker.rstrip().removesuffix(":")).strip()

    @property
    def tags(self) -> list[str]:
        return re.findall(_TAG, self.tail.partition("//")[0])

    def saying(self, pieces: Iterable[Piece], name: str | None = None) -> "Speech":
        """With other words, and perhaps another speaker, of which an empty name is none."""
        speaker = self.speaker.rstrip()
        if name is not None:
            speaker = name.strip() and _starting_safely(escaped(name).strip()) + ":"
        words = "".join(text if live else escaped(text, not speaker) for text, live in pieces).strip()
        if not speaker:
            return replace(self, speaker="", words=_starting_safely(words))
        return replace(self, speaker=speaker + " " * bool(words), words=words)

    def said_by(self, name: str) -> "Speech":
        return self.saying(pieces_of(self.words), name)

    def gated(self, once: bool, condition: Expression) -> "Speech":
        inside = gate_of(once, condition)
        return replace(self, gate=inside and f" <<{inside}>>")

    def tagged(self, old: Iterable[str], new: str) -> "Speech":
        """Without some tags, and with another unless it is empty."""
        (tags, slashes, comment), gone = self.tail.partition("//"), set(old)
        tags = re.sub(rf"\s*{_TAG}", lambda found: "" if found[1] in gone else found[0], tags)
        return replace(self, tail=f" #{new}" * bool(new) + tags + slashes + comment)


def can_be_tag(name: str) -> bool:
    return bool(re.fullmatch(_TAG, f"#{name}"))


def gate_of(once: bool, condition: Expression) -> str:
    return " ".join(["once"] * once + ([] if condition is None else ["if", written(condition)]))


def with_command(line: str, inside: str) -> str:
    """A line that is a command, with another between its brackets."""
    found = _STATEMENT.fullmatch(line)
    return f"{found[1]}<<{inside}>>{found[2]}" if found else line
