"""How a game's content uses each variable, item and visit count, which says how much of its value can matter."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from engine.core.data import Record
from engine.core.pack import Pack
from engine.core.variables import PLACEHOLDER
from engine.dialogue.program import program_of
from engine.dialogue.values import ROLLED

Key: TypeAlias = tuple[str, Any]
"""One part of a game's state, as a kind and a name."""
Pairs: TypeAlias = tuple[tuple[Key, Any], ...]
MOST_SIDES = 128
"""A die with more is not thrown every way."""
_MOST_ROOM = 200
_ORDERINGS = "<", "<=", ">", ">="
_ANY = "*"


@dataclass
class Gauge:
    """The constants that a number meets. Beyond them, its values are all alike."""

    tests: list[float] = field(default_factory=list)
    sets: list[float] = field(default_factory=list)
    adds: list[float] = field(default_factory=list)
    period: int = 1  # of the remainders that are taken of it
    wild: bool = False  # it meets something that is not a constant, so each value is its own

    def __or__(self, other: "Gauge") -> "Gauge":
        lists = self.tests + other.tests, self.sets + other.sets, self.adds + other.adds
        return Gauge(*lists, math.lcm(self.period, other.period), self.wild or other.wild)

    @cached_property
    def folds(self) -> bool:
        whole = all(each == int(each) for each in self.sets + self.adds)
        return whole and not self.wild and (self.period == 1 or min(self.sets + self.adds) >= 0)

    @cached_property
    def step(self) -> int:
        return math.gcd(*map(int, self.sets + self.adds)) or 1

    def last(self, sign: int) -> float:
        """The farthest constant, upward or downward, counted in that direction."""
        return max(sign * each for each in self.tests + self.sets)

    def edge(self, sign: int) -> int:
        """The first value, counted in that direction, that stands for all from there on.

        A number that also comes back has room for each thing that adds to it to happen once.
        """
        back = max([0, *(-sign * each for each in self.adds)])
        room = min(sum(max(0, sign * each) for each in self.adds), _MOST_ROOM * self.step) if back else 0
        return (int((self.last(sign) + back + room) // self.step) + 1) * self.step

    @cached_property
    def edges(self) -> tuple[int, int]:
        return -self.edge(-1), self.edge(1)

    def folded(self, value: Any) -> Any:
        low, high = self.edges
        return (
            high + (value - high) % math.lcm(self.period, self.step if self.period > 1 else 1)
            if value > high
            else max(low, value)
        )


def records(data: Any) -> Iterator[Record]:
    """Every word, part and object in some data."""
    todo = [data]
    while todo:
        part = todo.pop()
        if isinstance(part, dict) and isinstance(part.get("type"), str):
            yield part
        inside = part.values() if isinstance(part, dict) else part
        todo += [each for each in inside if isinstance(each, dict | list)][::-1]


def _is_number(given: Any) -> bool:
    return isinstance(given, int | float)


class Gauges:
    def __init__(self, pack: Pack, more: Iterable[Record]) -> None:
        """`more` are effects from the scenes that are not played."""
        self._program = program_of(pack)
        self._found: dict[Key, Gauge] = defaultdict(Gauge)
        self._asked: set[Key] = set()
        self._feeds: dict[Key, list[Any]] = defaultdict(list)  # the Yarn that each is set from
        self.walks: set[tuple[str, str]] = set()
        """Who is sent to which entrance."""
        self.talks: set[str] = set()
        """The conversations that effects start, as DIALOGUE/NODE."""
        self.coarse = False
        """Whether a die with many sides is used for more than to be over or under a constant."""
        self._bounded: set[int] = set()
        files = pack["dialogue"].values()
        stories = [each["endings"] for each in pack["story"].values()]
        flows = [each["nodes"] for each in pack["flow"].values()]
        shared = [pack.game["rules"], *(pack[kind] for kind in ("map", "group", "table"))]
        for each in records([shared, stories, flows, [file["effects"] for file in files], list(more)]):
            self._word(each)
        for each in (value for nodes in flows for node in nodes for value in node["values"]):
            self._word(each | {"type": "set"})
        for node in (node for file in files for node in file["nodes"]):
            self._node(node)
        while fed := self._asked & self._feeds.keys():
            for expression in [each for key in fed for each in self._feeds.pop(key)]:
                self._yarn(expression)

    def of(self, key: Key, start: Any) -> Gauge | None:
        """None if nothing that decides anything reads it."""
        keys = key, (key[0], _ANY)
        if self._asked.isdisjoint(keys):
            return None
        own = (
            Gauge(sets=[start], adds=[1] * (key[0] == "visits"))
            if type(start) in (int, float)
            else Gauge(wild=True)
        )
        return own | self._found[keys[0]] | self._found[keys[1]]

    def _ask(self, key: Key, against: Any = None) -> None:
        self._asked.add(key)
        self._note(key, self._found[key].tests, against)

    def _note(self, key: Key, constants: list[float], given: Any, sign: int = 1) -> None:
        if _is_number(given):
            constants.append(sign * given)
        else:
            self._found[key].wild = True

    def _item(self, which: str) -> Key:
        kind, _, name = which.partition(":")
        if kind == "variable":
            self._ask((kind, name))
        return "item", name if kind == "item" else _ANY

    def _word(self, word: Record) -> None:
        key: Key = "variable", word.get("variable")
        match word:
            case {"type": "compare", "value": against}:
                self._ask(key, against)
            case {"type": "change"}:
                self._asked.add(key)
            case {"type": "variable"} if id(word) not in self._bounded:
                self._ask(key)
            case {"type": "set", "value": value}:
                self._note(key, self._found[key].sets, value)
            case {"type": "add" | "subtract" as how, "amount": amount}:
                self._note(key, self._found[key].adds, amount, 1 if how == "add" else -1)
            case {"type": "give" | "take" as how, "item": which, "count": count}:
                key, count = self._item(which), max(0, int(count)) if _is_number(count) else None
                self._note(key, self._found[key].adds, count, 1 if how == "give" else -1)
            case {"type": "has" | "owned" | "equip" as how, "item": which} if id(word) not in self._bounded:
                self._ask(self._item(which), 0 if how == "equip" else word.get("count"))
            case {"type": "use" | "field" | "equipped", "item": which}:
                self._item(which)
            case {"type": "text", "text": str(text)}:
                for found in PLACEHOLDER.finditer(text):
                    self._ask(("variable", found[1]))
            case {"type": "test", "a": dict(one), "b": int(other) | float(other)}:
                if one["type"] in ("variable", "owned"):
                    self._ask(
                        self._item(one["item"]) if "item" in one else ("variable", one["variable"]), other
                    )
                if one["type"] != "random" or word["op"] in _ORDERINGS:
                    self._bounded.add(id(one))
            case {"type": "random", "low": low, "high": high} if id(word) not in self._bounded:
                self.coarse |= not (_is_number(low) and _is_number(high) and abs(high - low) < MOST_SIDES)
            case {"type": "walk" | "teleport", "who": who, "entrance": entrance}:
                self.walks.add((who, entrance))
            case {"type": "talk", "dialogue": file, "node": title}:
                self.talks.add(f"{file}/{title}")

    def _node(self, node: Record) -> None:
        if node["when"]:
            self._yarn(node["when"]["if"])
        for step in node["steps"]:
            match step:
                case ["line" | "goto", _]:
                    pass
                case ["gate", gate, _]:
                    self._yarn(gate["if"])
                case ["options" | "group", gates, _]:
                    for gate in gates:
                        self._yarn(gate["if"])
                case ["set", name, value]:
                    self._set(("variable", name), value)
                case _:
                    for each in step[1:]:
                        self._yarn(each)

    def _set(self, key: Key, value: Any) -> None:
        match value:
            case ["+" | "-" as how, ["$", name], int(by) | float(by)] if name == key[1]:
                self._found[key].adds.append(by if how == "+" else -by)
            case _:
                self._note(key, self._found[key].sets, value)
                self._feeds[key].append(value)

    def _counter(self, expression: Any) -> Key | None:
        match expression:
            case ["$", name] if name not in self._program.smart:
                return "variable", name
            case ["call", "owned" | "has" | "visited" | "visited_count" as name, which]:
                self._yarn(which)
                return "visits" if "visited" in name else "item", which if isinstance(which, str) else _ANY
        return None

    def _yarn(self, expression: Any, against: Any = None, ordered: bool = False) -> None:
        """`against` is the constant that it is compared with, if it is."""
        if not isinstance(expression, list):
            return
        if key := self._counter(expression):
            self._ask(key, 0 if expression[1] in ("has", "visited") and expression[2:] else against)
            return
        match expression:
            case ["$", name]:
                self._yarn(self._program.smart[name], against, ordered)
            case ["<" | "<=" | ">" | ">=" | "==" | "!=" as how, a, b]:
                self._yarn(a, b, how in _ORDERINGS)
                self._yarn(b, a, how in _ORDERINGS)
            case ["%", of, int(period)] if 0 < period < _MOST_ROOM and (key := self._counter(of)):
                self._ask(key, 0)
                self._found[key].period = math.lcm(self._found[key].period, period)
            case _:
                if (
                    expression[0] == "call"
                    and expression[1] in ROLLED
                    and not (ordered and _is_number(against))
                ):
                    few = all(_is_number(each) and abs(each) < MOST_SIDES for each in expression[2:])
                    self.coarse |= not (few and expression[1] in ("dice", "random_range"))
                for each in expression[1:]:
                    self._yarn(each)
