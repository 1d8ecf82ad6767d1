"""What can come of a scene: the outcomes that it can give, and the maps that it leads to without the flow."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from engine.content.derived import compared, derived
from engine.content.document import Document
from engine.content.kinds import GAME, KINDS, kind_of, name_of
from engine.content.problems import Finding
from engine.content.references import Use
from engine.content.schema import value_at
from engine.content.units import Units
from engine.core.data import Record
from engine.flow.route import first_node
from engine.scenes.novel import DONE
from engine.scenes.screen import BACK

_RUNS = {
    "screen",
    "group",
    "table",
    "actor",
    "timeline",
    "dialogue",
    "combat",
    "army",
    "battle",
}  # to name one of these is to bring its effects into play

_CLOSINGS = {"screen": [BACK], "campaign": [BACK], "battle": ["lost", "quit"]}


@dataclass(eq=False)
class Leads:
    """What some fields give, and what else they bring into play."""

    outcomes: dict[str, str] = field(default_factory=dict)  # each with a document that gives it
    documents: set[str] = field(default_factory=set)
    uses_items: bool = False
    builds: bool = False

    def __eq__(self, other: object) -> bool:
        """The order of the outcomes counts."""
        return (
            isinstance(other, Leads) and vars(self) == vars(other) and [*self.outcomes] == [*other.outcomes]
        )

    @classmethod
    def of(cls, document: Document, uses: Iterable[Use]) -> "Leads":
        leads, has_actors = cls(), document.kind.name in ("actor", "map")
        for use in uses:
            kind, name, how = use.symbol.kind, use.symbol.name, use.schema["x-ref"]
            if kind == "outcome" and use.field != (
                "outcome",
            ):  # a timeline ends with its own only as a scene
                leads.outcomes[name] = document.path
            elif how == kind and (
                (kind in _RUNS and use.field[-1] != "like") or (kind == "sprite" and has_actors)
            ):
                leads.documents.add(KINDS[kind].path(name))
            elif kind == "tower":
                leads.builds = True
            elif kind == "map" or how == "prefixed":
                word = use.word or value_at(document.data, use.field[:-1]).get("type")
                if kind == "map" and (word in ("go", "door", "exit") or document.kind.name == "story"):
                    leads.documents.add(KINDS[kind].path(name))
                elif word == "use":
                    leads.uses_items = True
        return leads


@dataclass(frozen=True)
class Reach:
    outcomes: dict[str, str]  # each with a document that gives it
    optional: list[
        str
    ]  # outcomes that need lead nowhere: closing a screen, losing a battle, and those of cheats
    scenes: list[str]
    documents: set[str]  # all whose effects may run in it, but for those of cheats


class Survey:
    """Follows references, so an actor that is placed nowhere in a scene gives it no outcome."""

    def __init__(self, units: Units) -> None:
        self._units, self.graph = units, units.graph

    @compared
    def _leads(self, path: str) -> Leads:
        outline = self._units.outline(path)
        return Leads.of(outline.document, outline.index.uses)

    @compared
    def _worlds(self) -> list[set[str]]:
        rooms = (self._units.data(path)["rooms"] for path in self._units.of_kind("world"))
        return [{KINDS["map"].path(room["map"]) for room in each} for each in rooms]

    @compared
    def _endings(self, path: str) -> tuple[str, list[str]] | None:
        """The outcome that a scene ends with and those of its endings, if it is readable."""
        data = self._units.data(path)
        return (
            (data.get("outcome", ""), [each["outcome"] for each in data.get("endings", ())]) if data else None
        )

    def _part(self, path: str, wanted: Callable[[Use], bool]) -> Leads:
        outline = self._units.outline(path)
        return Leads.of(outline.document, filter(wanted, outline.index.uses))

    def _spread(self, seeds: list[Leads], with_game: bool = True) -> Leads:
        whole = Leads()
        while seeds:
            leads = seeds.pop()
            whole.outcomes = leads.outcomes | whole.outcomes
            paths = set(leads.documents)
            if leads.uses_items:
                paths |= set(self._units.of_kind("table"))
            if leads.builds:
                paths |= set(self._units.of_kind("towers"))
            for path in filter(self._units.is_readable, sorted(paths - whole.documents)):
                whole.documents.add(path)
                seeds.append(self._leads(path))
                if with_game and kind_of(path).name in ("map", "battle"):
                    seeds += [Leads(documents=rooms) for rooms in self._worlds() if path in rooms]
                    seeds.append(Leads(documents={GAME}))
        return whole

    @derived
    def reach(self, path: str, number: int) -> Reach:
        """That of a node of the flow at `path`."""
        flow = self._units.data(path)
        kind, _, name = flow["nodes"][number]["scene"].partition(":")
        own = KINDS[kind].path(name) if kind in KINDS else ""

        def is_overlay(use: Use) -> bool:
            if use.field[0] == "overlays":
                return (
                    kind in ("map", "story", "battle", "campaign")
                    or value_at(flow, use.field[:2])["over"] == "all"
                )
            return use.field[:3] == ("nodes", number, "overlays")

        found = self._spread([self._part(path, is_overlay), Leads(documents={own})])
        cheats = self._spread([self._part(path, lambda use: use.field[0] == "cheats")], with_game=False)
        outcome, endings = (ends := self._endings(own)) or ("", [])
        ending = {outcome: own} if outcome else {}
        closing = _CLOSINGS.get(kind, []) if ends else []
        if kind == "battle" and ends:
            ending = {"won": own}
        if kind == "dialogue" and ends:  # one that finishes in ways of its own may never come to its end
            closing, ending = [DONE], {} if own in found.outcomes.values() else {DONE: own}
        outcomes = ending | found.outcomes
        if kind == "story":  # with no link, it shows an ending itself
            closing = endings
            outcomes = {name: giver for name, giver in outcomes.items() if name not in closing}
        maps = (
            name_of(each)
            for each in sorted(found.documents | cheats.documents)
            if kind_of(each).name == "map"
        )
        return Reach(
            outcomes,
            [each for each in dict.fromkeys([*closing, *cheats.outcomes]) if each not in outcomes],
            list(dict.fromkeys([f"{kind}:{name}", *(f"map:{each}" for each in maps)])),
            found.documents,
        )

    @compared
    def within(self, path: str) -> Record:
        nodes = self._units.data(path)["nodes"]
        return {node["name"]: self.reach(path, number).scenes for number, node in enumerate(nodes)}

    def findings(self, path: str) -> Iterator[Finding]:
        flow, onward = self._units.data(path), {}
        if not flow["nodes"] and self._units.data(GAME).get("flow") == name_of(path):
            yield Finding(("nodes",), "The game plays this flow, which has no scenes yet. Add one.")
        for number, node in enumerate(flow["nodes"]):
            kind, _, scene = node["scene"].partition(":")
            if kind in KINDS and not self._units.is_readable(
                KINDS[kind].path(scene)
            ):  # its own error says enough
                onward[node["name"]] = [link["to"] for link in node["links"]]
                continue
            reach = self.reach(path, number)
            given = {*reach.outcomes, *reach.optional}
            onward[node["name"]] = [link["to"] for link in node["links"] if link["outcome"] in given]
            yield from _link_findings(number, node, reach)
        reached, todo = set(), [first_node(flow)]
        while todo:
            if (name := todo.pop()) not in reached:
                reached.add(name)
                todo += onward.get(name, ())
        for number, node in enumerate(flow["nodes"]):
            if node["name"] not in reached:
                message = f"“{node['name']}” cannot be reached from the start. Link an outcome to it."
                yield Finding(("nodes", number, "name"), message, "warning")


def _link_findings(number: int, node: Record, reach: Reach) -> Iterator[Finding]:
    where, name = ("nodes", number, "links"), node["name"]
    settled: set[str] = set()
    last = {}
    for index, link in enumerate(node["links"]):
        outcome = link["outcome"]
        last[outcome] = index
        if outcome in settled:
            message = f"This link is never taken: an earlier one on “{outcome}” has no conditions."
            yield Finding((*where, index, "if"), message, "warning")
        elif outcome and outcome not in (*reach.outcomes, *reach.optional):
            message = f"Nothing in “{name}” finishes with “{outcome}”. Give it the effect “Finish the scene”."
            yield Finding((*where, index, "outcome"), message, "warning")
        if not link["if"]:
            settled.add(outcome)
    for outcome, giver in reach.outcomes.items():
        if outcome not in last:
            message = f"“{name}” can finish with “{outcome}” (in {giver}), which leads nowhere."
            yield Finding(where, message, "warning")
        elif outcome not in settled:
            message = (
                f"When no condition holds, “{outcome}” of “{name}” leads nowhere. Add a link without any."
            )
            yield Finding((*where, last[outcome], "if"), message, "warning")
