"""The story panel."""

from workbench.panels.story.panel import StoryPanel

__all__ = ["StoryPanel"]
