"""Turns pinned packages into the trimmed interpreter and libraries of a player."""

import fnmatch
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

from workbench.export import elf
from workbench.export.archive import files_under, zip_files
from workbench.export.job import ExportError, Job
from workbench.export.names import LICENSES, PLAYER
from workbench.export.targets import Layout, Pin

_LICENSE_FILES = """
info/licenses/* *.dist-info/licenses/* *.dist-info/LICENSE
pygame/docs/generated/LGPL.txt _soundfile_data/COPYING licensing/*
"""


def _matcher(patterns: str) -> Callable[[str], object]:
    """Tells whether a path, or a folder above it, matches one of the patterns."""
    either = [each + ending for each in patterns.split() for ending in ("", "/*")]
    return re.compile("|".join(map(fnmatch.translate, either))).match


def unpack(pin: Pin, package: Path, folder: Path) -> None:
    if pin.is_wheel:
        with ZipFile(package) as wheel:
            wheel.extractall(folder)
        return
    from rattler.exceptions import ExtractError
    from rattler.package_streaming import extract

    try:
        extract(package, folder)
    except (ExtractError, RuntimeError) as error:
        raise ExportError(f"Could not unpack {pin.filename} into {folder} ({error})") from error


def install(pin: Pin, unpacked: Path, tree: Path, layout: Layout) -> None:
    """Copy what a game needs of a package into `tree`, with the package's licences. Links become files."""
    is_license, kept, dropped = map(_matcher, (_LICENSE_FILES, layout.keep, layout.drop))
    licenses = []
    for name, source in files_under(unpacked).items():
        if is_license(name):
            licenses.append(f"==== {pin.name} {pin.version}: {name} ====\n\n".encode() + source.read_bytes())
        place = f"{layout.library}/{name}" if pin.is_wheel else name
        if kept(place) and not dropped(place.removeprefix(f"{layout.library}/")):
            write(tree / PLAYER / place, elf.strip(source.read_bytes()))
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
    native = {name.partition("/")[0] for name in everything if ".so" in Path(name).suffixes}
    pure = {name: path for name, path in everything.items() if name.partition("/")[0] not in native}
    zip_files(pure, player / layout.library_zip, job, compression=ZIP_STORED)
    for entry in [each for each in library.iterdir() if each.name not in native]:
        shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
