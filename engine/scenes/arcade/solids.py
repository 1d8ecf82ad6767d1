"""Moving actors up to walls and solid actors, and carrying those that stand on one."""

import numpy as np

from engine.core.data import Ints
from engine.scenes.arcade.cast import ALL_ROUND
from engine.scenes.arcade.contacts import overlaps
from engine.scenes.arcade.movers import Movers
from engine.scenes.arcade.units import Rows
from engine.scenes.arcade.world import World

_TALLEST_STACK = 16  # that can be lifted


def travel(
    world: World, movers: Movers, axis: int, speed: Ints, lift: Ints | int, carried: bool = False
) -> tuple[Ints, Ints | int]:
    """Move along one axis, with the feet raised by `lift`. Gives how far, and the id of who was in the way."""
    actors, rows, box = world.actors, movers.select, movers.box
    if not np.count_nonzero(speed):
        return speed, 0
    if axis and movers.bears:
        _make_way(world, movers, speed, carried)
    along, across = (actors.x, actors.y) if axis == 0 else (actors.y, actors.x)
    at, aside = along[rows], across[rows]
    near, far, side = (
        at + box[axis],
        at + box[axis + 2],
        (aside + box[1 - axis], aside + box[3 - axis] - lift),
    )
    floors = (movers.gravity != 0) & (actors.dropping[rows] == 0) if axis and movers.any_falls else None
    moved, edges = world.walls.travel(axis, near, far, side, speed, floors), (near, far, *side)
    blocker = _meet_solids(world, movers, axis, edges, moved, floors) if world.cast.any_solid else 0
    along[rows] = at + moved
    return moved, blocker


def _meet_solids(
    world: World,
    movers: Movers,
    axis: int,
    box: tuple[Ints, ...],
    moved: Ints,
    floors: Ints | None,
) -> Ints | int:
    """Shorten `moved` where a solid actor is in the way, or for one that is solid itself, a player.

    Two solids that meet each take half of the gap.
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
    if not len(found := (blocks & (gap < np.abs(step))).nonzero()[0]):
        return 0
    found = found[np.lexsort((others[found], gap[found], place[found]))]
    nearest = found[np.concatenate([[True], place[found[1:]] != place[found[:-1]]])]
    moved[place[nearest]] = np.where(forward[nearest], gap[nearest], -gap[nearest])
    blocker = np.zeros(len(moved), np.int32)
    blocker[place[nearest]] = actors.id[others[nearest]]
    return blocker


def _make_way(world: World, movers: Movers, speed: Ints, carried: bool) -> None:
    """Before solids rise, other than by jumping, lift what is on top of them as far as that can go."""
    if len(places := ((speed < 0) & (carried | (movers.gravity == 0))).nonzero()[0]):
        left, top, right, _ = world.crowd.boxes(movers.rows[places])
        which, above = world.crowd.near(np.array([left, top + speed[places], right, top]), "obstacle")
        for place in sorted(set(places[which[world.cast.gravity[world.actors.type[above]] != 0]].tolist())):
            _clear_above(world, movers.rows.item(place), -speed.item(place), _TALLEST_STACK)


def _clear_above(world: World, row: int, wanted: int, more: int) -> int:
    """Gives how far an actor can then rise."""
    actors, crowd, (left, top, right, bottom) = world.actors, world.crowd, world.crowd.box(row)
    room = -world.walls.travel_one(1, top, bottom, left, right, -wanted, False)
    solid = world.cast.solid[actors.type[row]] != 0
    for other in crowd.within([left, top - room, right, top], "obstacle") if room else ():
        kind, gap = actors.type[other], top - crowd.box(other)[3]
        if 0 <= gap < room and (world.cast.solid[kind] == ALL_ROUND or (solid and world.cast.player[kind])):
            if solid and more and world.cast.gravity[kind] and not actors.asleep[other]:
                actors.y[other] -= _clear_above(world, other, room - gap, more - 1)
            room = min(room, top - crowd.box(other)[3])
    return room


def find_ground(world: World, movers: Movers) -> None:
    """Those who have just appeared on top of a solid actor ride it from its first move."""
    actors = world.actors
    if len(new := (actors.born[movers.select] >= world.ticks - 1).nonzero()[0]):
        rows = movers.rows[new[movers.gravity[new] != 0]]
        left, _, right, feet = world.crowd.boxes(rows)
        which, under = world.crowd.near(np.array([left, feet, right, feet + 1]), "part:solid")
        on_top = world.crowd.boxes(under)[1] == feet[which]
        np.maximum.at(actors.ground, rows[which[on_top]], actors.id[under[on_top]])


def ride(world: World, movers: Movers) -> None:
    """Those who stand on a solid actor go as far as it went, from the bottom of a stack to its top."""
    actors = world.actors
    places = actors.ground[movers.select].nonzero()[0]
    ids = actors.ground[movers.rows[places]]
    ground = np.minimum(actors.id.searchsorted(ids), actors.count - 1)
    there = (actors.id[ground] == ids) & (actors.alive[ground] != 0)
    places, ground = places[there], ground[there]
    for _ in range(_TALLEST_STACK):
        if not len(places):
            break
        waits = np.isin(ground, movers.rows[places]) if len(places) > 1 else np.zeros(1, bool)
        under = ground[~waits]
        rows = movers.rows[places[~waits]]
        lifted = actors.y[rows] - actors.last_y[rows]  # already, to make way
        ways = actors.x[under] - actors.last_x[under], actors.y[under] - actors.last_y[under] - lifted
        _carry(world, movers, places[~waits], *ways)
        places, ground = places[waits], ground[waits]
    _scoop(world, movers)


def _carry(world: World, movers: Movers, places: Rows, dx: Ints, dy: Ints) -> None:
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
