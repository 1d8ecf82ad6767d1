"""The first page: start from a template or a sample, or open a project."""

from workbench.panels.welcome.page import WelcomePage

__all__ = ["WelcomePage"]
