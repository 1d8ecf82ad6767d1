"""The player's commands."""

from typing import TYPE_CHECKING

from engine.scenes.battle.sim.agenda import NEVER
from engine.scenes.battle.sim.hero import strike
from engine.scenes.battle.sim.records import TARGETINGS, Command, Notice
from engine.scenes.battle.sim.towers import KINDS, Tower, refit
from engine.scenes.battle.sim.weapons import Weapon

if TYPE_CHECKING:
    from engine.scenes.battle.sim.battle import Battle


def refusal(battle: "Battle", command: Command) -> str:
    setup, kind = battle.setup, command.kind
    if battle.result:
        return "over"
    if kind == "wave":
        director = battle.director
        return "" if director.all_out and not director.called and director.next_wave != NEVER else "wave"
    if kind == "hero" and battle.hero:
        return "fallen" if battle.hero_in else ""
    if kind == "power" and setup.power:
        return "cooling" if battle.power_in else ""
    if kind not in ("build", "upgrade", "sell", "target") or command.slot not in setup.ground.slots:
        return "unknown"
    tower = battle.towers.get(command.slot)
    if (kind == "build") != (tower is None):
        return "taken" if tower else "empty"
    if kind == "sell":
        return ""
    if kind == "target":
        return "" if command.name in TARGETINGS else "unknown"
    if command.name not in (tower.level.upgrades if tower else setup.offers):
        return "unknown"
    return "gold" if setup.levels[command.name].cost > battle.gold else ""


def obey(battle: "Battle", command: Command) -> None:
    kind, slot, name, x, y = command
    if kind == "wave":
        if bonus := battle.call_bonus:
            road = battle.setup.roads[0]
            battle.add_gold(bonus, road.xs[-1], road.ys[-1])
        battle.director.called = True
        battle.agenda.wake(battle.director)
    elif kind == "hero" and battle.hero:
        battle.hero.send(x, y)
    elif kind == "power" and battle.setup.power:
        battle.power_used = battle.tick
        strike("power", Weapon(battle, battle.setup.power), x, y, battle.hero)
    elif kind == "target":
        battle.towers[slot].targeting = name
    elif kind == "sell":
        tower, refund = battle.towers[slot], battle.refund(slot)
        battle.gold += refund
        tower.demolish()
        refit(battle, tower)
        _report(battle, kind, tower, refund)
    else:
        _build(battle, kind, slot, name)


def _build(battle: "Battle", kind: str, slot: int, name: str) -> None:
    level, old = battle.setup.levels[name], battle.towers.get(slot)
    tower = KINDS[level.kind](battle, battle.sky, old.id if old else battle.new_id(), slot, level)
    if old:
        old.demolish()
        tower.targeting, tower.spent, tower.built, tower.fired = (
            old.targeting,
            old.spent,
            old.built,
            old.fired,
        )
        tower.aim_x, tower.aim_y = old.aim_x, old.aim_y
    battle.towers[slot] = tower
    battle.gold -= level.cost
    tower.spent += level.cost
    tower.man([])
    refit(battle, tower, *([old] if old else []))
    _report(battle, kind, tower, level.cost)


def _report(battle: "Battle", kind: str, tower: Tower, gold: int) -> None:
    battle.show(kind, tower.x, tower.y, tower.id, tower.level.id, gold)
    battle.tell(Notice(kind, tower.x, tower.y, gold, tower=tower.id, source=tower.level.id))
