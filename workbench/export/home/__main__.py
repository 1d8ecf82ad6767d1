"""Writes the home page of the pack in one file into a folder."""

import sys
from pathlib import Path

from engine.core.data import GameError
from engine.core.pack import Pack
from workbench.export.home.page import files_of

if __name__ == "__main__":
    try:
        files = files_of(Pack.from_bytes(Path(sys.argv[1]).read_bytes()))
    except GameError as error:
        sys.exit(str(error))
    for name, content in files.items():
        (file := Path(sys.argv[2], name)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
