"""Noticing the renames that saved games must follow, and adding them to the game's record in the same step."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from engine.content.document import Document
from engine.content.kinds import GAME
from engine.content.kinds.dialogue import nodes_of
from engine.content.references import index
from engine.content.schema import schema_at, value_at
from engine.content.yarn.declarations import yarn_name
from engine.core.data import Record
from engine.saves.renames import DOCUMENTS, INTERACTION, STAGED, SYMBOLS, TITLE, Rename
from workbench.model import line_ids
from workbench.model.edits import Delete, Edit, Insert, Put, Replace

Documents = Mapping[str, Document]
Names = set[tuple[str, str]]  # with their kinds
_DECLARED = re.compile(r"\s*<<\s*declare\b\s*\$?(\w*)")


def _entry(rename: Rename) -> Record:
    return {"kind": rename.kind, "in": rename.owner, "from": rename.old, "to": rename.new}


def _record(documents: Documents) -> list[Record] | None:
    return None if GAME not in documents or documents[GAME].broken else documents[GAME].data["renames"]


def of_document(documents: Documents, document: Document, name: str) -> list[Edit]:
    """For a document that is about to take this name."""
    kind, record = document.kind.name, _record(documents)
    staged = kind in STAGED and any(each.kind.name == "dialogue" for each in documents.values())
    if record is None or not (kind in DOCUMENTS or staged):
        return []
    return [Insert(GAME, ("renames", len(record)), _entry(Rename(kind, "", document.name, name)))]


def declared_in(lines: list[str]) -> list[str]:
    return [found[1] for line in lines if "declare" in line and (found := _DECLARED.match(line))]


def _declared(document: Document) -> list[str]:
    return declared_in(document.data["lines"])


def _defined(document: Document) -> Names:
    return {(each.kind, each.name) for each, _ in index(document).defines}


def _interaction_name(data: Record, number: int) -> str:
    return data["name"] or (f"{data['dialogue']}/{data['node']}" if data["dialogue"] else str(number + 1))


def _of_name(
    before: Document, after: Document, edit: Put, defined: Callable[[str], tuple[Names, Names]]
) -> Rename | None:
    """Unless the name has only moved to another row, or the other rows have moved."""
    try:
        old, new = (value_at(each.data, edit.field[:-1]) for each in (before, after))
    except LookupError:
        return None
    if edit.field[-3:-2] == ("interactions",):
        figure, number = value_at(after.data, edit.field[:-3])["id"], int(edit.field[-2])
        names = _interaction_name(old, number), _interaction_name(new, number)
        return Rename(INTERACTION, f"{after.name}/{figure}", *names) if names[0] != names[1] else None
    kind = schema_at(after.kind.schema, after.data, edit.field).get("x-defines")
    if kind not in SYMBOLS or "name" not in old:
        return None
    was, now = defined(edit.document)
    if (kind, old["name"]) in now or (kind, new["name"]) in was:
        return None
    return Rename(kind, after.name if after.kind.name in ("actor", "map") else "", old["name"], new["name"])


class Recorder:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._last: tuple[object, Record] | None = None  # a step, and the last entry that it made
        self._held: dict[tuple[str, str, int], tuple[str, str]] = {}
        """For a name in Yarn that is half typed, so empty or another's: that, and what it was."""

    def following(self, before: Documents, made: list[Edit], step: object) -> list[Edit]:
        """A name that is typed letter by letter in one step makes one entry."""
        if (record := _record(self._documents)) is None:
            return []
        edits, count = list[Edit](), len(record)
        for rename in dict.fromkeys(self._renames(before, made)):
            last = record[-1] if record and not edits and self._last == (step, record[-1]) else None
            if last and (last["kind"], last["in"], last["to"]) == rename[:3]:
                count, rename = count - 1, rename._replace(old=last["from"])
                edits.append(Delete(GAME, ("renames", count)))
            self._last = step, _entry(rename)
            if rename.old != rename.new:
                edits.append(Insert(GAME, ("renames", count), _entry(rename)))
                count += 1
        return edits

    def _renames(self, before: Documents, made: list[Edit]) -> Iterator[Rename]:
        after, replaced = self._documents, {edit.document for edit in made if isinstance(edit, Replace)}
        edits = [edit for edit in made if edit.document not in replaced]
        defined = cache(lambda path: (_defined(before[path]), _defined(after[path])))
        for edit in edits:
            if isinstance(edit, Put) and edit.field[1:][-1:] == ("name",):
                yield from filter(
                    None, [_of_name(before[edit.document], after[edit.document], edit, defined)]
                )
        for path in dict.fromkeys(edit.document for edit in edits):
            if after[path].kind.name == "dialogue":
                yield from self._in_yarn(before[path], after[path])

    def _in_yarn(self, before: Document, after: Document) -> Iterator[Rename]:
        touched = line_ids.edited(before.data["lines"], after.data["lines"])
        words = "\n".join(after.data["lines"][touched.start : touched.stop])
        if "title" in words:
            old, new = ([node.title for node, _ in nodes_of(each.data)] for each in (before, after))
            yield from self._changed(Rename(TITLE, after.name, "", ""), after.path, old, new, set())
        if "declare" in words and (old := _declared(before)) != (new := _declared(after)):
            files = (each for each in self._documents.values() if each.kind is after.kind and not each.broken)
            taken = {name for each in files if each is not after for name in _declared(each)}
            taken |= {yarn_name(each["name"]) for each in self._documents[GAME].data["variables"]}
            yield from self._changed(Rename("variable", "", "", ""), after.path, old, new, taken)

    def _changed(
        self, blank: Rename, path: str, old: list[str], new: list[str], taken: set[str]
    ) -> Iterator[Rename]:
        known, present = {*old, *taken}, {*new, *taken}
        for number, (was, now) in enumerate(zip(old, new, strict=True) if len(old) == len(new) else ()):
            if was == now:
                continue
            key = path, blank.kind, number
            if (held := self._held.get(key)) and held[0] == was:
                was = held[1]
            if not now or now in taken or (now in known and new.count(now) > 1):
                self._held[key] = now, was
            elif was and was not in present and now not in known:
                yield blank._replace(old=was, new=now)
