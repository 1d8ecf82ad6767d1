"""Going from map to map: doors, edges and checkpoints, who comes along, and what a map remembers."""

from dataclasses import replace

import numpy as np

from engine.core.context import Destination
from engine.core.data import Record
from engine.rules.script import data_at
from engine.scenes.arcade.cast import Role
from engine.scenes.arcade.units import PIXEL
from engine.scenes.arcade.walls import Walls
from engine.scenes.arcade.world import World, placed


def _party(world: World) -> list[Record]:
    """The players, with what they take along."""
    actors = world.actors
    return [
        {
            "actor": world.role_of(row).actor,
            "player": world.type_of(row)["player"],
            "variables": dict(world.variables.get(world.id_of(row), {})),
            "health": int(actors.health[row]),
            "facing": int(actors.facing[row]),
        }
        for row in world.crowd.living("player").tolist()
    ]


def go(world: World, level: str, entrance: str) -> None:
    world.game.leaving = Destination(level, {"entrance": entrance, "party": _party(world)})


def restart(world: World, rewind: bool) -> None:
    world.game.leaving = Destination(
        world.name, world.arrival, forget=True, progress=world.progress if rewind else None
    )


def set_checkpoint(world: World) -> None:
    actors, game = world.actors, world.game
    for row in world.crowd.living("player")[:1].tolist():
        party = [each | {"health": 0} for each in _party(world)]  # which means full
        progress = game.progress()
        progress["memory"][world.name] = memory(world)
        details = {"at": [int(actors.x[row]), int(actors.y[row])], "party": party}
        game.checkpoint = Destination(world.name, details, progress=progress)


def respawn(world: World, rewind: bool) -> None:
    if checkpoint := world.game.checkpoint:
        world.game.leaving = checkpoint if rewind else replace(checkpoint, progress=None)
    else:
        world.game.leaving = Destination(
            world.name, world.arrival, progress=world.progress if rewind else None
        )


def cross_edges(world: World) -> None:
    """A player who presses against the map's edge goes into the map beyond, if there is room there."""
    actors, level = world.actors, world.level
    size = level["width"] * world.walls.tile[0], level["height"] * world.walls.tile[1]
    for row in world.crowd.living("player").tolist():
        left, top, right, bottom = box = world.crowd.boxes(row).tolist()
        vx, vy = (
            int(v[row] or stopped[row])
            for v, stopped in ((actors.vx, actors.stopped_x), (actors.vy, actors.stopped_y))
        )
        dx = (right >= size[0] and vx > 0) - (left <= 0 and vx < 0)
        dy = (bottom >= size[1] and vy > 0) - (top <= 0 and vy < 0)
        if dx and _cross(world, row, box, size[0] - left if dx > 0 else -right, 0, vy):
            return
        if dy and _cross(world, row, box, 0, size[1] - top if dy > 0 else -bottom, vy):
            return


def _cross(world: World, row: int, box: list[int], dx: int, dy: int, vy: int) -> bool:
    pack = world.game.pack
    for rooms in (each["rooms"] for _, each in sorted(pack["world"].items())):
        for here, there in ((a, b) for a in rooms if a["map"] == world.name for b in rooms if b is not a):
            level = pack["map"][there["map"]]
            x, y = dx + (here["x"] - there["x"]) * PIXEL, dy + (here["y"] - there["y"]) * PIXEL
            left, top, right, bottom = box[0] + x, box[1] + y, box[2] + x, box[3] + y
            width, height = (
                level["width"] * level["tile_width"] * PIXEL,
                level["height"] * level["tile_height"] * PIXEL,
            )
            inside = min(left, top) >= 0 and right <= width and bottom <= height
            if inside and not _walls_of(world, there["map"]).blocks(left, top, right, bottom):
                at = [int(world.actors.x[row]) + x, int(world.actors.y[row]) + y]
                world.game.leaving = Destination(there["map"], {"at": at, "vy": vy, "party": _party(world)})
                return True
    return False


def _walls_of(world: World, name: str) -> Walls:
    """Another map's walls, with the tiles that it remembers."""

    def make() -> Walls:
        other = World(world.game, name, {})
        other.change_tiles(_remembered_tiles(other))
        return other.walls

    return world.crowd.kept(("walls", name), make)


def let_in(world: World) -> None:
    """Put the players where they arrive. A map needs none of its own: those who came are used."""
    actors, arrival = world.actors, world.arrival
    at = arrival.get("at") or world.entrance(arrival.get("entrance", ""))
    party = [each for each in arrival.get("party", ()) if each["actor"] in world.game.pack["actor"]]
    there = {world.type_of(row)["player"] for row in world.crowd.living("player").tolist()}
    if first := at or (
        not there and next((world.entrance(each["name"]) for each in world.objects["entrance"]), None)
    ):
        for guest in (
            each for each in party or ([] if there else _first_party(world)) if each["player"] not in there
        ):
            world.spawn([_role_of(world, guest)], [first[0]], [first[1]], [0], [world.top_layer])
    for row in world.crowd.living("player").tolist():
        if at:
            world.put(row, *at)
            actors.home_x[row], actors.home_y[row] = at
            actors.vy[row] = arrival.get("vy", 0) * bool(world.cast.gravity[actors.type[row]])
        for guest in party:
            if (guest["actor"], guest["player"]) == (world.role_of(row).actor, world.type_of(row)["player"]):
                world.give_variables(row, guest["variables"])
                actors.health[row] = guest["health"] or actors.health[row]
                world.turn(row, guest["facing"] if at else int(actors.facing[row]))


def _role_of(world: World, guest: Record) -> Role:
    """One who is the second player only by an override stays so on other maps."""
    actor = world.game.pack["actor"][guest["actor"]]
    return Role(guest["actor"], player=guest["player"] if actor["player"] not in (0, guest["player"]) else 0)


def _first_party(world: World) -> list[Record]:
    """For a game that starts here: the player of the first map, or else any."""
    pack = world.game.pack
    on_first_map = (each.get("actor", "") for _, each in placed(pack["map"][pack.game["start"]]))
    names = (
        name for name in (*on_first_map, *sorted(pack["actor"])) if pack["actor"].get(name, {}).get("player")
    )
    return [{"actor": name, "player": pack["actor"][name]["player"]} for name in names][:1]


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
            "state": world.role_of(row).state,
            "variables": dict(world.variables.get(world.id_of(row), {})),
            "fired": dict(world.fired.get(world.id_of(row), {})),
            "at": [int(actors.x[row]), int(actors.y[row])] if pushed else None,
        }
    tiles = [[*key, cell] for key, cell in sorted(world.tiles.items())]
    return {"gone": sorted(gone), "actors": kept, "tiles": tiles, "fired": dict(world.fired.get(0, {}))}


def _remembered_tiles(world: World) -> dict[tuple[str, int, int], int]:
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
                world.actors.raise_flag(world.actors.mobile, row)
    world.fired[0] = dict(known.get("fired", {}))
    world.change_tiles(_remembered_tiles(world))
