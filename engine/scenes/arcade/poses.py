"""Facing and posing actors to match how they move."""

import numpy as np

from engine.core.data import Ints
from engine.scenes.arcade.looks import CHOSEN, CLIMB, FALL, HURT, JUMP, WALK
from engine.scenes.arcade.movers import Movers
from engine.scenes.arcade.units import DOWN, LEFT, UP, Rows
from engine.scenes.arcade.world import World


def pose(world: World, movers: Movers, vx: Ints, vy: Ints, gliding: Rows) -> None:
    actors, rows = world.actors, movers.select
    level_y = vy * (movers.gravity == 0) if movers.any_falls else vy
    walking = (vx | level_y) != 0
    knocked = gliding[actors.knocked[movers.rows[gliding]] != 0] if len(gliding) else gliding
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
    held = actors.pose[rows]
    now = np.where(held < CHOSEN, doing, held & ~3) + facing
    actors.facing[rows] = facing
    if len(changed := (now != held).nonzero()[0]):
        turned, facing, now, held = movers.rows[changed], facing[changed], now[changed], held[changed]
        actors.leftward[turned] = np.where(facing < UP, facing == LEFT, actors.leftward[turned])
        # A turn does not restart a walk, nor does anything restart a state's own animation.
        restarts = (now >> 2 != held >> 2) & ~world.cast.animated[actors.type[turned]]
        actors.posed[turned[restarts]] = world.ticks
        actors.pose[turned] = now
