"""The home page of a web export, with pictures taken from the game."""

import sys
import tempfile
from pathlib import Path

from engine.core.pack import Pack
from workbench.export.job import Job

HOME = "home.html"


def home_files(pack: Pack, job: Job) -> dict[str, bytes]:
    """By path in the export. The game is played in another process, which may use GL and can be cancelled."""
    job.step("Taking screenshots", share=0.3)
    with tempfile.TemporaryDirectory(prefix="playbench-home-") as folder:
        source, out = Path(folder, "pack"), Path(folder, "out")
        source.write_bytes(pack.to_bytes())
        command = [sys.executable, "-P", "-m", "workbench.export.home", str(source), str(out)]
        job.run(command, "The home page could not be made.")
        return {each.relative_to(out).as_posix(): each.read_bytes() for each in sorted(out.rglob("*.*"))}
