"""Playtests: the list that runs them all, and the panel of one."""

from workbench.panels.playtests.listing import PlaytestList
from workbench.panels.playtests.panel import PlaytestPanel

__all__ = ["PlaytestList", "PlaytestPanel"]
