"""A Windows game: an .exe with the game's name and icon, beside the player.

The .exe is distlib's launcher for programs with no console, followed by a line that names the interpreter and by a
zip. It starts that interpreter on itself, hands on its arguments and pipes, and ends with its exit code.
"""

import io
from importlib.metadata import distribution
from importlib.resources import files
from zipfile import ZipFile, ZipInfo

from engine.core.pack import Pack
from workbench.export import pe
from workbench.export.contents import Contents, encoded, icon_of, resized
from workbench.export.job import Job
from workbench.export.names import ICON, LICENSES, PACK, PLAYER, executable_name
from workbench.export.player import player_zips
from workbench.export.targets import PLAYER_RESOURCES, find_target

# A copy of the interpreter owns the window, so the task manager and the firewall name the game, not Python.
_INTERPRETER = "game.exe"
_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def contents(pack: Pack, system: str, job: Job) -> Contents:
    target, name, icon = find_target(system), executable_name(pack.game["name"]), icon_of(pack)
    icons = {size: encoded(resized(icon, size), "PNG") for size in _ICON_SIZES}
    parts = player_zips(target, job)
    with ZipFile(parts[0]) as runtime:
        interpreter = runtime.read(f"{PLAYER}/{target.layout().interpreter}")
    launcher = (files("distlib") / "w64.exe").read_bytes()
    start = f"{name}.exe"
    own = {
        start: pe.branded(launcher, pack.game["name"], start, icons) + _script(),
        f"{PLAYER}/{_INTERPRETER}": pe.branded(interpreter, pack.game["name"], _INTERPRETER, icons),
        f"{LICENSES}/distlib.txt": _launchers_license(),
        ICON: encoded(icon, "PNG"),
        PACK: pack.to_bytes(),
    }
    return Contents(start, own, parts, zip_folder=f"{name}/")


def _script() -> bytes:
    zipped = io.BytesIO()
    with ZipFile(zipped, "w") as archive:
        archive.writestr(ZipInfo("__main__.py"), (PLAYER_RESOURCES / "launcher.py").read_text("utf-8"))
    return f"#!<launcher_dir>\\{PLAYER}\\{_INTERPRETER} -I -S -B -X utf8\n".encode() + zipped.getvalue()


def _launchers_license() -> bytes:
    (license_file,) = (each for each in distribution("distlib").files or () if each.name == "LICENSE.txt")
    return license_file.read_binary()
