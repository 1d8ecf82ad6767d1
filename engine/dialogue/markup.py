"""A line's template as it is read: values put in, markup taken out, and its speaker found.

A value is only ever text, so a name that the player typed cannot bring markup or a speaker with it.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.core.data import Value
from engine.core.variables import as_number, shown

Forms = Callable[[str, float], str]
"""The CLDR form of a number, as a "plural" or as an "ordinal"."""
_WORD, _GIVEN = r'[^\s\[\]="/]+', r'"(?:[^"\\]|\\.)*"|[^\s\[\]"/]+'
_PROPERTY = re.compile(rf"({_WORD})(?:\s*=\s*({_GIVEN}))?")
_TAG = re.compile(rf"\[\s*+(/)?\s*+((?:(?>{_WORD})(?:\s*=\s*(?>{_GIVEN}))?\s*)*+)(/)?\s*\]")
_PLAIN = re.compile(r"\\(.)|\{(\d{1,4})\}")
_PIECE = re.compile(r"\\.|\{\d{1,4}\}|\[|:\s*|[^\\\[:{]+|.", re.DOTALL)
_SPEAKER = re.compile(r"(?:\\.|[^\\\[:])*+:\s*")


class MarkupError(ValueError):
    pass


class Span(NamedTuple):
    name: str
    start: int
    end: int
    properties: dict[str, str]


class Said(NamedTuple):
    text: str  # with the speaker
    speaker: str = ""
    start: int = 0  # where the speaker's words do
    spans: tuple[Span, ...] = ()


def written(value: Value) -> str:
    return str(value) if isinstance(value, bool) else shown(value)


def filled(template: str, values: Sequence[Value]) -> str:
    """With no regard to markup. A translation may name a value that its line lacks, which stays as it is."""
    if "{" not in template and "\\" not in template:
        return template

    def put(found: re.Match[str]) -> str:
        return found[1] or (written(values[int(found[2])]) if int(found[2]) < len(values) else found[0])

    return _PLAIN.sub(put, template)


def parted(template: str) -> tuple[str, str]:
    """Its speaker with the colon, if it has one, and its words."""
    found = _SPEAKER.match(template)
    return (found[0], template[found.end() :]) if found else ("", template)


def said(template: str, values: Sequence[Value], forms: Forms, named: bool = True) -> Said:
    """Where the markup is faulty, its brackets are shown. Unless `named`, a colon marks no speaker."""
    try:
        return marked_up(template, values, forms, named)
    except MarkupError:
        plain = re.sub(r"(\\.)|\[", lambda found: found[1] or "\\[", template)
        return marked_up(plain, values, forms, named)


def marked_up(template: str, values: Sequence[Value], forms: Forms, named: bool = True) -> Said:
    """Raises MarkupError."""
    text, at, speaker, start = "", 0, "", -1 if named else 0
    spans: list[Span] = []
    opened: list[Span] = []
    while piece := _PIECE.match(template, at):
        at = piece.end()
        if piece[0] != "[":
            if piece[0][0] == ":" and start < 0:
                speaker, start = text.strip(), len(text) + len(piece[0])
            text += filled(piece[0], values)
            continue
        if not (tag := _TAG.match(template, piece.start())) or not (tag[1] or tag[2]):
            raise MarkupError("A “[” starts no markup. For a plain bracket, write \\[.")
        at, pairs = tag.end(), _PROPERTY.findall(tag[2])
        name = pairs[0][0] if pairs else ""
        properties = {
            key: filled(given[1:-1] if given[0] == '"' else given, values) for key, given in pairs if given
        }
        if tag[1]:
            closed = [each for each in opened if name in ("", each.name)][-1 if name else 0 :]
            if name and not closed:
                raise MarkupError(f"[/{name}] closes nothing.")
            spans += (each._replace(end=len(text)) for each in closed)
            opened = [each for each in opened if not any(each is other for other in closed)]
        elif name in ("select", "plural", "ordinal"):
            text += _chosen(name, properties, forms)
        elif name == "nomarkup":
            inside, ending, _ = template[at:].partition("[/nomarkup]")
            if not ending:
                raise MarkupError("[nomarkup] is never closed.")
            text, at = text + filled(inside, values), at + len(inside + ending)
        elif tag[3]:
            spans.append(Span(name, len(text), len(text), properties))
            trims = properties.get("trimwhitespace") != "false" and not text[-1:].strip()
            at += trims and template[at : at + 1].isspace()
        else:
            opened.append(Span(name, len(text), len(text), properties))
    if opened:
        raise MarkupError(f"[{opened[0].name}] is never closed. For plain brackets, write \\[ and \\].")
    for each in spans:
        if each.name == "character":
            speaker, start = each.properties.get("name", ""), each.end
    return Said(text, speaker, max(0, start), tuple(sorted(spans, key=lambda each: each.start)))


def _chosen(how: str, properties: dict[str, str], forms: Forms) -> str:
    if "value" not in properties:
        raise MarkupError(f"[{how}] needs a value, as in [{how} value={{$count}} …/].")
    value = properties["value"]
    try:
        key = value if how == "select" else forms(how, as_number(value))
    except ValueError as error:
        raise MarkupError(str(error)) from None
    choice = properties.get(key, properties.get(key.lower(), properties.get("other", value)))
    return choice.replace("%", value)
