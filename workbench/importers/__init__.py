"""Bringing outside files into a project. A new format is one module, and a line in `IMPORTERS`."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from engine.content.document import Document, new_document
from engine.content.kinds import KINDS
from engine.content.names import free_name
from engine.content.problems import ReadError
from workbench.importers import audio, gif, png, truetype
from workbench.importers.files import ImportFailure, Outside, Reading, failing
from workbench.importers.importer import Amendment, Draft, Importer
from workbench.model.edits import Replace
from workbench.model.operations import taken_names
from workbench.model.project import Project

__all__ = ["IMPORTERS", "Draft", "ImportFailure", "Importer", "creations", "read"]

IMPORTERS = (
    png.IMPORTER,
    gif.IMPORTER,
    truetype.IMPORTER,
    audio.IMPORTER,
)


def read(path: Path, reading: Reading | None = None) -> list[Draft | Amendment]:
    """What a file holds. Raises ImportFailure, with the file's name and the cause."""
    with failing(path):
        suitable = [each for each in IMPORTERS if path.suffix.lower() in each.suffixes]
        file = Outside(path, reading or Reading()) if suitable else None
        for importer in suitable:
            if file and importer.claims(file):
                return list(importer.read(file))
        raise ReadError(f"Playbench imports {', '.join(each.title for each in suitable or IMPORTERS)}.")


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
