import faulthandler
import importlib
import os
import sys
import tempfile
import time
import traceback
from argparse import ArgumentParser
from pathlib import Path

from tests.fuzz.harness import cap_memory, faults

GROUPS = ("documents", "imports", "playing", "texts")


def main():
    arguments = ArgumentParser(description="EXAMPLES=600 tries ten times the usual number of inputs.")
    arguments.add_argument("groups", nargs="*", default=GROUPS, help=", ".join(GROUPS))
    arguments.add_argument("--only", default="", help="the parsers with this in their names")
    arguments.add_argument("--first", type=int, default=0, help="the number of the first input")
    arguments.add_argument("--keep", type=Path, help="a folder for the inputs that fail")
    options, failed = arguments.parse_args(), False
    faulthandler.enable()
    for group in options.groups:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["XDG_STATE_HOME"] = f"{folder}/state"
            parsers = importlib.import_module(f"tests.fuzz.{group}").parsers(Path(folder))
            for parser in (each for each in parsers if options.only in each.name):
                cap_memory()
                count, began = parser.inputs * int(os.environ.get("EXAMPLES", 60)) // 60, time.process_time()
                for number, given, fault in faults(parser, range(options.first, options.first + count + 1)):
                    failed = True
                    print(f"FAULT in {parser.name}, input {number}: {given!r:.200}")
                    lines = traceback.format_exception(fault, limit=-4, chain=False)[1:]
                    print(*(each[:400] for each in lines), sep="")
                    if options.keep and isinstance(given, bytes):
                        (options.keep / f"{number} {parser.name}".replace("/", " ")).write_bytes(given)
                print(f"{parser.name}: {count} inputs in {time.process_time() - began:.1f} s", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
