"""The files that a command is asked to write, and their names as text."""

import os
import re
import uuid
from pathlib import Path

from engine.core.data import GameError


def readable(given: object) -> str:
    """A path or argument as text. Bytes that the locale had no characters for are read as UTF-8."""
    return re.sub(
        "[\udc80-\udcff]+",
        lambda run: run[0].encode(errors="surrogateescape").decode(errors="replace"),
        str(given),
    )


def replace_whole(file: Path, content: bytes) -> None:
    """Either the file gets all of the content, or it stays as it was and OSError is raised."""
    target = Path(os.path.realpath(file))
    draft = target.parent / f".{uuid.uuid4().hex}.tmp"
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def flush_folder(path: Path) -> None:
    """On POSIX a new or changed name is only safe from a power cut once its folder is on the disk too."""
    if os.name == "posix":
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_whole(file: Path, content: bytes) -> None:
    """The same for a file that a command names, with an error to show."""
    try:
        if file.exists() and not file.is_file():  # a device or a pipe is written to, never replaced
            file.write_bytes(content)
        else:
            replace_whole(file, content)
    except OSError as error:
        raise GameError(f"{file} cannot be written: {error.strerror}.") from None
