"""Reads a project's documents on another core, while this process loads its window."""

import pickle
from contextlib import suppress
from multiprocessing import Pipe, Process
from pathlib import Path
from typing import Any

from engine.content.document import Document
from engine.content.folder import read_folder
from workbench.processes import work_quietly


def _read(folder: Path, theirs: Any, ours: Any) -> None:
    work_quietly(0)
    theirs.close()  # so that sending ends if they have gone
    with suppress(Exception):  # opening the project meets the same fault, and tells of it
        ours.send_bytes(pickle.dumps(read_folder(folder)[0], 5))  # which keeps arrays read-only


class ReadAhead:
    def __init__(self, folder: Path) -> None:
        self._answer, sender = Pipe(duplex=False)
        self._process = Process(target=_read, args=(folder, self._answer, sender), daemon=True)
        self._process.start()
        sender.close()

    def documents(self) -> dict[str, Document]:
        """Waits for them. There are none if the reading failed."""
        found: dict[str, Document] = {}
        with self._answer, suppress(EOFError, OSError):
            found = pickle.loads(self._answer.recv_bytes())
        self._process.join()
        return found
