"""Reading a project's folder."""

import os
import stat
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from engine.content.document import Document, Source, attached_path, decode
from engine.content.kinds import GAME, KINDS, kind_of
from engine.content.limits import MAX_FILE_BYTES
from engine.content.problems import ContentError, Problem, ReadError


@dataclass
class Listing:
    files: dict[str, Path] = field(default_factory=dict)
    """The file of each document. macOS may spell an accent in two parts, and a document's path never does."""
    strays: list[Problem] = field(default_factory=list)


def require_project(root: Path) -> None:
    if not os.path.lexists(root / GAME):
        message = f"{root} is not a Playbench project: it has no {GAME}."
        raise ContentError([Problem(GAME, 1, "error", message)])


def list_folder(root: Path) -> Listing:
    listing = Listing()
    if os.path.lexists(root / GAME):
        listing.files[GAME] = root / GAME
    folders = {kind.folder for kind in KINDS.values()}
    for folder in sorted(root.iterdir()):
        if folder.name in folders and folder.is_dir():
            _list_kind(folder, listing)
        elif folder.name.lower() in folders and folder.is_dir():
            message = f"The folder must be named “{folder.name.lower()}”, in lower case."
            listing.strays.append(Problem(folder.name, 1, "error", message))
    return listing


def _list_kind(folder: Path, listing: Listing) -> None:
    try:
        names = {name for name in os.listdir(folder) if not name.startswith(".")}  # noqa: PTH208 (a Path is slow)
    except OSError as error:
        listing.strays.append(Problem(folder.name, 1, "error", f"It cannot be read: {error.strerror}."))
        return
    kind = kind_of(prefix := f"{folder.name}/")
    suffix, pictures = kind.suffix, (".png",) * kind.has_picture
    for name in sorted(name for name in names if not name.endswith(pictures)):
        file, path = folder / name, prefix + as_text(name)
        if path in listing.files:
            message = "Another file has the same name, with its accents spelled another way."
            listing.strays.append(Problem(path, 1, "error", message))
        elif file.suffix == suffix:
            listing.files[path] = file
        elif file.suffix.lower() in (suffix, ".yaml", ".yml"):
            listing.strays.append(
                Problem(path, 1, "warning", f"It is not read: its name must end in {suffix}.")
            )
        elif (attachment := kind.attachment) and file.suffix.lower() in attachment.suffixes:
            if file.suffix not in attachment.suffixes:
                message = f"It is not read: its name must end in {file.suffix.lower()}."
                listing.strays.append(Problem(path, 1, "warning", message))
            elif f"{file.stem}.yaml" not in names:
                message = "It is not read: no document has its name. Move it out of here, and import it."
                listing.strays.append(Problem(path, 1, "warning", message))
        elif file.is_dir() and any(file.glob(f"*{suffix}")):
            message = f"Documents in here are not read. Move them up into {folder.name}."
            listing.strays.append(Problem(path, 1, "warning", message))


def as_text(file_name: str) -> str:
    """File names in a project are UTF-8, whatever the locale says."""
    return unicodedata.normalize("NFC", os.fsencode(file_name).decode(errors="replace"))


def file_of(root: Path, path: str) -> Path:
    """Where a new document goes."""
    return root / os.fsdecode(path.encode())


def beside(path: str, file: Path) -> list[Path]:
    """Where the picture or attachment of the document in `file` may be."""
    return [file.with_suffix(suffix) for suffix in kind_of(path).suffixes]


def read_source(root: Path, path: str, file: Path) -> Source:
    try:
        content = _read(root, file, "The file")
        found = {
            attached_path(path, each.suffix): each for each in beside(path, file) if os.path.lexists(each)
        }
        if len(found) > 1:
            raise ReadError(f"It has {' and '.join(found)} beside it. Keep only one of them.")
        for name, each in found.items():
            noun = "picture" if kind_of(path).has_picture else "file"
            return Source(content, _read(root, each, f"Its {noun} {name}"), each.suffix)
        return Source(content)
    except ReadError as error:
        return Source(b"", fault=str(error))


def is_inside(root: Path, file: Path) -> bool:
    return Path(os.path.realpath(file)).is_relative_to(os.path.realpath(root))


def _read(root: Path, file: Path, subject: str) -> bytes:
    if not is_inside(root, file):
        raise ReadError(f"{subject} is a link to something outside the project.")
    try:
        facts = file.stat()
        if not stat.S_ISREG(facts.st_mode):
            raise ReadError(f"{subject} is not an ordinary file.")
        if facts.st_size > MAX_FILE_BYTES:
            raise ReadError(f"{subject} is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
        return file.read_bytes()
    except OSError as error:
        raise ReadError(f"{subject} cannot be read: {error.strerror}.") from None


def read_folder(root: Path) -> tuple[dict[str, Document], Listing]:
    require_project(root)
    listing = list_folder(root)
    return {
        path: decode(path, read_source(root, path, file)) for path, file in listing.files.items()
    }, listing
