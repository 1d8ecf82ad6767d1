"""The map editor."""

from workbench.panels.map.panel import MapPanel

__all__ = ["MapPanel"]
