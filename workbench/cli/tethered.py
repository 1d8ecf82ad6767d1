"""`playbench serve` on a temporary folder, until its standard input ends, as it does when its parent dies."""

import signal
import tempfile
from contextlib import suppress
from threading import Thread
from typing import BinaryIO

from workbench.cli import main
from workbench.processes import take_input


def _watch(lifeline: BinaryIO) -> None:
    lifeline.read(1)
    signal.raise_signal(signal.SIGINT)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt), tempfile.TemporaryDirectory(prefix="playbench-together-") as folder:
        Thread(target=_watch, args=[take_input()], daemon=True).start()
        main(["serve", "--json", "--port", "0", "--data", folder])
