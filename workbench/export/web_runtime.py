"""The cached parts of a web game: Pyodide with a trimmed library and numpy, and the engine's bytecode.

Large files are compressed here, so they travel so from any host. The browser unpacks what Python needs to start
(.bin, gzip), and Python the rest (.lz, xz). Hosts treat some of the usual endings specially.
"""

import gzip
import json
import lzma
import shutil
import tarfile
import tomllib
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import engine
from workbench.export.archive import files_under
from workbench.export.fetch import fetch_wheel, kept_download
from workbench.export.job import ExportError, Job
from workbench.export.names import LICENSES
from workbench.export.player import cache_folder, cached_zip
from workbench.export.runtime import matcher, write
from workbench.export.targets import PLAYER_RESOURCES, Pin

WEB_RESOURCES = PLAYER_RESOURCES.parent / "web"
_RECIPE = tomllib.loads((WEB_RESOURCES / "runtime.toml").read_text(encoding="utf-8"))
_COMPILER = WEB_RESOURCES / "compile.mjs"
_PYODIDE, _NUMPY = Pin(**_RECIPE["pyodide"]), Pin(**_RECIPE["numpy"])
_FAILURE = "Could not download {0.name} {0.version}. The first export for the web needs the internet."
_WITHOUT_DOCSTRINGS = 2


def _tool(name: str) -> str:
    if not (found := shutil.which(name)):
        raise ExportError(
            f"The first export for the web needs “{name}”, which comes with Node.js. Install it and try again."
        )
    return found


def _pyodide(scratch: Path, job: Job) -> Path:
    """The folder that npm's package is unpacked in."""

    def download() -> None:
        wanted = f"{_PYODIDE.name}@{_PYODIDE.version}"
        command = [_tool("npm"), "pack", wanted, "--loglevel=error", f"--pack-destination={scratch}"]
        job.run(command, _FAILURE.format(_PYODIDE))

    with tarfile.open(kept_download(_PYODIDE, cache_folder() / "downloads", scratch, download, job)) as tar:
        for member in tar:
            if stream := tar.extractfile(member):
                write(scratch / "pyodide" / Path(member.name).name, stream.read())
    return scratch / "pyodide"


def _numpy(scratch: Path, job: Job) -> Path:
    def download() -> None:
        fetch_wheel(_NUMPY, scratch, _FAILURE.format(_NUMPY), job, _RECIPE["python"])

    return kept_download(_NUMPY, cache_folder() / "downloads", scratch, download, job)


def _compiled(sources: dict[str, bytes], pyodide: Path, job: Job, optimize: int = 0) -> bytes:
    """An uncompressed zip of bytecode."""
    before, after = pyodide.with_name("sources.zip"), pyodide.with_name("compiled.zip")
    with ZipFile(before, "w") as archive:
        for name, data in sorted(sources.items()):
            archive.writestr(ZipInfo(name), data)
    command = [_tool("node"), *map(str, (_COMPILER, pyodide, before, after, optimize))]
    job.run(command, "Could not prepare the player's code")
    return after.read_bytes()


def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 9, mtime=0)


def entries(archive: Path) -> dict[str, bytes]:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def runtime_zip(job: Job) -> Path:
    """Pyodide's files, and numpy's licences in their folder."""

    def build(tree: Path, scratch: Path) -> None:
        pyodide, numpy = _pyodide(scratch, job), entries(_numpy(scratch, job))
        dropped = matcher(_RECIPE["drop"])
        library = entries(pyodide / "python_stdlib.zip")
        for name, files, compress in (("library.bin", library, _gzipped), ("numpy.lz", numpy, lzma.compress)):
            job.step("Preparing the player", share=0.2)
            kept = {path: data for path, data in files.items() if not dropped(path)}
            write(tree / name, compress(_compiled(kept, pyodide, job, _WITHOUT_DOCSTRINGS)))
        write(tree / "wasm.bin", _gzipped((pyodide / "pyodide.asm.wasm").read_bytes()))
        for name in ("pyodide", "pyodide.asm"):  # not every host knows that .mjs is JavaScript
            write(tree / f"{name}.js", (pyodide / f"{name}.mjs").read_bytes())
        lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
        write(tree / "lock.json", json.dumps(lock | {"packages": {}}).encode())
        notices = [
            f"==== {name} ====\n\n".encode() + data for name, data in numpy.items() if "/licenses/" in name
        ]
        write(tree / LICENSES / "numpy.txt", b"\n\n".join(notices))

    return cached_zip("web-runtime", (_RECIPE, _COMPILER.read_bytes()), build, job)


def engine_zip(job: Job) -> Path:
    resources = WEB_RESOURCES.parent
    paths = {
        **files_under(Path(engine.__file__).parent, prefix="engine/"),
        **files_under(resources / "shaders", prefix="resources/shaders/"),
        "resources/__init__.py": resources / "__init__.py",
    }
    sources = {
        name: path.read_bytes() for name, path in paths.items() if not name.startswith("engine/content/")
    }

    def build(tree: Path, scratch: Path) -> None:
        pyodide = _pyodide(scratch, job)
        job.step("Preparing the engine")
        write(tree / "engine.lz", lzma.compress(_compiled(sources, pyodide, job)))

    return cached_zip("web-engine", (_RECIPE, _COMPILER.read_bytes(), sources), build, job)
