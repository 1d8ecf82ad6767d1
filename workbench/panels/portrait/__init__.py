"""The portrait panel."""

from workbench.panels.portrait.panel import PortraitPanel

__all__ = ["PortraitPanel"]
