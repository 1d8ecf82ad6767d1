"""Folders to compare, disks that refuse, and the product as a process of its own."""

import os
import resource
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).parent.parent
NOBODY = 65534
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def contents(folder):
    return {str(f.relative_to(folder)): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def command(*arguments):
    return [sys.executable, "-m", "workbench", *map(str, arguments)]


def playbench(*arguments, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(
        command(*arguments), cwd=ROOT, env=os.environ | (env or {}), encoding="utf-8", timeout=120, **options
    )


def xdotool(*arguments):
    return subprocess.check_output(["xdotool", *arguments], text=True, timeout=60).strip()


def game_window(pid):
    """Give a game's window the focus, and its id. SDL opens a second if the driver refuses the first's vsync."""
    search = ["search", "--sync", "--onlyvisible", "--pid", str(pid)]
    for _ in range(20):
        with suppress(subprocess.CalledProcessError):
            window = xdotool(*search)
            if xdotool("windowfocus", "--sync", window, "sleep", "0.5", *search, "getwindowfocus") == window:
                return window
    raise TimeoutError("The game's window never settled")


@contextmanager
def room_for(size):
    """No file can grow past this many bytes."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


class Killed(BaseException):
    pass


@contextmanager
def killed_after(changes):
    """The block ends where a process would that died after renaming or removing so many files."""
    made = count()

    def mortal(call):
        def unless_dead(*given):
            if next(made) >= changes:
                raise Killed
            call(*given)

        return unless_dead

    with patch.multiple(os, replace=mortal(os.replace), unlink=mortal(os.unlink)), suppress(Killed):
        yield


@contextmanager
def ordinary_user():
    """Gives a folder to work in, as a user whom permissions bind. Root may write anywhere."""
    root = os.getuid() == 0
    with tempfile.TemporaryDirectory() as name:
        if root:
            os.chown(name, NOBODY, -1)
            os.setresuid(NOBODY, NOBODY, 0)
        try:
            yield Path(name)
        finally:
            if root:
                os.setresuid(0, 0, 0)
