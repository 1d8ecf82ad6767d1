"""Brings an exported folder in line with a game's zip, touching only the files that export owns."""

import json
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from engine.content.names import CLUTTER, fold
from workbench.export.job import ExportError, Job, scratch_folder

MANIFEST = ".playbench-export.json"
STAGING = ".playbench-export.part"


class Written(NamedTuple):
    """A file as export left it."""

    crc: int
    size: int
    modified: int
    mode: int

    @classmethod
    def of(cls, path: Path, crc: int) -> "Written":
        status = path.stat()
        return cls(crc, status.st_size, status.st_mtime_ns, status.st_mode)


def owned_files(folder: Path) -> dict[str, Written]:
    """What earlier exports put in `folder`. Refuses a folder with contents that export did not make."""
    if not os.path.lexists(folder):
        return {}
    if not folder.is_dir():
        raise ExportError(f"{folder} is not a folder. Choose a new or empty folder.")
    if all(entry.name in (STAGING, *CLUTTER) for entry in folder.iterdir()):
        return {}
    if not (folder / MANIFEST).exists():
        raise ExportError(f"{folder} holds files and is not an earlier export. Choose a new or empty folder.")
    try:
        owned = {
            name: Written(*fields) for name, fields in json.loads((folder / MANIFEST).read_bytes()).items()
        }
        if any(path.anchor or ".." in path.parts for path in map(PureWindowsPath, owned)):
            raise ValueError("it names a file outside the folder")
    except (ValueError, TypeError, AttributeError) as error:
        raise ExportError(
            f"{folder / MANIFEST} is damaged ({error}). Choose a new or empty folder."
        ) from error
    return owned


@contextmanager
def updated(folder: Path, owned: dict[str, Written], game: Path, inside: str, job: Job) -> Iterator[None]:
    """Unpack what differs from `inside` the zip `game`. If that or the body fails, the folder is put back."""
    with ExitStack() as undo:
        _make_folders(folder, undo)
        with scratch_folder(folder / STAGING) as staging, ExitStack() as undo_files:
            wanted, changed = _stage(folder, owned, game, inside, staging / "new", job)
            stale = [
                name for name in owned.keys() - wanted.keys() if _has_crc(folder / name, owned[name].crc)
            ]
            # The manifest goes first and still lists the stale files, so the next export can mend any kill.
            manifest = wanted | {name: owned[name] for name in stale}
            (staging / "new" / MANIFEST).write_text(json.dumps(manifest), encoding="ascii")
            (staging / MANIFEST).write_text(json.dumps(wanted), encoding="ascii")
            job.check()
            # Stale files go before new ones come, since where case is ignored the two may be one file.
            for index, name in enumerate([MANIFEST, *stale, *changed]):
                path = folder / name
                _make_folders(path.parent, undo_files)
                if path.exists():
                    undo_files.callback(os.replace, shutil.copy2(path, staging / str(index)), path)
                else:
                    undo_files.callback(path.unlink, missing_ok=True)
                if name in stale:
                    path.unlink()
                else:
                    (staging / "new" / name).replace(path)
            (staging / MANIFEST).replace(folder / MANIFEST)
            yield
            undo_files.pop_all()
        undo.pop_all()
    for name in stale:
        with suppress(OSError):  # it stops at the first folder that is not empty
            os.removedirs((folder / name).parent)


def _stage(
    folder: Path, owned: dict[str, Written], game: Path, inside: str, staging: Path, job: Job
) -> tuple[dict[str, Written], list[str]]:
    """Unpack the files that must change into `staging`. Returns the new manifest and their names."""
    staging.mkdir()
    wanted, changed = {}, []
    with ZipFile(game) as archive:
        for entry in archive.infolist():
            name = entry.filename.removeprefix(inside)
            path = folder / name
            if name in owned and path.is_file() and Written.of(path, entry.CRC) == owned[name]:
                wanted[name] = owned[name]
                continue
            if path.is_dir() or (os.path.lexists(path) and not _is_owned(folder, name, owned)):
                raise ExportError(f"The game needs the name {path}, which export did not make. Move it away.")
            job.check()
            _extract(archive, entry, staging / name)
            wanted[name] = Written.of(staging / name, entry.CRC)
            changed.append(name)
    return wanted, changed


def _is_owned(folder: Path, name: str, owned: dict[str, Written]) -> bool:
    """Under this name, or under another that the file system takes for the same."""
    alike = (folder / each for each in owned if fold(each) == fold(name))
    return name in owned or any(each.exists() and each.samefile(folder / name) for each in alike)


def _extract(archive: ZipFile, entry: ZipInfo, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=entry.external_attr >> 16 & 0o777)
    with archive.open(entry) as source, path.open("wb") as output:
        shutil.copyfileobj(source, output)


def _has_crc(path: Path, crc: int) -> bool:
    return path.is_file() and zlib.crc32(path.read_bytes()) == crc


def _make_folders(path: Path, undo: ExitStack) -> None:
    if not path.is_dir():
        _make_folders(path.parent, undo)
        path.mkdir()
        undo.callback(path.rmdir)
