"""Noticing what happens on a map, and firing the rules that wait for it."""

from collections.abc import Iterator

import numpy as np

from engine.core.data import GameError, Record, ticks
from engine.core.rules import Rule, button_is
from engine.scenes.arcade import health
from engine.scenes.arcade.contacts import overlaps
from engine.scenes.arcade.effects import CONDITIONS, EFFECTS, Call
from engine.scenes.arcade.units import PIXEL, Rows
from engine.scenes.arcade.world import NOBODY, World

MAX_CHAIN = 1000
"""How many times in one tick rules may set off more rules."""
MAX_CHAINED_ACTORS = 10_000
"""How many actors such rules may spawn in one tick."""
GAME, MAP = -2, -3  # stand for the owner of a rule where an actor's type number would


class Triggers:
    def __init__(self, world: World) -> None:
        self.world = world
        self.fired: dict[str, dict[str, int]] = {}  # by actor id, or "map"; see `Rule.fire`
        self.touching: set[tuple[int, int]] = set()  # actor ids
        self.inside: set[tuple[str, int]] = set()  # an area's name and an actor's id
        self._last: Rule[Call] | None = None
        self.read_rules()

    def read_rules(self) -> None:
        self._rules: dict[str, dict[int, list[Rule[Call]]]] = {}
        """By trigger, then by owner."""
        self._types_read = 0
        self._add(GAME, "the game", self.world.game.pack.game)
        self._add(MAP, f"the map “{self.world.name}”", self.world.level)

    def _add(self, owner: int, title: str, document: Record) -> None:
        for number, data in enumerate(document["rules"]):
            rule = Rule(data, title, number, CONDITIONS, EFFECTS)
            self._rules.setdefault(rule.when["type"], {}).setdefault(owner, []).append(rule)

    def _waiting(self, trigger: str) -> dict[int, list[Rule[Call]]]:
        cast = self.world.cast
        for number in range(self._types_read, len(cast.names)):
            self._add(number, f"the actor “{cast.names[number]}”", cast.types[number])
        self._types_read = len(cast.names)
        return self._rules.get(trigger, {})

    def _each(self, trigger: str) -> list[tuple[int, Rule[Call]]]:
        return [(owner, rule) for owner, rules in self._waiting(trigger).items() for rule in rules]

    def _owners(self, owner: int) -> Rows:
        return self.world.rows(f"actor:{self.world.cast.names[owner]}") if owner >= 0 else np.array([NOBODY])

    def _fire(self, rule: Rule[Call], owner: int, me: int, other: int = NOBODY) -> None:
        world = self.world
        if owner == GAME or not rule.remembers:
            fired = world.game.fired
        else:
            fired = self.fired.setdefault("map" if owner == MAP else str(world.actors.id[me]), {})
        try:
            if rule.fire(Call(world.game, world, me, other), fired):
                self._last = rule
        except GameError as error:
            raise GameError(f"{error} The {rule.title} went over that limit.") from None

    def _fire_all(self, rule: Rule[Call], owner: int, rows: Rows, other: int = NOBODY) -> None:
        for row in rows.tolist():
            if row == NOBODY or self.world.actors.alive[row]:
                self._fire(rule, owner, row, other)

    def start(self, new_game: bool) -> None:
        for owner, rule in self._each("start"):
            if owner == MAP or (owner == GAME and new_game):
                self._fire(rule, owner, NOBODY)
        self.inside = set(self._in_areas())  # arriving in an area is not entering it
        self.touching = {pair for pair, *_ in self._touches() if self.world.arrival.get("entrance")}
        self.settle()

    def tick(self) -> None:
        world = self.world
        for owner, rule in self._each("press"):
            if button_is(rule.when, world.game):
                self._fire_all(rule, owner, self._owners(owner))
        for owner, rule in self._each("timer"):
            rows = self._owners(owner)
            age = (
                world.ticks - world.actors.born[rows]
                if owner >= 0
                else np.array([world.game.age if owner == GAME else world.ticks])
            )
            self._fire_all(rule, owner, rows[(age > 0) & (age % ticks(rule.when["ms"]) == 0)])
        self._touch()
        self._enter()
        self.settle()

    def _touches(self) -> Iterator[tuple[tuple[int, int], int, int, list[Rule[Call]]]]:
        """Each two actors that touch, by id and by row, with the first's rules about the second."""
        world, actors = self.world, self.world.actors
        waiting = self._waiting("touch")
        found: dict[tuple[int, int], set[str]] = {}
        for who, owners in world.kept("touchers", self._touchers).items():
            if len(owners) and len(others := world.rows(who)):
                first, second = overlaps(world.boxes(owners), world.boxes(others))
                first, second = owners[first], others[second]
                # A shot never hits whoever fired it.
                apart = (first != second) & (actors.parent[first] * actors.shot[first] != actors.id[second])
                for pair in zip(first[apart].tolist(), second[apart].tolist(), strict=True):
                    found.setdefault(pair, set()).add(who)
        for (me, other), whos in sorted(found.items()):
            rules = [rule for rule in waiting[int(actors.type[me])] if rule.when["who"] in whos]
            yield (int(actors.id[me]), int(actors.id[other])), me, other, rules

    def _touchers(self) -> dict[str, Rows]:
        """For each "who" that touch rules wait for, the actors that have such a rule."""
        types: dict[str, list[int]] = {}
        for owner, rule in self._each("touch"):
            types.setdefault(rule.when["who"], []).append(owner)
        return {who: np.flatnonzero(np.isin(self.world.actors.type, owners)) for who, owners in types.items()}

    def _touch(self) -> None:
        actors, before = self.world.actors, self.touching
        touches = list(self._touches())
        self.touching = {pair for pair, *_ in touches}
        for pair, me, other, rules in touches:
            for rule in rules:
                # The other may be gone already: a coin picked up in this tick still counts as touched.
                if actors.alive[me] and (rule.when["repeat"] or pair not in before):
                    self._fire(rule, int(actors.type[me]), me, other)

    def _in_areas(self) -> dict[tuple[str, int], int]:
        """The row of each actor in an area that some rule watches, by the area's name and the actor's id."""
        world = self.world
        watched = {rule.when["area"] for _, rule in self._each("enter")}
        if not (areas := [area for area in world.objects["area"] if area["name"] in watched]):
            return {}
        rects = np.array(
            [[a["x"], a["y"], a["x"] + a["width"], a["y"] + a["height"]] for a in areas], np.int32
        )
        x, y = world.middles(np.arange(world.actors.count))
        which, rows = overlaps(rects.T * PIXEL, np.array([x, y, x + 1, y + 1]))
        return {
            (areas[n]["name"], int(world.actors.id[row])): row
            for n, row in zip(which, rows.tolist(), strict=True)
        }

    def _enter(self) -> None:
        world, now = self.world, self._in_areas()
        entered = [(area, row) for (area, actor), row in now.items() if (area, actor) not in self.inside]
        self.inside = set(now)
        for area, row in entered:
            for owner, rule in self._each("enter"):
                who, number = rule.when["who"], world.actors.type[row]
                if rule.when["area"] == area and (
                    owner == number if who == "self" else world.cast.matches(who)[number]
                ):
                    self._fire_all(
                        rule, owner, np.array([row]) if who == "self" else self._owners(owner), row
                    )

    def settle(self) -> None:
        """Answer what rules have caused, and what those answers cause, then clear away the removed."""
        world, game = self.world, self.world.game
        crowd = world.actors.count
        for _ in range(MAX_CHAIN):
            health.follow_variables(world)
            if not (world.events or game.changed):
                for actor in world.actors.sweep():
                    self.fired.pop(str(actor), None)
                return
            for _ in range(len(world.events)):
                self._answer(*world.events.popleft())
            changed, game.changed = game.changed, []
            for owner, rule in self._each("change"):
                if rule.when["variable"] in changed:
                    self._fire_all(rule, owner, self._owners(owner))
            if world.actors.count > crowd + max(crowd, MAX_CHAINED_ACTORS):
                break
        raise GameError(f"The {self._last.title if self._last else 'rule'} sets itself off without end.")

    def _answer(self, event: str, row: int, other: int) -> None:
        world = self.world
        owner = int(world.actors.type[row])
        for rule in self._waiting(event).get(owner, ()):
            if world.actors.alive[row]:
                self._fire(rule, owner, row, other)
        if event == "defeat":
            health.end_defeat(world, row)
