"""Going from map to map: doors, restarts and checkpoints, and who comes along."""

from dataclasses import replace

from engine.core.context import Destination
from engine.core.data import Record
from engine.flow import route, saves
from engine.scenes.arcade.cast import Role
from engine.scenes.arcade.memory import memory
from engine.scenes.arcade.world import World, placed


def party_of(world: World) -> list[Record]:
    """The players, with what they take along."""
    actors, players = world.actors, world.crowd.living("player").tolist()
    world.work += 20 * len(players)
    return [
        {
            "actor": world.role_of(row).actor,
            "player": world.type_of(row)["player"],
            "variables": dict(world.variables.get(world.id_of(row), {})),
            "health": int(actors.health[row]),
            "facing": int(actors.facing[row]),
        }
        for row in players
    ]


def _healed(party: list[Record]) -> list[Record]:
    return [each | {"health": 0} for each in party]  # which means full


def heal_party(world: World) -> None:
    """Those who are leaving arrive with full health."""
    if (leaving := world.game.leaving) and "party" in leaving.details:
        details = leaving.details | {"party": _healed(leaving.details["party"])}
        world.game.leaving = replace(leaving, details=details)


def go(world: World, level: str, entrance: str) -> None:
    world.game.leaving = Destination(level, {"entrance": entrance, "party": party_of(world)})


def restart(world: World, rewind: bool) -> None:
    world.game.leaving = Destination(
        world.name, world.arrival, forget=True, progress=world.progress if rewind else None
    )


def set_checkpoint(world: World) -> None:
    actors, game = world.actors, world.game
    for row in world.crowd.living("player")[:1].tolist():
        world.work += actors.count
        progress = game.progress()
        progress["memory"][world.name] = memory(world)
        details = {"at": [int(actors.x[row]), int(actors.y[row])], "party": _healed(party_of(world))}
        game.checkpoint = Destination(world.name, details, progress=progress)


def snapshot(world: World) -> Record:
    actors, details = world.actors, {"entrance": world.arrival.get("entrance", ""), "party": party_of(world)}
    for row in world.crowd.living("player")[:1].tolist():
        details["at"] = [int(actors.x[row]), int(actors.y[row])]
    return saves.snapshot(world.game, details, {world.name: memory(world)})


def save(world: World) -> None:
    saves.save(world.game, snapshot(world))


def respawn(world: World, rewind: bool) -> None:
    if checkpoint := world.game.checkpoint:
        world.game.leaving = checkpoint if rewind else replace(checkpoint, progress=None)
    else:
        world.game.leaving = Destination(
            world.name, world.arrival, progress=world.progress if rewind else None
        )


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
        if arrival:
            world.arrived.add(world.id_of(row))
        if at:
            world.put(row, *at)
            actors.home_x[row], actors.home_y[row] = at
            actors.vy[row] = arrival.get("vy", 0) * bool(world.cast.gravity[actors.type[row]])
            if "speed" in arrival:  # one that takes time to speed up has come over an edge
                actors.vx[row], actors.vy[row] = arrival["speed"]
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
    first = pack["map"].get(route.first_map(pack), world.level)
    on_first_map = (each.get("actor", "") for _, each in placed(first))
    names = (
        name for name in (*on_first_map, *sorted(pack["actor"])) if pack["actor"].get(name, {}).get("player")
    )
    return [{"actor": name, "player": pack["actor"][name]["player"]} for name in names][:1]
