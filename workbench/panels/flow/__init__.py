"""The flow panel."""

from workbench.panels.flow.panel import FlowPanel

__all__ = ["FlowPanel"]
