"""The battle panel: waves on a time axis, their forecast, and a preview."""

from workbench.panels.battle.panel import BattlePanel

__all__ = ["BattlePanel"]
