"""Ways to damage a file: by its bytes, by its words, by its lines, and by the values in its JSON."""

import json
import re
from contextlib import suppress

_WORD = re.compile(rb'-?\d+(?:\.\d+)?|"[^"\n]*"|[A-Za-z_]\w*')
_EDGES = [0, 1, 2, -1, 255, 256, 4096, 65536, 10**6, 2**31 - 1, 2**31, 2**32, -(2**31), 2**63, 10**30, 0.5]
_TEXTS = [
    "",
    " ",
    "x",
    "²",
    "٣",
    "é猫🐈",
    "{",
    "{0}",
    "[",
    "\\",
    "%s",
    "../a",
    "a:b",
    "nan",
    "1e999",
    "x" * 300,
]
_VALUES = [*_EDGES, *_TEXTS, None, True, [], [0], [[]], [None], {}, {"a": []}, 1e308, "\ud800", "\0", 10**400]
_VALUES += [float("nan"), float("inf")]
_WORDS = [str(each).encode() for each in (*_EDGES, *_TEXTS, "null", "true", "[]", "{}", "inf", "9" * 5000)]
_NUMBERS = [b"\0", b"\1", b"\x7f", b"\x80", b"\xff", b"\0\0", b"\xff\xff", b"\xff\x7f", b"\xff\xff\xff\x7f"]


_SNIPPETS = [
    *(bytes([b]) for b in b"\t\n\r\0\xff:-[]{}|>#'\"&*!?,%"),
    b"---\n",
    b"9" * 30,
    b"-1",
    b"1e999",
    b"0",
    b"007: 1\n",
    b"[]",
    b"{}",
    b"  ",
]


def mutated(chance, content):
    for _ in range(chance.randint(1, 3)):
        at, other = (chance.randrange(len(content) + 1) for _ in range(2))
        new = chance.choice([chance.choice(_SNIPPETS), b"", content[other : other + 20]])
        content = content[:at] + new + content[at + chance.choice([0, 1, 2, 9]) :]
    return content


def _byte(chance, content):
    at, new = chance.randrange(min(len(content), chance.choice([200, 10**9]))), chance.choice(_NUMBERS)
    return content[:at] + new + content[at + len(new) :]


def _cut(chance, content):
    return content[: chance.randrange(len(content))]


def _swelling(chance, content):
    """Deep nesting and long runs, on which recursion and backtracking come to grief."""
    at = chance.randrange(len(content))
    piece = chance.choice(
        [content[at : at + chance.randint(1, 12)], b"[", b"(", b" ", b"{", b"<<if true>>\n"]
    )
    return content[:at] + piece * chance.choice([30, 1200, 20_000]) + content[at:]


def _word(chance, content):
    if not (words := list(_WORD.finditer(content))):
        return content
    numbers = [each for each in words if each[0].strip(b'"-')[:1].isdigit()]
    old = chance.choice(chance.choice([words, numbers or words]))
    new = chance.choice([chance.choice(words)[0].strip(b'"'), *chance.sample(_WORDS, 2)])
    return content[: old.start()] + (b'"%b"' % new if old[0][:1] == b'"' else new) + content[old.end() :]


def _line(chance, content):
    lines = content.splitlines(keepends=True)
    at, other = chance.randrange(len(lines)), chance.choice(lines)
    lines[at] = chance.choice([b"", other, other + lines[at], b"    " + lines[at], lines[at].lstrip()])
    return b"".join(lines)


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def with_wrong_value(chance, tree):
    """Changes plain data in place."""
    if places := list(_places(tree)):
        (holder, key), (other, its_key) = chance.choice(places), chance.choice(places)
        holder[key] = json.loads(json.dumps(chance.choice([other[its_key], *chance.sample(_VALUES, 3)])))
        if chance.random() < 0.15:
            del holder[key]
    return tree


def damaged(chance, content):
    if chance.random() < 0.75:
        with suppress(ValueError):
            return json.dumps(with_wrong_value(chance, json.loads(content))).encode()
    ways = [_byte] * 6 if b"\0" in content else [_word] * 5 + [_line] * 2
    for _ in range(chance.choice([1, 1, 1, 2, 4])):
        content = content and chance.choice([*ways, *ways, mutated, mutated, _cut, _swelling])(
            chance, content
        )
    return content
