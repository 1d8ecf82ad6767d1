"""The files that publishing sends: documents, the files beside them, and stored pictures. Nothing else."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from engine.content.build import Builder
from engine.content.document import Document, attached_path, encode
from engine.content.folder import is_inside, read_folder
from engine.content.pictures.gallery import FOLDER
from engine.content.problems import ContentError

_NO_COLORS = np.zeros((256, 4), np.uint8)  # an indexed picture is read by its indexes


def files_of_documents(documents: Mapping[str, Document], root: Path | None = None) -> dict[str, bytes]:
    """By path, as saving would write them. `root` is the project's folder, for the pictures stored there."""
    files = {}
    for path, document in documents.items():
        if document.kind.private:
            continue
        source = encode(document, _NO_COLORS)
        if source.fault:
            raise ContentError(list(document.faults))
        files[path] = source.yaml
        if source.attached is not None:
            files[attached_path(path, source.suffix)] = source.attached
    for key in Builder(documents, root).gallery.orders() if root else ():
        if root and (file := root / FOLDER / f"{key}.png").is_file() and is_inside(root, file):
            files[f"{FOLDER}/{file.name}"] = file.read_bytes()
    return files


def files_of_folder(root: Path) -> dict[str, bytes]:
    documents, listing = read_folder(root)
    if errors := [each for each in listing.strays if each.severity == "error"]:
        raise ContentError(errors)
    return files_of_documents(documents, root)
