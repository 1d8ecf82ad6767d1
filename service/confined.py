"""The start of the process that checks a project: it caps itself, and only then reads what was sent.

Its arguments are a folder, the inspector's module, and the limits as JSON. The folder holds `project`, or else
`project.zip`, which is only checked. The module's `inspect(project, out)` gives the report, and writes the
parts and the preview into `out` if there is one.
"""

import faulthandler
import json
import os
import sys
from importlib import import_module
from pathlib import Path

import psutil

from service.settings import Limits

PROJECT, ARCHIVE, REPORT = "project", "project.zip", "report.json"


def _cap(limits: Limits) -> None:
    """The service watches time and memory too. These hold even if it is killed meanwhile."""
    faulthandler.dump_traceback_later(limits.check_seconds, exit=True)
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        import resource

        os.nice(5)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "linux":  # macOS does not hold a process to this one
            resource.setrlimit(resource.RLIMIT_DATA, (limits.check_megabytes << 20,) * 2)


def _inspect(folder: Path, inspector: str, limits: Limits) -> None:
    _cap(limits)
    from engine.core.data import GameError
    from service.project_files import unzip

    try:
        if zipped := (folder / ARCHIVE).exists():
            unzip(folder / ARCHIVE, folder / PROJECT, limits.project_files, limits.project_bytes)
        report = import_module(inspector).inspect(folder / PROJECT, None if zipped else folder)
    except GameError as error:
        report = {"refused": str(error)}
    (folder / REPORT).write_text(json.dumps(report), encoding="utf-8")


if __name__ == "__main__":
    _inspect(Path(sys.argv[1]), sys.argv[2], Limits(**json.loads(sys.argv[3])))
