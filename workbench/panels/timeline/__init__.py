"""The editor of timelines: a stage above tracks of keys."""

from workbench.panels.timeline.panel import TimelinePanel

__all__ = ["TimelinePanel"]
