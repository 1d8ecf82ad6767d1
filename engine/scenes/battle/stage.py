"""What rules see of a battle.

A call's `me` is the id of the enemy or tower whose own rule it is. Its `other` stands for “the enemy”,
which may have died or leaked since, so where it last was is kept for as long as a rule may ask.
"""

from collections.abc import Callable
from typing import Any

from engine.rules.script import NOBODY, Call, Stage
from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.sim.records import Origin

Place = tuple[int, int, Origin]


def as_other(number: int) -> int:
    """From an enemy's id to a call's `other`, and back."""
    return -1 - number


class BattleStage(Stage):
    def __init__(self, battle: Battle, settle: Callable[[], None]) -> None:
        self.battle, self._settle = battle, settle
        self.last_seen: dict[int, Place] = {}  # by enemy

    def settle(self) -> None:
        self._settle()

    def id_of(self, actor: int) -> int:
        return 0 if actor == NOBODY else actor

    def find(self, actor_id: int) -> int:
        battle = self.battle
        there = actor_id < 0 or actor_id in battle.enemies
        return actor_id if there or any(each.id == actor_id for each in battle.towers.values()) else NOBODY

    def enemy(self, call: Call[Any]) -> Any:
        """“The enemy”, if it is still on the field."""
        return self.battle.enemies.get(as_other(call.other))

    def place(self, call: Call[Any]) -> Place | None:
        """Where “the enemy” is, or last was."""
        if enemy := self.enemy(call):
            return enemy.x, enemy.y, enemy.origin
        return self.last_seen.get(as_other(call.other))
