"""The file's nodes as a graph: what each card shows, and what dragging does to the text."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtWidgets import QWidget

from engine.content.kinds import name_of
from engine.content.yarn import nodes as yarn
from engine.content.yarn.lines import Statement
from engine.dialogue.markup import said
from workbench.model.yarn import linking, nodes, versions
from workbench.model.yarn.cards import SPOKEN
from workbench.model.yarn.formulas import in_words
from workbench.model.yarn.linking import Way
from workbench.model.yarn.nodes import Layout
from workbench.model.yarn.search import word_count
from workbench.panels.dialogue.fields import choose_node
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme
from workbench.widgets.graph import Edge, GraphView, Node, Port, arranged, free_place
from workbench.widgets.graph.shapes import GRID, HEADER

_HINT = (
    "Drag from a dot to a node to lead there, or to an empty place to make one. "
    "F2 renames a node and everything that names it."
)
_FIRST_LINES = 3
_LINE, _BRANCHES = 15, {"else": "otherwise", "once": "the first time"}
Place = tuple[int, int]


def _words(statement: Statement) -> str:
    values = [each if isinstance(each, str) else "…" for each in statement.values]
    return said(statement.text, values, lambda kind, count: "other").text


def _label(way: Way) -> str:
    under = way.under
    if under is None:
        label = "then" if way.kind == "jump" else "detour"
    elif under.kind == "option":
        label = _words(under) or "…"
    else:
        label = _BRANCHES.get(under.kind) or f"if {in_words(under.condition)}"
    return f"↩ {label}" if way.kind == "detour" else label


@lru_cache(maxsize=20_000)
def _card_of(node: yarn.Node) -> Node:
    spoken = [each for each in node.statements if each.kind in SPOKEN and each.kind != "option"]
    lines, count = tuple(map(_words, spoken[:_FIRST_LINES])) or ("",), word_count(node)
    ports = [Port(_label(way), optional=not way.title) for way in linking.outlets(node)]
    return Node(
        node.title or "(no title)",
        0,
        0,
        theme.KIND_ICONS["dialogue"],
        (*ports, Port("+ choice", optional=True)),
        text=versions.limits_in_words(node) or f"{count:,} word{'s' * (count != 1)}",
        badges=("help-rhombus-outline",) * bool(node.when),
        about="\n".join((node.title, *lines)),
        lines=lines,
        body=_LINE * (len(lines) + 1) + 7,
    )


class NodeGraph(GraphView):
    """Its first cards are the file's nodes, and the rest stand for those of other files."""

    def __init__(self, script: Script) -> None:
        super().__init__(_HINT)
        self.script, self._layout = script, Layout([""])
        self._loose: dict[tuple[str, int], Place] = {}  # where those stand that have no position in this file
        self._keys: list[tuple[str, int]] = []  # a title, and how many have had it before
        self.moved.connect(partial(self.put, "Move nodes"))
        self.linked.connect(lambda source, port, target: self._link(source, port, self.nodes[target].title))
        self.dropped.connect(self._offer)
        script.marked.connect(self._light_up)

    @property
    def own(self) -> list[int]:
        """The chosen cards that are nodes of this file."""
        self._was_behind()
        return [each for each in self.chosen if each < len(self._layout.nodes)]

    def preparing(self) -> Iterator[object]:
        """Steps that leave `follow` little to do."""
        return map(_card_of, self.script.layout.nodes)

    def follow(self) -> None:
        script = self.script
        self._layout = layout = script.layout
        cards, edges, numbers = (
            [_card_of(each) for each in layout.nodes],
            list[Edge](),
            dict[str, list[int]](),
        )
        self._keys = []
        for number, node in enumerate(layout.nodes):
            self._keys.append((node.title, len(numbers.setdefault(node.title, []))))
            numbers[node.title].append(number)
        for source, node in enumerate(layout.nodes):
            first = len(edges)
            for port, way in enumerate(linking.outlets(node)):
                if way.title and way.title not in numbers:
                    numbers[way.title] = [len(cards)]
                    self._keys.append((way.title, -1))
                    cards.append(self._stub(way.title))
                for target in numbers[way.title] if way.title else ():
                    edges.append(
                        Edge((source, len(edges) - first), port, target, about=f"{way.kind} {way.title}")
                    )
        for row, problem in sorted(script.problems.items(), reverse=True):
            if (at := layout.at(row)) is not None:
                cards[at] = replace(cards[at], warning=problem.message)
        places = self._places(cards, edges)
        count = len(self.nodes)
        cards = [replace(card, x=x, y=y) for card, (x, y) in zip(cards, places, strict=True)]
        if (cards, edges) != (self.nodes, self.edges):
            self.show_graph(cards, edges)
        if count != len(cards):
            self.content_resized()
        self._light_up()

    def _stub(self, title: str) -> Node:
        path = self.script.vocabulary.titles.get(title)
        words = f"in {name_of(path)}" if path else "Double-click to make it"
        warning = "" if path else f"There is no node “{title}”."
        return Node(
            title,
            0,
            0,
            "open-in-app" if path else "",
            text=words,
            warning=warning,
            about=title,
            body=22,
            faint=True,
        )

    def _first(self) -> int:
        return self._keys.index(("Start", 0)) if ("Start", 0) in self._keys else 0

    def _places(self, cards: list[Node], edges: list[Edge]) -> list[Place]:
        """A card with no position stays where it was first shown, so that nothing jumps while the writer works."""
        given = [nodes.position_of(each) for each in self._layout.nodes]
        given += [None] * (len(cards) - len(given))
        known = {n: place for n, key in enumerate(self._keys) if (place := given[n] or self._loose.get(key))}
        lacking = [number for number in range(len(cards)) if number not in known]
        if len(lacking) > 20 or not known:
            top = max((y + 2 * int(cards[n].box.height()) for n, (_, y) in known.items()), default=0)
            fresh = arranged(cards, edges, self._first())
            known |= {n: (fresh[n][0], fresh[n][1] + top) for n in lacking}
        for number in (each for each in lacking if each not in known):
            standing = {n: replace(cards[n], x=x, y=y) for n, (x, y) in known.items()}
            source = next((e.source for e in edges if e.target == number and e.source in known), max(known))
            known[number] = free_place(list(standing.values()), standing[source])
        self._loose |= {self._keys[number]: known[number] for number in lacking}
        return [known[number] for number in range(len(cards))]

    def _light_up(self) -> None:
        row = self.script.playing
        number = None if row is None else self._layout.at(row)
        self.lit = {} if number is None else {number: "Preview"}
        self.update()

    # Editing

    def _was_behind(self) -> bool:
        """It follows typing only after a pause, and a gesture on an older text must not write that back."""
        is_behind = self._layout is not self.script.layout
        if is_behind:
            self.follow()
        return is_behind

    def put(self, label: str, places: Mapping[int, Place]) -> None:
        if self._was_behind():
            return
        count = len(self._layout.nodes)
        self._loose |= {self._keys[number]: place for number, place in places.items() if number >= count}
        self.script.edit(
            label, nodes.placed(self._layout, {n: each for n, each in places.items() if n < count})
        )
        self.follow()

    def lay_out(self) -> None:
        self.put("Lay out the nodes", arranged(self.nodes, self.edges, self._first()))
        self.fit()

    def spot(self, point: QPointF | None) -> Place:
        """For a new node: at a point, or else beside the current one."""
        if point is not None:
            return round(point.x() / GRID) * GRID, round((point.y() - HEADER / 2) / GRID) * GRID
        return free_place(self.nodes, self.nodes[(self.chosen or [-1])[-1]] if self.nodes else None)

    def _link(self, source: int, port: int, title: str, place: Place | None = None) -> None:
        if self._was_behind():
            return
        script = self.script
        lines, row = linking.linked(self._layout, source, port, title)
        lines = script.numbered(lines, [row])
        if script.edit(f"Lead to “{title}”", nodes.created(lines, title, place) if place else lines):
            script.go(row)

    def _offer(self, source: int, port: int, point: QPointF) -> None:
        anchor = QWidget(self)
        anchor.setGeometry(QRect(self.to_widget(point.x(), point.y()), QSize(1, 1)))
        choose_node(
            anchor,
            self.script,
            lambda title, new: self._link(source, port, title, self.spot(point) if new else None),
        )
        anchor.deleteLater()

    def row_of_edge(self) -> int | None:
        """That of the chosen edge's jump."""
        edge = next((each for each in self.edges if each.key == self.chosen_edge), None)
        if edge is None or self._was_behind():
            return None
        return (
            self._layout.tops[edge.source] + linking.outlets(self._layout.nodes[edge.source])[edge.port].row
        )
