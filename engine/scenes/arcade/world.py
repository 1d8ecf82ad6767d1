"""The state of a map being played, and the ways to ask about and change its actors."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

import numpy as np

from engine.core.context import Context
from engine.core.data import Ints, Record
from engine.scenes.arcade.actors import Actors
from engine.scenes.arcade.cast import Cast
from engine.scenes.arcade.units import FACINGS, LEFT, PIXEL, Rows
from engine.scenes.arcade.walls import Walls

T = TypeVar("T")
NOBODY = -1


def placed(level: Record) -> Iterator[tuple[int, Record]]:
    """Each object of a map, with the number of its layer."""
    for number, layer in enumerate(level["layers"]):
        for each in layer.get("objects", ()):
            yield number, each


class World:
    def __init__(self, game: Context, name: str, arrival: Record) -> None:
        self.game = game
        self.name = name
        self.arrival = arrival  # how the player came in, which a restart repeats
        self.ticks = 0
        self.actors = Actors()
        self.cast = Cast(game.pack, [])
        self.events: deque[tuple[str, int, int]] = deque()
        """What has happened to whom through whom, for rules to answer before the tick ends."""
        self._kept: dict[Hashable, Any] = {}
        self._kept_for = (-1, self.cast)
        self.read_map()

    def read_map(self) -> None:
        self.level: Record = self.game.pack["map"][self.name]
        self.walls = Walls(self.game.pack, self.level)
        self.objects: dict[str, list[Record]] = {"actor": [], "path": [], "area": [], "entrance": []}
        self.layer_of: dict[int, int] = {}
        for layer, each in placed(self.level):
            self.objects[each["type"]].append(each)
            self.layer_of[each["id"]] = layer
        self.top_layer = max(self.layer_of.values(), default=len(self.level["layers"]))
        self._kept = {}

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something worked out from who is on the map, kept until that changes."""
        if self._kept_for != (self.actors.version, self.cast):
            self._kept, self._kept_for = {}, (self.actors.version, self.cast)
        if key not in self._kept:
            self._kept[key] = make()
        made: T = self._kept[key]
        return made

    def rows(self, who: str) -> Rows:
        """The actors that match (see `Cast.matches`). Some may have been removed during this tick."""
        return self.kept(who, lambda: np.flatnonzero(self.cast.matches(who)[self.actors.type]))

    def living(self, who: str) -> Rows:
        rows = self.rows(who)
        return rows[self.actors.alive[rows] != 0]

    def setting(self, part: str, name: str) -> Any:
        """A part's setting for each of `rows("part:" + part)`."""
        return self.kept(
            (part, name), lambda: self.cast.setting(part, name)[self.actors.type[self.rows(f"part:{part}")]]
        )

    def type_of(self, row: int) -> Record:
        return self.cast.types[int(self.actors.type[row])]

    def boxes(self, rows: Rows | int) -> Ints:
        """The left, top, right and bottom of hit boxes. The last two are just outside."""
        boxes: Ints = self.cast.box.take(self.actors.type[rows], axis=1)
        boxes[0::2] += self.actors.x[rows]
        boxes[1::2] += self.actors.y[rows]
        return boxes

    def middles(self, rows: Rows | int) -> tuple[Ints, Ints]:
        left, top, right, bottom = self.boxes(rows)
        return (left + right) >> 1, (top + bottom) >> 1

    def numbers(self, names: list[str]) -> list[int]:
        """The type numbers of actor names. A type joins the cast when it is first asked for."""
        if new := [name for name in dict.fromkeys(names) if name not in self.cast.names]:
            self.cast = Cast(self.game.pack, self.cast.names + new)
        numbers = {name: number for number, name in enumerate(self.cast.names)}
        return [numbers[name] for name in names]

    def spawn(
        self, names: list[str], x: list[int], y: list[int], facing: list[int], layer: list[int]
    ) -> slice:
        types, actors = self.numbers(names), self.actors
        rows = actors.add(len(names))
        actors.type[rows], actors.layer[rows] = types, layer
        actors.x[rows] = actors.last_x[rows] = actors.home_x[rows] = x
        actors.y[rows] = actors.last_y[rows] = actors.home_y[rows] = y
        actors.facing[rows] = actors.pose[rows] = facing
        actors.leftward[rows] = actors.facing[rows] == LEFT
        actors.born[rows] = actors.posed[rows] = self.ticks
        for row, number in enumerate(types, rows.start):
            actor = self.cast.types[number]
            if health := actor["parts"].get("health"):
                self.fill_health(row, health)
            if actor["rules"]:
                self.events.append(("start", row, NOBODY))
        return rows

    def fill_health(self, row: int, health: Record) -> None:
        self.actors.health[row] = health["points"]
        if health["variable"] and self.game.amount({"variable": health["variable"]}) <= 0:
            self.game.set(health["variable"], health["points"])

    def place(self, placements: list[Record]) -> None:
        """Spawn the actors that map objects describe."""
        rows = self.spawn(
            [each["actor"] for each in placements],
            [each["x"] * PIXEL for each in placements],
            [each["y"] * PIXEL for each in placements],
            [FACINGS.index(each["facing"]) for each in placements],
            [self.layer_of[each["id"]] for each in placements],
        )
        self.actors.placement[rows] = [each["id"] for each in placements]
        self.actors.path[rows] = [each["path"] for each in placements]

    def entrance(self, name: str) -> tuple[int, int] | None:
        found = (each for each in self.objects["entrance"] if each["name"] == name)
        return next(((each["x"] * PIXEL, each["y"] * PIXEL) for each in found), None)
