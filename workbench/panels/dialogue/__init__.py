"""A Yarn file as a graph, as cards and as a script, with a preview."""

from workbench.panels.dialogue.panel import DialoguePanel

__all__ = ["DialoguePanel"]
