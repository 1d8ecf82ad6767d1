"""What an importer is."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from engine.content.limits import MAX_IMAGE_PIXELS
from engine.content.png import size_fault
from engine.content.problems import Problem, ReadError
from engine.core.data import Record
from workbench.importers.names import Names
from workbench.model.edits import Edit
from workbench.model.project import Project
from workbench.model.sprites import MAX_FRAMES

Watcher: TypeAlias = Callable[[float], None]
"""It is told what fraction of a file is done, and may raise to stop the work."""


class ImportFailure(Exception):
    """A file cannot be imported. The message says which and why, for the designer."""

    def __init__(self, name: str, cause: str, line: int = 1) -> None:
        super().__init__(f"{name} cannot be imported. {cause}")
        self.problem = Problem(name, line, "error", f"It cannot be imported. {cause}")


@dataclass(frozen=True)
class Draft:
    """A document that is not in a project yet."""

    kind: str
    name: str
    fields: Record
    overrides: tuple[str, ...] = ()
    """If a document of one of these kinds has its name and no file yet, that one takes its file instead."""
    edits: Callable[[Project, Names], list[Edit]] | None = None
    """In place of `fields`, for one that comes with other documents and refers to them by name."""


@dataclass(frozen=True)
class Importer:
    title: str
    suffixes: tuple[str, ...]
    read: Callable[[Path, Watcher], list[Draft]]
    """Raises ReadError for a file that is damaged or over a limit."""


def require_room(width: int, height: int, frames: int, pixels: int = MAX_IMAGE_PIXELS) -> None:
    """Refuse art that is too large, by what its header says, before any of it is decoded."""
    if fault := size_fault(width, height):
        raise ReadError(fault)
    if frames > MAX_FRAMES or width * height * frames > pixels:
        limit = f"The limit is {MAX_FRAMES:,} frames and {pixels:,} pixels in all."
        raise ReadError(f"It has {frames:,} frames of {width}×{height}. {limit}")
