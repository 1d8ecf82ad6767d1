"""The palette editor."""

from workbench.panels.palette.panel import PalettePanel

__all__ = ["PalettePanel"]
