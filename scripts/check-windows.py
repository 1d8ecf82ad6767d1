"""Checks that Windows games reach the same hashes as the workbench, under wine. It takes several minutes.

    .venv/bin/python scripts/check-windows.py [PROJECT...]

It needs Debian with qemu-user, and keeps wine (1 GB) in Playbench's cache. With no project it takes the samples.
Each game plays its playtests through its own .exe, or if it has none, its first ten seconds.
"""

import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from wine import Wine, unpack

from engine.content.build import build_folder
from engine.core.input import NOTHING
from engine.core.replay import Replay, Start
from engine.hosts import headless
from workbench.export import export_game
from workbench.export.fetch import fetch
from workbench.export.job import Job
from workbench.export.player import cache_folder
from workbench.export.runtime import install
from workbench.export.targets import TARGETS, Pin
from workbench.playtests import replays

ROOT = Path(__file__).parent.parent
IDLE = Replay(Start(), [(600, NOTHING)])
# Part of Windows 10 and later, so no export has it.
C_RUNTIME = Pin(
    "ucrt",
    "10.0.26100.0",
    "ucrt-10.0.26100.0-h57928b3_0.conda",
    "3005729dce6f3d3f5ec91dfc49fc75a0095f9cd23bab49efb899657297ac91a5",
)


def add_c_runtime(player: Path, scratch: Path) -> None:
    target = TARGETS["windows"]
    job = Job(lambda message, fraction: None, lambda: False)
    package = fetch(C_RUNTIME, target, cache_folder() / "downloads", scratch, job)
    install(C_RUNTIME, package, scratch, replace(target.layout(), keep="ucrtbase.dll"))
    shutil.copy(scratch / "player" / "ucrtbase.dll", player)


def differences(project: Path, wine: Wine, scratch: Path) -> int:
    pack, file, found = build_folder(project), scratch / "replay.json", 0
    executable = export_game(pack, scratch / "my gäme 語", "windows").executable
    add_c_runtime(executable.parent / "player", scratch)
    for name, replay in (replays(project) or {"no input": IDLE}).items():
        file.write_text(replay.to_text(), encoding="utf-8")
        expected = json.loads(json.dumps(headless.report(headless.run(pack, replay))))
        done = wine.run(executable, "--headless", "--json", "--replay", file.relative_to(wine.drive))
        same = done.returncode == 0 and json.loads(done.stdout) == expected
        found += not same
        what = f"{project.name}, {name}, {expected['tick']} ticks"
        print(f"same: {what}" if same else f"DIFFERENT: {what}\n{expected}\n{done}", flush=True)
    refused = wine.run(executable, "--headless", "--scene", "no such scene")
    if refused.returncode != 2 or b"no such scene" not in refused.stderr:
        print(f"DIFFERENT: {project.name} does not report a wrong scene\n{refused}")
        found += 1
    return found


def main() -> int:
    projects = [*map(Path, sys.argv[1:])] or sorted(each.parent for each in ROOT.glob("projects/*/game.yaml"))
    unpack(folder := cache_folder() / "wine")
    found = 0
    with Wine(folder).started() as wine:
        for project in projects:
            with TemporaryDirectory(dir=wine.drive) as scratch:
                found += differences(project, wine, Path(scratch))
    print(f"{found} difference(s).")
    return int(found > 0)


if __name__ == "__main__":
    sys.exit(main())
