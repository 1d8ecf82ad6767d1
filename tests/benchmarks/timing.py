"""The clock and the GL barrier that every side is measured with."""

import ctypes
import resource
from functools import cache
from time import perf_counter

FRAMES, WARM_UP = 120, 30


def timed(work, *arguments):
    """In milliseconds."""
    start = perf_counter()
    work(*arguments)
    return (perf_counter() - start) * 1000


def children_time(work):
    """The CPU time of the processes that it runs to their end, in milliseconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    work()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def frame_times(frame):
    return [timed(frame) for _ in range(WARM_UP + FRAMES)][WARM_UP:]


@cache
def _gl():
    return ctypes.CDLL("libGL.so.1")


def finish_gl():
    """Wait for all that the current context was asked to draw, whichever library made the context."""
    _gl().glFinish()
