"""The state of a map being played, and the ways to change its actors."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from math import ceil
from typing import Any, NamedTuple, TypeVar

import numpy as np

from engine.core.context import Context
from engine.core.data import GameError, Record, Value
from engine.core.variables import as_number, like
from engine.rules.runner import Runner
from engine.rules.script import NOBODY, Call, Stage, data_at
from engine.scenes.arcade.actors import Actors
from engine.scenes.arcade.camera import Camera
from engine.scenes.arcade.cast import Cast, Role, moves_alike
from engine.scenes.arcade.crowd import Crowd
from engine.scenes.arcade.tints import Tints
from engine.scenes.arcade.units import FACINGS, LEFT, PIXEL, UP, Rows
from engine.scenes.arcade.walls import Walls

T = TypeVar("T")
MOST_HEALTH = 2**31 - 1


class Event(NamedTuple):
    """Something that has happened to an actor, for its rules to answer before the tick ends."""

    trigger: str
    row: int
    other: int = NOBODY
    name: str = ""  # of the variable or message
    visit: int = 0  # for "start", which stay in a state is starting; the first is the actor's start too


def placed(level: Record) -> Iterator[tuple[int, Record]]:
    """Each object of a map, with the number of its layer."""
    for number, layer in enumerate(level["layers"]):
        for each in layer.get("objects", ()):
            yield number, each


class World(Stage):
    runner: Runner  # the scene's

    def __init__(self, game: Context, name: str, arrival: Record) -> None:
        self.game = game
        self.name = name
        self.arrival = arrival  # how the players came in, which a restart repeats
        self.progress = game.progress()  # as it was then
        self.ticks = 0
        self.actors = Actors()
        self.crowd = Crowd(self.actors, Cast(game.pack, name, []))
        self.camera = Camera()
        self.tints = Tints()
        self.events: deque[Event] = deque()
        self.variables: dict[int, dict[str, Value]] = {}
        """By actor id, those that differ from the type's start."""
        self.fired: dict[int, dict[str, int]] = {}  # by actor id, or 0 for the map; see `Runner.fire`
        self.tiles: dict[tuple[str, int, int], int] = {}
        """Those that rules changed, by layer name, column and row."""
        self.arrived: set[int] = set()  # the ids of those who were just put somewhere, maybe on a door
        self._placed_as: dict[int, int] = {}  # the id of each map object's actor
        self._measuring: set[int] = set()  # the actors whose full health is being worked out
        self.answer_events: Callable[[], None] = lambda: None
        self.read_map()

    def read_map(self) -> None:
        self.objects: dict[str, list[Record]] = {"actor": [], "path": [], "area": [], "entrance": []}
        self.layer_of: dict[int, int] = {}
        level = self.game.pack["map"][self.name]
        for layer, each in placed(level):
            self.objects.setdefault(each["type"], []).append(each)
            self.layer_of[each["id"]] = layer
        self.placements = {each["id"]: each for each in self.objects["actor"]}
        self.top_layer = max(self.layer_of.values(), default=len(level["layers"]))
        self.level: Record = level | {"layers": list(level["layers"])}
        self._own_layers: set[int] = set()
        self._walls: Walls | None = None
        self._read: dict[Hashable, Any] = {}
        self.change_tiles(self.tiles)

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something worked out from the pack, kept until that is edited."""
        if key not in self._read:
            self._read[key] = make()
        return self._read[key]

    def change_tiles(self, cells: dict[tuple[str, int, int], int]) -> None:
        """The pack's arrays are never changed: a layer is copied when a rule first changes it."""
        level, changed = self.level, []
        for (name, column, row), cell in list(cells.items()):
            inside = 0 <= column < level["width"] and 0 <= row < level["height"]
            for number, layer in enumerate(level["layers"] if inside else ()):
                if "tiles" in layer and layer["name"] == name and layer["tiles"][row, column] != cell:
                    if number not in self._own_layers:
                        self._own_layers.add(number)
                        layer = level["layers"][number] = layer | {"tiles": layer["tiles"].copy()}
                    layer["tiles"][row, column] = self.tiles[name, column, row] = cell
                    changed.append((column, row))
        if changed and self._walls:
            columns, rows = zip(*changed, strict=True)
            self._walls.refresh(min(columns), min(rows), max(columns) + 1, max(rows) + 1)

    @property
    def walls(self) -> Walls:
        self._walls = self._walls or Walls(self.game.pack, self.level)
        return self._walls

    @property
    def cast(self) -> Cast:
        return self.crowd.cast

    def type_of(self, row: int) -> Record:
        return self.cast.types[self.actors.type.item(row)]

    def role_of(self, row: int) -> Role:
        return self.cast.roles[self.actors.type.item(row)]

    def entrance(self, name: str) -> tuple[int, int] | None:
        found = (each for each in self.objects["entrance"] if each["name"] == name)
        return next(((each["x"] * PIXEL, each["y"] * PIXEL) for each in found), None)

    # As rules see it

    def id_of(self, actor: int) -> int:
        return 0 if actor == NOBODY else self.actors.id.item(actor)

    def find(self, actor_id: int) -> int:
        row = int(self.actors.id.searchsorted(np.int32(actor_id)))
        return (
            row
            if row < self.actors.count and self.actors.id[row] == actor_id and self.actors.alive[row]
            else NOBODY
        )

    def visit(self, actor: int) -> int:
        return 0 if actor == NOBODY else self.actors.visit.item(actor)

    def player(self, actor: int, wanted: str) -> int:
        return (
            self.type_of(actor)["player"]
            if wanted == "own" and actor != NOBODY
            else super().player(actor, wanted)
        )

    def rows(self, call: Call[Any], who: str) -> list[int]:
        """`self` and `other` are found even if they were just removed, so a rule may remove, then spawn."""
        if who == "self" or who == "other":
            row = call.me if who == "self" else call.other
            return [] if row == NOBODY else [row]
        if who != "linked":
            self.work += len(rows := self.crowd.living(who))
            return rows.tolist()
        placement = self.placements.get(int(self.actors.placement[call.me])) if call.me != NOBODY else None
        links = placement["links"] if placement else []
        return sorted({self.find(self._placed_as.get(link, 0)) for link in links} - {NOBODY})

    def own(self, row: int, name: str) -> Value | None:
        """One of an actor's own variables, if it has that."""
        changed = self.variables.get(self.actors.id.item(row))
        return (
            changed[name]
            if changed and name in changed
            else self.cast.variables[self.actors.type.item(row)].get(name)
        )

    def variable(self, call: Call[Any], who: str, name: str) -> Value | None:
        return next(
            (found for row in self.rows(call, who) if (found := self.own(row, name)) is not None), None
        )

    def update(self, call: Call[Any], who: str, name: str, change: Callable[[Value], Value]) -> None:
        for row in self.rows(call, who):
            if (now := self.own(row, name)) is not None and (value := like(now, change(now))) != now:
                self.variables.setdefault(self.actors.id.item(row), {})[name] = value
                self.events.append(Event("change", row, call.me, name))

    def settle(self) -> None:
        self.answer_events()

    # Changing actors

    def numbers(self, roles: list[Role]) -> list[int]:
        """The type numbers of roles. With no state given, or one that it lacks, an actor is in its first."""
        numbers, new = {}, []
        for role in dict.fromkeys(roles):
            actor = data_at(self.game.pack, role.place(self.name))
            numbers[role] = known = role._replace(
                state=role.state if role.state in actor["states"] else actor["state"]
            )
            if known not in self.cast.numbers:
                new += [role._replace(state=state) for state in sorted(actor["states"]) or [""]]
        if new:
            self.crowd.cast = Cast(self.game.pack, self.name, self.cast.roles + list(dict.fromkeys(new)))
            self.actors.version += 1
        return [self.cast.numbers[numbers[role]] for role in roles]

    def spawn(
        self,
        roles: list[Role],
        x: list[int],
        y: list[int],
        facing: list[int],
        layer: list[int],
        variables: Iterable[tuple[int, Record]] = (),
    ) -> slice:
        """`variables` are the start values that some have of their own, by their place among these."""
        types, actors = self.numbers(roles), self.actors
        rows = actors.add(len(roles))
        actors.type[rows], actors.layer[rows] = types, layer
        actors.x[rows] = actors.last_x[rows] = actors.home_x[rows] = x
        actors.y[rows] = actors.last_y[rows] = actors.home_y[rows] = y
        actors.facing[rows] = actors.pose[rows] = facing
        actors.leftward[rows] = actors.facing[rows] == LEFT
        actors.born[rows] = actors.posed[rows] = actors.entered[rows] = self.ticks
        for place, values in variables:
            self.give_variables(rows.start + place, values)
        for row, number in enumerate(types, rows.start):
            if health := self.cast.types[number]["parts"].get("health"):
                self.fill_health(row, health)
            self.events.append(Event("start", row, visit=1))
        return rows

    def full_health(self, row: int, health: Record) -> int:
        """As it is now. In working it out, the actor's own full health counts as 0."""
        if type(points := health["points"]) is not int:
            if row in self._measuring:
                return 0
            self._measuring.add(row)
            try:
                points = ceil(self.runner.script.number(points)(self.runner.call(row)))
            except ValueError as error:
                actor = self.role_of(row).actor
                raise GameError(f"The health of the actor “{actor}” cannot be worked out: {error}") from None
            finally:
                self._measuring.remove(row)
        return min(max(points, 1), MOST_HEALTH)

    def fill_health(self, row: int, health: Record) -> None:
        self.actors.health[row] = full = self.full_health(row, health)
        if health["variable"] and as_number(self.game.variables[health["variable"]]) <= 0:
            self.set_health_variable(row, health["variable"], full)

    def set_health_variable(self, row: int, name: str, value: float) -> None:
        actor = self.role_of(row).actor
        self.game.set_by(("actor", actor, "parts"), f"the health of the actor “{actor}”", name, value)

    def role_for(self, placement: Record, state: str = "") -> Role:
        return Role(placement["actor"], self.level["variant_of"].get(str(placement["id"]), ""), state)

    def place(self, placements: list[Record], states: dict[int, str] | None = None) -> slice:
        """Spawn the actors that map objects describe. `states` are by the objects' ids."""
        rows = self.spawn(
            [self.role_for(each, (states or {}).get(each["id"], "")) for each in placements],
            [each["x"] * PIXEL for each in placements],
            [each["y"] * PIXEL for each in placements],
            [FACINGS.index(each["facing"]) for each in placements],
            [self.layer_of[each["id"]] for each in placements],
            [
                (place, {start["variable"]: start["start"] for start in given})
                for place, each in enumerate(placements)
                if (given := each["overrides"].get("variables"))
            ],
        )
        self.actors.placement[rows] = [each["id"] for each in placements]
        self._placed_as.update(
            zip(self.actors.placement[rows].tolist(), self.actors.id[rows].tolist(), strict=True)
        )
        self.actors.path[rows] = [each["path"] for each in placements]
        return rows

    def give_variables(self, row: int, values: dict[str, Value]) -> None:
        """Set those of an actor's variables that it has and that can hold the value, setting off no rule."""
        own = self.cast.variables[self.actors.type[row]]
        for name in values.keys() & own.keys():
            with suppress(ValueError):
                self.variables.setdefault(int(self.actors.id[row]), {})[name] = like(own[name], values[name])

    def remove(self, rows: int | list[int] | Rows) -> None:
        self.actors.alive[rows] = 0
        self.actors.version += 1

    def put(self, row: int, x: int, y: int) -> None:
        """Move at once, with no motion drawn in between."""
        actors = self.actors
        actors.x[row] = actors.last_x[row] = x
        actors.y[row] = actors.last_y[row] = y
        for column in (
            actors.goal_x,
            actors.goal_y,
            actors.glide_speed,
            actors.ground,
            actors.sloped,
            actors.climbing,
            actors.jumping,
            actors.sink,
            actors.last_sink,
        ):
            column[row] = 0
        self.crowd.loosen(row)

    def turn(self, row: int, facing: int) -> None:
        actors = self.actors
        actors.facing[row] = facing
        actors.pose[row] = actors.pose[row] & ~3 | facing
        if facing < UP:
            actors.leftward[row] = facing == LEFT

    def glide(self, row: int, dx: int, dy: int, speed: int, knocked: bool = False) -> None:
        """Move an actor some way over the next ticks, whatever its parts want."""
        actors = self.actors
        actors.glide_x[row], actors.glide_y[row], actors.knocked[row] = dx, dy, knocked
        actors.glide_speed[row] = speed if dx or dy else 0
        self.crowd.loosen(row)
        actors.mobilise(row)

    def change_state(self, row: int, state: str) -> None:
        """An actor that lacks the state, or is in it already, stays as it is."""
        actors, role = self.actors, self.role_of(row)
        if state == role.state or (number := self.cast.numbers.get(role._replace(state=state))) is None:
            return
        before, after = self.type_of(row), self.cast.types[number]
        self.crowd.loosen(row)
        actors.type[row] = number
        actors.visit[row] += 1
        actors.entered[row] = actors.posed[row] = self.ticks
        actors.pose[row], actors.rooted[row], actors.step[row] = actors.facing[row], 0, 0
        actors.version += 1
        if not moves_alike(before, after) and not actors.shot[row]:
            self.halt(row)
        # Other health starts full, but a spell in a state with none heals nothing.
        health, earlier = after["parts"].get("health"), before["parts"].get("health")
        if health and (
            health != earlier if earlier else not 0 < actors.health[row] <= self.full_health(row, health)
        ):
            self.fill_health(row, health)
        self.events.append(Event("start", row, visit=self.visit(row)))

    def halt(self, rows: int | Rows) -> None:
        """Stop actors whose parts have changed, so that the new ones start from rest."""
        actors = self.actors
        for column in (
            actors.vx,
            actors.climbing,
            actors.dropping,
            actors.launched,
            actors.goal_x,
            actors.goal_y,
        ):
            column[rows] = 0
        falls = self.cast.gravity[actors.type[rows]] != 0
        for column in (actors.vy, actors.stopped_y, actors.ground, actors.sloped):
            column[rows] *= falls
        actors.stopped_x[rows] = actors.jumping[rows] = 0
        actors.way[rows] *= actors.path[rows] != 0
