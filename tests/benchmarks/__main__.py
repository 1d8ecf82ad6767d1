import os
import platform
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import table
from tests.benchmarks.sections import SECTIONS
from tests.benchmarks.session import Session


def main():
    parser = ArgumentParser(prog="bench", description="Prints a table. Exits 1 if a target is missed.")
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)"
    )
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="turns for each side (default 5)")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)}. Choose from {', '.join(SECTIONS)}")
    if options.rounds < 1:
        parser.error("--rounds is at least 1")
    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start\n")
    figures = []
    for name in options.sections or SECTIONS:
        print(f"measuring {name}…", file=sys.stderr)
        with TemporaryDirectory(prefix="playbench-bench-") as folder:
            figures += SECTIONS[name](Session(Path(folder), options.rounds))
    print(table(figures))
    return int(not all(figure.met for figure in figures))


sys.exit(main())
