"""Checking and compiling a project in a process of its own, so that rooms never feel it."""

import asyncio
import json
import logging
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from pathlib import Path

import psutil

from engine.core.data import Record
from service.confined import REPORT
from service.credentials import Caller
from service.errors import Refused
from service.settings import Limits, Settings

_MOST_WAITING = 8
_WATCH_SECONDS = 0.1


class Inspections:
    """The owner's and the members' each take turns, so that members cannot hold up a release."""

    def __init__(self) -> None:
        self._turns = {True: asyncio.Lock(), False: asyncio.Lock()}
        self._members: set[str] = set()

    @asynccontextmanager
    async def folder(self, caller: Caller) -> AsyncIterator[Path]:
        """An empty one, when the caller's turn has come."""
        if not caller.is_owner:
            if caller.id in self._members or len(self._members) >= _MOST_WAITING:
                raise Refused(429, "busy", "Another project is being checked. Try again when that is done.")
            self._members.add(caller.id)
        try:
            async with self._turns[caller.is_owner]:
                folder = Path(tempfile.mkdtemp(prefix="playbench-"))
                try:
                    yield folder
                finally:
                    await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)
        finally:
            self._members.discard(caller.id)


async def _watch(process_id: int, deadline: float, limits: Limits) -> None:
    """End the check when it is over a limit."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(process_id)
        while time.monotonic() < deadline and _memory(process) <= limits.check_megabytes << 20:
            await asyncio.sleep(_WATCH_SECONDS)
        process.kill()


def _memory(process: psutil.Process) -> int:
    """On Windows, a virtual environment's Python does its work in a child."""
    family = [process, *process.children()] if sys.platform == "win32" else [process]
    return sum(each.memory_info().rss for each in family)


async def inspect(settings: Settings, folder: Path) -> Record:
    limits = settings.limits
    harmless = {
        name: value for name, value in os.environ.items() if not name.startswith(("PG", "PLAYBENCH_"))
    }
    deadline = time.monotonic() + limits.check_seconds
    process = await asyncio.create_subprocess_exec(
        *(
            sys.executable,
            "-P",
            "-m",
            "service.confined",
            folder,
            settings.inspector,
            json.dumps(asdict(limits)),
        ),
        env=harmless | {"OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    watch = asyncio.create_task(_watch(process.pid, deadline, limits))
    try:
        _, complaints = await process.communicate()
    finally:
        watch.cancel()
        if process.returncode is None:
            process.kill()
    if process.returncode and time.monotonic() >= deadline:
        message = f"Checking the project took longer than the limit of {limits.check_seconds} s."
        raise Refused(422, "check_too_slow", message)
    if process.returncode:
        logging.getLogger("service").error("A check failed: %s", complaints[-4000:].decode(errors="replace"))
        message = f"The check failed, perhaps for lack of memory ({limits.check_megabytes} MB). See the log."
        raise Refused(422, "check_failed", message)
    report = json.loads((folder / REPORT).read_bytes())
    if "refused" in report:
        raise Refused(422, "invalid", report["refused"])
    return report
