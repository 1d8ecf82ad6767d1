"""The world overview: maps laid edge to edge, and the ways between them."""

from workbench.panels.world.panel import WorldPanel

__all__ = ["WorldPanel"]
