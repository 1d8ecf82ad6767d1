"""The Health part."""

from math import ceil

from engine.core.data import Record, ticks
from engine.core.variables import as_number
from engine.rules.script import NOBODY
from engine.scenes.arcade import travel
from engine.scenes.arcade.tints import Tint
from engine.scenes.arcade.world import MOST_HEALTH, Event, World


def current(world: World, row: int) -> float:
    part = world.type_of(row)["parts"].get("health")
    return (
        as_number(world.game.variables[part["variable"]])
        if part and part["variable"]
        else int(world.actors.health[row])
    )


def _store(world: World, row: int, part: Record, health: float, by: int = NOBODY) -> None:
    if health <= 0 < world.actors.health[row]:
        world.events.append(Event("defeat", row, by))
    world.actors.health[row] = min(max(ceil(health), 0), MOST_HEALTH)
    if part["variable"]:
        world.set_health_variable(row, part["variable"], max(health, 0))


def hurt(world: World, row: int, damage: float, by: int) -> bool:
    """Whether it did."""
    part, actors = world.type_of(row)["parts"].get("health"), world.actors
    if not (part and damage > 0 and actors.health[row] > 0 and actors.safe[row] <= world.ticks):
        return False
    actors.safe[row] = world.ticks + ticks(part["safe"]) if part["safe"] else 0
    if part["flash"]:
        world.tints.set(world.id_of(row), Tint(part["color"], 100), world.ticks + ticks(part["flash"]))
    world.events.append(Event("hurt", row, by))
    _store(world, row, part, current(world, row) - damage, by)
    return True


def heal(world: World, row: int, amount: float) -> None:
    if (part := world.type_of(row)["parts"].get("health")) and amount > 0:
        now = current(world, row)
        _store(world, row, part, max(now, min(now + amount, world.full_health(row, part))))


def follow_variables(world: World) -> None:
    """Where a variable is the health, a rule that empties it defeats the actor."""
    crowd = world.crowd
    if len(rows := crowd.active("part:health")):
        for row in crowd.kept("counted", lambda: rows[crowd.setting("health", "variable") != ""].tolist()):
            _store(world, row, world.type_of(row)["parts"]["health"], current(world, row))


def fall_out(world: World, row: int) -> None:
    """The actor has dropped off the bottom of the map."""
    part = world.type_of(row)["parts"].get("health")
    if part and world.actors.health[row] > 0:
        _store(world, row, part, 0)
    else:
        world.remove(row)


def end_defeat(world: World, row: int, part: Record) -> None:
    """After an actor's "defeated" rules, which may have healed it."""
    if current(world, row) > 0:
        return
    if part["then"] == "remove":
        world.remove(row)
    elif part["then"] != "rules" and not world.game.leaving:
        (travel.restart if part["then"] == "restart" else travel.respawn)(world, False)
        travel.heal_party(world)
