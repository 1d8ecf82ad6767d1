"""What a project remembers of the outside files that it imported."""

import os
from collections.abc import Mapping
from pathlib import Path

from engine.content.document import Document
from engine.content.folder import file_of
from engine.content.kinds.imports import RECORD
from engine.core.data import Record
from workbench.model.edits import Edit, Put


def written(root: Path, file: Path) -> str:
    """Relative to the project, so that the two can move together."""
    path = Path(os.path.relpath(file, root)) if file.drive == root.drive else file
    return os.fsencode(path.as_posix()).decode(errors="replace")


def located(root: Path, path: str) -> Path:
    return Path(os.path.normpath(file_of(root, path)))


def _listed(documents: Mapping[str, Document], key: str) -> list[Record]:
    return documents[RECORD].data.get(key, []) if RECORD in documents else []


def followed(documents: Mapping[str, Document]) -> list[Record]:
    """The sources whose main document is still there."""
    return [each for each in _listed(documents, "sources") if each["document"] in documents]


def last_folder(root: Path, documents: Mapping[str, Document]) -> Path:
    """Where to look for more files: beside the latest new source that is still there, or else at home."""
    folders = (located(root, each["file"]).parent for each in reversed(_listed(documents, "sources")))
    return next(filter(os.path.isdir, folders), Path.home())


def moving(documents: Mapping[str, Document], old: str, new: str) -> list[Edit]:
    """For a document that gets another path, or with none, is deleted."""
    return [
        Put(RECORD, (key, number, "document"), new)
        for key in ("sources", "imported")
        for number, each in enumerate(_listed(documents, key))
        if each["document"] == old
    ]
