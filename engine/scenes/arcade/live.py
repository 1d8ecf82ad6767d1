"""Carrying a map's play over to edited content. Only what was edited is disturbed."""

import numpy as np

from engine.scenes.arcade.cast import Cast
from engine.scenes.arcade.looks import CHOSEN
from engine.scenes.arcade.world import World


def reconcile(world: World) -> None:
    pack, actors, old_cast = world.game.pack, world.actors, world.cast
    before = {each["id"]: each for each in world.objects["actor"]}
    world.read_map()
    now = {each["id"]: each for each in world.objects["actor"]}

    # A placement that was edited or deleted loses its actor, and one edited or added gets a new one.
    edited = [key for key, each in before.items() if now.get(key) != each]
    known = np.array([name in pack["actor"] for name in old_cast.names], bool)
    actors.alive[np.isin(actors.placement, edited) | ~known[actors.type]] = 0
    actors.sweep()
    actors.type[:] = (known.cumsum() - 1)[actors.type]
    world.cast = Cast(pack, [name for name in old_cast.names if name in pack["actor"]])
    actors.layer[:] = [world.layer_of.get(key, world.top_layer) for key in actors.placement.tolist()]

    for number, name in enumerate(world.cast.names):
        earlier = old_cast.names.index(name)
        rows = np.flatnonzero(actors.type == number)
        if old_cast.sprites[earlier]["animations"] != world.cast.sprites[number]["animations"]:
            chosen = rows[actors.pose[rows] >= CHOSEN]
            actors.pose[chosen] = actors.facing[chosen]
        old_parts, parts = old_cast.types[earlier]["parts"], world.cast.types[number]["parts"]
        if old_parts == parts:
            continue
        walkers = rows[actors.shot[rows] == 0]
        actors.vx[walkers] = actors.vy[walkers] = 0
        actors.last_x[rows], actors.last_y[rows] = actors.x[rows], actors.y[rows]
        if "fly" in parts:
            actors.way[walkers] = 0
        if "health" in parts and old_parts.get("health") != parts["health"]:
            for row in rows.tolist():
                world.fill_health(row, parts["health"])
    world.place([each for key, each in now.items() if before.get(key) != each])
