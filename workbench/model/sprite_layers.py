"""Edits to a sprite's layers. They are numbered from the back."""

import numpy as np

from engine.content.document import Document
from engine.content.names import free_name
from engine.content.png import size_fault
from engine.content.sprite_layers import bands, merged
from engine.core.data import Pixels
from workbench.model.edits import Delete, Edit, EditError, Insert, Put, moved


def _stacking(document: Document, sheets: list[Pixels]) -> Edit:
    height, width = sheets[0].shape[:2]
    if fault := size_fault(width, height * len(sheets)):
        raise EditError(f"{len(sheets)} layers do not fit in one picture. {fault}")
    return Put(document.path, ("pixels",), np.concatenate(sheets))


def adding(document: Document, behind: int, blank: bool) -> list[Edit]:
    """A copy of a layer, or an empty one, just in front of it."""
    sheets, layers = bands(document.data), document.data["layers"]
    sheets.insert(behind + 1, np.zeros_like(sheets[0]) if blank else sheets[behind])
    name = free_name(
        f"Layer {len(sheets)}" if blank else layers[behind]["name"], [each["name"] for each in layers]
    )
    return [_stacking(document, sheets), Insert(document.path, ("layers", behind + 1), {"name": name})]


def deleting(document: Document, number: int) -> list[Edit]:
    sheets = bands(document.data)
    if len(sheets) == 1:
        raise EditError("A sprite needs at least one layer.")
    del sheets[number]
    return [_stacking(document, sheets), Delete(document.path, ("layers", number))]


def moving(document: Document, number: int, to: int) -> list[Edit]:
    sheets = bands(document.data)
    sheets.insert(to, sheets.pop(number))
    return [_stacking(document, sheets), *moved(document, ("layers", number), to)]


def merging(document: Document, number: int) -> list[Edit]:
    """Make a layer part of the one behind it."""
    sheets, layers = bands(document.data), document.data["layers"]
    if layers[number]["visible"] != layers[number - 1]["visible"]:
        raise EditError("One of the two layers is hidden. Show it first, to see what merging makes.")
    sheets[number - 1 : number + 1] = [merged(sheets[number - 1 : number + 1])]
    return [_stacking(document, sheets), Delete(document.path, ("layers", number))]
