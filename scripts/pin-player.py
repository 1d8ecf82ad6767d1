"""Rewrites resources/player/pins.json. Run it as `.venv/bin/python scripts/pin-player.py [SYSTEM...]`.

With no system named, it pins them all. The interpreter is the newest build of the player's Python.
The wheels have the versions in requirements.txt, so that exported games run on the same libraries as play mode.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from rattler import BuildString, GenericVirtualPackage, PackageName, Version, solve

from workbench.export.fetch import CHANNEL, pip_download, sha256_of
from workbench.export.targets import OLDEST_MACOS, PLAYERS, PYTHON, Pin, Target

ROOT = Path(__file__).parent.parent
CONDA_PACKAGES = ("python", "libffi", "libzlib", "openssl", "ca-certificates")
WHEELS = ("numpy", "pygame-ce", "pyopengl", "soundfile", "cffi", "typing-extensions")
GLIBC_MINOR = 28
MORE_CONDA_PACKAGES = {"windows": ("vc14_runtime",)}
OLDEST_SYSTEMS = {
    "linux": {"__unix": "0", "__linux": "4", "__glibc": f"2.{GLIBC_MINOR}"},
    "macos": {"__unix": "0", "__osx": f"{OLDEST_MACOS}.0"},
    "windows": {"__win": "10"},
}


def conda_pins(target: Target) -> list[Pin]:
    system = [
        GenericVirtualPackage(PackageName(name), Version(version), BuildString("0"))
        for name, version in OLDEST_SYSTEMS[target.system].items()
    ]
    platforms = [target.subdir, "noarch"]
    records = asyncio.run(
        solve([CHANNEL], [f"python={PYTHON}"], platforms=platforms, virtual_packages=system)
    )
    by_name = {record.name.normalized: record for record in records}
    chosen = [(name, by_name[name]) for name in CONDA_PACKAGES + MORE_CONDA_PACKAGES.get(target.system, ())]
    return [
        Pin(name, str(each.version), each.file_name, each.sha256.hex(), each.subdir == "noarch")
        for name, each in chosen
    ]


def wheel_platforms(target: Target) -> list[str]:
    if target.system == "windows":
        return ["win_amd64"]
    if target.system == "macos":  # pip adds the older versions and the universal builds
        return [f"macosx_{OLDEST_MACOS}_0_{target.processor}"]
    return [f"manylinux_2_{minor}_{target.processor}" for minor in range(GLIBC_MINOR, 16, -1)]


def wheel_pin(name: str, target: Target) -> Pin:
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    version = dict(line.split("==") for line in lines if "==" in line)[name]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [*pip_download(wheel_platforms(target), Path(folder)), f"{name}=={version}"], check=True
        )
        (wheel,) = Path(folder).iterdir()
        return Pin(name, version, wheel.name, sha256_of(wheel))


def main() -> None:
    file = ROOT / "resources/player/pins.json"
    pins = json.loads(file.read_bytes()) | {
        target.name: [
            asdict(pin) for pin in conda_pins(target) + [wheel_pin(name, target) for name in WHEELS]
        ]
        for target in PLAYERS
        if target.system in (sys.argv[1:] or OLDEST_SYSTEMS)
    }
    file.write_text(json.dumps(pins, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
