"""A font, with a live sample."""

from workbench.panels.font.panel import FontPanel

__all__ = ["FontPanel"]
