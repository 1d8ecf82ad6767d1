import os
import platform
import sys
import traceback
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.figures import table
from tests.benchmarks.sections import SECTIONS
from tests.benchmarks.session import Session


def main():
    parser = ArgumentParser(prog="bench", description="Prints a table. Exits 1 if a target is missed.")
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)"
    )
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="turns for each side (default 3)")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)}. Choose from {', '.join(SECTIONS)}")
    if options.rounds < 1:
        parser.error("--rounds is at least 1")
    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start\n")
    figures, failed = [], []
    for name in options.sections or SECTIONS:
        print(f"measuring {name}…", end=" ", file=sys.stderr, flush=True)
        start = perf_counter()
        with TemporaryDirectory(prefix="playbench-bench-") as folder:
            try:
                for figure in SECTIONS[name](Session(Path(folder), options.rounds)):
                    figures.append(figure)
            except (Exception, SystemExit):  # the others are still worth having
                traceback.print_exc()
                failed.append(name)
        print(f"{perf_counter() - start:.0f} s", file=sys.stderr)
    missed = sum(not figure.met for figure in figures)
    print(f"{table(figures)}\n\n{len(figures)} figures, {missed} missed.")
    if failed:
        print(f"These sections FAILED, and their figures are missing: {', '.join(failed)}.")
    return int(bool(missed or failed))


sys.exit(main())
