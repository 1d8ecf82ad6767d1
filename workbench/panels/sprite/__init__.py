"""The sprite editor."""

from workbench.panels.sprite.panel import SpritePanel

__all__ = ["SpritePanel"]
