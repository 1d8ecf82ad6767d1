"""The tile set editor."""

from workbench.panels.tileset.panel import TilesetPanel

__all__ = ["TilesetPanel"]
