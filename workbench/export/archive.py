"""Writes zips, and joins them without compressing anything again."""

import hashlib
import stat
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from workbench.export.contents import Contents
from workbench.export.job import Job


def files_under(folder: Path, prefix: str = "") -> dict[str, Path]:
    """Every file but cached bytecode, in order, by `prefix` and its path inside the folder."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {prefix + name: found[name] for name in sorted(found) if "__pycache__/" not in name}


def _entry(name: str, executable: bool) -> ZipInfo:
    """An entry with no date, so the same game always gives the same zip."""
    entry = ZipInfo(name)
    entry.create_system = 3  # Unix, or unzip ignores the mode
    entry.external_attr = (stat.S_IFREG | (0o755 if executable else 0o644)) << 16
    return entry


def zip_files(
    files: dict[str, Path], destination: Path, job: Job, compression: int = ZIP_DEFLATED, program: str = ""
) -> None:
    """Only the file named `program` is executable. Modes are not read from disk, since Windows has none."""
    with ZipFile(destination, "w") as archive:
        for name, path in files.items():
            job.check()
            archive.writestr(_entry(name, executable=name == program), path.read_bytes(), compression)


def write_game(destination: Path, game: Contents) -> None:
    """Zip everything in `game`. The file that starts it is executable."""
    with destination.open("wb") as output:
        prefix = game.zip_folder + game.parts_folder
        copied = [entry for part in game.parts for entry in _copy_entries(part, output, prefix)]
        with ZipFile(output, "w") as archive:  # it carries on from the file's position
            archive.filelist.extend(copied)
            for path, data in game.files.items():
                archive.writestr(
                    _entry(game.zip_folder + path, executable=path == game.start), data, ZIP_DEFLATED
                )
            archive.comment = _signature(archive)


def _copy_entries(part: Path, output: BinaryIO, prefix: str) -> list[ZipInfo]:
    with part.open("rb") as source:
        entries = ZipFile(source).infolist()
        for entry in entries:
            source.seek(entry.header_offset + len(entry.FileHeader()))
            entry.filename, entry.header_offset = prefix + entry.filename, output.tell()
            output.write(entry.FileHeader())
            output.write(source.read(entry.compress_size))
    return entries


def _signature(archive: ZipFile) -> bytes:
    listing = ascii([(entry.filename, entry.CRC) for entry in archive.infolist()])
    return b"Made with Playbench " + hashlib.sha256(listing.encode()).hexdigest()[:16].encode()


def is_untouched_export(path: Path) -> bool:
    """Whether `write_game` made this zip, and nobody has added to it or changed it since."""
    if not path.is_file():
        return False
    try:
        with ZipFile(path) as archive:
            return archive.comment == _signature(archive)
    except BadZipFile:
        return False
