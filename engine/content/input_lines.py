"""A replay's inputs as text, a line for each stretch of ticks: `22 jump right`, `1 {click} over="slot:3"`."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.content.problems import ReadError
from engine.core.input import CLICK, Input
from engine.core.replay import MAX_TICKS, read_run, written_run

_WORD = re.compile(r'(?:(\w+)=)?("(?:[^"\\\n]|\\.)*"|\S+)')
_PLAIN = re.compile(r'[^\s"=#]+')
_ACTION = re.compile(r"([^{}]+)(\{2\})?")
_WIDGET = re.compile(r"(battle|hard|side|build|upgrade):([^:]+)(.*)")
_WIDGET_KINDS = {"battle": "battle", "hard": "battle", "side": "side", "build": "tower", "upgrade": "tower"}
_FORM = 'A line is a count of ticks, then the actions held, then perhaps fields such as pointer=[12,40] or over="wave".'


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text if text.isprintable() else json.dumps(value, separators=(",", ":"))


def _word(field: str, value: object) -> str:
    if field:
        return f"{field}={_json(value)}"
    return (
        value if isinstance(value, str) and value.isprintable() and _PLAIN.fullmatch(value) else _json(value)
    )


@lru_cache(maxsize=4096)
def _value(field: str, text: str) -> object:
    return json.loads(text) if field or text.startswith('"') else text


def to_text(runs: Iterable[tuple[int, Input]]) -> str:
    lines = []
    for count, held, *more in (written_run(*each) for each in runs):
        fields = more[0].items() if more else ()
        words = [str(count), *(_word("", each) for each in held), *(_word(*each) for each in fields)]
        lines.append(" ".join(words) + "\n")
    return "".join(lines)


def to_runs(text: str) -> list[tuple[int, Input]]:
    """Raises ReadError, with the line counted from 1. Empty lines, and those that start with “#”, are skipped."""
    runs, ticks = [], 0
    for number, line in enumerate(text.split("\n"), 1):
        if not (words := _WORD.findall(line)) or line.lstrip().startswith("#"):
            continue
        try:
            held = [_value("", word) for field, word in words[1:] if not field]
            more = {field: _value(field, word) for field, word in words[1:] if field}
            runs.append(read_run(number, [int("=".join(words[0]).removeprefix("=")), held, more]))
        except (ValueError, RecursionError):
            raise ReadError(f"This is not an input. {_FORM}", number) from None
        if (ticks := ticks + runs[-1][0]) > MAX_TICKS:
            raise ReadError(f"The inputs are longer than the limit of {MAX_TICKS:,} ticks.", number)
    return runs


def _named(field: str, word: str) -> tuple[str, str, str, str] | None:
    """The kind and name that a word refers to, and what stands before and after that name."""
    try:
        value = _value(field, word) if field in ("", "over") else None
    except (ValueError, RecursionError):
        return None
    if not isinstance(value, str) or value == CLICK:
        return None
    if found := (_WIDGET if field else _ACTION).fullmatch(value):
        if field:
            return _WIDGET_KINDS[found[1]], found[2], f"{found[1]}:", found[3]
        return "action", found[1], "", found[2] or ""
    return None


def _split(text: str) -> Iterator[tuple[str, str]]:
    """Each line as its count and the rest, or as a comment and nothing."""
    for line in text.split("\n"):
        count = re.match(r"\s*[0-9]+\s", line)
        yield (count[0], line[count.end() :]) if count else (line, "")


def names_in(text: str) -> list[tuple[str, str]]:
    """The actions, battles, sides and towers that the inputs name, each with its kind."""
    words = {word for rest in {rest for _, rest in _split(text)} for word in _WORD.findall(rest)}
    return sorted({found[:2] for word in words if (found := _named(*word))})


def renamed(text: str, kind: str, old: str, new: str) -> str:
    def follow(word: re.Match[str]) -> str:
        found = _named(field := word[1] or "", word[2])
        return _word(field, found[2] + new + found[3]) if found and found[:2] == (kind, old) else word[0]

    return "\n".join(count + _WORD.sub(follow, rest) for count, rest in _split(text))
