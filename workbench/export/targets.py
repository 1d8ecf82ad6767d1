"""The systems a game can be exported for, and what their players are made of."""

import json
import platform
import tomllib
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from workbench.export.job import ExportError

PYTHON = "3.11"
OLDEST_MACOS = 11
PLAYER_RESOURCES = Path(str(files("resources"))) / "player"


@dataclass(frozen=True)
class Pin:
    """One conda package or wheel."""

    name: str
    version: str
    filename: str
    sha256: str
    noarch: bool = False  # a conda package that is the same for every system

    @property
    def is_wheel(self) -> bool:
        return self.filename.endswith(".whl")


@dataclass(frozen=True)
class Layout:
    """A system's file in resources/player, which explains the fields."""

    interpreter: str
    library: str
    library_zip: str
    keep: str
    drop: str
    hoist: str = ""


@dataclass(frozen=True)
class Target:
    system: str
    processor: str
    subdir: str  # conda's name for the pair

    @property
    def name(self) -> str:
        return f"{self.system}-{self.processor}"

    def pins(self) -> list[Pin]:
        return [Pin(**pin) for pin in json.loads((PLAYER_RESOURCES / "pins.json").read_bytes())[self.name]]

    def layout(self) -> Layout:
        common, own = (
            tomllib.loads((PLAYER_RESOURCES / f"{name}.toml").read_text("utf-8"))
            for name in ("common", self.system)
        )
        return Layout(**own | {"drop": f"{common['drop']} {own['drop']}"})


# The first of each system is the one that most of its players have.
PLAYERS = (
    Target("linux", "x86_64", "linux-64"),
    Target("linux", "aarch64", "linux-aarch64"),
    Target("windows", "x86_64", "win-64"),
    Target("macos", "arm64", "osx-arm64"),
    Target("macos", "x86_64", "osx-64"),
)


def this_machine() -> str:
    """The name of the target that runs here. Windows on Arm runs programs made for Intel."""
    system = platform.system().lower().replace("darwin", "macos")
    return f"{system}-{'x86_64' if system == 'windows' else platform.machine()}"


# A system's name alone means this machine's kind of processor if it is that system, or else the usual kind.
TARGETS = (
    {each.system: each for each in reversed(PLAYERS)}
    | {each.system: each for each in PLAYERS if each.name == this_machine()}
    | {each.name: each for each in PLAYERS}
)


def find_target(name: str | None) -> Target:
    """The target called `name`, or this machine's for None."""
    if name is None:
        name = this_machine()
    if name not in TARGETS:
        raise ExportError(f"There is no player for “{name}”. The targets are {', '.join(TARGETS)}.")
    return TARGETS[name]
