"""The panels of tower tables, armies and combat rules."""

from workbench.panels.sheets.panels import ArmyPanel, CombatPanel, TowersPanel

__all__ = ["ArmyPanel", "CombatPanel", "TowersPanel"]
