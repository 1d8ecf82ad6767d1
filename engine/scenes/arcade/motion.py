"""Moving every actor by its speed, against the walls, and posing it to match."""

import numpy as np

from engine.core.data import Ints
from engine.scenes.arcade import health
from engine.scenes.arcade.looks import CHOSEN, JUMP, WALK
from engine.scenes.arcade.units import DOWN, LEFT, PIXEL, UP, Rows
from engine.scenes.arcade.world import World

MAX_FALL = 10 * PIXEL


class _Movers:
    """The actors that can move, and what does not change about them. Scenery costs nothing per tick."""

    def __init__(self, world: World) -> None:
        actors, cast = world.actors, world.cast
        self.rows = np.flatnonzero(cast.moves[actors.type] | (actors.shot != 0))
        self.select: Rows | slice = self.rows
        if len(self.rows) and self.rows[-1] - self.rows[0] + 1 == len(self.rows):
            self.select = slice(self.rows[0], self.rows[-1] + 1)  # several times faster to index with
        types = actors.type[self.rows]
        self.box = cast.box.take(types, axis=1)
        self.gravity = cast.gravity[types]
        self.any_falls = bool(self.gravity.any())
        self.turns = ~cast.matches("player")[types]  # the player faces the way that is held
        walls = np.array([actor["parts"].get("fly", {}).get("walls", "") for actor in cast.types], str)[types]
        self.bounces = walls == "bounce"
        self.halts = walls == "stop"
        self.vanishes = (walls == "vanish") | ((walls == "") & (actors.shot[self.rows] != 0))


def move(world: World) -> None:
    actors, walls = world.actors, world.walls
    movers = world.kept("movers", lambda: _Movers(world))
    if not len(movers.rows):
        return
    rows = movers.select
    x, y, vx, vy = actors.x[rows], actors.y[rows], actors.vx[rows], actors.vy[rows]
    actors.last_x[rows], actors.last_y[rows] = x, y
    if movers.any_falls:
        vy = np.where(movers.gravity, np.minimum(vy + movers.gravity, MAX_FALL), vy)
    left, top, right, bottom = movers.box
    upright = y + top, y + bottom
    dx = walls.travel(0, x + left, x + right, upright, vx)
    x = x + dx
    dy = walls.travel(1, *upright, (x + left, x + right), vy)
    y = y + dy
    stopped_x, stopped_y = vx * (dx != vx), vy * (dy != vy)
    _pose(world, movers, vx, vy, stopped_y)
    actors.x[rows], actors.y[rows], actors.vy[rows] = x, y, vy
    actors.stopped_x[rows], actors.stopped_y[rows] = stopped_x, stopped_y
    if len(hit := np.flatnonzero(stopped_x | stopped_y)):
        _meet_walls(world, movers, hit)
    if world.level["floor"] == "open":
        for row in movers.rows[y + top >= walls.bottom].tolist():
            health.fall_out(world, row)


def _meet_walls(world: World, movers: _Movers, hit: Rows) -> None:
    actors, rows = world.actors, movers.rows[hit]
    rebound, going_on = 1 + movers.bounces[hit], ~movers.halts[hit]
    actors.vx[rows] = (actors.vx[rows] - actors.stopped_x[rows] * rebound) * going_on
    actors.vy[rows] = (actors.vy[rows] - actors.stopped_y[rows] * rebound) * going_on
    actors.alive[rows[movers.vanishes[hit]]] = 0


def _pose(world: World, movers: _Movers, vx: Ints, vy: Ints, stopped_y: Ints) -> None:
    actors, rows = world.actors, movers.select
    if movers.any_falls:
        vy = vy * (movers.gravity == 0)
    walking = (vx | vy) != 0
    heading = np.where(np.abs(vx) >= np.abs(vy), vx < 0, np.int32(UP) + (vy > 0) * np.int32(DOWN - UP))
    facing = np.where(walking & movers.turns, heading, actors.facing[rows])
    pose = facing + walking * np.int32(WALK)
    if movers.any_falls:
        pose = np.where((movers.gravity != 0) & (stopped_y <= 0), facing + JUMP, pose)
    actors.facing[rows] = facing
    held = actors.pose[rows]
    if len(changed := np.flatnonzero(pose != held)):
        turned, facing, pose, held = movers.rows[changed], facing[changed], pose[changed], held[changed]
        actors.leftward[turned] = np.where(facing < UP, facing == LEFT, actors.leftward[turned])
        usual = held < CHOSEN
        actors.posed[turned[usual & (pose >> 2 != held >> 2)]] = world.ticks  # a turn does not restart a walk
        actors.pose[turned[usual]] = pose[usual]


def end_animations(world: World) -> None:
    """An actor whose chosen animation is over goes back to its usual ones."""
    actors = world.actors
    if len(rows := np.flatnonzero(actors.pose >= CHOSEN)):
        over = world.cast.looks.over(actors.type[rows], actors.pose[rows], world.ticks - actors.posed[rows])
        rows = rows[over != 0]
        actors.pose[rows], actors.posed[rows] = actors.facing[rows], world.ticks
