"""What helper processes need from the system, which each system gives in its own way."""

import os
import signal
import sys
from typing import BinaryIO


def cores() -> int:
    """Those that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def work_quietly(niceness: int) -> None:
    """For a worker: give way to the window, and leave Ctrl+C to the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)


def take_input() -> BinaryIO:
    """Standard input, for a thread to wait on. The rest of the process gets an empty one.

    On Windows a read that is waiting holds up all else that touches the pipe, such as a DLL being loaded.
    """
    own, nothing = os.dup(0), os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return os.fdopen(own, "rb")
