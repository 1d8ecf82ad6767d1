"""The Health part."""

from math import ceil

from engine.core.context import Destination
from engine.core.data import Record, ticks
from engine.scenes.arcade.world import NOBODY, World

_MOST = 2**31 - 1


def _current(world: World, row: int, part: Record) -> float:
    return (
        world.game.amount({"variable": part["variable"]})
        if part["variable"]
        else int(world.actors.health[row])
    )


def _store(world: World, row: int, part: Record, health: float, by: int = NOBODY) -> None:
    if health <= 0 < world.actors.health[row]:
        world.events.append(("defeat", row, by))
    world.actors.health[row] = min(max(ceil(health), 0), _MOST)
    if part["variable"]:
        world.game.set(part["variable"], max(health, 0))


def hurt(world: World, row: int, damage: float, by: int) -> None:
    part, actors = world.type_of(row)["parts"].get("health"), world.actors
    if part and damage > 0 and actors.health[row] > 0 and actors.safe[row] <= world.ticks:
        actors.safe[row] = world.ticks + ticks(part["safe"]) if part["safe"] else 0
        world.events.append(("hurt", row, by))
        _store(world, row, part, _current(world, row, part) - damage, by)


def heal(world: World, row: int, amount: float) -> None:
    if (part := world.type_of(row)["parts"].get("health")) and amount > 0:
        now = _current(world, row, part)
        _store(world, row, part, max(now, min(now + amount, part["points"])))


def follow_variables(world: World) -> None:
    """Where a variable is the health, a rule that empties it defeats the actor."""
    if len(rows := world.rows("part:health")):
        for row in rows[world.setting("health", "variable") != ""].tolist():
            part = world.type_of(row)["parts"]["health"]
            _store(world, row, part, _current(world, row, part))


def fall_out(world: World, row: int) -> None:
    """The actor has dropped off the bottom of the map."""
    part = world.type_of(row)["parts"].get("health")
    if part and world.actors.health[row] > 0:
        _store(world, row, part, 0)
    else:
        world.actors.alive[row] = 0


def end_defeat(world: World, row: int) -> None:
    """After an actor's "defeated" rules, which may have healed it."""
    part = world.type_of(row)["parts"]["health"]
    if _current(world, row, part) > 0:
        return
    if part["then"] == "remove":
        world.actors.alive[row] = 0
    elif part["then"] == "restart" and not world.game.leaving:
        world.game.leaving = Destination(world.name, world.arrival)
