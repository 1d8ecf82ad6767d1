"""Rewrites resources/player/pins.json. Run it as `.venv/bin/python scripts/pin-player.py`.

The interpreter is the newest build of the player's Python. The wheels have the versions in requirements.txt,
so that exported games run on the same libraries as play mode.
"""

import asyncio
import json
import subprocess
import tempfile
from dataclasses import asdict
from pathlib import Path

from rattler import BuildString, GenericVirtualPackage, PackageName, Version, solve

from workbench.export.fetch import CHANNEL, pip_download, sha256_of
from workbench.export.targets import PLAYERS, PYTHON, Pin, Target

ROOT = Path(__file__).parent.parent
CONDA_PACKAGES = ("python", "libffi", "libzlib", "openssl", "ca-certificates")
WHEELS = ("numpy", "pygame-ce", "pyopengl", "soundfile", "cffi", "typing-extensions")
GLIBC_MINOR = 28


def conda_pins(target: Target) -> list[Pin]:
    system = [
        GenericVirtualPackage(PackageName(name), Version(version), BuildString("0"))
        for name, version in (("__unix", "0"), ("__linux", "4"), ("__glibc", f"2.{GLIBC_MINOR}"))
    ]
    platforms = [target.subdir, "noarch"]
    records = asyncio.run(
        solve([CHANNEL], [f"python={PYTHON}"], platforms=platforms, virtual_packages=system)
    )
    by_name = {record.name.normalized: record for record in records}
    chosen = [(name, by_name[name]) for name in CONDA_PACKAGES]
    return [
        Pin(name, str(each.version), each.file_name, each.sha256.hex(), each.subdir == "noarch")
        for name, each in chosen
    ]


def wheel_pin(name: str, target: Target) -> Pin:
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    version = dict(line.split("==") for line in lines if "==" in line)[name]
    platforms = [f"manylinux_2_{minor}_{target.processor}" for minor in range(GLIBC_MINOR, 16, -1)]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*pip_download(platforms, Path(folder)), f"{name}=={version}"], check=True)
        (wheel,) = Path(folder).iterdir()
        return Pin(name, version, wheel.name, sha256_of(wheel))


def main() -> None:
    pins = {
        target.name: [
            asdict(pin) for pin in conda_pins(target) + [wheel_pin(name, target) for name in WHEELS]
        ]
        for target in PLAYERS
    }
    (ROOT / "resources/player/pins.json").write_text(json.dumps(pins, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
