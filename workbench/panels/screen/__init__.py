"""The editor of screens, such as the HUD."""

from workbench.panels.screen.panel import ScreenPanel

__all__ = ["ScreenPanel"]
