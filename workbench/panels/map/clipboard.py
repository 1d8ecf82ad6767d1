"""Tiles and objects on the system's clipboard, so that they go from map to map and project to project."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtGui import QGuiApplication

from engine.content.grid_text import grid_rows
from engine.content.kinds.map import OBJECT
from engine.content.schema import filled
from engine.content.validate import validate
from engine.core.data import Cells, Record
from engine.core.tiles import parse_cell


def copy_tiles(block: Cells) -> None:
    """As text, the way that a map's file has them."""
    QGuiApplication.clipboard().setText("\n".join(grid_rows(block)))


def tiles() -> Cells | None:
    lines = QGuiApplication.clipboard().text().strip().splitlines()
    try:
        block = np.array([list(map(parse_cell, line.split())) for line in lines], np.uint32)
    except (KeyError, ValueError):  # other words, or rows of different lengths
        return None
    return block if block.size else None


def copy_objects(source: str, group: Sequence[Record]) -> None:
    QGuiApplication.clipboard().setText(json.dumps({"map": source, "objects": group}))


def objects() -> tuple[Any, list[Record]] | None:
    """The map that they came from, and the objects."""
    try:
        content = json.loads(QGuiApplication.clipboard().text())
        source, group = content["map"], list(content["objects"])
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    if not group or any(validate(OBJECT, each) for each in group):
        return None
    return source, [filled(OBJECT, each) for each in group]
