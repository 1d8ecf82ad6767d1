"""A story's maps as cards, joined by their exits."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.content.document import Document
from engine.content.kinds import KINDS
from engine.content.kinds.map import objects
from engine.content.problems import Field
from engine.content.sentences import sentence
from engine.content.vocabulary.fields import CONDITION
from engine.core.data import Record
from workbench.model import story_maps, story_starter
from workbench.model.edits import Delete, Put
from workbench.model.project import Change
from workbench.widgets import exits
from workbench.widgets.basics import action, column, delayed, label, row, toolbar, with_text
from workbench.widgets.graph import Edge, GraphView, Node, Port, arranged
from workbench.widgets.graph.shapes import PICTURE, WIDTH
from workbench.widgets.map_art import Art
from workbench.widgets.map_painter import map_picture
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import is_readable
from workbench.widgets.story_art import extent_of
from workbench.widgets.workspace import Selection

_MAP = KINDS["map"]
_HINT = (
    "Double-click a map to edit it. Drag from “new exit” to another map, or to an empty place for a new one."
)
_NEW_EXIT = Port("new exit", optional=True)


class Overview(QWidget):
    def __init__(self, panel: DocumentPanel) -> None:
        super().__init__()
        self._panel, self._workspace, self._project = panel, panel.workspace, panel.project
        self._art = Art(panel.workspace)
        self._pictures: dict[str, QImage] = {}
        self._fresh: set[str] = set()
        self._maps: list[Document] = []
        self._exits: list[list[tuple[Field, Record]]] = []
        self._painter = delayed(self, 0, self._paint_one)
        self.places: dict[str, tuple[int, int]] = {}
        """Of the cards that the designer has moved."""
        self.view, self._summary = GraphView(_HINT), label(role="dim")
        self._add = action(panel, "Add a map", lambda: self._lead_on(next(iter(self.view.chosen), 0)), "plus")
        self._bar = toolbar(
            self._add,
            action(panel, "Arrange", self._arrange, "sitemap-outline"),
            None,
            *self.view.view_actions(panel),
        )
        with_text(self._bar, self._add)
        self.setLayout(
            column(row(self._bar, None, self._summary, margin=0.1), self.view, gap=0, grow=self.view)
        )
        self.view.hinted.connect(panel.workspace.hinted)
        self.view.chose.connect(panel.selection_changed)
        self.view.opened.connect(lambda number: self._workspace.open(self._maps[number].path))
        self.view.moved.connect(self._move)
        self.view.linked.connect(self._link)
        self.view.dropped.connect(self._drop)
        panel.workspace.problems_changed.connect(self.refresh)

    def follow(self, change: Change) -> None:
        self._fresh = set() if self._art.follow(change) else self._fresh - change.documents
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _gather(self) -> tuple[list[str], int]:
        """The maps that exits lead to, how many those are, and then the isometric ones of no story."""
        stories = self._project.builder.draft(["story"])["story"]
        own = stories.get(self._panel.document.name, {}).get("maps", [])
        return own + [each.name for each in story_starter.untold_maps(self._project)], len(own)

    def refresh(self) -> None:
        if not (self.isVisible() and is_readable(self._panel)):
            return
        names, reached = self._gather()
        self._maps = [self._project.documents[_MAP.path(name)] for name in names]
        self._exits = [
            [pair for pair in objects(each.data) if pair[1]["type"] == "exit"] for each in self._maps
        ]
        edges = [
            Edge((source, port), port, names.index(way["map"]), "locked" * bool(way["if"]), about=_lock(way))
            for source, ways in enumerate(self._exits)
            for port, (_, way) in enumerate(ways)
            if way["map"] in names
        ]
        cards = [partial(self._card, number, number < reached, names) for number in range(len(names))]
        places = arranged([card(0, 0) for card in cards], edges, 0)
        self.view.show_graph(
            [card(*self.places.get(names[n], places[n])) for n, card in enumerate(cards)], edges
        )
        self.view.content_resized()
        self._add.setEnabled(bool(names))
        locked = sum(bool(edge.label) for edge in edges)
        counts = f"{reached} map{'s' * (reached != 1)}, {len(edges)} exit{'s' * (len(edges) != 1)}, {locked} locked  "
        self._summary.setText(counts if reached else "Choose its first map in the inspector.  ")
        self._painter.start()

    def _card(self, number: int, reached: bool, names: list[str], x: int, y: int) -> Node:
        level, ways = self._maps[number], [way for _, way in self._exits[number]]
        ports = (
            Port(f"to {way['map'] or 'nowhere'}" + ", locked" * bool(way["if"]), way["map"] not in names)
            for way in ways
        )
        problem = next((each.message for each in self._workspace.problems if each.file == level.path), "")
        figures = [each["name"] for _, each in objects(level.data) if each.get("interactions")]
        return Node(
            level.name,
            x,
            y,
            "map-outline",
            (*ports, _NEW_EXIT),
            self._pictures.get(level.path),
            badges=("lock",) * any(way["if"] for way in ways),
            flag="start" * (reached and not number),
            warning=problem if reached else "No exit leads here.",
            about=", ".join(figures) or "There is nobody to deal with here.",
        )

    def _paint_one(self) -> None:
        """Pictures are made one at a time, between other events."""
        if level := next((each for each in self._maps if each.path not in self._fresh), None):
            area = extent_of(level.data)
            zoom = 2 * min(WIDTH / area.width(), PICTURE / area.height())
            self._pictures[level.path] = map_picture(self._art, level.data, area, zoom)
            self._fresh.add(level.path)
            if all(each.path in self._fresh for each in self._maps):
                self.refresh()
            else:
                self._painter.start()

    def _move(self, places: dict[int, tuple[int, int]]) -> None:
        self.places |= {self._maps[number].name: place for number, place in places.items()}
        self.refresh()

    def _arrange(self) -> None:
        self.places = {}
        self.refresh()
        self.view.fit()

    def _link(self, source: int, port: int, target: int) -> None:
        self._lead(source, port, self._maps[target])

    def _lead(self, source: int, port: int, there: Document) -> None:
        """Make an exit with its way back, or send one that there is somewhere else."""
        here = self._maps[source]
        if port >= len(self._exits[source]):
            exits.join(self._workspace, here.path, there, None, back=True)
        elif (way := self._exits[source][port])[1]["map"] != there.name:
            edits = [
                Put(here.path, (*way[0], key), value)
                for key, value in (("map", there.name), ("entrance", ""))
            ]
            self._workspace.edit(
                f"Lead exit to “{there.name}”", [*story_maps.making(self._project, there), *edits]
            )

    def _drop(self, source: int, port: int, at: QPointF) -> None:
        self._lead_on(source, port)

    def _lead_on(self, source: int, port: int | None = None) -> None:
        take = partial(self._lead, source, len(self._exits[source]) if port is None else port)
        exits.choose_destination(self._bar, self._workspace, self._maps[source].path, take)

    def selection(self) -> Selection | None:
        """The chosen exit, or else the chosen map."""
        if edge := self.view.chosen_edge:
            return Selection(self._maps[edge[0]].path, (self._exits[edge[0]][edge[1]][0],))
        return Selection(self._maps[self.view.chosen[0]].path) if len(self.view.chosen) == 1 else None

    def scene(self) -> str:
        return f"map:{self._maps[self.view.chosen[0]].name}" if self.view.chosen else ""

    def delete(self) -> None:
        if self.view.chosen_edge and (chosen := self.selection()):
            self.view.choose([])
            self._workspace.edit("Delete exit", [Delete(chosen.document, chosen.fields[0])])


def _lock(way: Record) -> str:
    conditions = " and ".join(sentence(CONDITION, each) for each in way["if"])
    return f"Open if {conditions}" if conditions else "Always open"
