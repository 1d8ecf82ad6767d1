"""What a map remembers from one visit to the next."""

import numpy as np

from engine.core.data import Record
from engine.rules.script import data_at
from engine.scenes.arcade.world import World


def memory(world: World) -> Record:
    """What became of the placed actors and of the tiles."""
    if not world.level["remembers"]:
        return {}
    actors, cast = world.actors, world.cast
    rows = np.flatnonzero(actors.alive & (actors.placement != 0))
    gone = world.placements.keys() - set(actors.placement[rows].tolist())
    changed = (
        np.isin(actors.id[rows], [*world.variables, *world.fired])
        | (actors.visit[rows] > 1)
        | (actors.mobile[rows] != 0)
    )
    kept = dict(world.game.memory.get(world.name, {}).get("actors", {}))
    for row in rows[changed & ((cast.returns | cast.player)[actors.type[rows]] == 0)].tolist():
        pushed = actors.mobile[row] and (cast.solid[actors.type[row]] or not cast.moves[actors.type[row]])
        kept[str(actors.placement[row])] = {
            "actor": world.role_of(row).actor,
            "state": world.role_of(row).state,
            "variables": dict(world.variables.get(world.id_of(row), {})),
            "fired": dict(world.fired.get(world.id_of(row), {})),
            "at": [int(actors.x[row]), int(actors.y[row])] if pushed else None,
        }
    tiles = [[*key, cell] for key, cell in sorted(world.tiles.items())]
    return {"gone": sorted(gone), "actors": kept, "tiles": tiles, "fired": dict(world.fired.get(0, {}))}


def remembered_tiles(world: World) -> dict[tuple[str, int, int], int]:
    return {(name, x, y): cell for name, x, y, cell in world.game.memory.get(world.name, {}).get("tiles", ())}


def populate(world: World) -> None:
    """Place the map's actors, as it remembers them."""
    known, pack = world.game.memory.get(world.name, {}), world.game.pack
    gone, kept = set(known.get("gone", ())), known.get("actors", {})

    def comes(placement: Record) -> bool:
        actor = data_at(pack, world.role_for(placement).place(world.name))
        return bool(actor["returns"] or actor["player"])

    placements = [each for each in world.objects["actor"] if each["id"] not in gone or comes(each)]
    rows = world.place(placements, {int(key): each["state"] for key, each in kept.items()})
    for row, placement in enumerate(placements if kept else (), rows.start):
        if each := kept.get(str(placement["id"])):
            world.give_variables(row, each["variables"])
            world.fired[world.id_of(row)] = dict(each["fired"])
            if each["at"]:
                world.put(row, *each["at"])
                world.actors.mobilise(row)
    world.fired[0] = dict(known.get("fired", {}))
    world.change_tiles(remembered_tiles(world))
