"""Starts an exported game. In the export this file is player/main.pyc, and the pack is beside that folder."""

import sys
from pathlib import Path

from engine.hosts.player import main

sys.exit(main(Path(__file__).parent.parent / "game.pack", sys.argv[1:]))
