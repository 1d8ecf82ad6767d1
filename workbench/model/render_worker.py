"""A process that renders pictures. It reads pickled functions, and answers each with a size and RGBA pixels."""

import pickle
import struct
import sys
from contextlib import suppress

from workbench.processes import work_quietly

HEADER = struct.Struct("<II")


def main() -> None:
    work_quietly(10)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pixels = pickle.load(sys.stdin.buffer)()
            sys.stdout.buffer.write(HEADER.pack(*pixels.shape[:2]) + pixels.tobytes())
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
