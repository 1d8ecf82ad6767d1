"""Which way the pictures that turn point. It is only seen, and no part of the state."""

import numpy as np

from engine.core.data import Ints
from engine.graphics.turning import nearest_ways
from engine.scenes.arcade.units import STEP_X, STEP_Y, Rows
from engine.scenes.arcade.words.directions import aim, to_player
from engine.scenes.arcade.world import World


def pointed(world: World, rows: Rows, images: Ints) -> Ints:
    """The images of some actors, with turned ones where they turn. With no way to point, it is the way faced."""
    actors, turns = world.actors, world.cast.looks.turns.take(images)
    rows = rows[turning := np.flatnonzero(turns)]
    dx, dy = actors.vx.take(rows).astype(np.int64), actors.vy.take(rows).astype(np.int64)
    for number in np.flatnonzero(world.cast.watches.take(actors.type.take(rows))).tolist():
        row = rows.item(number)
        dx[number], dy[number] = (aim if world.type_of(row)["points"] == "aim" else to_player)(world, row)
    idle, facing = (dx | dy) == 0, actors.facing.take(rows)
    turns[turning] += nearest_ways(np.where(idle, STEP_X[facing], dx), np.where(idle, STEP_Y[facing], dy))
    return images + turns
