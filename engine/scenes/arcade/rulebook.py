"""Which rules wait for what, on a map: the game's, the map's, and those of each type in the cast."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from engine.core.context import Place
from engine.core.data import Record
from engine.rules.runner import Rule, Runner
from engine.rules.script import NOBODY, data_at
from engine.scenes.arcade.units import Rows
from engine.scenes.arcade.world import World

GAME, MAP = -2, -3  # stand for the owner of a rule where an actor's type number would
_NOBODY = np.array([NOBODY])
_NEVER_FIRED: dict[str, int] = {}


class Rulebook:
    def __init__(self, world: World, runner: Runner) -> None:
        self.world, self.runner = world, runner
        self._rules: dict[str, dict[int, list[Rule]]] = {}  # by trigger, then by owner
        self._types_read = 0
        self._tables: dict[object, NDArray[np.bool_]] = {}
        self._lists: dict[str, list[tuple[int, Rule]]] = {}
        self._add(GAME, ("game", "game"), "the game")
        self._add(MAP, ("map", world.name), f"the map “{world.name}”")

    def _add(self, owner: int, place: Place, title: str, key: str = "", use: Record | None = None) -> None:
        script = self.runner.script
        holder = data_at(script.pack, place)
        for number in range(len(holder["rules"])):
            rule = Rule(script, (*place, "rules", number), title, use, key)
            self._rules.setdefault(rule.when["type"], {}).setdefault(owner, []).append(rule)
        for number, part in enumerate(holder.get("groups", ())):
            self._add(
                owner, ("group", part["group"]), f"the group “{part['group']}”", f"{key}group {number}/", part
            )

    def waiting(self, trigger: str) -> dict[int, list[Rule]]:
        if self._types_read < len(self.world.cast.roles):
            self._read_types()
        return self._rules.get(trigger, {})

    def _read_types(self) -> None:
        roles, self._tables, self._lists = self.world.cast.roles, {}, {}
        for number in range(self._types_read, len(roles)):
            role = roles[number]
            place, title = role.place(self.world.name), f"the actor “{role.actor}”"
            self._add(number, place, title)
            if role.state:
                self._add(
                    number,
                    (*place, "states", role.state),
                    f"the state “{role.state}” of {title}",
                    f"states/{role.state}/",
                )
        self._types_read = len(roles)

    def each(self, trigger: str) -> list[tuple[int, Rule]]:
        waiting = self.waiting(trigger)
        if trigger not in self._lists:
            self._lists[trigger] = [(owner, rule) for owner, rules in waiting.items() for rule in rules]
        return self._lists[trigger]

    def types_with(self, trigger: str) -> NDArray[np.bool_]:
        owners = self.waiting(trigger)
        if trigger not in self._tables:
            self._tables[trigger] = np.array([number in owners for number in range(self._types_read)], bool)
        return self._tables[trigger]

    def touch_table(self, wanted: Callable[[Rule], bool]) -> NDArray[np.bool_]:
        """For each two types, whether the first has such a touch rule about the second."""
        rules = self.each("touch")
        if wanted not in self._tables:
            table = self._tables[wanted] = np.zeros((self._types_read, self._types_read), bool)
            for owner, rule in rules:
                if wanted(rule):
                    table[owner] |= self.world.cast.matches(rule.when["who"])
        return self._tables[wanted]

    def owners(self, owner: int) -> Rows:
        """The actors of a type, or for the map and the game, nobody."""
        return _NOBODY if owner < 0 else self.world.crowd.living(owner)

    def fire(self, rule: Rule, owner: int, me: int = NOBODY, other: int = NOBODY) -> None:
        """Nothing happens if an earlier rule has removed the actor, or taken it out of the rule's state."""
        world = self.world
        if me != NOBODY and not (
            world.actors.alive[me] and (not rule.in_state or world.actors.type[me] == owner)
        ):
            return
        fired = _NEVER_FIRED
        if rule.once or rule.rest:
            fired = world.game.fired if owner == GAME else world.fired.setdefault(world.id_of(me), {})
        self.runner.fire(rule, self.runner.call(me, other), fired)

    def fire_about(self, trigger: str, me: int, other: int, only_repeating: bool = False) -> None:
        """Fire an actor's rules whose `who` the other is."""
        types, cast = self.world.actors.type, self.world.cast
        owner, kind = types.item(me), types.item(other)
        for rule in self.waiting(trigger).get(owner, ()):
            if cast.matches(rule.when["who"])[kind] and (not only_repeating or rule.when["repeat"]):
                self.fire(rule, owner, me, other)
