"""Moving actors up to walls and solid actors, and carrying those that stand on one."""

import numpy as np

from engine.core.data import Ints
from engine.scenes.arcade.cast import ALL_ROUND
from engine.scenes.arcade.contacts import overlaps
from engine.scenes.arcade.movers import Movers
from engine.scenes.arcade.units import Rows
from engine.scenes.arcade.world import World


def travel(
    world: World, movers: Movers, axis: int, speed: Ints, lift: Ints | int, carried: bool = False
) -> tuple[Ints, Ints | int]:
    """Move along one axis, with the feet raised by `lift`. Gives how far, and the id of who was in the way."""
    actors, rows, box = world.actors, movers.select, movers.box
    if not np.count_nonzero(speed):
        return speed, 0
    along, across = (actors.x, actors.y) if axis == 0 else (actors.y, actors.x)
    at, aside = along[rows], across[rows]
    near, far, side = (
        at + box[axis],
        at + box[axis + 2],
        (aside + box[1 - axis], aside + box[3 - axis] - lift),
    )
    floors = (movers.gravity != 0) & (actors.dropping[rows] == 0) if axis and movers.any_falls else None
    moved, edges = world.walls.travel(axis, near, far, side, speed, floors), (near, far, *side)
    blocker = _meet_solids(world, movers, axis, edges, moved, floors, carried) if world.cast.any_solid else 0
    along[rows] = at + moved
    return moved, blocker


def _meet_solids(
    world: World,
    movers: Movers,
    axis: int,
    box: tuple[Ints, ...],
    moved: Ints,
    floors: Ints | None,
    carried: bool,
) -> Ints | int:
    """Shorten `moved` where a solid actor is in the way, or for one that is solid itself, a player.

    Two solids that meet each take half of the gap. One that rises lifts what stands on it.
    """
    actors, cast, (near, far, low, high) = world.actors, world.cast, box
    more = int(np.abs(moved).max()) if movers.any_solid else 0
    start, end = near + np.minimum(moved, 0) - more, far + np.maximum(moved, 0) + more
    place, others = world.crowd.near(
        np.array([low, start, high, end] if axis else [start, low, end, high]),
        "obstacle" if movers.any_solid else "part:solid",
    )
    apart = (others != movers.rows[place]) & (moved[place] != 0)
    if not len(place := place[apart]):
        return 0
    others, step = others[apart], moved[place]
    theirs, types, forward = world.crowd.boxes(others), actors.type[others], step > 0
    gap = np.where(forward, theirs[axis] - far[place], near[place] - theirs[axis + 2])
    blocks = cast.solid[types] == ALL_ROUND
    if floors is not None:
        blocks |= forward & floors[place] & (cast.solid[types] != 0)
    if movers.any_solid:
        blocks |= movers.solid[place] & (cast.player[types] != 0)
        among = np.minimum(movers.rows.searchsorted(others), len(moved) - 1)
        coming = (movers.rows[among] == others) & (np.sign(moved[among]) == -np.sign(step))
        gap >>= movers.solid[place] & coming
    blocks &= gap >= 0
    if axis and movers.any_solid:
        lifts = ~forward & (cast.gravity[types] != 0) & movers.solid[place] & ~coming
        if len(lifted := (blocks & lifts & (carried | (movers.gravity[place] == 0))).nonzero()[0]):
            gap[lifted] += _headroom(world, others[lifted], -step[lifted])
    if not len(found := (blocks & (gap < np.abs(step))).nonzero()[0]):
        return 0
    found = found[np.lexsort((others[found], gap[found], place[found]))]
    nearest = found[np.concatenate([[True], place[found[1:]] != place[found[:-1]]])]
    moved[place[nearest]] = np.where(forward[nearest], gap[nearest], -gap[nearest])
    blocker = np.zeros(len(moved), np.int32)
    blocker[place[nearest]] = actors.id[others[nearest]]
    return blocker


def _headroom(world: World, rows: Rows, wanted: Ints) -> Ints:
    """How far some actors can be raised, with whatever stands on them."""
    actors, cast, (left, top, right, bottom) = world.actors, world.cast, world.crowd.boxes(rows)
    room = -world.walls.travel(1, top, bottom, (left, right), -wanted)
    which, above = world.crowd.near(np.array([left, top - room, right, top]), "part:solid")
    gap = top[which] - world.crowd.boxes(above)[3]
    blocks = (gap >= 0) & (cast.solid[actors.type[above]] == ALL_ROUND)
    if (rides := blocks & (actors.ground[above] == actors.id[rows[which]])).any():
        gap[rides] += _headroom(world, above[rides], room[which[rides]])
    np.minimum.at(room, which[blocks], gap[blocks])
    return room


def ride(world: World, movers: Movers) -> None:
    """Those who stand on a solid actor go as far as it went, from the bottom of a stack to its top."""
    actors = world.actors
    places = actors.ground[movers.select].nonzero()[0]
    ids = actors.ground[movers.rows[places]]
    ground = np.minimum(actors.id.searchsorted(ids), actors.count - 1)
    there = (actors.id[ground] == ids) & (actors.alive[ground] != 0)
    places, ground = places[there], ground[there]
    while len(places):
        waits = np.isin(ground, movers.rows[places]) if len(places) > 1 else np.zeros(1, bool)
        waits &= not waits.all()  # teleports can leave two standing on each other
        under = ground[~waits]
        ways = actors.x[under] - actors.last_x[under], actors.y[under] - actors.last_y[under]
        _carry(world, movers, places[~waits], *ways)
        places, ground = places[waits], ground[waits]
    _scoop(world, movers)


def _carry(world: World, movers: Movers, places: Rows, dx: Ints | int, dy: Ints) -> None:
    """A rider's feet are clear of its ground while it goes across: it rises first, and sinks last."""
    for axis, way in ((1, np.minimum(dy, 0)), (0, dx), (1, np.maximum(dy, 0))):
        speed = np.zeros(len(movers.rows), np.int32)
        speed[places] = way
        travel(world, movers, axis, speed, 0, carried=True)


def _scoop(world: World, movers: Movers) -> None:
    """A solid actor that has risen past the feet of one in the air takes that one up with it."""
    actors, solids = world.actors, world.crowd.active("part:solid")
    if not len(risen := solids[actors.y[solids] < actors.last_y[solids]]):
        return
    swept, feet = world.crowd.boxes(risen), world.crowd.boxes(movers.rows)
    swept[3], feet[1] = swept[1] + actors.last_y[risen] - actors.y[risen], feet[3] - 1
    which, places = overlaps(swept, feet)
    rows = movers.rows[places]
    caught = (movers.gravity[places] != 0) & (actors.dropping[rows] == 0) & (rows != risen[which])
    rise = np.zeros(len(movers.rows), np.int32)
    np.minimum.at(rise, places[caught], (swept[1, which] - feet[3, places])[caught])
    travel(world, movers, 1, rise, 0, carried=True)
