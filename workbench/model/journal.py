"""The crash journal: every unsaved edit, on disk by the time that it shows.

It lives in the user's state folder, so it works for a read-only project too. Each open project writes
its own file and holds a lock on it, and a file that nobody holds was left by a crash. A record is a
length, a checksum and plain data, so one cut short by the crash is known and passed over.
"""

import hashlib
import os
import struct
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import platformdirs
from filelock import FileLock, Timeout

from engine.content.document import Document, Source, decode
from engine.content.kinds import kind_of
from engine.content.schema import filled
from engine.core import serial
from engine.core.data import Record
from workbench.model.edits import Delete, Edit, Insert, Paint, Put, Replace, apply

_HEADER = struct.Struct("<II")
_EDITS: dict[str, Callable[..., Edit]] = {kind.__name__: kind for kind in (Put, Insert, Delete, Paint)}


def _folder(root: Path) -> Path:
    name = hashlib.sha256(os.fsencode(root.resolve())).hexdigest()[:24]
    return platformdirs.user_state_path("playbench") / "journals" / name


def fingerprint(source: Source | None) -> str:
    return hashlib.sha256(source.yaml + (source.attached or b"")).hexdigest() if source else ""


class Journal:
    def __init__(self, root: Path) -> None:
        self._file = _folder(root) / f"{time.time_ns()}-{os.getpid()}.journal"
        self._lock = FileLock(self._file.with_suffix(".lock"), thread_local=False)
        self._whole = 0  # the length of the records that were written whole
        self._held: set[str] = set()  # the documents that it has a copy of
        self.failure = ""
        """Why edits are not being kept, while they are not."""

    def record(
        self,
        edits: list[Edit],
        dirty: set[str],
        documents: Mapping[str, Document],
        known: Mapping[str, Source],
    ) -> None:
        """Call it after making `edits`. A document's first edit stores all of it, and later ones only themselves."""
        if not dirty:
            self.clear()
            return
        replaced = {edit.document for edit in edits if isinstance(edit, Replace)}
        followed = set() if self.failure else self._held & dirty - replaced  # after a gap, all is stored anew
        entries: list[Record] = [{"is": "clean", "document": path} for path in self._held - dirty]
        entries += [_copy(path, documents.get(path), known.get(path)) for path in dirty - followed]
        entries += [{"is": type(edit).__name__, **vars(edit)} for edit in edits if edit.document in followed]
        try:
            self._append(serial.to_bytes(entries))
            self._held, self.failure = set(dirty), ""
        except OSError as error:
            self.failure = f"Unsaved work is not protected against a crash: {error.strerror}."

    def _append(self, content: bytes) -> None:
        if not self._lock.is_locked:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        record = _HEADER.pack(len(content), zlib.crc32(content)) + content
        with self._file.open("ab") as stream:
            if self.failure:
                stream.truncate(self._whole)
            stream.write(record)
        self._whole += len(record)

    def clear(self) -> None:
        self._held, self._whole, self.failure = set(), 0, ""
        if self._lock.is_locked:
            with suppress(OSError):  # emptied, in case it cannot be removed
                os.truncate(self._file, 0)
            self._lock.release()
            _remove(self._file)


def _remove(journal: Path) -> None:
    for file in (journal, journal.with_suffix(".lock")):
        with suppress(OSError):
            file.unlink()


def _copy(path: str, document: Document | None, on_disk: Source | None) -> Record:
    entry: Record = {"is": "copy", "document": path, "on_disk": fingerprint(on_disk)}
    if document:
        files = (document.source.yaml, document.source.attached) if document.source else ()
        entry |= {
            "data": document.data,
            "files": [np.frombuffer(each, np.uint8) for each in files if each is not None],
            "suffix": document.source.suffix if document.source else "",
        }
    return entry


@dataclass
class Recovery:
    """The unsaved work of a workbench that did not close."""

    file: Path
    documents: dict[str, Document | None] = field(default_factory=dict)
    on_disk: dict[str, str] = field(default_factory=dict)
    """The fingerprint that each document's files had at the time."""

    def discard(self) -> None:
        _remove(self.file)


def recoveries(root: Path) -> Iterator[Recovery]:
    """The oldest first."""
    for file in sorted(_folder(root).glob("*.journal")):
        with suppress(Timeout, OSError):
            with FileLock(file.with_suffix(".lock"), timeout=0):
                content = file.read_bytes()
            yield _replay(file, content)


def _replay(file: Path, content: bytes) -> Recovery:
    recovery, documents = Recovery(file), dict[str, Document]()
    for entry in _entries(content):
        path, kind = entry["document"], entry.pop("is")
        if kind in _EDITS:
            apply(documents, _EDITS[kind](**entry | {"field": tuple(entry["field"])}))
            continue
        documents.pop(path, None)
        recovery.on_disk.pop(path, None)
        if kind == "copy":
            recovery.on_disk[path] = entry["on_disk"]
        if "data" in entry:
            files = [each.tobytes() for each in entry["files"]]
            source = Source(files[0], files[1] if files[1:] else None, entry["suffix"]) if files else None
            documents[path] = (
                decode(path, source)
                if source and not entry["data"]
                else Document(path, filled(kind_of(path).schema, entry["data"]), source)
            )
    recovery.documents = {path: documents.get(path) for path in recovery.on_disk}
    return recovery


def _entries(content: bytes) -> Iterator[Record]:
    offset = 0
    while offset + _HEADER.size < len(content):
        length, checksum = _HEADER.unpack_from(content, offset)
        offset += _HEADER.size + length
        record = content[offset - length : offset]
        if not record or zlib.crc32(record) != checksum:
            return
        yield from serial.from_bytes(record)
