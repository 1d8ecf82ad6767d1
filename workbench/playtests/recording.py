"""Making a playtest of a run, and accepting what one does now."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.content.document import Document, as_array, attached_path, encode, new_document
from engine.content.folder import file_of
from engine.content.kinds.playtest import KIND, fields_of
from engine.core.data import Record
from engine.core.game import scene_named
from engine.core.pack import Pack
from engine.core.replay import Replay
from engine.hosts.files import write_whole
from workbench.model.edits import Edit, Put, apply
from workbench.playtests.judge import Verdict


def draft(pack: Pack, name: str, replay: Replay, expect: list[Record], about: str = "") -> Document:
    """It has no recording yet."""
    if (scene := replay.start.scene) and ":" not in scene:
        first = scene_named(pack, scene)
        replay = Replay(replace(replay.start, scene=f"{first.kind}:{first.scene}"), replay.runs)
    return new_document(KIND, name, fields_of(replay) | {"expect": expect, "about": about})


def acceptance(document: Document, verdict: Verdict, only_pictures: bool = False) -> list[Edit]:
    """The edits that make this run the recording, and what it found the expectations."""
    edits: list[Edit] = [
        Put(document.path, (*failure.field, name), value)
        for failure in verdict.failures
        for name, value in (failure.remedy or {}).items()
        if name == "hash" or not only_pictures
    ]
    return [*edits, Put(document.path, ("file",), as_array(verdict.trace))]


def write(root: Path, document: Document) -> None:
    """Into the folder of a project that is not open."""
    source = encode(document, np.zeros((256, 4), np.uint8))
    if source.attached:
        write_whole(file_of(root, attached_path(document.path, source.suffix)), source.attached)
    write_whole(file_of(root, document.path), source.yaml)


def edited(document: Document, edits: list[Edit]) -> Document:
    documents = {document.path: document}
    for edit in edits:
        apply(documents, edit)
    return documents[document.path]
