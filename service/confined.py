"""The start of the process that checks a project: it caps itself, and only then reads what was sent.

Its arguments are a folder, the inspector's module, and the limits as JSON. The folder holds `project`, or else
`project.zip`, which is only checked. The module's `inspect(project, out)` gives the report, and writes the
parts and the preview into `out` if there is one.
"""

import json
import os
import resource
import signal
import sys
from importlib import import_module
from pathlib import Path

from service.settings import Limits

PROJECT, ARCHIVE, REPORT = "project", "project.zip", "report.json"


def _inspect(folder: Path, inspector: str, limits: Limits) -> None:
    os.nice(5)
    signal.alarm(limits.check_seconds)  # which holds even if the service is killed meanwhile
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_DATA, (limits.check_megabytes << 20,) * 2)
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
