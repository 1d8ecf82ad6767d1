"""The command line, for the tests of the shipped games."""

import json
import subprocess
import sys
from pathlib import Path

STALE = "If the game or the engine's movement was changed on purpose: python -m tests.projects.record"


def playbench(*arguments):
    command = [sys.executable, "-m", "workbench", *map(str, arguments), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)
