"""What a proof needs to know of the flow: where it starts and ends, and what the scenes that are not played may do."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from engine.content.build import Builder
from engine.content.kinds import KINDS, kind_of, name_of
from engine.content.outcomes import Reach
from engine.core.context import Place
from engine.core.data import Record
from engine.core.pack import Pack
from engine.flow import route
from workbench.proof.gauges import records

TOLD = "story", "dialogue"
"""The kinds of scene that are played through their real rules."""
_CHANGES = {"set", "add", "subtract", "give", "take", "equip", "talk"}
_PLAIN = {"compare", "test", "has", "equipped", "any", "all", "none", "variable", "owned", "math", "round"}


class Chore(NamedTuple):
    """A list of effects in a screen, a battle or the like. It may run, any number of times, if these hold."""

    place: Place
    conditions: list[Record]


def reaches_of(builder: Builder, pack: Pack) -> dict[str, Reach]:
    """By the name of each node of the game's flow."""
    survey, path = builder.survey(), KINDS["flow"].path(pack.game["flow"])
    return {node["name"]: survey.reach(path, n) for n, node in enumerate(route.flow_of(pack)["nodes"])}


class Outline:
    def __init__(self, pack: Pack, reaches: Mapping[str, Reach]) -> None:
        self.pack, self.reaches = pack, reaches
        self.nodes = {node["name"]: node for node in route.flow_of(pack)["nodes"]}
        self.first = route.first_node(route.flow_of(pack))
        self.scenes = {name: node["scene"] for name, node in self.nodes.items()}
        if not self.nodes:
            first = route.in_its_story(pack, route.beginning(pack))
            self.scenes[""] = f"story:{first.scene if first.kind == 'story' else min(pack['story'])}"
        self.told = [name for name in self.scenes if self.is_told(name)]
        self._variables = {each["name"] for each in pack.game["variables"]}
        self.chores: dict[str, list[Chore]] = {name: list(self._chores_of(name)) for name in self.nodes} | {
            "": []
        }

    def is_told(self, node: str) -> bool:
        return self.scenes[node].partition(":")[0] in TOLD

    def onward(self, node: str, is_barred: Callable[[str], bool] = lambda node: False) -> list[str]:
        """A node, and all that its links may lead to."""
        found = [] if is_barred(node) else [node]
        for name in found:
            links = dict.fromkeys(link["to"] for link in self.nodes[name]["links"])
            found += [to for to in links if to not in found and not is_barred(to)]
        return found

    def ends(self, source: str, target: str) -> bool:
        """Whether, once a story has begun, to go this way is to be done with it: nothing more is told, or all anew."""

        def is_anew(node: str) -> bool:
            is_menu = node == self.first and not self.is_told(node)
            return is_menu or (self.nodes[node]["fresh"] and source in self.onward(node))

        return not any(map(self.is_told, self.onward(target, is_anew)))

    def is_last(self, node: str, outcome: str) -> bool:
        links = self.nodes[node]["links"] if node else ()
        return all(self.ends(node, link["to"]) for link in links if link["outcome"] == outcome)

    def outcomes(self, node: str) -> dict[str, bool]:
        """Those of a scene that is not played, each with whether it is only a way to give up."""
        reach, (kind, _, name) = self.reaches[node], self.scenes[node].partition(":")
        own = KINDS[kind].path(name)
        giving_up = {
            outcome: kind in ("map", "battle") and giver != own and kind_of(giver).name == "screen"
            for outcome, giver in reach.outcomes.items()
        }
        closing = [each for each in reach.optional if each in ("back", "lost", "quit")]
        return dict(sorted(giving_up.items())) | dict.fromkeys(closing, kind != "screen")

    def _chores_of(self, node: str) -> Iterator[Chore]:
        documents = [
            (kind_of(path).name, name_of(path) or "game") for path in sorted(self.reaches[node].documents)
        ]
        if self.is_told(node):
            shown = [self.pack[kind][name] for kind, name in documents if kind == "screen"]
            kinds = "screen", "timeline", *["table"] * any(each["type"] == "use" for each in records(shown))
            documents = [each for each in documents if each[0] in kinds]
        for kind, name in documents:
            if kind not in ("dialogue", "sprite", "story") and name in self.pack[kind]:
                yield from self._chores(self.pack[kind][name], (kind, name), [])

    def _is_plain(self, condition: Record) -> bool:
        return all(
            each["type"] in _PLAIN
            and each.get("variable", "") in ("", *self._variables)
            and each.get("item", "item:").startswith("item:")
            for each in records(condition)
        )

    def _chores(self, data: Any, place: Place, conditions: list[Record]) -> Iterator[Chore]:
        if isinstance(data, list):
            if any(isinstance(each, dict) and each.get("type") in _CHANGES for each in data):
                yield Chore(place, conditions)
            inside: Any = enumerate(data)
        else:
            inside = data.items()
        for key, each in inside:
            if isinstance(each, dict | list) and each:
                own = data.get("if", ()) if isinstance(data, dict) and key != "else" else ()
                if key == "do" and place[0] == "table" and len(place) == 4:
                    own = [{"type": "has", "item": f"item:{data['name']}", "count": 1}]
                yield from self._chores(each, (*place, key), [*conditions, *filter(self._is_plain, own)])
