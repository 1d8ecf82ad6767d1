"""The table editor."""

from workbench.panels.table.panel import TablePanel

__all__ = ["TablePanel"]
