"""What lasts from scene to scene, and all that a scene may touch outside itself."""

from dataclasses import dataclass, field
from typing import Any

from engine.core import chance
from engine.core.data import Ints, Record, Value
from engine.core.input import NOTHING, Held
from engine.core.pack import Pack
from engine.core.variables import convert, number


@dataclass(frozen=True)
class Destination:
    """A scene to enter. `details` are its kind's own, such as an entrance."""

    scene: str
    details: Record = field(default_factory=dict)
    new_game: bool = False


class Context:
    def __init__(self, pack: Pack, seed: int) -> None:
        self.pack = pack
        self.random = seed & chance.MASK
        self.held: Held = NOTHING
        self.held_before: Held = NOTHING
        self.variables: dict[str, Value] = {}
        self.changed: list[str] = []  # variables whose rules have not run yet
        self.age = 0  # ticks since this game was started or restarted
        self.fired: dict[str, int] = {}  # see `Rule.fire`; this is for the game's own rules
        self.leaving: Destination | None = None
        self._holds: dict[str, str] = {}
        self.adopt(pack)

    def adopt(self, pack: Pack) -> None:
        """Follow another pack. A variable keeps its value unless its definition was edited."""
        before = self.pack.game["variables"] if self.variables else []
        self.pack = pack
        self._holds = {each["name"]: each["holds"] for each in pack.game["variables"]}
        self.variables = {
            each["name"]: self.variables[each["name"]]
            if each in before
            else convert(each["start"], each["holds"])
            for each in pack.game["variables"]
        }

    def start_afresh(self) -> None:
        self.variables, self.changed, self.fired, self.age = {}, [], {}, 0
        self.adopt(self.pack)

    def roll(self, count: int, sides: int) -> Ints:
        self.random, values = chance.rolls(self.random, count, sides)
        return values

    def pressed(self, button: str) -> bool:
        return button in self.held and button not in self.held_before

    def released(self, button: str) -> bool:
        return button in self.held_before and button not in self.held

    def value(self, given: Value | Record) -> Value:
        return self.variables[given["variable"]] if isinstance(given, dict) else given

    def amount(self, given: Value | Record) -> int | float:
        return number(float(self.value(given)))

    def like(self, name: str, value: Value) -> Any:
        """A value as this variable would hold it."""
        holds = self._holds[name]
        return number(value) if holds == "number" and type(value) in (int, float) else convert(value, holds)  # type: ignore[arg-type]

    def set(self, name: str, value: Value) -> None:
        value = self.like(name, value)
        if value != self.variables[name]:
            self.variables[name] = value
            if name not in self.changed:
                self.changed.append(name)

    def state(self) -> Record:
        return {
            "random": self.random,
            "held": sorted(self.held),
            "variables": self.variables,
            "changed": self.changed,
            "age": self.age,
            "fired": self.fired,
            "leaving": self.leaving and vars(self.leaving),
        }
