"""Turns pinned packages into the trimmed interpreter and libraries of a player."""

import fnmatch
import re
import shutil
import tarfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from zipfile import ZIP_STORED, ZipFile

from workbench.export import elf
from workbench.export.archive import files_under, zip_files
from workbench.export.job import Job
from workbench.export.names import LICENSES, PLAYER
from workbench.export.targets import Layout, Pin

_LICENSE_FILES = """
info/licenses/* *.dist-info/licenses/* *.dist-info/LICENSE
pygame/docs/generated/LGPL.txt _soundfile_data/COPYING licensing/*
"""
_NOT_TEXT = (".DOCX", ".RTF")
_MACHINE_CODE = {".so", ".dylib", ".pyd", ".dll"}


def matcher(patterns: str) -> Callable[[str], object]:
    """Tells whether a path, or a folder above it, matches one of the patterns."""
    either = [each + ending for each in patterns.split() for ending in ("", "/*")]
    return re.compile("|".join(map(fnmatch.translate, either))).match


def members(pin: Pin, package: Path) -> Iterator[tuple[str, Callable[[], bytes]]]:
    """The files of a package in order, each with what reads it. A link reads as the file it leads to.

    Nothing is unpacked to disk, where this machine might lack links or confuse upper and lower case.
    """
    with ZipFile(package) as archive:
        names = sorted(name for name in archive.namelist() if not name.endswith("/"))
        if pin.is_wheel:
            yield from ((name, partial(archive.read, name)) for name in names)
            return
        import zstandard

        for part in (name for name in names if name.endswith(".tar.zst")):
            with archive.open(part) as packed, TemporaryFile() as plain:
                zstandard.ZstdDecompressor().copy_stream(packed, plain)
                plain.seek(0)
                with tarfile.open(fileobj=plain) as tar:
                    members = sorted(each.name for each in tar if not each.isdir())
                    yield from ((name, partial(_read, tar, name)) for name in members)


def _read(tar: tarfile.TarFile, name: str) -> bytes:
    file = tar.extractfile(name)
    assert file, name
    return file.read()


def install(pin: Pin, package: Path, tree: Path, layout: Layout) -> None:
    """Copy what a game needs of a package into `tree`, with the package's licences."""
    is_license, kept, dropped = map(matcher, (_LICENSE_FILES, layout.keep, layout.drop))
    licenses = []
    for name, read in members(pin, package):
        if is_license(name) and not name.endswith(_NOT_TEXT):
            licenses.append(f"==== {pin.name} {pin.version}: {name} ====\n\n".encode() + read())
        place = f"{layout.library}/{name}" if pin.is_wheel else name.removeprefix(layout.hoist)
        if kept(place) and not dropped(place.removeprefix(f"{layout.library}/")):
            write(tree / PLAYER / place, elf.strip(read()))
    write(tree / LICENSES / f"{pin.name}.txt", b"\n\n".join(licenses))


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def compile_sources(folder: Path, python: Path, job: Job) -> None:
    """Replace every Python file with its bytecode, which is the same for all systems and processors."""
    command = [str(python), "-I", "-S", "-B", "-X", "utf8", "-m", "compileall", "-q", "-b"]
    command += ["--invalidation-mode=unchecked-hash", "-s", str(folder), str(folder)]
    job.run(command, "Could not prepare the player's code")
    for source in list(folder.rglob("*.py")):
        source.unlink()


def bundle_library(player: Path, layout: Layout, job: Job) -> None:
    """Move the packages with no machine code into the zip that Python imports from: fewer files to copy."""
    library = player / layout.library
    everything = files_under(library)
    native = {name.partition("/")[0] for name in everything if _MACHINE_CODE & {*Path(name).suffixes}}
    pure = {name: path for name, path in everything.items() if name.partition("/")[0] not in native}
    zip_files(pure, player / layout.library_zip, job, compression=ZIP_STORED)
    for entry in [each for each in library.iterdir() if each.name not in native]:
        shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
