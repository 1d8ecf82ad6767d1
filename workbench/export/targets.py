"""The systems a game can be exported for, and what their players are made of."""

import json
import platform
import tomllib
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from workbench.export.job import ExportError

PYTHON = "3.11"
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

    launcher: str
    interpreter: str
    library: str
    library_zip: str
    keep: str
    drop: str


@dataclass(frozen=True)
class Target:
    system: str  # as platform.system() names it, in lower case
    processor: str  # as platform.machine() names it
    subdir: str  # conda's name for the pair

    @property
    def name(self) -> str:
        return f"{self.system}-{self.processor}"

    def pins(self) -> list[Pin]:
        return [Pin(**pin) for pin in json.loads((PLAYER_RESOURCES / "pins.json").read_bytes())[self.name]]

    def layout(self) -> Layout:
        return Layout(**tomllib.loads((PLAYER_RESOURCES / f"{self.system}.toml").read_text("utf-8")))


PLAYERS = (Target("linux", "x86_64", "linux-64"), Target("linux", "aarch64", "linux-aarch64"))

# A system's name alone means that system on this machine's kind of processor.
TARGETS = {each.system: each for each in PLAYERS if each.processor == platform.machine()} | {
    each.name: each for each in PLAYERS
}


def find_target(name: str | None) -> Target:
    """The target called `name`, or this machine's for None."""
    if name is None:
        name = f"{platform.system().lower()}-{platform.machine()}"
    if name not in TARGETS:
        raise ExportError(f"There is no player for “{name}”. The targets are {', '.join(TARGETS)}.")
    return TARGETS[name]
