"""A graph of cards joined by edges from their ports. It knows no document: its owner gives it plain data."""

from workbench.widgets.graph.layout import arranged, free_place
from workbench.widgets.graph.shapes import Edge, Node, Port
from workbench.widgets.graph.view import GraphView

__all__ = ["Edge", "GraphView", "Node", "Port", "arranged", "free_place"]
