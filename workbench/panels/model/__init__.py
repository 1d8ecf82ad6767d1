"""The model panel."""

from workbench.panels.model.panel import ModelPanel

__all__ = ["ModelPanel"]
