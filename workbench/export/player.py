"""The cache of players. A player is two zips: a runtime, and the engine that goes on top of it."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from zipfile import ZipFile

from platformdirs import user_cache_path

import engine
from workbench.export import runtime
from workbench.export.archive import files_under, zip_files
from workbench.export.fetch import fetch
from workbench.export.job import Job, scratch_folder
from workbench.export.names import LICENSES, PLAYER
from workbench.export.targets import PLAYER_RESOURCES, Target, find_target

RECIPE = 1  # raise it when the same pins and sources are to give different files
LEFT_OUT = (
    "content/",
    "hosts/web/",
    "core/squeezed.py",
)  # of the engine: the compiler, and the browser's parts


def cache_folder() -> Path:
    return Path(os.environ.get("PLAYBENCH_CACHE") or user_cache_path("playbench", appauthor=False)).absolute()


def player_zips(target: Target, job: Job) -> list[Path]:
    return [_runtime_zip(target, job), _engine_zip(target, job)]


def shell_launcher(player: str) -> bytes:
    """The script that starts a game whose player is at the path `player` from it."""
    return (PLAYER_RESOURCES / "launcher.sh").read_text("utf-8").replace("@PLAYER@", player).encode()


def cached_zip(
    name: str, inputs: object, build: Callable[[Path, Path], None], job: Job, program: str = ""
) -> Path:
    """The zip of the tree that `build(tree, scratch)` makes from `inputs`. It appears whole or not at all."""
    key = hashlib.sha256(repr((RECIPE, inputs)).encode()).hexdigest()[:16]
    archive = cache_folder() / "players" / f"{name}-{key}.zip"
    if not archive.exists():
        with job.lock(archive.with_name(f"{name}.lock")):
            if not archive.exists():
                with scratch_folder(archive.with_name(f"{name}.part")) as scratch:
                    build(scratch / "tree", scratch)
                    job.step("Compressing the player")
                    zip_files(files_under(scratch / "tree"), scratch / "tree.zip", job, program=program)
                    (scratch / "tree.zip").replace(archive)
    return archive


def _runtime_zip(target: Target, job: Job) -> Path:
    pins, layout = target.pins(), target.layout()

    def build(tree: Path, scratch: Path) -> None:
        for pin in pins:
            package = fetch(pin, target, cache_folder() / "downloads", scratch, job)
            job.step(f"Unpacking {pin.name}", share=0.04)
            runtime.install(pin, package, tree, layout)
        interpreter = tree / PLAYER / layout.interpreter
        interpreter.chmod(0o755)
        python = interpreter if target == find_target(None) else local_python(scratch, job)
        job.step("Preparing the player")
        runtime.compile_sources(tree / PLAYER, python, job)
        runtime.bundle_library(tree / PLAYER, layout, job)

    return cached_zip(f"runtime-{target.name}", (pins, layout), build, job, f"{PLAYER}/{layout.interpreter}")


def local_python(scratch: Path, job: Job) -> Path:
    """This machine's player makes the bytecode, since the workbench may run on another Python version."""
    target = find_target(None)
    with ZipFile(_runtime_zip(target, job)) as archive:
        archive.extractall(scratch / "local")
    python = scratch / "local" / PLAYER / target.layout().interpreter
    python.chmod(0o755)
    return python


def _engine_files(target: Target) -> dict[str, Path]:
    """What a player takes from Playbench itself, by its path in the export."""
    library, resources = f"{PLAYER}/{target.layout().library}", PLAYER_RESOURCES.parent
    code = files_under(Path(engine.__file__).parent)
    return {
        f"{PLAYER}/main.py": PLAYER_RESOURCES / "main.py",
        f"{library}/resources/__init__.py": resources / "__init__.py",
        f"{LICENSES}/font.txt": resources / "fonts" / "LICENSE.txt",
        **files_under(PLAYER_RESOURCES / "licenses", prefix=f"{LICENSES}/"),
        **files_under(resources / "shaders", prefix=f"{library}/resources/shaders/"),
        **{f"{library}/engine/{name}": path for name, path in code.items() if not name.startswith(LEFT_OUT)},
    }


def _engine_zip(target: Target, job: Job) -> Path:
    sources = {name: path.read_bytes() for name, path in _engine_files(target).items()}

    def build(tree: Path, scratch: Path) -> None:
        job.step("Preparing the engine")
        for name, data in sources.items():
            runtime.write(tree / name, data)
        runtime.compile_sources(tree / PLAYER, local_python(scratch, job), job)

    return cached_zip("engine", sources, build, job)
