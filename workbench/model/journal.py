"""The crash journal: every unsaved edit, on disk by the time that it shows.

It lives in the user's state folder, so it works for a read-only project too. Each open project writes
its own file and holds a lock on it, and a file that nobody holds was left by a crash. A record is a
length, a checksum and plain data, so one cut short by the crash is known and passed over. A thread
flushes it soon after, against a power cut, so no edit waits for the disk.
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
from threading import Timer

import numpy as np
import platformdirs
from filelock import FileLock, Timeout

from engine.content.document import Document, Source, decode, encode
from engine.content.kinds import kind_of, name_of
from engine.content.problems import ReadError
from engine.content.schema import filled
from engine.content.validate import validate
from engine.core import serial
from engine.core.data import Record
from engine.hosts.files import flush_folder
from workbench.model.edits import Delete, Edit, EditError, Insert, Paint, Put, Replace, apply

FLUSH_SECONDS = 0.5
_HEADER = struct.Struct("<II")
_EDITS: dict[str, Callable[..., Edit]] = {kind.__name__: kind for kind in (Put, Insert, Delete, Paint)}
_MISFITS = EditError, ReadError, LookupError, TypeError, ValueError, AttributeError, OverflowError
"""What comes of a whole record that is not as this version writes them."""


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
        self._due: Timer | None = None  # the flush that has yet to begin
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
        if not entries:
            return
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
        if not self._due:
            self._due = due = Timer(FLUSH_SECONDS, self._flush_due)
            due.daemon = True
            due.start()

    def _flush_due(self) -> None:
        self._due = None  # first, so that a record which this flush misses asks for another
        self.flush()

    def flush(self) -> bool:
        """Wait until every edit so far is on the disk. False if some may not be."""
        try:
            with self._file.open("r+b") as stream:
                os.fsync(stream.fileno())
            flush_folder(self._file.parent)
        except OSError:
            return not (self._held or self.failure)
        return not self.failure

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
    fault: str = ""
    """For the designer, if some of it cannot be read."""

    def discard(self) -> None:
        """One that could not all be read is set aside."""
        if self.fault:
            with suppress(OSError):
                self.file.replace(self.file.with_suffix(".unread"))
        _remove(self.file)


def recoveries(root: Path) -> Iterator[Recovery]:
    """The oldest first."""
    for file in sorted(_folder(root).glob("*.journal")):
        with suppress(Timeout, OSError):
            with FileLock(file.with_suffix(".lock"), timeout=0):
                content = file.read_bytes()
            yield _replay(file, content)


def _replay(file: Path, content: bytes) -> Recovery:
    """As far as it can be read. A document that could not be saved and opened again is left out."""
    recovery, documents, is_whole = Recovery(file), dict[str, Document](), True
    try:
        for entry in _entries(content):
            _follow(entry, documents, recovery.on_disk)
    except _MISFITS:
        is_whole = False
    recovery.documents = {
        path: documents.get(path)
        for path in recovery.on_disk
        if path not in documents or _is_sound(documents[path])
    }
    if not is_whole or len(recovery.documents) < len(recovery.on_disk):
        recovery.fault = (
            "Some of the unsaved work cannot be read: its journal is damaged, or from another version of "
            f"Playbench. The journal is kept as {file.with_suffix('.unread')}."
        )
    return recovery


def _follow(entry: Record, documents: dict[str, Document], on_disk: dict[str, str]) -> None:
    path, kind = entry["document"], entry.pop("is")
    if kind_of(path).path(name_of(path)) != path or kind not in (*_EDITS, "copy", "clean"):
        raise ValueError(path)
    if kind in _EDITS:
        apply(documents, _EDITS[kind](**entry | {"field": tuple(entry["field"])}))
        return
    if "data" in entry:
        files = [each.tobytes() for each in entry["files"]]
        source = Source(files[0], files[1] if files[1:] else None, entry["suffix"]) if files else None
        documents[path] = (
            decode(path, source)
            if source and not entry["data"]
            else Document(path, filled(kind_of(path).schema, entry["data"]), source)
        )
    else:
        documents.pop(path, None)
    on_disk.pop(path, None)
    if kind == "copy":
        on_disk[path] = entry["on_disk"]


def _is_sound(document: Document) -> bool:
    try:
        return document.broken or not (
            validate(document.kind.schema, document.data)
            or decode(document.path, encode(document, np.zeros((256, 4), np.uint8))).broken
        )
    except _MISFITS:
        return False


def _entries(content: bytes) -> Iterator[Record]:
    """Raises ValueError at a damaged record, unless it is the last, which the crash may have cut short."""
    offset, end = 0, len(content.rstrip(b"\0"))  # a power cut can leave zeros
    while offset + _HEADER.size < end:
        length, checksum = _HEADER.unpack_from(content, offset)
        offset += _HEADER.size + length
        record = content[offset - length : offset]
        if record and zlib.crc32(record) == checksum:
            yield from serial.from_bytes(record)
        elif offset < end:
            raise ValueError(offset)
