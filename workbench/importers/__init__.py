"""Bringing outside files into a project. A new format is one module, and a line in `IMPORTERS`."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from engine.content.document import Document, new_document
from engine.content.kinds import KINDS
from engine.content.limits import MAX_FILE_BYTES
from engine.content.names import free_name
from engine.content.problems import ReadError
from workbench.importers import audio, gif, png, truetype
from workbench.importers.importer import Draft, Importer, ImportFailure, Watcher
from workbench.model.edits import EditError, Replace
from workbench.model.operations import taken_names
from workbench.model.project import Project

__all__ = ["IMPORTERS", "Draft", "ImportFailure", "Importer", "creations", "read"]

IMPORTERS = (png.IMPORTER, gif.IMPORTER, truetype.IMPORTER, audio.IMPORTER)


def read(file: Path, watcher: Watcher = lambda fraction: None) -> list[Draft]:
    """What a file holds. Raises ImportFailure, with the file's name and the cause."""
    importer = next((each for each in IMPORTERS if file.suffix.lower() in each.suffixes), None)
    try:
        if importer is None:
            raise ReadError(f"Playbench imports {' and '.join(each.title for each in IMPORTERS)}.")
        if not file.is_file():
            raise ReadError("It is not a file.")
        if file.stat().st_size > MAX_FILE_BYTES:
            raise ReadError(f"It is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
        return importer.read(file, watcher)
    except (ReadError, EditError, OSError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else error
        raise ImportFailure(f"{file.name} cannot be imported. {cause}") from None


def _overridden(project: Project, draft: Draft) -> Document | None:
    found = (project.documents.get(KINDS[kind].path(draft.name)) for kind in draft.overrides)
    return next((each for each in found if each and not each.broken and not len(each.data["file"])), None)


def creations(project: Project, drafts: Iterable[Draft]) -> list[Replace]:
    """The edits that add drafts to a project, each under a name that nothing else has."""
    taken = {name: taken_names(project, kind) for name, kind in KINDS.items()}
    edits: list[Replace] = []
    for draft in drafts:
        if (old := _overridden(project, draft)) and all(edit.document != old.path for edit in edits):
            edits.append(Replace(old.path, replace(old, data=old.data | draft.fields)))
            continue
        name = free_name(draft.name, taken[draft.kind])
        taken[draft.kind].append(name)
        document = new_document(KINDS[draft.kind], name, draft.fields)
        edits.append(Replace(document.path, document))
    return edits
