"""Carrying a map's play over to edited content. Only what was edited is disturbed."""

import numpy as np

from engine.scenes.arcade.cast import Cast, moves_alike
from engine.scenes.arcade.looks import CHOSEN, chosen_names
from engine.scenes.arcade.world import World


def reconcile(world: World) -> None:
    pack, actors, old_cast, before = world.game.pack, world.actors, world.cast, world.placements
    world.read_map()
    now, variants = world.placements, world.level["variants"]

    # A placement that was edited or deleted loses its actor, and one edited or added gets a new one.
    edited = [key for key, each in before.items() if now.get(key) != each]
    known = [role.actor in pack["actor"] and role.variant in ("", *variants) for role in old_cast.roles]
    world.remove(np.flatnonzero(np.isin(actors.placement, edited) | ~np.array(known, bool)[actors.type]))
    world.crowd.loosen_all()
    old_types, kept = actors.type.copy(), np.unique(actors.type).tolist()
    world.crowd.cast = Cast(pack, world.name, [])
    numbers = world.numbers([old_cast.roles[number] for number in kept])
    actors.layer[:] = [world.layer_of.get(key, world.top_layer) for key in actors.placement.tolist()]
    actors.asleep[:] = 0
    actors.path[~np.isin(actors.path, [path["id"] for path in world.objects["path"]])] = 0

    for earlier, number in zip(kept, numbers, strict=True):
        rows = np.flatnonzero(old_types == earlier)
        actors.type[rows] = number
        if chosen_names(old_cast.sprites[earlier]) != chosen_names(world.cast.sprites[number]):
            chosen = rows[actors.pose[rows] >= CHOSEN]
            actors.pose[chosen], actors.rooted[chosen] = actors.facing[chosen], 0
        starts = world.cast.variables[number]
        # By how they are written, since 0 equals "no".
        if restarted := {
            n for n, was in old_cast.variables[earlier].items() if repr(starts.get(n)) != repr(was)
        }:
            for own in (world.variables.get(actor, {}) for actor in actors.id[rows].tolist()):
                for name in own.keys() & restarted:
                    del own[name]
        old_parts, parts = old_cast.types[earlier]["parts"], world.cast.types[number]["parts"]
        if not moves_alike(old_cast.types[earlier], world.cast.types[number]):
            world.halt(rows[actors.shot[rows] == 0])
        for row in rows.tolist() if "health" in parts and old_parts.get("health") != parts["health"] else ():
            world.fill_health(row, parts["health"])
    actors.version += 1
    world.place([each for key, each in now.items() if before.get(key) != each])
