"""One running export: its progress, its cancelling and the ways it waits."""

import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

POLL_SECONDS = 0.05


class ExportError(Exception):
    """The export failed. The message is written for the designer."""


class ExportCancelled(Exception):
    """The export was stopped on request, and changed nothing."""


@dataclass
class Job:
    progress: Callable[[str, float], None]
    cancelled: Callable[[], bool]
    done: float = 0.0

    def check(self) -> None:
        if self.cancelled():
            raise ExportCancelled

    def step(self, message: str, share: float = 0.1) -> None:
        """Announce a step worth `share` of what is left: how many follow depends on what is cached."""
        self.check()
        self.progress(message, self.done)
        self.done += (1 - self.done) * share

    def run(self, command: list[str], failure: str) -> None:
        """Run a program to its end. If it fails, the error is `failure` and the program's last line."""
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as process:
            try:
                while True:
                    self.check()
                    with suppress(subprocess.TimeoutExpired):
                        output, _ = process.communicate(timeout=POLL_SECONDS)
                        break
            finally:
                process.kill()
        if process.returncode:
            last_line = output.decode(errors="replace").strip().rpartition("\n")[2]
            raise ExportError(f"{failure} ({last_line or f'exit status {process.returncode}'})")

    @contextmanager
    def lock(self, path: Path) -> Iterator[None]:
        """Exclude other threads and processes. The system releases the lock if this process dies."""
        from filelock import FileLock, Timeout  # it imports asyncio, which is slow

        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(path)
        while not lock.is_locked:
            try:
                lock.acquire(timeout=POLL_SECONDS)
            except Timeout:
                self.step("Waiting for another export", share=0)
        try:
            yield
        finally:
            lock.release()


@contextmanager
def scratch_folder(path: Path) -> Iterator[Path]:
    """An empty folder for the holder of a lock. Its name is fixed, so the next use clears up after a kill."""
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir()
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)
