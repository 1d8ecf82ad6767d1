"""Moving every actor by its speed, against walls and solid actors, and posing it to match."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints
from engine.scenes.arcade import health, slopes
from engine.scenes.arcade.cast import ALL_ROUND
from engine.scenes.arcade.looks import CHOSEN, CLIMB, FALL, HURT, JUMP, WALK
from engine.scenes.arcade.units import DOWN, LEFT, PIXEL, UP, Rows, toward
from engine.scenes.arcade.world import World

MAX_FALL = 10 * PIXEL


class _Movers:
    """Some actors that can move, and what does not change about them."""

    def __init__(self, world: World, rows: Rows) -> None:
        actors, cast = world.actors, world.cast
        self.rows = rows
        whole_run = rows[-1] - rows[0] + 1 == len(rows)
        self.select = slice(rows[0], rows[-1] + 1) if whole_run else rows  # a slice is several times faster
        types = actors.type[rows]
        self.box = cast.box.take(types, axis=1)
        self.gravity = cast.gravity[types]
        self.any_falls, self.any_glides = bool(self.gravity.any()), bool(actors.mobile[rows].any())
        self.solid = cast.solid[types] == ALL_ROUND
        self.turns = cast.player[types] == 0  # a player faces the way that is held
        self.bounces, self.halts, self.vanishes, plain = (
            (cast.at_walls == way)[types] for way in ("bounce", "stop", "vanish", "")
        )
        self.vanishes |= plain & (actors.shot[rows] != 0)


def _groups(world: World) -> list[_Movers]:
    """Moving platforms go first, so that their riders can follow in the same tick."""
    actors, cast, rows = world.actors, world.cast, world.crowd.active()
    rows = rows[cast.moves[actors.type[rows]] | (actors.mobile[rows] != 0)]
    carries = ((cast.solid != 0) & (cast.gravity == 0) & (cast.player == 0))[actors.type[rows]]
    return [_Movers(world, group) for group in (rows[carries], rows[~carries]) if len(group)]


def move(world: World) -> tuple[Rows, Rows]:
    """Gives the actors that have just run into something, and those of them that are to vanish for it."""
    bumped, spent = [np.zeros(0, np.intp)], [np.zeros(0, np.intp)]
    for movers in world.crowd.kept("movers", lambda: _groups(world)):
        hit, fresh = _advance(world, movers)
        bumped.append(movers.rows[fresh])
        spent.append(movers.rows[hit[movers.vanishes[hit]]])
    return np.concatenate(bumped), np.concatenate(spent)


def _advance(world: World, movers: _Movers) -> tuple[Rows, Rows]:
    """Gives the places of those that were stopped, and of those that were not on the tick before."""
    actors, rows = world.actors, movers.select
    actors.last_x[rows], actors.last_y[rows] = actors.x[rows], actors.y[rows]
    was_x, was_y = actors.stopped_x[rows] != 0, actors.stopped_y[rows].copy()
    if movers.any_falls:
        _ride(world, movers)
        pull = movers.gravity * (actors.climbing[rows] == 0)
        actors.vy[rows] = np.where(pull, np.minimum(actors.vy[rows] + pull, MAX_FALL), actors.vy[rows])
    vx, vy, gliding = _wanted(world, movers)
    on_slopes = movers.any_falls and world.walls.has_slopes
    reach = np.abs(vx) + PIXEL if on_slopes else vx
    dx, beside = _travel(world, movers, 0, vx, reach * actors.sloped[rows] if on_slopes else 0)
    dy, under = _travel(world, movers, 1, vy, 0)
    stopped_x, stopped_y = vx * (dx != vx), vy * (dy != vy)
    if on_slopes:
        _settle(world, movers, dy, reach, (was_y > 0) & (vy >= 0), stopped_y)
    actors.stopped_x[rows], actors.stopped_y[rows] = stopped_x, stopped_y
    if world.cast.solid.any():
        actors.blocker[rows], actors.ground[rows] = (
            np.maximum(beside, under),
            under * (vy > 0) * (movers.gravity != 0),
        )
    _pose(world, movers, vx, vy, gliding)
    _end_glides(world, movers, gliding, dx, dy)
    if len(hit := np.flatnonzero(stopped_x | stopped_y)):
        _meet_walls(world, movers, hit)
    if world.level["floor"] == "open":
        for row in movers.rows[actors.y[rows] + movers.box[1] >= world.walls.bottom].tolist():
            health.fall_out(world, row)
    return hit, hit[((stopped_x[hit] != 0) & ~was_x[hit]) | ((stopped_y[hit] != 0) & (was_y[hit] == 0))]


def _ride(world: World, movers: _Movers) -> None:
    """Those who stand on a solid actor go as far as it went, unless a wall is in the way."""
    actors = world.actors
    if len(rows := movers.rows[actors.ground[movers.select] != 0]):
        ground = np.minimum(np.searchsorted(actors.id, actors.ground[rows]), actors.count - 1)
        there = (actors.id[ground] == actors.ground[rows]) & actors.alive[ground]
        for axis, (now, before) in enumerate(((actors.x, actors.last_x), (actors.y, actors.last_y))):
            box = world.crowd.boxes(rows)
            way = (now[ground] - before[ground]) * there
            now[rows] += world.walls.travel(
                axis, box[axis], box[axis + 2], (box[1 - axis], box[3 - axis]), way
            )


def _wanted(world: World, movers: _Movers) -> tuple[Ints, Ints, Rows]:
    """This tick's steps, and the places of those that glide."""
    actors, rows = world.actors, movers.select
    vx, vy = actors.vx[rows].copy(), actors.vy[rows].copy()
    if len(rooted := np.flatnonzero(actors.rooted[rows])):
        vx[rooted], vy[rooted] = 0, vy[rooted] * (movers.gravity[rooted] != 0)
    gliding = np.flatnonzero(actors.glide_speed[rows]) if movers.any_glides else rooted[:0]
    if len(gliding):
        rows = movers.rows[gliding]
        vx[gliding], up_down = toward(actors.glide_x[rows], actors.glide_y[rows], actors.glide_speed[rows])
        vy[gliding] = np.where((movers.gravity[gliding] != 0) & (up_down == 0), vy[gliding], up_down)
    return vx, vy, gliding


def _travel(
    world: World, movers: _Movers, axis: int, speed: Ints, lift: Ints | int
) -> tuple[Ints, Ints | int]:
    """Move along one axis, with the feet raised by `lift`. Gives how far, and the id of who was in the way."""
    actors, rows, box = world.actors, movers.select, movers.box
    along, across = (actors.x, actors.y) if axis == 0 else (actors.y, actors.x)
    at, aside = along[rows], across[rows]
    near, far, side = (
        at + box[axis],
        at + box[axis + 2],
        (aside + box[1 - axis], aside + box[3 - axis] - lift),
    )
    floors = (movers.gravity != 0) & (actors.dropping[rows] == 0) if axis and movers.any_falls else None
    moved = world.walls.travel(axis, near, far, side, speed, floors)
    blocker = (
        _meet_solids(world, movers, axis, (near, far, *side), moved, floors) if world.cast.solid.any() else 0
    )
    along[rows] = at + moved
    return moved, blocker


def _meet_solids(
    world: World, movers: _Movers, axis: int, box: tuple[Ints, ...], moved: Ints, floors: Ints | None
) -> Ints:
    """Shorten `moved` where a solid actor is in the way. Two solids that meet each take half of the gap."""
    actors, cast, blocker = world.actors, world.cast, np.zeros(len(moved), np.int32)
    if not len(going := np.flatnonzero(moved)):
        return blocker
    (near, far, low, high), step = (edge[going] for edge in box), moved[going]
    more = int(np.abs(step).max()) if movers.solid.any() else 0
    start, end = near + np.minimum(step, 0) - more, far + np.maximum(step, 0) + more
    which, others = world.crowd.near(
        np.array([low, start, high, end] if axis else [start, low, end, high]), cast.solid != 0
    )
    place, theirs, forward = going[which], world.crowd.boxes(others), step[which] > 0
    gap = np.where(forward, theirs[axis] - far[which], near[which] - theirs[axis + 2])
    lands = forward & floors[place] if floors is not None else np.zeros(len(place), bool)
    risen = (
        np.minimum(actors.y[others] - actors.last_y[others], 0) * lands
    )  # a lift may have come up past the feet
    blocks = (
        (gap >= risen)
        & (others != movers.rows[place])
        & ((cast.solid[actors.type[others]] == ALL_ROUND) | lands)
    )
    if more:
        coming = np.zeros(actors.count, np.int32)
        coming[movers.rows] = np.sign(moved)
        gap >>= movers.solid[place] & (coming[others] == np.where(forward, -1, 1))
    blocks &= gap < np.abs(step[which])
    order = np.flatnonzero(blocks)[np.lexsort((others[blocks], gap[blocks]))]
    nearest = order[np.unique(place[order], return_index=True)[1]]
    moved[place[nearest]] = np.where(forward[nearest], gap[nearest], -gap[nearest])
    blocker[place[nearest]] = actors.id[others[nearest]]
    return blocker


def _settle(
    world: World, movers: _Movers, dy: Ints, reach: Ints, sticks: NDArray[np.bool_], stopped_y: Ints
) -> None:
    """Lift those that have walked or fallen into a slope, and keep those that walk down one on it."""
    actors, walls = world.actors, world.walls
    if not len(places := np.flatnonzero((movers.gravity != 0) & (actors.climbing[movers.select] == 0))):
        return
    rows, reach = movers.rows[places], reach[places]
    left, _, right, feet = world.crowd.boxes(rows)
    high, low = (
        feet - np.maximum(dy[places], 0) - reach,
        feet + reach * (sticks[places] & (stopped_y[places] == 0)),
    )
    ground, sloped = slopes.surface(walls, left, right, high, low, actors.sloped[rows])
    found = ground != slopes.NONE
    lands = found & (actors.vy[rows] >= 0)
    actors.y[rows[found]] += (ground - feet)[found]
    stopped_y[places[lands]] = np.maximum(actors.vy[rows[lands]], 1)
    actors.sloped[rows] = sloped & lands
    middle, feet = (left + right) >> 1, np.where(found, ground, feet)
    below = slopes.surface(
        walls, middle, middle + 1, feet, feet + (right - left) // 2 + PIXEL, np.ones_like(feet)
    )
    on_slope = (stopped_y[places] > 0) & (below[0] != slopes.NONE) & (below[1] | actors.sloped[rows] != 0)
    actors.sink[rows] = np.where(on_slope, below[0] - feet, 0)


def _end_glides(world: World, movers: _Movers, gliding: Rows, dx: Ints, dy: Ints) -> None:
    if len(gliding):
        actors, rows = world.actors, movers.rows[gliding]
        dx, dy = dx[gliding], dy[gliding] * (actors.glide_y[rows] != 0)
        actors.glide_x[rows] = (actors.glide_x[rows] - dx) * (actors.stopped_x[rows] == 0)
        actors.glide_y[rows] = (actors.glide_y[rows] - dy) * (actors.stopped_y[rows] == 0)
        actors.glide_speed[rows] *= (actors.glide_x[rows] | actors.glide_y[rows]) != 0


def _meet_walls(world: World, movers: _Movers, hit: Rows) -> None:
    actors, rows = world.actors, movers.rows[hit]
    after, going_on = -movers.bounces[hit].astype(np.int32), ~movers.halts[hit]
    for speed, stopped in ((actors.vx, actors.stopped_x), (actors.vy, actors.stopped_y)):
        speed[rows] *= np.where(np.sign(speed[rows]) == np.sign(stopped[rows]), after, 1) * going_on


def _pose(world: World, movers: _Movers, vx: Ints, vy: Ints, gliding: Rows) -> None:
    actors, rows = world.actors, movers.select
    level_y = vy * (movers.gravity == 0) if movers.any_falls else vy
    walking = (vx | level_y) != 0
    knocked = gliding[actors.knocked[movers.rows[gliding]] != 0]
    walking[knocked] = False
    heading = np.where(
        np.abs(vx) >= np.abs(level_y), vx < 0, np.int32(UP) + (level_y > 0) * np.int32(DOWN - UP)
    )
    facing = np.where(walking & movers.turns, heading, actors.facing[rows])
    doing = walking * np.int32(WALK)
    if movers.any_falls:
        doing = np.where(
            (movers.gravity != 0) & (actors.stopped_y[rows] <= 0), np.where(vy < 0, JUMP, FALL), doing
        )
        doing[climbing := np.flatnonzero(actors.climbing[rows])] = CLIMB
        actors.posed[movers.rows[climbing]] += (vy[climbing] == 0) & (
            actors.pose[movers.rows[climbing]] & ~3 == CLIMB
        )
    doing[knocked] = HURT
    pose, held = doing + facing, actors.pose[rows]
    actors.facing[rows] = facing
    if len(changed := np.flatnonzero((pose != held) & (held < CHOSEN))):
        turned, facing, pose, held = movers.rows[changed], facing[changed], pose[changed], held[changed]
        actors.leftward[turned] = np.where(facing < UP, facing == LEFT, actors.leftward[turned])
        # A turn does not restart a walk, nor does anything restart a state's own animation.
        restarts = (pose >> 2 != held >> 2) & ~world.cast.animated[actors.type[turned]]
        actors.posed[turned[restarts]] = world.ticks
        actors.pose[turned] = pose
