"""The game's text in all its languages."""

from workbench.panels.locale.panel import LocalePanel

__all__ = ["LocalePanel"]
