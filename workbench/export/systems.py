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
    sharing: str  # what to do with the zip
    icon: str
    exporter: str  # a module here with `contents(pack, system_name, job)`, imported when it is needed

    def contents(self, pack: Pack, job: Job) -> Contents:
        return import_module(f"workbench.export.{self.exporter}").contents(pack, self.name, job)


_SEND = "Send this zip. Players unpack it and start the game, with nothing to install."
_UNSIGNED = f"{_SEND} It is not signed, so they are warned the first time."
_UPLOAD = (
    "Upload this zip to itch.io as an HTML game, or copy the folder to any static host. "
    "The page does not play straight from disk: to try it, use Preview in browser."
)
SYSTEMS = {
    each.name: each
    for each in (
        System("web", "Web browser", "For itch.io or any static host", _UPLOAD, "web", "web"),
        System(
            "windows-x86_64",
            "Windows",
            "Windows 10 and 11; not signed",
            _UNSIGNED,
            "microsoft-windows",
            "windows",
        ),
        System(
            "macos-arm64",
            "macOS, Apple silicon",
            "Most Macs since 2020; not signed",
            _UNSIGNED,
            "apple",
            "macos",
        ),
        System("macos-x86_64", "macOS, Intel", "Older Macs; not signed", _UNSIGNED, "apple", "macos"),
        System("linux-x86_64", "Linux, Intel and AMD", "Most Linux computers", _SEND, "linux", "linux"),
        System("linux-aarch64", "Linux, Arm", "Such as a 64-bit Raspberry Pi", _SEND, "linux", "linux"),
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
