"""The project tree."""

from workbench.panels.tree.view import ProjectTree

__all__ = ["ProjectTree"]
