"""What can be done to whole nodes: make, rename, copy, delete and go to them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from workbench.model.yarn import nodes, versions
from workbench.model.yarn.nodes import Layout
from workbench.model.yarn.search import word_count
from workbench.model.yarn.splices import Lines
from workbench.panels.dialogue.node_graph import NodeGraph
from workbench.panels.dialogue.script import Script
from workbench.widgets.basics import action
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.dialogs import ask_name
from workbench.widgets.graph.shapes import GRID
from workbench.widgets.panel import EditCommand


class NodeCommands:
    def __init__(self, owner: QWidget, script: Script, graph: NodeGraph) -> None:
        self._owner, self._script, self._graph = owner, script, graph
        self.new = action(owner, "New node", self.create, "plus", "Ctrl+Shift+N")
        self.renaming = action(owner, "Rename the node", self.rename, "pencil-outline")
        self.varying = action(owner, "Add a version of the node", self._vary, "card-multiple-outline")
        self.tidy = action(owner, "Lay out", graph.lay_out, "auto-fix", "Ctrl+L")
        self.deleting = action(owner, "Delete the node", self._delete_current, "delete-outline")
        self.of_a_node = self.renaming, self.varying, self.deleting
        graph.menu_wanted.connect(self._show_menu)
        graph.opened.connect(self._open)

    def _ask(self, heading: str, title: str, own: str, accept: str) -> str:
        """Spaces and the like become underscores."""
        layout = self._script.layout
        typed = ask_name(
            self._owner, heading, title, lambda t: nodes.why_not(layout, nodes.title_from(t), own), accept
        )
        return nodes.title_from(typed or "")

    def create(self, point: QPointF | None = None, title: str = "") -> None:
        script = self._script
        suggestion = nodes.free_title(script.vocabulary.titles) if script.layout.nodes else "Start"
        if title := title or self._ask("New node", suggestion, "", "Create"):
            script.edit(f"New node “{title}”", nodes.created(script.lines, title, self._graph.spot(point)))
            script.show_node(title)

    def rename(self) -> None:
        script, number = self._script, self._script.node
        old = "" if number is None else script.layout.nodes[number].title
        if number is not None and old and (new := self._ask("Rename the node", old, old, "Rename")):
            edits = nodes.renaming(script.project, script.path, number, new)
            script.workspace.edit(f"Rename “{old}” to “{new}”", edits)

    def _vary(self) -> None:
        script = self._script
        if (number := script.node) is not None:
            lines = versions.with_another(script.layout, number, self._graph.spot(None))
            if script.edit("Add a version of a node", lines):
                script.go(script.layout.title_row(len(script.layout.nodes) - 1))

    def choose(self, anchor: QWidget) -> None:
        script, layout = self._script, self._script.layout
        choices = [
            Choice(
                node.title,
                partial(script.go, layout.title_row(n)),
                versions.limits_in_words(node) or f"{word_count(node):,} words",
                None,
                n == script.node,
            )
            for n, node in enumerate(layout.nodes)
        ]

        def new(typed: str) -> list[Choice]:
            title = nodes.title_from(typed)
            return (
                []
                if nodes.why_not(layout, title)
                else [Choice(f"New node “{title}”", partial(self.create, None, title))]
            )

        Chooser(anchor, choices, new, "Go to a node")

    def _open(self, number: int) -> None:
        script, card = self._script, self._graph.nodes[number]
        if not card.faint:
            self.rename()
        elif card.title in script.vocabulary.titles:
            script.show_node(card.title)
        else:
            self.create(card.inlet, card.title)

    def _show_menu(self, point: QPointF) -> None:
        graph, menu = self._graph, QMenu(self._owner)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if graph.own:
            menu.addAction("Preview from here", self._script.play_wanted.emit)
            menu.addActions([self.renaming, self.varying])
            menu.addAction("Duplicate", partial(self.perform, "duplicate"))
        if graph.own or graph.chosen_edge:
            menu.addAction("Delete", partial(self.perform, "delete"))
        else:
            menu.addAction("New node here", partial(self.create, point))
            menu.addAction(self.tidy)
        menu.popup(graph.mapToGlobal(graph.to_widget(point.x(), point.y())))

    def _delete_current(self) -> None:
        if (number := self._script.node) is not None:
            self._delete([number])

    def _delete(self, numbers: Sequence[int]) -> None:
        self._graph.choose([])
        self._script.edit("Delete nodes", nodes.deleted(self._script.layout, numbers))

    def _paste(self, text: Lines, label: str) -> None:
        script = self._script
        if copies := nodes.copies(Layout(text), script.layout, GRID * 5):
            count = len(script.layout.nodes)
            script.edit(label, nodes.appended(script.lines, copies))
            self._graph.choose(list(range(count, len(script.layout.nodes))))

    def perform(self, command: EditCommand) -> None:
        script, graph, clipboard = self._script, self._graph, QGuiApplication.clipboard()
        text = [line for number in graph.own for line in (*nodes.text_of(script.layout, number), "")][:-1]
        if command in ("copy", "cut") and text:
            clipboard.setText("\n".join([*text, ""]))
        if command == "select_all":
            graph.choose(list(range(len(graph.nodes))))
        elif command in ("paste", "duplicate"):
            self._paste(
                clipboard.text().splitlines() if command == "paste" else text, f"{command.title()} nodes"
            )
        elif command in ("delete", "cut") and text:
            self._delete(graph.own)
        elif command == "delete" and (row := graph.row_of_edge()) is not None:
            graph.choose([])
            script.edit("Delete the link", [*script.lines[:row], *script.lines[row + 1 :]])
