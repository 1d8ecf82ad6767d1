"""What the script editor does to a line as it is typed: indents, and keeping its id with its words."""

import re

from engine.content.yarn.expressions import NAME
from workbench.model.yarn.cards import INDENT
from workbench.model.yarn.speech import Speech
from workbench.model.yarn.splices import Lines, lead_of

_OPENS = re.compile(r"\s*(->|<<\s*(if|elseif|else|once|enum)\b)")
_BLOCK = re.compile(r"\s*<<\s*(?:(if|once|enum)|(endif|endonce|endenum)|(else|elseif))\b")
_ID = re.compile(r"\s*(?<!\\)#line:[^\s#]*\s*$")


def before_id(line: str) -> str:
    return _ID.sub("", line)


def broken(before: str, after: str) -> Lines:
    """The two lines that Enter makes. The tags stay with the first, unless it has no words."""
    lead, speech = lead_of(before), Speech.of(before + after)
    if not before.strip():
        return [before if after else "", before + after]
    tail = speech.tail if speech.tags and len(after) >= len(speech.tail) else ""
    rest = after.removesuffix(tail).strip()
    return [before.rstrip() + tail, lead + INDENT * bool(_OPENS.match(before)) + rest]


def indented(line: str, by: int) -> str:
    return INDENT + line if by > 0 else re.sub(rf"^(\t| {{1,{len(INDENT)}}})", "", line)


def aligned(lines: Lines, row: int) -> str:
    """A line that ends or divides a block goes under its opening, and a bare arrow under the option before it."""
    line, own, depth = lines[row], _BLOCK.match(lines[row]), 0
    if line.strip() == "->" and row and lines[row - 1].lstrip().startswith("->"):
        return lead_of(lines[row - 1]) + "->"
    for above in reversed(lines[:row]) if own and not own[1] and line.endswith(">>") else ():
        if above.lstrip().startswith("---"):
            break
        if found := _BLOCK.match(above):
            depth += bool(found[2]) - bool(found[1])
            if depth < 0:
                return lead_of(above) + line.lstrip()
    return line


def title_in(line: str) -> str:
    """That of the node which a line names, if it names one."""
    found = re.search(rf'(?:<<\s*(?:jump|detour)\s+|\bvisited(?:_count)?\(\s*")({NAME})', line)
    return found[1] if found else ""
