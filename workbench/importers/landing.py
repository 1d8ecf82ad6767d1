"""Turning what importers have read into one undo step: free names, references, merges and the record of sources."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from engine.content.document import Document, new_document
from engine.content.kinds import KINDS, name_of
from engine.content.kinds.imports import KIND, RECORD
from engine.content.names import free_name
from engine.content.problems import Field, ReadError
from engine.content.references import index
from engine.content.schema import filled
from engine.content.validate import validate
from engine.core.data import Record
from workbench.importers.casting import cast
from workbench.importers.files import ImportFailure, Reading, digest, failing
from workbench.importers.importer import Amendment, Draft
from workbench.importers.merging import Merge, mark, marks
from workbench.importers.sheets import Cut, is_still
from workbench.model.edits import Edit, Replace
from workbench.model.operations import taken_names
from workbench.model.project import Project
from workbench.model.sources import written

_Names = dict[tuple[str, str], str]


@dataclass(frozen=True)
class Brought:
    """What one file gave. `how` is what the designer asked to be made of it, if anything."""

    path: Path
    parts: Sequence[Draft | Amendment]
    reading: Reading
    how: str = ""


@dataclass
class Report:
    documents: list[str] = field(default_factory=list)
    """Each file's main document comes before its others."""
    notes: list[str] = field(default_factory=list)


def _placed(holder: Any, where: Field, value: Any) -> Any:
    """A copy with another value in a field, if it has that field."""
    if not where:
        return value
    if isinstance(holder, dict) and where[0] not in holder:
        return holder
    copy = holder.copy()
    copy[where[0]] = _placed(holder[where[0]], where[1:], value)
    return copy


def _referring(draft: Draft, names: _Names) -> Draft:
    """With references to other drafts by the names that those have got."""
    if all(wanted == name for (_, wanted), name in names.items()):
        return draft
    fields, first = draft.fields, draft.first
    for use in index(new_document(KINDS[draft.kind], "draft", first | fields)).uses:
        if (name := names.get((use.symbol.kind, use.symbol.name), use.symbol.name)) != use.symbol.name:
            fields, first = (_placed(each, use.field, use.renamed(name)) for each in (fields, first))
    return replace(draft, fields=fields, first=first)


def _fault(document: Document) -> str:
    kind = document.kind
    for finding in validate(kind.schema, document.data) or kind.verify(document.data):
        return f"The {kind.title.lower()} “{document.name}” cannot hold it. {finding.message}"
    return ""


class Landing:
    """`add` reads only what this took from the project when it was made, so it may run on another thread.

    When `following` its sources, a project does not get back the documents that were deleted from it.
    """

    def __init__(self, project: Project, following: bool = False) -> None:
        self._record = project.documents.get(RECORD) or new_document(KIND, name_of(RECORD))
        if self._record.broken:
            raise ImportFailure("A file", f"Mend or delete {RECORD} first, which has errors.")
        self._project, self._following, self._palette = project, following, project.palette
        self._before, self._documents = dict(project.documents), dict(project.documents)
        self._taken = {name: taken_names(project, kind) for name, kind in KINDS.items()}
        self._sources: dict[tuple[str, ...], Record] = {
            (each["file"], each["how"]): each for each in self._record.data["sources"]
        }
        self._imported: dict[tuple[str, ...], Record] = {
            (each["file"], each["how"], each["part"]): each for each in self._record.data["imported"]
        }
        self._brought: list[tuple[Brought, list[str]]] = []

    @property
    def is_stale(self) -> bool:
        """Whether a document that it would change has been edited meanwhile."""
        paths = {RECORD, *(path for _, made in self._brought for path in made)}
        return any(self._project.documents.get(path) is not self._before.get(path) for path in paths)

    def _written(self, file: Path) -> str:
        return written(self._project.root, file)

    def _key(self, brought: Brought, draft: Draft) -> tuple[str, str, str]:
        file = draft.origin.path if draft.origin else brought.path
        return self._written(file), brought.how, f"{draft.kind} {draft.name}"

    def _path_for(self, brought: Brought, draft: Draft) -> str:
        """Empty if it is to stay deleted."""
        if last := self._imported.get(self._key(brought, draft)):
            kinds = draft.overrides or (draft.kind,)
            if (old := self._documents.get(last["document"])) and old.kind.name in kinds:
                return old.path
            if self._following:
                return ""
        for kind in draft.overrides:
            old = self._documents.get(KINDS[kind].path(draft.name))
            if old and not old.broken and not len(old.data["file"]):
                return old.path
        self._taken[draft.kind].append(name := free_name(draft.name, self._taken[draft.kind]))
        return KINDS[draft.kind].path(name)

    def add(self, brought: Brought) -> None:
        """Raises ImportFailure, with nothing of that file taken."""
        kept = dict(self._documents), dict(self._imported), dict(self._sources)
        try:
            self._add(brought)
        except ImportFailure:
            self._documents, self._imported, self._sources = kept
            raise

    def _forget(self, path: str) -> None:
        """A document that was deleted outside Playbench leaves records, which must not claim its successor."""
        for records in (self._imported, self._sources):
            for key in [key for key, each in records.items() if each["document"] == path]:
                records[key] = records[key] | {"document": ""}

    def _names_of(self, kind: str) -> list[str]:
        return [each.name for each in self._documents.values() if each.kind.name == kind]

    def _add(self, brought: Brought) -> None:
        drafts = [each for each in brought.parts if isinstance(each, Draft)]
        if brought.how.startswith("{"):
            with failing(brought.path.name):
                cut = Cut.of(brought.how)
                drafts = [
                    cut.draft(each.name, each.fields["pixels"], self._palette)
                    if is_still(each)
                    else cut.animation(each)
                    for each in drafts
                    if is_still(each) or (each.kind == "sprite" and cut.use == "whole")
                ]
        drafts = cast(drafts, self._names_of("actor"), self._names_of("sprite"))
        placed = [(draft, path) for draft in drafts if (path := self._path_for(brought, draft))]
        names = {(draft.kind, draft.name): name_of(path) for draft, path in placed}
        with failing(brought.path.name):
            for draft, path in placed:
                self._take(brought, _referring(draft, names), path)
        self._brought.append((brought, [path for _, path in reversed(placed)]))
        if placed:
            file, contents = self._written(brought.path), brought.reading.contents
            reads = [{"file": self._written(each), "digest": digest(contents[each])} for each in contents]
            source = {"file": file, "how": brought.how, "document": placed[-1][1], "reads": reads}
            self._sources[file, brought.how] = source

    def _take(self, brought: Brought, draft: Draft, path: str) -> None:
        key = file, how, part = self._key(brought, draft)
        given = " ".join(marks(draft.view[0](draft.fields), draft.keys))
        last = self._imported.get(key, {})
        if not (old := self._documents.get(path)):
            new = new_document(KINDS[draft.kind], name_of(path), draft.first | draft.fields)
            if fault := _fault(new):
                raise ReadError(fault)
            self._forget(path)
        elif old.broken:
            raise ReadError(f"{path} comes from it, and has errors to mend first.")
        elif last.get("document") != path:
            new = replace(old, data=old.data | draft.fields)
        else:
            new = (
                old
                if given == last["marks"]
                else self._merged(brought, old, draft, set(last["marks"].split()))
            )
        self._documents[path] = new
        self._imported[key] = {"document": path, "file": file, "how": how, "part": part, "marks": given}

    def _merged(self, brought: Brought, old: Document, draft: Draft, seen: set[str]) -> Document:
        """Where edits made here do not fit the new version, the source sets all of its fields."""
        for gently in (True, False):
            merge = Merge(draft, seen)
            viewed, restored = draft.view
            data = filled(
                old.kind.schema, restored(merge.document(viewed(old.data), viewed(draft.fields), gently))
            )
            if draft.mend:
                data = filled(old.kind.schema, draft.mend(old.data, data))
            if not (fault := _fault(new := replace(old, data=data))):
                for name in dict.fromkeys(merge.lost):
                    brought.reading.notes.append(
                        f"{old.path}: Its {name} had been changed here too. The source's version is used."
                    )
                return old if mark(data) == mark(old.data) else new
        raise ReadError(fault)

    def finish(self, label: str) -> Report:
        """Make the undo step. Raises ImportFailure, with nothing changed."""
        edits: list[Edit] = [
            Replace(path, each)
            for path, each in self._documents.items()
            if each is not self._before.get(path)
        ]
        lists = {"sources": list(self._sources.values()), "imported": list(self._imported.values())}
        if (data := self._record.data | lists) != self._record.data:
            edits.append(Replace(RECORD, replace(self._record, data=data)))
        report, gesture = Report(), self._project.begin(label)
        try:
            for brought, made in self._brought:
                with failing(brought.path.name):
                    gesture.apply(edits)
                    edits = []
                    for part in brought.parts:
                        if isinstance(part, Amendment):
                            paths, changes = part.edits(self._project)
                            gesture.apply(changes)
                            made += paths
                report.documents += made
                report.notes += brought.reading.notes
        except BaseException:
            gesture.cancel()
            raise
        gesture.commit()
        return Report(list(dict.fromkeys(report.documents)), list(dict.fromkeys(report.notes)))
