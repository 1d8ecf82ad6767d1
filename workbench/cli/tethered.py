"""`playbench serve` on a temporary folder, until its standard input ends, as it does when its parent dies."""

import os
import signal
import sys
import tempfile
from contextlib import suppress
from threading import Thread

from workbench.cli import main


def _watch() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGINT)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt), tempfile.TemporaryDirectory(prefix="playbench-together-") as folder:
        Thread(target=_watch, daemon=True).start()
        main(["serve", "--json", "--port", "0", "--data", folder])
