"""Everything that a game can be exported for. The command line and the window both list it."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from workbench.export.contents import Contents
from workbench.export.job import ExportError, Job
from workbench.export.targets import TARGETS, find_target

if TYPE_CHECKING:
    from engine.core.pack import Pack


@dataclass(frozen=True)
class System:
    name: str
    title: str
    note: str  # what the designer should know before choosing it
    icon: str
    exporter: str  # a module here with `contents(pack, system_name, job)`, imported when it is needed

    def contents(self, pack: Pack, job: Job) -> Contents:
        return import_module(f"workbench.export.{self.exporter}").contents(pack, self.name, job)


_UNSIGNED = "It is not signed, so players are warned the first time."
SYSTEMS = {
    each.name: each
    for each in (
        System("web", "Web browser", "A folder for itch.io or any static host.", "web", "web"),
        System(
            "windows-x86_64",
            "Windows",
            f"An .exe for Windows 10 and 11. {_UNSIGNED}",
            "microsoft-windows",
            "windows",
        ),
        System(
            "macos-arm64",
            "macOS, Apple silicon",
            f"An app for most Macs made since 2020. {_UNSIGNED}",
            "apple",
            "macos",
        ),
        System("macos-x86_64", "macOS, Intel", f"An app for older Macs. {_UNSIGNED}", "apple", "macos"),
        System("linux-x86_64", "Linux, Intel and AMD", "Most Linux computers.", "linux", "linux"),
        System(
            "linux-aarch64", "Linux, Arm", "Such as a Raspberry Pi with a 64-bit system.", "linux", "linux"
        ),
    )
}
SYSTEM_NAMES = list(dict.fromkeys([*TARGETS, *SYSTEMS]))


def find_system(name: str | None) -> System:
    """The system called `name`, in full or for short, or this machine's for None."""
    if name in SYSTEMS:
        return SYSTEMS[name]
    if name is not None and name not in TARGETS:
        raise ExportError(f"There is no player for “{name}”. The targets are {', '.join(SYSTEM_NAMES)}.")
    return SYSTEMS[find_target(name).name]
