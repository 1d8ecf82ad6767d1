"""Debian's amd64 wine, unpacked in a folder of its own and run by qemu-user, so on any processor.

Nothing is installed, and the machine's package architectures stay as they are.
"""

import os
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PROGRAMS = "usr/lib/wine"
_BUILTIN_MARK = b"Wine builtin DLL".ljust(32, b"\0")


def unpack(folder: Path) -> None:
    root, apt = folder / "root", folder / "apt"
    if (folder / "ready").exists():
        return
    for name in ("lists/partial", "archives/partial"):
        (apt / name).mkdir(parents=True, exist_ok=True)
    (apt / "status").touch()
    options = {
        "APT::Architecture": "amd64",
        "APT::Architectures": "amd64",
        "Dir::Cache": apt,
        "Dir::State::Lists": apt / "lists",
        "Dir::State::status": apt / "status",
        "Debug::NoLocking": 1,
    }
    apt_get = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in options.items())]
    subprocess.run([*apt_get, "update"], check=True)
    subprocess.run([*apt_get, "install", "--download-only", "--no-install-recommends", "wine64"], check=True)
    for package in (apt / "archives").glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, root], check=True)
    _configure(root)
    (folder / "ready").touch()


def _configure(root: Path) -> None:
    loader = root / "lib64/ld-linux-x86-64.so.2"
    loader.unlink()  # an absolute link, which would lead out of the folder
    loader.symlink_to("../lib/x86_64-linux-gnu/ld-linux-x86-64.so.2")
    # What libwine's installation script does.
    zlib = (root / "usr/x86_64-w64-mingw32/lib/zlib1.dll").read_bytes()
    builtin = root / "usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll"
    builtin.write_bytes(zlib[:64] + _BUILTIN_MARK + zlib[96:])
    # Wine starts its own programs by these names, and each must go through qemu.
    for name, program in (("wine64", "wine64"), ("wineserver", "wineserver64")):
        real = (root / _PROGRAMS / program).replace(root / _PROGRAMS / f"{program}.real")
        command = shlex.join(["qemu-x86_64", "-L", str(root), "-0", str(root / _PROGRAMS / name), str(real)])
        (root / _PROGRAMS / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n', encoding="utf-8")
        (root / _PROGRAMS / name).chmod(0o755)


class Wine:
    def __init__(self, folder: Path) -> None:
        self._programs = folder / "root" / _PROGRAMS
        self.drive = folder / "prefix" / "drive_c"
        self.environment = os.environ | {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # Wine 8's own C runtime lacks functions that numpy calls, so Microsoft's is used where it is found.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",
        }

    def command(self, *arguments: str | Path) -> list[str | Path]:
        return [self._programs / "wine64", *arguments]

    def run(self, *arguments: str | Path) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            self.command(*arguments),
            env=self.environment,
            cwd=self.drive,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=900,
        )

    @contextmanager
    def started(self) -> Iterator["Wine"]:
        """Wine's own services start first, or they would hold a program's pipes open."""
        self.drive.mkdir(parents=True, exist_ok=True)
        server = self._programs / "wineserver"
        subprocess.run([server, "--persistent"], env=self.environment, check=True)
        try:
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            subprocess.run(self.command("wineboot"), env=self.environment, check=True, **quiet)
            yield self
        finally:
            subprocess.run([server, "--kill"], env=self.environment, check=False)
