"""Dialogue against its translations: lines that are missing, stale or gone, and placeholders that differ."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from engine.content.problems import Finding
from engine.core.data import Record
from engine.dialogue.markup import MarkupError, marked_up, parted
from engine.dialogue.translations import ID, checksum
from engine.graphics.art import Memo

_PLACEHOLDER = re.compile(r"\\.|(\{[^{}]*\})")
_MOST_LISTED = 20  # of a language's stale or faulty lines
_nodes = Memo(20_000)


class Source(NamedTuple):
    """A line or option as it is written."""

    id: str  # without “line:”, and empty if it has none yet
    speaker: str
    words: str
    checksum: str
    values: int  # how many placeholders it has, its speaker's included
    file: str
    node: int
    row: int  # in its node


def _sources(file: str, number: int, node: Record) -> list[Source]:
    found = []
    for key, line in node["lines"].items():
        if "shadows" in line:
            continue
        speaker, words = parted(line["text"])
        own, name = key.removeprefix(ID) if key.startswith(ID) else "", speaker.rstrip().removesuffix(":")
        found.append(
            Source(own, name, words, checksum(words), len(line["values"]), file, number, line["row"])
        )
    return found


def sources_of(files: Mapping[str, Record]) -> list[Source]:
    """Of compiled dialogue, in the order in which it is written."""
    return [
        source
        for name in sorted(files)
        for number, node in enumerate(files[name]["nodes"])
        for source in _nodes.get(node, (name, number), partial(_sources, name, number, node))
    ]


def is_stale(locale: Record, source: Source) -> bool:
    """A translation that does not say what it was made from is taken on trust."""
    return (
        source.id in locale["lines"] and locale["sources"].get(source.id, source.checksum) != source.checksum
    )


@lru_cache(maxsize=20_000)
def _fault(words: str, values: int, translation: str) -> str:
    needed, given = (set(_PLACEHOLDER.findall(each)) - {""} for each in (words, translation))
    if lacking := needed - given:
        return f"It lacks {', '.join(sorted(lacking))}, which the line has."
    if extra := given - {f"{{{number}}}" for number in range(values)}:
        return f"It has {', '.join(sorted(extra))}, which the line lacks."
    try:
        marked_up(translation, [1] * values, lambda kind, count: "other")
    except MarkupError as error:
        return str(error)
    return ""


def fault_of(locale: Record, source: Source) -> str:
    """What is wrong with a translation's placeholders or markup."""
    own = locale["lines"].get(source.id)
    return (
        _fault(source.words, source.values, own)
        if own and (source.values or "[" in own or "{" in own)
        else ""
    )


def gone(locale: Record, sources: list[Source]) -> list[str]:
    """The ids of translations whose lines are no longer there."""
    return sorted(locale["lines"].keys() - {each.id for each in sources})


def _lines(count: int) -> str:
    return f"{count:,} line{'s' * (count != 1)}"


def suspects(locale: Record, sources: list[Source]) -> list[Source]:
    """Those whose translation is missing, stale or faulty."""
    lines = locale["lines"]
    return [
        each for each in sources if not lines.get(each.id) or is_stale(locale, each) or fault_of(locale, each)
    ]


def check_lines(
    locale: Record, sources: list[Source], lost: list[str], is_default: bool
) -> Iterator[Finding]:
    """They only ever warn, since the game shows a line as it is written where it has no translation.

    `sources` need have only the suspects. `lost` are the ids of translations whose lines are no longer there.
    """
    name, lines = locale["name"], locale["lines"]
    if not is_default and (missing := [each for each in sources if not lines.get(each.id)]):
        message = (
            f"{name} has no text for {_lines(len(missing))} of dialogue, from “{missing[0].words[:60]}”."
        )
        yield Finding(("lines", missing[0].id), message, "warning")
    found = [
        (each, fault)
        for each in (sources if lines else ())
        if (
            fault := "It has changed since it was translated."
            if is_stale(locale, each)
            else fault_of(locale, each)
        )
    ]
    for number, (each, fault) in enumerate(found[:_MOST_LISTED], 1):
        rest = len(found) - number if number == _MOST_LISTED else 0
        message = (
            f"“{each.words[:60]}” is {'stale' if is_stale(locale, each) else 'faulty'} in {name}. {fault}"
        )
        yield Finding(
            ("lines", each.id), message + f" So it is with {_lines(rest)} more." * bool(rest), "warning"
        )
    if lost:
        message = f"{name} has text for {_lines(len(lost))} that no dialogue has, such as #{ID}{lost[0]}."
        yield Finding(("lines", lost[0]), message, "warning")
