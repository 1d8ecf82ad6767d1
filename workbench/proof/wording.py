"""A chart's moves and marks in a designer's words, and the places in the documents that they come from."""

import json
from collections.abc import Hashable, Iterator
from itertools import groupby
from typing import Any

from engine.content.kinds import GAME, KINDS
from engine.core.context import Place
from engine.dialogue.machine import Cursor, Line
from engine.dialogue.program import program_of
from engine.dialogue.translations import words_of
from engine.scenes.story.site import Site, Thing
from workbench.proof.chart import Chart
from workbench.proof.gauges import records
from workbench.proof.guide import Stride
from workbench.proof.results import Where
from workbench.proof.spots import TALKS, Move

_LONGEST = 60


def where_of(place: Place) -> Where:
    return Where(KINDS[str(place[0])].path(str(place[1])), place[2:])


def at_line(file: str, line: int) -> Where:
    return where_of(("dialogue", file, "lines", line - 1))


class Wording:
    def __init__(self, chart: Chart) -> None:
        self._chart, self._stepper = chart, chart.stepper
        self._pack, self._outline = self._stepper.pack, self._stepper.outline
        self._program = program_of(self._pack)
        kind, _, name = self._outline.scenes[self._outline.told[0]].partition(":")
        self.home = where_of((kind, name))
        """The first story or dialogue scene."""
        self._sites: dict[str, Site] = {}

    def _site(self, name: str) -> Site:
        return self._sites.get(name) or self._sites.setdefault(name, Site(self._pack, name))

    def _quoted(self, key: str) -> str:
        values = ("…",) * len(self._program.line(key)["values"])
        try:
            text = words_of(self._pack, "", Line(key, values)).text
        except ValueError:  # a plural, which needs its number
            text = self._program.line(key)["text"]
        return f"“{text if len(text) <= _LONGEST else text[: _LONGEST - 1] + '…'}”"

    def _key(self, cursor: Cursor, option: int | None) -> str:
        step = self._program.node(cursor[-1][:2])["steps"][cursor[-1][2]]
        return str(step[1] if step[0] == "line" else step[1][option or 0]["key"])

    def _line(self, key: str) -> Where:
        file, number = self._program.homes[key]
        return at_line(file, self._program.files[file]["lines"][number] + self._program.line(key)["row"])

    def _thing(self, name: str, number: int) -> Thing:
        return self._site(name).figures.get(number) or self._site(name).exits[number]

    def where(self, at: int, move: Move) -> Where:
        spot = self._chart.spots[at]
        if move.kind == "other":
            return self.where(*self._chart.changes[move.about])
        if spot.kind in TALKS:
            return self._line(self._key(spot.cursor, move.about))
        if move.kind in ("interact", "exit"):
            return where_of(self._thing(spot.map, move.about).place)
        if move.kind == "chore":
            return where_of(self._outline.chores[spot.node][move.about].place)
        if spot.kind in ("scene", "link") and spot.node:
            return where_of(
                ("flow", self._pack.game["flow"], "nodes", list(self._outline.nodes).index(spot.node))
            )
        return where_of(("map", spot.map)) if spot.map else self.home

    def deed(self, at: int, move: Move) -> str:
        """As an order."""
        spot = self._chart.spots[at]
        match move.kind:
            case "interact":
                data = self._thing(spot.map, move.about).data
                talks = any(each["dialogue"] and not each["verb"] for each in data["interactions"])
                return f"{'Talk to' if talks else 'Use'} “{data['name']}”"
            case "exit":
                return f"Go to “{self._thing(spot.map, move.about).data['map']}”"
            case "choose":
                return f"Choose {self._quoted(self._key(spot.cursor, move.about))}"
            case "leave" | "next":
                verb = "Leave the conversation at" if move.kind == "leave" else "Read on from"
                return f"{verb} {self._quoted(self._key(spot.cursor, None))}"
            case "resume":
                return "Take up the conversation again"
            case "walk":
                return f"Walk to {move.about[0]}, {move.about[1]}"
            case "outcome":
                return f"Finish “{spot.node}” with “{move.about}”"
            case "other":
                writes = " and ".join(
                    f"“{key[1]}” to {json.dumps(value, ensure_ascii=False)}"
                    for key, value in move.about.writes
                )
                return f"Another player sets {writes}" + " before this one arrives" * (spot.kind == "enter")
            case "chore":
                kind, name, *_ = self._outline.chores[spot.node][move.about].place
                return f"Set off effects of the {kind} “{name}”"
        return "Go on" if at else "Start"

    def steps(self, strides: list[Stride]) -> list[str]:
        """What takes no decision is left out, but for what comes of it."""
        steps: list[tuple[str, dict[str, None]]] = [("Start a new game", {})]
        for number, (at, move, leaf, by_chance) in enumerate(strides, 1):
            if move.kind not in ("auto", "next", "walk") or (number == len(strides) and move.kind == "walk"):
                steps.append((self.deed(at, move), {}))
            marks: Any = leaf.marks
            notes = ["as chance has it"] * (by_chance and self._chart.spots[at].kind != "blur")
            notes += [f"get “{mark[1]}”" for mark in marks if mark[0] == "item"]
            notes += [f"the ending “{mark[2]}”" for mark in marks if mark[0] == "ending"]
            steps[-1][1].update(dict.fromkeys(notes))
        return [f"{deed} ({', '.join(notes)})" if notes else deed for deed, notes in steps]

    # What ought to be reached

    def _maps(self) -> list[str]:
        scenes = (self._outline.scenes[node].partition(":") for node in self._outline.told)
        own = (
            each for kind, _, name in scenes if kind == "story" for each in self._pack["story"][name]["maps"]
        )
        return list(dict.fromkeys([*own, *(spot.map for spot in self._chart.spots if spot.map)]))

    def wanted(self) -> list[Hashable]:
        """The marks of all that the told scenes have. What another kind of scene may also use is left out."""
        outline, marks = self._outline, list[Hashable]()
        for name in self._maps():
            site = self._site(name)
            marks += [
                ("map", name),
                *(("near", name, each.id) for each in (*site.active, *site.exits.values())),
            ]
            marks += [("exit", name, each) for each in site.exits]
            marks += [("deal", one.dealing) for each in site.active for one in each.interactions]
        untold = [node for node in outline.nodes if not outline.is_told(node)]
        others = {path for node in untold for path in outline.reaches[node].documents}
        elsewhere = [name for name in self._program.files if KINDS["dialogue"].path(name) in others]
        shared = {each for name in elsewhere for each in self._program.reach(name)}
        marks += [("line", key) for key, (file, _) in self._program.homes.items() if file not in shared]
        gifts = (each["item"] for each in records(self._pack["screen"]) if each["type"] == "give")
        if GAME not in others and all(each.startswith("item:") for each in gifts):
            marks += [("item", name) for name, item in self._stepper.trial.items.items() if not item["start"]]
        for name in {
            outline.scenes[node] for node in outline.told if outline.scenes[node].startswith("story:")
        }:
            marks += [
                ("ending", name[6:], each["outcome"]) for each in self._pack["story"][name[6:]]["endings"]
            ]
        return list(dict.fromkeys(marks))

    def missed(self, marks: list[Any]) -> Iterator[tuple[Where, str, str]]:
        """What each is, and what is wrong if it is never reached. Nothing is said of what lies in another of them."""
        gone = set(marks)
        for mark in marks:
            match mark:
                case "map", name:
                    yield where_of(mark), f"the map “{name}”", "can never be reached"
                case "near", name, number if ("map", name) not in gone:
                    thing = self._thing(name, number)
                    yield where_of(thing.place), thing.title, "cannot be walked to"
                case "exit", name, number if ("near", name, number) not in gone:
                    thing = self._thing(name, number)
                    yield where_of(thing.place), thing.title, "can never be taken: it is always locked"
                case "deal", dealing if ("near", *dealing[:2]) not in gone:
                    thing = self._thing(*dealing[:2])
                    place = next(each.place for each in thing.interactions if each.dealing == dealing)
                    yield (
                        where_of(place),
                        f"interaction {int(place[-1]) + 1} of {thing.title}",
                        "is never offered",
                    )
                case "item", name:
                    place = self._stepper.trial.items[name]["place"][:-1]
                    yield where_of(place), f"the item “{name}”", "can never be got"
                case "ending", name, outcome:
                    number = [each["outcome"] for each in self._pack["story"][name]["endings"]].index(outcome)
                    yield (
                        where_of(("story", name, "endings", number)),
                        f"the ending “{outcome}”",
                        "can never come",
                    )
        for home in dict.fromkeys(self._program.homes[mark[1]] for mark in marks if mark[0] == "line"):
            node = self._program.node(home)
            keys = sorted(node["lines"], key=lambda key: node["lines"][key]["row"])
            for is_gone, (first, *rest) in groupby(keys, lambda key: ("line", key) in gone):
                if is_gone and len(rest) + 1 == len(keys):
                    yield self._line(first), f"every line of the node “{node['title']}”", "is out of reach"
                elif is_gone:
                    more = f", with the {len(rest)} after it," if rest else ""
                    yield self._line(first), f"the line {self._quoted(first)}{more}", "can never be reached"
