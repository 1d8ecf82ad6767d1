"""The Publish panel: a service's drafts, releases and rooms, for its owner."""

from workbench.panels.publish.window import PublishWindow

__all__ = ["PublishWindow"]
