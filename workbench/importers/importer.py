"""What an importer is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name

from engine.content.limits import MAX_IMAGE_PIXELS
from engine.content.png import size_fault
from engine.content.problems import ReadError
from engine.core.data import Record
from workbench.importers.files import Outside
from workbench.model.edits import Edit
from workbench.model.project import Project
from workbench.model.sprites import MAX_FRAMES


@dataclass(frozen=True)
class Draft:
    """A document that is not in a project yet.

    `name` is any text, and differs among one file's drafts of a kind. Drafts refer to each other by it, and
    those references follow when it has to become a valid name that is free.

    The source owns `fields`, so give only what the file says, and leave defaults out. On a re-import a
    field that the file has not changed stays as it is here. In one that it has changed, records keep what
    they are not given, also in lists, whose items pair up by position unless `keys` says otherwise.
    """

    kind: str
    name: str
    fields: Record
    overrides: tuple[str, ...] = ()
    """If a document of one of these kinds has its name and no file yet, that one takes its file instead."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """For the lists of records with these names, at any depth, the field that tells items apart, as in
    `{"layers": "name"}`. Items that were added here stay, and those that left the source go."""
    first: Record = field(default_factory=dict)
    """Fields that only the first import sets."""
    together: tuple[str, ...] = ()
    """Fields that make sense only with each other: if the source changes one, it sets them all."""
    mend: Callable[[Record, Record], Record] | None = None
    """Given the data before a re-import and after, the data to keep: it fits what was added to a new size."""
    view: tuple[Callable[[Record], Record], Callable[[Record], Record]] = dict, dict
    """To the shape in which it is merged, and back, such as lines of Yarn to a list of nodes."""
    origin: Outside | None = None
    """The named file that it comes from, such as a tile set's. Imports that name one file share its document."""


@dataclass(frozen=True)
class Amendment:
    """Changes to documents that a project has, such as translations. It is not remembered as a source."""

    edits: Callable[[Project], tuple[list[str], list[Edit]]]
    """The paths of the documents that it is about, and the edits. It may raise ReadError, and add notes."""


@dataclass(frozen=True)
class Importer:
    title: str
    suffixes: tuple[str, ...]
    reader: str
    """A function in this package, as "module:name". It is loaded when first needed, so commands start sooner."""
    claimer: str = ""
    """One that says whether a file is of this format, where several share a suffix such as .json."""

    def claims(self, file: Outside) -> bool:
        return not self.claimer or bool(resolve_name(f"{__package__}.{self.claimer}")(file))

    def read(self, file: Outside) -> list[Draft | Amendment]:
        """Raises ReadError for a file that is damaged or over a limit. The main document comes last."""
        return list(resolve_name(f"{__package__}.{self.reader}")(file))


def require_room(width: int, height: int, frames: int, pixels: int = MAX_IMAGE_PIXELS) -> None:
    """Refuse art that is too large, by what its header says, before any of it is decoded."""
    if fault := size_fault(width, height):
        raise ReadError(fault)
    if frames > MAX_FRAMES or width * height * frames > pixels:
        limit = f"The limit is {MAX_FRAMES:,} frames and {pixels:,} pixels in all."
        raise ReadError(f"It has {frames:,} frames of {width}×{height}. {limit}")
