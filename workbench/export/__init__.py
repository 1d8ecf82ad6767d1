"""Turns a pack into a folder and a zip that play on a machine with no Python."""

from workbench.export.game import Exported, export_game
from workbench.export.job import ExportCancelled, ExportError
from workbench.export.systems import SYSTEM_NAMES
from workbench.export.targets import TARGETS

__all__ = ["SYSTEM_NAMES", "TARGETS", "ExportCancelled", "ExportError", "Exported", "export_game"]
