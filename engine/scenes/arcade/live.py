"""Carrying a map's play over to edited content. Only what was edited is disturbed."""

import numpy as np

from engine.core.data import Record
from engine.scenes.arcade.cast import Cast, moves_alike
from engine.scenes.arcade.looks import CHOSEN, chosen_names
from engine.scenes.arcade.world import World


def _bare(placement: Record) -> Record:
    """Without its own settings for parts."""
    return placement | {"overrides": placement["overrides"] | {"parts": {}}}


def reconcile(world: World) -> None:
    pack, actors, old_cast, before = world.game.pack, world.actors, world.cast, world.placements
    world.read_map()
    now, variants = world.placements, world.level["variants"]

    # A placement that was edited or deleted loses its actor, and one edited or added gets a new one.
    # One whose parts were only tuned keeps its actor, as it would if its type had been.
    changed = [key for key, each in before.items() if now.get(key) != each]
    tuned = [key for key in changed if key in now and _bare(now[key]) == _bare(before[key])]
    edited = sorted(set(changed) - set(tuned))
    known = [role.actor in pack["actor"] and role.variant in ("", *variants) for role in old_cast.roles]
    unknown = ~np.array(known, bool)[actors.type] & ~np.isin(actors.placement, tuned)
    world.remove(np.flatnonzero(np.isin(actors.placement, edited) | unknown))
    world.crowd.loosen_all()
    own_way = np.isin(actors.placement, tuned)
    kinds = [
        (earlier, old_cast.roles[earlier], np.flatnonzero((actors.type == earlier) & ~own_way))
        for earlier in np.unique(actors.type[~own_way]).tolist()
    ]
    for row in np.flatnonzero(own_way).tolist():
        role, fresh = old_cast.roles[actors.type.item(row)], world.role_for(now[actors.placement.item(row)])
        kinds.append(
            (actors.type.item(row), fresh._replace(state=role.state, player=role.player), np.array([row]))
        )
    world.crowd.cast = Cast(pack, world.name, [])
    numbers = world.numbers([role for _, role, _ in kinds])
    actors.layer[:] = [world.layer_of.get(key, world.top_layer) for key in actors.placement.tolist()]
    actors.asleep[:] = 0
    actors.path[~np.isin(actors.path, [path["id"] for path in world.objects["path"]])] = 0

    for (earlier, _, rows), number in zip(kinds, numbers, strict=True):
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
    world.place([each for key, each in now.items() if before.get(key) != each and key not in tuned])
