"""Which of a project's files the service takes: documents, the files beside them, and stored pictures."""

import re
import zlib
from pathlib import Path, PureWindowsPath
from zipfile import BadZipFile, ZipFile

from engine.content.folder import file_of
from engine.content.kinds import GAME, KINDS
from engine.content.pictures.gallery import FOLDER
from engine.core.data import GameError

_SUFFIXES = {kind.folder: (kind.suffix, *kind.suffixes) for kind in KINDS.values() if not kind.private} | {
    FOLDER: (".png",)
}
_PATH = re.compile(r"([a-z_]+)/[^./\\:\x00-\x1f\ud800-\udfff][^/\\:\x00-\x1f\ud800-\udfff]*(\.\w+)")


def is_taken(path: str) -> bool:
    """Not a name that Windows takes for a device, which writing would reach there."""
    match = None if PureWindowsPath(path).is_reserved() else _PATH.fullmatch(path)
    return path == GAME or bool(
        match and match[2] in _SUFFIXES.get(match[1], ()) and len(path.encode()) < 250
    )


def write_file(project: Path, path: str, content: bytes) -> None:
    file = file_of(project, path)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def unzip(archive: Path, project: Path, most_files: int, most_bytes: int) -> None:
    """The project may be in a folder of the archive. Whatever else that holds is never unpacked."""
    try:
        with ZipFile(archive) as zipped:
            games = [name for name in zipped.namelist() if name.rpartition("/")[2] == GAME]
            top = min(games, key=len, default=GAME).removesuffix(GAME)
            entries = {
                each.filename.removeprefix(top): each
                for each in zipped.infolist()
                if each.filename.startswith(top) and is_taken(each.filename.removeprefix(top))
            }
            if len(entries) > most_files or sum(each.file_size for each in entries.values()) > most_bytes:
                raise GameError(
                    f"The project is over the limit of {most_files:,} files or {most_bytes:,} bytes."
                )
            for path, entry in entries.items():
                write_file(project, path, zipped.read(entry))
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise GameError(f"The body must be a zip of the project's folder ({error}).") from None
