"""A project's files: what they held when last seen, and writing them without ever leaving one half done."""

import os
import shutil
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from engine.content.document import Source, attached_path
from engine.content.folder import Listing, as_text, beside, file_of, is_inside, list_folder, read_source
from engine.content.kind import Kind
from engine.content.kinds import kind_of
from engine.content.limits import MAX_FILE_BYTES
from engine.content.names import fold
from engine.content.problems import Problem
from engine.hosts.files import flush_folder

_DRAFTS = f".{'[0-9a-f]' * 32}.tmp"


class SaveError(Exception):
    """The project could not be saved. The message says why, for the designer."""


class Store:
    def __init__(self, root: Path, listing: Listing) -> None:
        self.root = root
        self.files = listing.files
        self.strays: list[Problem] = listing.strays
        self.known: dict[str, Source] = {}
        """What the project believes that each document's files hold."""
        self._broken: dict[str, Source] = {}
        self._read: dict[str, tuple[object, Source]] = {}

    def read(self, path: str) -> Source:
        """What a document's files hold now. They are read again only if they have been touched."""
        file = self.files[path]
        stem = str(file).removesuffix(file.suffix)  # a Path for each would take longer than the look
        stamp = [_stamp(stem + each) for each in (file.suffix, *kind_of(path).suffixes)]
        if path not in self._read or self._read[path][0] != stamp:
            self._read[path] = stamp, read_source(self.root, path, file)
        return self._read[path][1]

    def scan(self, among: Iterable[str] | None = None) -> dict[str, Source | None]:
        """The documents whose files are not as known: what they hold now, or None if they are gone."""
        try:
            listing = list_folder(self.root)
        except OSError:  # a drive that has gone away has not deleted anything
            return {}
        self.files, self.strays = listing.files, listing.strays
        paths = self.files | self.known if among is None else among
        now = ((path, self.read(path) if path in self.files else None) for path in paths)
        return {path: source for path, source in now if source != self.known.get(path)}

    def accept(self, path: str, source: Source | None, broken: bool = False) -> None:
        """If the designer later chooses to save over a broken file, a copy of it is kept beside it."""
        self.known.pop(path, None)
        if source:
            self.known[path] = source
        if source and broken:
            self._broken[path] = source

    def stray_names(self, kind: Kind) -> list[str]:
        """Those of pictures and attachments that belong to no document, and that a new one must not take over."""
        files = (self.root / kind.folder).glob("*.*")
        names = (as_text(file.stem) for file in files if file.suffix.lower() in kind.suffixes)
        return [name for name in names if kind.path(name) not in self.known]

    def write(self, sources: dict[str, Source | None]) -> None:
        """Everything is written beside its place first, so a full disk stops the save before any file changes."""
        if not os.path.isdir(self.root):  # noqa: PTH112 (a Path would raise where it may not look)
            raise SaveError(f"{self.root} is no longer there. Put it back, and save again.")
        writes, deletes = self._plan(sources)
        drafts: dict[Path, Path] = {}
        file = self.root
        folders = {each.parent for each in (*writes, *deletes)}
        # Where case is ignored, the old name of a renamed file may be its new name too. And a crash must not
        # leave a document with two attachments.
        taken = {_without_suffix(each) for each in writes}
        try:
            for stale in (each for folder in folders for each in folder.glob(_DRAFTS)):  # left by a crash
                with suppress(OSError):
                    stale.unlink()
            for file, content in writes.items():
                drafts[file] = file.with_name(f".{uuid.uuid4().hex}.tmp")
                _write_draft(drafts[file], content, file)
            for file in deletes:
                _require_writable(file.parent)
            for file in (each for each in deletes if _without_suffix(each) in taken):
                file.unlink(missing_ok=True)
            for file, draft in drafts.items():
                draft.replace(file)
            for file in (each for each in deletes if _without_suffix(each) not in taken):
                file.unlink(missing_ok=True)
            for file in folders:
                with suppress(OSError):  # some network drives cannot
                    flush_folder(file)
        except OSError as error:
            raise SaveError(f"{file} cannot be written: {error.strerror}.") from None
        finally:
            for draft in drafts.values():
                with suppress(OSError):
                    draft.unlink()
        for path, source in sources.items():
            self.accept(path, source)
            self._read.pop(path, None)
            if source:
                self.files.setdefault(path, file_of(self.root, path))
            else:
                self.files.pop(path, None)

    def _plan(self, sources: dict[str, Source | None]) -> tuple[dict[Path, bytes], list[Path]]:
        writes: dict[Path, bytes] = {}
        deletes: list[Path] = []
        leaving = {fold(path) for path, source in sources.items() if source is None}
        for path, new in sources.items():
            old, file = self.known.get(path), self.files.get(path) or file_of(self.root, path)
            if new == old:
                continue
            if not all(is_inside(self.root, each) for each in (file, *beside(path, file))):
                raise SaveError(f"{path} leads outside the project, through a link.")
            if (old and old.fault) or (new and new.fault):
                raise SaveError(f"{path} could not be read, so it is not overwritten.")
            had, has = _attached(file, old), _attached(file, new)
            deletes += had.keys() - has.keys()
            if new is None:
                deletes.append(file)
                continue
            for each in beside(path, file):
                if each not in had and os.path.lexists(each) and fold(path) not in leaving:
                    name = attached_path(path, each.suffix)
                    raise SaveError(f"{name} is in the way. Move it, or rename {path}.")
            if old and old is self._broken.get(path):
                mark = f"{uuid.uuid4().hex[:6]}.broken"
                if old.yaml != new.yaml:
                    writes[file.with_name(f"{file.name}.{mark}")] = old.yaml
                for each, content in had.items() - has.items():
                    writes[each.with_name(f"{each.name}.{mark}")] = content
            before = had | ({file: old.yaml} if old else {})
            # The YAML goes first, since after a crash a picture without it would be in the way.
            for target, content in ({file: new.yaml} | has).items():
                if len(content) > MAX_FILE_BYTES:
                    raise SaveError(f"{path} would be larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
                if content != before.get(target):
                    writes[Path(os.path.realpath(target))] = content
        return writes, deletes


def _attached(file: Path, source: Source | None) -> dict[Path, bytes]:
    return (
        {file.with_suffix(source.suffix): source.attached} if source and source.attached is not None else {}
    )


def _without_suffix(file: Path) -> str:
    return fold(str(file.with_suffix("")))


def _stamp(file: str) -> object:
    try:
        facts = os.stat(file)  # noqa: PTH116
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino


def _require_writable(place: Path) -> None:
    if place.exists() and not os.access(place, os.W_OK):
        raise PermissionError(0, "it is read-only")


def _write_draft(draft: Path, content: bytes, file: Path) -> None:
    _require_writable(file)
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    if file.exists():
        shutil.copymode(file, draft)
