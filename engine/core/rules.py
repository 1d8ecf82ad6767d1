"""Running rules, and the conditions and effects that every scene kind has. A scene kind adds its own."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine.core.context import Context, Destination
from engine.core.data import Record, ticks

COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(slots=True)
class Call:
    """One firing of a rule. A scene kind extends it with who is involved."""

    game: Context


C = TypeVar("C", bound=Call)


def _compare(clause: Record, call: Call) -> bool:
    game, name = call.game, clause["variable"]
    return COMPARE[clause["op"]](game.variables[name], game.like(name, game.value(clause["value"])))


def _add(clause: Record, call: Call) -> None:
    game, name = call.game, clause["variable"]
    game.set(name, game.amount(game.variables[name]) + game.amount(clause["amount"]))


def _set(clause: Record, call: Call) -> None:
    call.game.set(clause["variable"], call.game.value(clause["value"]))


def _restart_game(clause: Record, call: Call) -> None:
    call.game.leaving = Destination(call.game.pack.game["start"], new_game=True)


CONDITIONS: dict[str, Callable[[Record, Call], bool]] = {
    "compare": _compare,
    "holding": lambda clause, call: clause["button"] in call.game.held,
    "chance": lambda clause, call: int(call.game.roll(1, 100)[0]) < clause["percent"],
}
EFFECTS: dict[str, Callable[[Record, Call], None]] = {"add": _add, "set": _set, "restart_game": _restart_game}


def all_hold(conditions: list[Record], game: Context) -> bool:
    return all(CONDITIONS[clause["type"]](clause, Call(game)) for clause in conditions)


class Rule(Generic[C]):
    def __init__(
        self,
        data: Record,
        owner: str,
        number: int,
        conditions: Mapping[str, Callable[[Record, C], bool]],
        effects: Mapping[str, Callable[[Record, C], None]],
    ) -> None:
        self.when: Record = data["when"]
        self.title = f"rule “{data['name']}” of {owner}" if data["name"] else f"rule {number + 1} of {owner}"
        self.remembers = bool(data["once"] or data["rest"])
        self._key = str(number)
        self._once = data["once"]
        self._rest = ticks(data["rest"])
        self._conditions = [(conditions[clause["type"]], clause) for clause in data["if"]]
        self._effects = [(effects[clause["type"]], clause) for clause in data["do"]]

    def fire(self, call: C, fired: dict[str, int]) -> bool:
        """Run the rule if it may. `fired` is its owner's record of when its once-only and resting rules ran."""
        now = call.game.age
        if self.remembers and self._key in fired and (self._once or now - fired[self._key] < self._rest):
            return False
        for holds, clause in self._conditions:
            if not holds(clause, call):
                return False
        if self.remembers:
            fired[self._key] = now
        for effect, clause in self._effects:
            effect(clause, call)
        return True


def button_is(when: Record, game: Context) -> bool:
    """Whether a "press" trigger fires on this tick."""
    if when["how"] == "hold":
        return when["button"] in game.held
    return game.pressed(when["button"]) if when["how"] == "press" else game.released(when["button"])
