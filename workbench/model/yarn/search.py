"""Finding and replacing across a project's dialogue, and counting its words."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.content.yarn.nodes import Node
from engine.dialogue.markup import said
from workbench.model.edits import Edit
from workbench.model.yarn.cards import SPOKEN
from workbench.model.yarn.nodes import Layout
from workbench.model.yarn.speech import Piece, Speech, pieces_of
from workbench.model.yarn.splices import Lines, changes

_SPACELESS = "\u3040-\u30ff\u3400-\u9fff"  # each of these characters counts as a word
_WORD = re.compile(rf"[{_SPACELESS}]|[^\W{_SPACELESS}][^\s{_SPACELESS}]*")


class Query(NamedTuple):
    text: str
    match_case: bool = False
    whole_words: bool = False
    spoken_only: bool = True  # in speakers and their words, and never in commands, tags or headers

    @property
    def pattern(self) -> re.Pattern[str]:
        text = re.escape(self.text)
        return re.compile(
            rf"(?<!\w){text}(?!\w)" if self.whole_words else text, 0 if self.match_case else re.I
        )


class Hit(NamedTuple):
    path: str
    row: int
    node: str
    line: str


def hits(files: Mapping[str, Lines], query: Query) -> Iterator[Hit]:
    find = query.pattern.search
    for path, lines in files.items() if query.text else ():
        rows = [row for row, line in enumerate(lines) if find(line) or "\\" in line]
        layout = Layout(lines if rows else [""])
        for row in rows:
            number = layout.at(row)
            if not query.spoken_only:
                is_hit = bool(find(lines[row]))
            elif is_hit := number is not None and row - layout.tops[number] in _spoken_rows(
                layout.nodes[number]
            ):
                speech = Speech.of(lines[row])
                is_hit = any(
                    find(text) for text, live in (*_named(speech), *pieces_of(speech.words)) if not live
                )
            if is_hit:
                yield Hit(path, row, "" if number is None else layout.nodes[number].title, lines[row])


def _named(speech: Speech) -> list[Piece]:
    return [Piece(speech.name, "{" in speech.speaker)]


@lru_cache(maxsize=20_000)
def _spoken_rows(node: Node) -> frozenset[int]:
    return frozenset(each.row for each in node.statements if each.kind in SPOKEN)


def _replaced(line: str, query: Query, new: str) -> str:
    def put(text: str) -> str:
        return query.pattern.sub(lambda _: new, text)

    if not query.spoken_only:
        return put(line)
    speech = Speech.of(line)
    [name] = (None if live or put(text) == text else put(text) for text, live in _named(speech))
    return str(
        speech.saying([Piece(t if live else put(t), live) for t, live in pieces_of(speech.words)], name)
    )


def replacing(files: Mapping[str, Lines], found: list[Hit], query: Query, new: str) -> list[Edit]:
    """In what is spoken, the replacement stays text whatever it has in it."""
    made = {path: list(files[path]) for path in {each.path for each in found}}
    for each in found:
        made[each.path][each.row] = _replaced(each.line, query, new)
    return [edit for path in sorted(made) for edit in changes(path, files[path], made[path])]


@lru_cache(maxsize=20_000)
def words_by_speaker(node: Node) -> Counter[str]:
    """Lines with no speaker go by the empty name. Markup is no word, and a value is one."""
    counts: Counter[str] = Counter()
    for each in node.statements:
        if each.kind in SPOKEN:
            values = [value if isinstance(value, str) else "someone" for value in each.values]
            words = said(each.text, values, lambda kind, count: "other")
            counts[words.speaker] += len(_WORD.findall(words.text, words.start))
    return counts


def word_count(node: Node) -> int:
    return words_by_speaker(node).total()
