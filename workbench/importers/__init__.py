"""Bringing outside files into a project. A new format is one module, and a line in `IMPORTERS`."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from engine.content.document import Document, new_document
from engine.content.kinds import KINDS
from engine.content.limits import MAX_FILE_BYTES
from engine.content.problems import ReadError
from workbench.importers import archive, audio, gif, png, truetype
from workbench.importers.download import fetch, host_of
from workbench.importers.importer import Draft, Importer, ImportFailure, Watcher
from workbench.importers.names import Names
from workbench.model.edits import Edit, EditError, Replace
from workbench.model.project import Project

__all__ = ["IMPORTERS", "Draft", "ImportFailure", "Importer", "creations", "name_of", "read"]

IMPORTERS = (png.IMPORTER, gif.IMPORTER, truetype.IMPORTER, audio.IMPORTER, archive.IMPORTER)


def name_of(source: Path | str) -> str:
    """Of an address only the host, since the rest may be a secret."""
    return source.name if isinstance(source, Path) else host_of(source) or "The address"


def read(source: Path | str, watcher: Watcher = lambda fraction: None) -> list[Draft]:
    """What a file holds, or the story archive at an address. Raises ImportFailure, with its name and the cause."""
    try:
        if isinstance(source, Path):
            return _read_file(source, watcher)
        return archive.read(fetch(source, archive.MAX_BYTES, watcher), name_of(source), watcher)
    except (ReadError, EditError, OSError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        raise ImportFailure(
            name_of(source), cause, error.line if isinstance(error, ReadError) else 1
        ) from None


def _read_file(file: Path, watcher: Watcher) -> list[Draft]:
    importer = next((each for each in IMPORTERS if file.suffix.lower() in each.suffixes), None)
    if importer is None:
        raise ReadError(f"Playbench imports {' and '.join(each.title for each in IMPORTERS)}.")
    if not file.is_file():
        raise ReadError("It is not a file.")
    if file.stat().st_size > MAX_FILE_BYTES:
        raise ReadError(f"It is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
    return importer.read(file, watcher)


def _overridden(project: Project, draft: Draft) -> Document | None:
    found = (project.documents.get(KINDS[kind].path(draft.name)) for kind in draft.overrides)
    return next((each for each in found if each and not each.broken and not len(each.data["file"])), None)


def creations(project: Project, drafts: Iterable[Draft]) -> list[Edit]:
    """The edits that add drafts to a project, each under a name that nothing else has. Raises EditError."""
    names, edits = Names(project), list[Edit]()
    for draft in drafts:
        if draft.edits:
            edits += draft.edits(project, names)
        elif (old := _overridden(project, draft)) and all(edit.document != old.path for edit in edits):
            edits.append(Replace(old.path, replace(old, data=old.data | draft.fields)))
        else:
            document = new_document(KINDS[draft.kind], names.take(draft.kind, draft.name), draft.fields)
            edits.append(Replace(document.path, document))
    return edits
