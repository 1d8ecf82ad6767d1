"""The flow panel: add scenes, and drag from their outcomes to what follows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from engine.content.kinds import GAME, KINDS
from engine.content.kinds.flow import SCHEMA
from engine.content.problems import Field
from engine.content.schema import filled
from engine.content.validate import validate
from engine.core.data import Record
from engine.flow.route import first_node
from engine.scenes.registry import SCENES
from workbench.model import flows
from workbench.model.edits import Delete, Edit, Insert, Put
from workbench.model.project import Change
from workbench.model.story_maps import readable
from workbench.panels.flow.cards import graph_of
from workbench.panels.flow.thumbnails import Thumbnails
from workbench.widgets.basics import action, column, label, push_button, row, toolbar, with_text
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.clipboard import copy_json, pasted_json
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.graph import GraphView, arranged, free_place
from workbench.widgets.graph.shapes import GRID, HEADER
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import empty_card, is_readable
from workbench.widgets.workspace import Workspace

_MIME = "application/x-playbench-nodes"
_HINT = (
    "Drag from an outcome to a scene to link them, or to an empty place to add one. Double-click opens a scene. "
    "Click on nothing for the flow's overlays and cheats."
)


class FlowPanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.graph = graph = GraphView(_HINT)
        self._thumbnails = Thumbnails(self, self._show_graph)
        self._add = action(
            self, "Add a scene", lambda: self._offer(bar.widgetForAction(self._add)), "plus", "A"
        )
        self._open = action(self, "Open the scene", lambda: self._open_scene(graph.chosen[0]), "open-in-app")
        self._start = action(self, "Start the game here", self._start_here, "flag-outline")
        self._delete = action(
            self, "Take out of the flow", partial(self.perform, "delete"), "minus-box-outline"
        )
        self._tidy = action(self, "Lay out", self._lay_out, "auto-fix", "L")
        settings = action(self, "Overlays and cheats", lambda: graph.choose([]), "tune-variant")
        self._use = action(
            self, "Make this the game's flow", self._make_it_the_games, "gamepad-variant-outline"
        )
        for_nodes = self._open, self._start, self._delete
        bar = toolbar(self._add, self._tidy, settings, None, *for_nodes, None, *graph.view_actions(self))
        for each in (self._add, self._tidy):
            with_text(bar, each)
        self._unused = self._unused_banner()
        self._empty = empty_card(
            "A flow says which scene follows which: a title, a cinematic, the levels.",
            "Add the first scene",
            self._offer,
        )
        graph.setLayout(column(None, row(None, self._empty, None), None))
        self.setLayout(column(bar, self._unused, graph, gap=0, grow=graph))
        self.setFocusProxy(graph)
        graph.hinted.connect(workspace.hinted)
        graph.chose.connect(self._enable)
        graph.chose.connect(self.selection_changed)
        graph.moved.connect(partial(self._move, "Move scenes"))
        graph.linked.connect(self._link)
        graph.dropped.connect(lambda source, port, point: self._offer_at(point, (source, port)))
        graph.opened.connect(self._open_scene)
        graph.menu_wanted.connect(self._show_menu)
        workspace.problems_changed.connect(self._follow)
        workspace.playing_changed.connect(self._light_up)
        self._show_graph()

    def _unused_banner(self) -> QFrame:
        banner, words = QFrame(), label("The game does not play this flow.", "dim", True)
        banner.setProperty("role", "card")
        use = push_button(self._use.text(), self._use.trigger, "gamepad-variant-outline")
        banner.setLayout(row(words, use, margin=0.4, grow=words))
        return banner

    @property
    def nodes(self) -> list[Record]:
        return self.data["nodes"]

    # Following the project

    def refresh(self, change: Change) -> None:
        if change.documents != {self.path}:
            self._thumbnails.outdate()
        if self.path in change.documents or self.isVisible():
            self._show_graph()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if self.isVisible():
            self._show_graph()

    def _show_graph(self) -> None:
        if not is_readable(self):
            return
        count = len(self.graph.nodes)
        self._thumbnails.want(self.nodes)
        self.graph.show_graph(*graph_of(self.workspace, self.path, self._thumbnails.pictures))
        if count != len(self.nodes):
            self.graph.content_resized()
        self._empty.setVisible(not self.nodes)
        self._enable()
        self._light_up()

    def _enable(self) -> None:
        one = len(self.graph.chosen) == 1
        self._open.setEnabled(one)
        self._start.setEnabled(one)
        self._delete.setEnabled(bool(self.selected()))
        self._tidy.setEnabled(bool(self.nodes))
        self._use.setEnabled(
            bool(self.nodes) and self.project.game.get("flow") not in (None, self.document.name)
        )
        self._unused.setVisible(self._use.isEnabled())

    def _light_up(self) -> None:
        flow, name = self.workspace.playing
        here = KINDS["flow"].path(flow) == self.path
        self.graph.lit = {
            n: "Playing" for n, node in enumerate(self.graph.nodes) if here and node.title == name
        }
        self.graph.update()

    def selected(self) -> list[Field]:
        if edge := self.graph.chosen_edge:
            return [("nodes", edge[0], "links", edge[1])]
        return [("nodes", number) for number in self.graph.chosen]

    def scene(self) -> str:
        if not self.graph.chosen:
            return ""
        node = self.nodes[self.graph.chosen[0]]
        return (
            f"node:{node['name']}" if self.project.game.get("flow") == self.document.name else node["scene"]
        )

    def reveal(self, field: Field) -> None:
        match field:
            case "nodes", int(number), "links", int(index), *_ if any(
                edge.key == (number, index) for edge in self.graph.edges
            ):
                self.graph.choose([], (number, index))
                self.graph.bring_into_view(number)
            case "nodes", int(number), *_ if number < len(self.nodes):
                self.graph.choose([number])
                self.graph.bring_into_view(number)
            case _, *_:
                self.graph.choose([])

    def view_state(self) -> Record:
        return self.graph.view_state()

    def restore_view(self, state: Record) -> None:
        self.graph.restore_view(state)

    # Editing

    def _offer(self, anchor: QWidget, at: QPointF | None = None, port: tuple[int, int] | None = None) -> None:
        def taker(kind: str) -> Callable[[str, list[Edit]], None]:
            return lambda name, making: self._add_node(f"{kind}:{name}", making, at, port)

        def new(typed: str) -> list[Choice]:
            return [each for kind in SCENES for each in Names(self.workspace, kind).new(taker(kind), typed)]

        battles = {each.data["map"]: each.name for each in readable(self.workspace.project, "battle")}
        known, grounds = [], []  # a battle's map often has its name, and is seldom what is meant
        for kind in SCENES:
            for choice in Names(self.workspace, kind).known(taker(kind)):
                if kind == "map" and (battle := battles.get(choice.title)):
                    grounds.append(replace(choice, detail=f"only the map of the battle “{battle}”"))
                else:
                    known.append(replace(choice, detail=kind))
        Chooser(anchor, known + grounds, new, NEW_PROMPT)

    def _offer_at(self, point: QPointF, port: tuple[int, int] | None = None) -> None:
        anchor = QWidget(self.graph)
        anchor.setGeometry(QRect(self.graph.to_widget(point.x(), point.y()), QSize(1, 1)))
        self._offer(anchor, point, port)
        anchor.deleteLater()

    def _add_node(
        self, scene: str, making: list[Edit], at: QPointF | None, port: tuple[int, int] | None
    ) -> None:
        cards, number = self.graph.nodes, len(self.nodes)
        if at is None:
            x, y = free_place(cards, cards[(self.graph.chosen or [-1])[-1]] if cards else None)
        else:
            x, y = round(at.x() / GRID) * GRID, round((at.y() - HEADER / 2) / GRID) * GRID
        node = flows.new_node(self.data, scene, x, y)
        edits = [*making, Insert(self.path, ("nodes", number), node)]
        if port:
            edits.append(
                flows.linking(self.path, self.data, port[0], cards[port[0]].ports[port[1]].name, node["name"])
            )
        if self.workspace.edit(f"Add “{node['name']}” to the flow", edits):
            self.graph.choose([number])
            if not self.graph.in_view().contains(self.graph.nodes[number].box):
                self.graph.fit()

    def _link(self, source: int, port: int, target: int) -> None:
        outcome, name = self.graph.nodes[source].ports[port].name, self.nodes[target]["name"]
        edit = flows.linking(self.path, self.data, source, outcome, name)
        if self.workspace.edit(f"Link “{outcome}” to “{name}”", [edit]):
            self.reveal(edit.field)

    def _move(self, title: str, places: dict[int, tuple[int, int]]) -> None:
        edits = [
            Put(self.path, ("nodes", number, axis), value)
            for number, place in places.items()
            for axis, value in zip("xy", place, strict=True)
        ]
        self.workspace.edit(title, edits)

    def _lay_out(self) -> None:
        names, first = [node["name"] for node in self.nodes], first_node(self.data)
        places = arranged(self.graph.nodes, self.graph.edges, names.index(first) if first in names else 0)
        self._move("Lay out the flow", places)
        self.graph.fit()

    def _start_here(self) -> None:
        name = self.nodes[self.graph.chosen[0]]["name"]
        self.workspace.edit(f"Start at “{name}”", [Put(self.path, ("start",), name)])

    def _make_it_the_games(self) -> None:
        """The game's first map then means nothing, and must not keep that map from being deleted."""
        edits = [Put(GAME, ("flow",), self.document.name), Put(GAME, ("start",), "")]
        self.workspace.edit(f"Play the flow “{self.document.name}”", edits)

    def _open_scene(self, number: int) -> None:
        kind, _, name = self.nodes[number]["scene"].partition(":")
        if name and (path := KINDS[kind].path(name)) in self.project.documents:
            self.workspace.open(path)

    def _show_menu(self, point: QPointF) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if not self.selected():
            menu.addAction("Add a scene here", partial(self._offer_at, point))
        offered = (self._open, self._start, self._delete) if self.selected() else (self._tidy,)
        menu.addActions([each for each in offered if each.isEnabled()])
        menu.popup(self.graph.mapToGlobal(self.graph.to_widget(point.x(), point.y())))

    def perform(self, command: EditCommand) -> None:
        graph, count = self.graph, len(self.nodes)
        chosen = [self.nodes[number] for number in graph.chosen]
        if command in ("copy", "cut") and chosen:
            copy_json(_MIME, chosen)
        if command == "select_all":
            graph.choose(list(range(count)))
        elif command in ("duplicate", "paste"):
            given, schema = (
                pasted_json(_MIME) if command == "paste" else chosen,
                SCHEMA["properties"]["nodes"],
            )
            made = (
                []
                if list(validate(schema, given))
                else flows.copies(self.data, filled(schema, given), GRID * 5)
            )
            edits = [Insert(self.path, ("nodes", number), node) for number, node in enumerate(made, count)]
            if edits and self.workspace.edit(f"{command.title()} scenes", edits):
                graph.choose(list(range(count, count + len(made))))
        elif command in ("delete", "cut") and (fields := self.selected()):
            title = "Delete the link" if graph.chosen_edge else "Take scenes out of the flow"
            gone = list(flows.removal(self.path, self.data, graph.chosen)) or [Delete(self.path, fields[0])]
            graph.choose([])
            self.workspace.edit(title, gone)
