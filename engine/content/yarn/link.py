"""A project's Yarn files as one program. Only a node that changed is checked and compiled again."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.content.problems import Severity, suggest
from engine.content.yarn.declarations import Declarations, Located, Remark, declared
from engine.content.yarn.loops import endless, ways_out
from engine.content.yarn.nodes import Node, Placed
from engine.content.yarn.types import BUILT_IN, Scope, Signature, spoken
from engine.content.yarn.units import Outline, Unit
from engine.core.data import Record
from engine.core.variables import EMPTY
from engine.dialogue.program import Program

_MOST_SUGGESTIONS = 20  # each searches every title


@dataclass(frozen=True)
class Linked:
    files: dict[str, Record]
    """By name, each with its compiled `nodes` and the `lines` at which they start."""
    shared: Record
    """The `starts` of the variables that only Yarn has, and the `smart` ones."""
    remarks: list[Remark]


class _Entry(NamedTuple):
    file: str
    number: int
    line: int
    home: str
    outline: Outline

    def remark(self, row: int, message: str, severity: Severity = "error") -> Remark:
        return Remark(self.file, self.line + row, message, severity)


class Linker:
    def __init__(
        self, functions: Mapping[str, Signature] | None = None, endings: Collection[str] = ()
    ) -> None:
        """`functions` are the host's own. `endings` are the commands that leave a conversation."""
        self._functions, self._endings = BUILT_IN | dict(functions or {}), endings
        self._outlines: dict[Node, Outline] = {}
        self._scopes: dict[str, Scope] = {}
        self._exits: dict[Unit, dict[str, int] | None] = {}

    def link(self, files: Mapping[str, list[Placed]], game: Mapping[str, str]) -> Linked:
        """`game` says what each of its own variables holds."""
        entries = list(self._entries(files))
        self._outlines = {each.outline.node: each.outline for each in entries}
        found = (Located(e.file, e.line + each.row, each) for e in entries for each in e.outline.declarations)
        known = declared(found, game, self._functions)
        units = self._units(entries, known)
        compiled: dict[str, Record] = {name: {"nodes": [], "lines": []} for name in sorted(files)}
        for entry, unit in zip(entries, units, strict=True):
            compiled[entry.file]["nodes"].append(unit.compiled)
            compiled[entry.file]["lines"].append(entry.line)
            known.remarks += _own_remarks(entry, unit)
        shared = {"starts": known.starts, "smart": known.smart}
        program, old = Program(compiled, shared), self._exits
        self._exits = {
            each: old[each] if each in old else ways_out(each.compiled, self._endings) for each in units
        }
        exits = {
            (entry.file, entry.number): self._exits[unit] for entry, unit in zip(entries, units, strict=True)
        }
        remarks = [
            *known.remarks,
            *_title_remarks(entries, program),
            *_id_remarks(entries),
            *_shadow_remarks(entries, program),
            *endless(program, exits),
        ]
        return Linked(compiled, shared, sorted(remarks))

    def _entries(self, files: Mapping[str, list[Placed]]) -> Iterator[_Entry]:
        """A node of a group is told from the others by its subtitle, or else by its first words."""
        homes: Counter[str] = Counter()
        for name in sorted(files):
            for number, (node, line) in enumerate(files[name]):
                home = f"{name}/{node.title}"
                if node.when:
                    words = next((each.line_id or each.text for each in node.statements if each.text), "")
                    home += "." + node.headers.get(
                        "subtitle", f"{zlib.crc32(words.encode(errors='replace')):08x}"
                    )
                homes[home] += 1
                outline = self._outlines.get(node) or Outline(node)
                yield _Entry(name, number, line, home + "+" * (homes[home] - 1), outline)

    def _kept(self, stage: str, scope: Scope) -> Scope:
        if self._scopes.get(stage) != scope:
            self._scopes[stage] = scope
        return self._scopes[stage]

    def _units(self, entries: list[_Entry], known: Declarations) -> list[Unit]:
        """A variable that nothing declares has the type of its first use, which may be in another node."""
        scope = self._kept("declared", known.scope)
        units = [each.outline.unit(each.home, scope) for each in entries]
        implied: dict[str, str] = {}
        for entry, unit in zip(entries, units, strict=True):
            for name, (kind, row) in unit.typed.implied.items():
                if implied.setdefault(name, kind) != kind:
                    message = (
                        f"${name} is used as {spoken(kind)} here, but as {spoken(implied[name])} elsewhere."
                    )
                    known.remarks.append(entry.remark(row, message))
        for name, kind in implied.items():
            known.starts[name] = (
                next(iter(scope.enums[kind].values())) if kind in scope.enums else EMPTY[kind]
            )
        scope = self._kept("implied", replace(scope, types={**scope.types, **implied}))
        return [
            entry.outline.unit(entry.home, scope) if unit.typed.unknown or unit.typed.faults else unit
            for entry, unit in zip(entries, units, strict=True)
        ]


def _own_remarks(entry: _Entry, unit: Unit) -> Iterator[Remark]:
    outline, typed = entry.outline, unit.typed
    for row, message in (*outline.node.faults, *typed.faults):
        yield entry.remark(row, message)
    for row, message in outline.doubts:
        yield entry.remark(row, message, "warning")
    for row in outline.recursing:
        yield entry.remark(row, "“has_any_content” cannot be used in a “when” header.")
    for name, row in typed.unknown.items():
        if name not in typed.implied:
            yield entry.remark(
                row, f"Nothing says what ${name} holds. Declare it, as in <<declare ${name} = 0>>."
            )


def _id_remarks(entries: list[_Entry]) -> Iterator[Remark]:
    keys = set[str]().union(*(each.outline.keys for each in entries))
    first: dict[str, tuple[_Entry, int]] = {}
    for entry in entries if len(keys) < sum(len(each.outline.ids) for each in entries) else ():
        for key, row in entry.outline.ids:
            other, other_row = first.setdefault(key, (entry, row))
            if other is not entry or other_row != row:
                where = f"line {other.line + other_row} of “{other.file}”"
                yield entry.remark(row, f"The id #{key} is on {where} too. Each line needs its own.")


def _shadow_remarks(entries: list[_Entry], program: Program) -> Iterator[Remark]:
    for entry in entries:
        for each in entry.outline.shadows:
            if each.shadows not in program.homes:
                yield entry.remark(each.row, f"No line has the id #{each.shadows}, which this one shadows.")
            elif program.line(each.shadows)["text"] != each.text:
                yield entry.remark(each.row, f"This shadows #{each.shadows}, so it must have the same words.")


def _title_remarks(entries: list[_Entry], program: Program) -> Iterator[Remark]:
    first: dict[tuple[str, str], _Entry] = {}
    missing = 0
    for entry in entries:
        node = entry.outline.node
        other = first.setdefault((entry.file, node.title), entry)
        if node.title and other is not entry and not (node.when and other.outline.node.when):
            message = f"Line {other.line + other.outline.node.row} has the title “{node.title}” too."
            yield entry.remark(node.row, f"{message} Rename one, or give both a “when” header.")
        for title, row in entry.outline.mentions:
            found = program.find(title, entry.file)
            if not found:
                near = (
                    suggest(title, program.titles()) if (missing := missing + 1) <= _MOST_SUGGESTIONS else ""
                )
                yield entry.remark(row, f"There is no node “{title}”.{near}")
            elif len(found) > 1 and not all(program.node(each)["when"] for each in found):
                yield entry.remark(
                    row, f"“{found[0][0]}” and “{found[-1][0]}” both have a node “{title}”. Rename one."
                )
