"""Writing a file that a command was asked for."""

import os
from pathlib import Path

from engine.core.data import GameError


def write_whole(file: Path, content: bytes) -> None:
    """Either the file gets all of the content, or it stays as it was."""
    draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    try:
        if file.exists() and not file.is_file():  # a device or a pipe is written to, never replaced
            file.write_bytes(content)
            return
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(f"{file} cannot be written: {error.strerror}.") from None
