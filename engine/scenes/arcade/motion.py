"""Moving every actor by its speed."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints
from engine.scenes.arcade import health, slopes
from engine.scenes.arcade.movers import Movers, groups, span
from engine.scenes.arcade.poses import pose
from engine.scenes.arcade.solids import find_ground, ride, travel
from engine.scenes.arcade.units import MAX_FALL, NO_ROWS, PIXEL, Rows, toward
from engine.scenes.arcade.world import World


def move(world: World) -> tuple[Rows, Rows]:
    """Gives the actors that have just run into something, and those of them that are to vanish for it."""
    bumped = spent = NO_ROWS
    hold_still(world, world.crowd.kept("span", lambda: span(world.crowd.active())))
    everyone = world.crowd.kept("movers", lambda: groups(world))
    for movers in everyone:
        if movers.any_falls and world.cast.any_solid:
            find_ground(world, movers)
    for movers in everyone:
        hit, fresh = _advance(world, movers)
        if len(hit):
            bumped = np.concatenate([bumped, movers.rows[fresh]])
            spent = np.concatenate([spent, movers.rows[hit[movers.vanishes[hit]]]])
    return bumped, spent


def hold_still(world: World, rows: Rows | slice) -> None:
    """Forget the way by which some actors came."""
    actors = world.actors
    actors.last_x[rows], actors.last_y[rows] = actors.x[rows], actors.y[rows]
    if world.walls.has_slopes:
        actors.last_sink[rows] = actors.sink[rows]


def _advance(world: World, movers: Movers) -> tuple[Rows, Rows]:
    """Gives the places of those that were stopped, and of those that were not on the tick before."""
    actors, rows = world.actors, movers.select
    was_x, was_y = actors.stopped_x[rows] != 0, actors.stopped_y[rows].copy()
    if movers.any_falls:
        if world.cast.any_solid:
            ride(world, movers)
        pull = movers.gravity * (actors.climbing[rows] == 0)
        actors.vy[rows] = np.where(pull, np.minimum(actors.vy[rows] + pull, MAX_FALL), actors.vy[rows])
    vx, vy, gliding = _wanted(world, movers)
    on_slopes = movers.any_falls and world.walls.has_slopes
    reach = np.abs(vx) + PIXEL if on_slopes else vx
    dx, beside = travel(world, movers, 0, vx, reach * actors.sloped[rows] if on_slopes else 0)
    dy, under = travel(world, movers, 1, vy, 0)
    stopped_x, stopped_y = vx * (dx != vx), vy * (dy != vy)
    if on_slopes:
        _settle(world, movers, dy, reach, (was_y > 0) & (vy >= 0), stopped_y)
    actors.stopped_x[rows], actors.stopped_y[rows] = stopped_x, stopped_y
    if world.cast.any_solid:
        actors.blocker[rows], actors.ground[rows] = (
            np.maximum(beside, under),
            under * (vy > 0) * (movers.gravity != 0),
        )
    pose(world, movers, vx, vy, gliding)
    _end_glides(world, movers, gliding, dx, dy)
    if world.level["floor"] == "open":
        for row in movers.rows[actors.y[rows] + movers.box[1] >= world.walls.bottom].tolist():
            health.fall_out(world, row)
    if not len(hit := (stopped_x | stopped_y).nonzero()[0]):
        return hit, hit
    _meet_walls(world, movers, hit)
    return hit, hit[((stopped_x[hit] != 0) & ~was_x[hit]) | ((stopped_y[hit] != 0) & (was_y[hit] == 0))]


def _wanted(world: World, movers: Movers) -> tuple[Ints, Ints, Rows]:
    """This tick's steps, and the places of those that glide."""
    actors, rows = world.actors, movers.select
    vx, vy = actors.vx[rows].copy(), actors.vy[rows].copy()
    if len(rooted := actors.rooted[rows].nonzero()[0]):
        vx[rooted], vy[rooted] = 0, vy[rooted] * (movers.gravity[rooted] != 0)
    gliding = actors.glide_speed[rows].nonzero()[0] if movers.any_glides else NO_ROWS
    if len(gliding):
        rows = movers.rows[gliding]
        vx[gliding], up_down = toward(actors.glide_x[rows], actors.glide_y[rows], actors.glide_speed[rows])
        falls = movers.gravity[gliding] != 0
        vy[gliding] = np.where(falls & (up_down == 0), vy[gliding], up_down)
        actors.vy[rows[falls & (up_down != 0)]] = 0
    return vx, vy, gliding


def _settle(
    world: World, movers: Movers, dy: Ints, reach: Ints, sticks: NDArray[np.bool_], stopped_y: Ints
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
    actors.sink[rows] = np.where(on_slope, below[0] - feet, np.maximum(actors.sink[rows] - reach, 0))


def _end_glides(world: World, movers: Movers, gliding: Rows, dx: Ints, dy: Ints) -> None:
    if len(gliding):
        actors, rows = world.actors, movers.rows[gliding]
        dx, dy = dx[gliding], dy[gliding] * (actors.glide_y[rows] != 0)
        actors.glide_x[rows] = (actors.glide_x[rows] - dx) * (actors.stopped_x[rows] == 0)
        actors.glide_y[rows] = (actors.glide_y[rows] - dy) * (actors.stopped_y[rows] == 0)
        actors.glide_speed[rows] *= (actors.glide_x[rows] | actors.glide_y[rows]) != 0


def _meet_walls(world: World, movers: Movers, hit: Rows) -> None:
    actors, rows = world.actors, movers.rows[hit]
    after, going_on = -movers.bounces[hit].astype(np.int32), ~movers.halts[hit]
    for speed, stopped in ((actors.vx, actors.stopped_x), (actors.vy, actors.stopped_y)):
        speed[rows] *= np.where(np.sign(speed[rows]) == np.sign(stopped[rows]), after, 1) * going_on
