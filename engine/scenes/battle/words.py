"""The values, conditions and effects of battles."""

from collections.abc import Callable
from typing import TypeAlias

from engine.core.data import TICKS_PER_SECOND, Record
from engine.rules import script as base
from engine.rules.script import Getter, Script, Step, Test, Words
from engine.rules.words import SHARED
from engine.rules.words.effects import show
from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.stage import BattleStage, as_other

Call: TypeAlias = base.Call[BattleStage]
words = Words(SHARED)
_MOST = 1_000_000_000


def _whole(script: Script, given: Record, low: int = 0) -> Callable[[Call], int]:
    get = script.number(given)
    return lambda call: int(max(low, min(get(call), _MOST)))


def _victims(clause: Record, call: Call) -> list[int]:
    stage, own = call.stage, as_other(call.other)
    if clause["whom"] == "all":
        return list(stage.battle.enemies)
    if clause["whom"] == "enemy":
        return [own]
    place = stage.place(call)
    return [each for each in stage.battle.near(*place[:2], clause["within"]) if each != own] if place else []


def _for_each(clause: Record, act: Callable[[Call, Battle, int], object]) -> Step:
    def step(call: Call) -> None:
        battle = call.stage.battle
        for enemy in _victims(clause, call):
            call.stage.work += 1
            if enemy in battle.enemies:
                act(call, battle, enemy)

    return step


@words.effect("summon")
def _summon(clause: Record, script: Script) -> Step:
    count = _whole(script, clause["count"])

    def step(call: Call) -> None:
        battle, place = call.stage.battle, call.stage.place(call)
        battle.spawn(clause["enemy"], count(call), place[2] if place and clause["where"] == "enemy" else 0)

    return step


@words.effect("smite")
def _smite(clause: Record, script: Script) -> Step:
    amount = _whole(script, clause["amount"])
    return _for_each(
        clause, lambda call, battle, enemy: battle.hurt(enemy, amount(call), clause["damage_type"])
    )


@words.effect("mend")
def _mend(clause: Record, script: Script) -> Step:
    amount = _whole(script, clause["amount"])
    return _for_each(clause, lambda call, battle, enemy: battle.heal(enemy, amount(call)))


@words.effect("inflict")
def _inflict(clause: Record, script: Script) -> Step:
    return _for_each(clause, lambda call, battle, enemy: battle.inflict(enemy, clause["status"]))


@words.effect("banish")
def _banish(clause: Record, script: Script) -> Step:
    return _for_each(clause, lambda call, battle, enemy: battle.remove(enemy))


@words.effect("particles")
def _particles(clause: Record, script: Script) -> Step:
    """At the enemy, or else at the tower whose rule it is, or else at the base."""

    def step(call: Call) -> None:
        battle = call.stage.battle
        towers = ((each.x, each.y) for each in battle.towers.values() if each.id == call.me)
        if place := call.stage.place(call) or next(towers, battle.setup.ground.base):
            show(call, clause | {"x": int(place[0]), "y": int(place[1])})

    return step


@words.effect("gold")
def _gold(clause: Record, script: Script) -> Step:
    amount = _whole(script, clause["amount"], -_MOST)
    return lambda call: call.stage.battle.add_gold(amount(call))


@words.effect("lives")
def _lives(clause: Record, script: Script) -> Step:
    amount = _whole(script, clause["amount"], -_MOST)
    return lambda call: call.stage.battle.add_lives(amount(call))


@words.effect("decide")
def _decide(clause: Record, script: Script) -> Step:
    return lambda call: call.stage.battle.end(clause["how"])


_FACTS: dict[str, Callable[[Battle], int]] = {
    "gold": lambda battle: battle.gold,
    "lives": lambda battle: battle.lives,
    "wave": lambda battle: battle.wave,
    "enemies": lambda battle: len(battle.enemies),
    "towers": lambda battle: len(battle.towers),
    "seconds": lambda battle: battle.tick // TICKS_PER_SECOND,
}


@words.value("battle")
def _of_battle(clause: Record, script: Script) -> Getter:
    return lambda call: _FACTS[clause["fact"]](call.stage.battle)


@words.value("enemy")
def _of_enemy(clause: Record, script: Script) -> Getter:
    def get(call: Call) -> int:
        if clause["fact"] == "left":
            return place[2].left if (place := call.stage.place(call)) else 0
        return (
            enemy.health
            if (enemy := call.stage.enemy(call)) and clause["fact"] == "health"
            else enemy.full
            if enemy
            else 0
        )

    return get


@words.condition("side")
def _side(clause: Record, script: Script) -> Test:
    return lambda call: call.stage.battle.setup.side["name"] == clause["side"]


@words.condition("hard")
def _hard(clause: Record, script: Script) -> Test:
    return lambda call: call.stage.battle.setup.hard


@words.condition("suffers")
def _suffers(clause: Record, script: Script) -> Test:
    def holds(call: Call) -> bool:
        enemy = call.stage.enemy(call)
        return bool(enemy) and any(each.name == clause["status"] for each in enemy.statuses)

    return holds
