"""Edits that reach across documents: create, duplicate, rename and delete."""

import unicodedata
from dataclasses import replace

from engine.content.document import Document, new_document
from engine.content.kind import Kind
from engine.content.kinds import GAME, KINDS
from engine.content.kinds.palette import KIND as PALETTE
from engine.content.names import fold, free_name, name_fault
from engine.content.references import Use
from engine.core.data import Record
from workbench.model.edits import Edit, EditError, Put, Replace
from workbench.model.project import Project
from workbench.model.renaming import of_document
from workbench.model.sources import moving
from workbench.model.yarn.speakers import recasting


def taken_names(project: Project, kind: Kind) -> list[str]:
    names = [document.name for document in project.documents.values() if document.kind is kind]
    return names + project.store.stray_names(kind)


def unused_name(project: Project, kind: Kind, wanted: str) -> str:
    return free_name(wanted, taken_names(project, kind))


def why_not(project: Project, kind: Kind, name: str, renaming: str = "") -> str | None:
    """Why a document of this kind cannot take this name, if it cannot."""
    twin = next(
        (each for each in taken_names(project, kind) if fold(each) == fold(name) and each != renaming), None
    )
    return name_fault(name) or (twin and f"There is already a {kind.title.lower()} named “{twin}”.")


def _square_tilesets(project: Project) -> list[str]:
    names = project.builder.names("tileset")
    return [each for each in names if (project.data("tileset", each) or {}).get("grid") != "isometric"]


def starter(project: Project, kind: Kind, name: str) -> Document:
    """A new document that fits in with the project."""
    fields: Record = {}
    if kind is PALETTE:
        fields = {"colors": [color[:3].tobytes().hex() for color in project.palette]}
    elif kind.name == "actor" and project.data("sprite", name):
        fields = {"sprite": name}
    elif kind.name == "portrait":
        fields = {each: name for each in ("model", "sprite") if project.data(each, name)}
    document = new_document(kind, name, fields)
    for tileset in _square_tilesets(project)[:1] if kind.name == "map" else ():
        sizes = project.data("tileset", tileset) or document.data
        document.data.update({key: sizes[key] for key in ("tile_width", "tile_height")})
        document.data["layers"][0]["tileset"] = tileset
    return document


def creation(project: Project, kind: Kind, name: str) -> Replace:
    name = unicodedata.normalize("NFC", name)
    if fault := why_not(project, kind, name):
        raise EditError(fault)
    return Replace(kind.path(name), starter(project, kind, name))


def create(project: Project, kind: Kind, name: str) -> str:
    edit = creation(project, kind, name)
    project.edit(f"New {kind.title.lower()} “{name}”", [edit])
    return edit.document


def _movable(project: Project, path: str) -> Document:
    document = project.documents[path]
    if path == GAME:
        raise EditError(f"A project has exactly one {GAME}.")
    if document.source and document.source.fault:
        raise EditError(f"{path} cannot be read, so it is left alone.")
    return document


def duplicate(project: Project, path: str) -> str:
    document = _movable(project, path)
    copy = document.kind.path(unused_name(project, document.kind, document.name))
    project.edit(f"Duplicate “{document.name}”", [Replace(copy, _at(document, copy))])
    return copy


def _at(document: Document, path: str) -> Document:
    return replace(document, path=path, faults=tuple(replace(fault, file=path) for fault in document.faults))


def uses_of(project: Project, path: str) -> list[tuple[str, Use]]:
    document = project.documents[path]
    return project.builder.uses(document.kind.name, document.name)


def rename(project: Project, path: str, name: str) -> str:
    document, name = _movable(project, path), unicodedata.normalize("NFC", name)
    if name == document.name:
        return path
    if fault := why_not(project, document.kind, name, renaming=document.name):
        raise EditError(fault)
    new_path = document.kind.path(name)
    edits: list[Edit] = [Replace(path, None), Replace(new_path, _at(document, new_path))]
    edits += recasting(project, document, name) if document.kind.name == "character" else []
    edits += [
        Put(new_path if user == path else user, use.field, use.renamed(name))
        for user, use in uses_of(project, path)
    ]
    edits += of_document(project.documents, document, name) + moving(project.documents, path, new_path)
    project.edit(f"Rename “{document.name}” to “{name}”", edits)
    return new_path


def delete(project: Project, path: str) -> None:
    """What referred to it becomes a problem that points at the field, and undo mends them all."""
    edits = [*moving(project.documents, path, ""), Replace(path, None)]
    project.edit(f"Delete “{_movable(project, path).name}”", edits)


def creatable_kinds() -> list[Kind]:
    return [kind for kind in KINDS.values() if kind.folder]
