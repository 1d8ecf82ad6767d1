"""The actors that can move, in groups that move together."""

import numpy as np

from engine.scenes.arcade.cast import ALL_ROUND
from engine.scenes.arcade.units import Rows
from engine.scenes.arcade.world import World


def span(rows: Rows) -> Rows | slice:
    """A slice is several times faster, where the rows are all in a run."""
    return slice(rows[0], rows[-1] + 1) if len(rows) and rows[-1] - rows[0] + 1 == len(rows) else rows


class Movers:
    """Some actors that can move, and what does not change about them."""

    def __init__(self, world: World, rows: Rows) -> None:
        actors, cast = world.actors, world.cast
        self.rows, self.select = rows, span(rows)
        types = actors.type[rows]
        self.box = cast.box.take(types, axis=1)
        self.gravity = cast.gravity[types]
        self.any_falls, self.any_glides = bool(self.gravity.any()), bool(actors.mobile[rows].any())
        self.solid = cast.solid[types] == ALL_ROUND
        self.any_solid = bool(self.solid.any())
        self.bears = bool(cast.solid[types[0]])  # the same for a whole group
        self.turns = cast.player[types] == 0  # a player faces the way that is held
        self.bounces, self.halts, self.vanishes, plain = cast.at_walls.take(types, axis=1)
        self.vanishes |= plain & (actors.shot[rows] != 0)


def groups(world: World) -> list[Movers]:
    """What can be stood on goes before what may stand on it, so that riders follow in the same tick.

    That is: lifts, solid things that fall, solid players, and then the rest.
    """
    actors, cast, rows = world.actors, world.cast, world.crowd.active()
    rows = rows[cast.moves[actors.type[rows]] | (actors.mobile[rows] != 0)]
    turns = np.where(cast.solid == 0, 3, np.where(cast.player, 2, cast.gravity != 0))[actors.type[rows]]
    return [Movers(world, rows[turns == turn]) for turn in np.bincount(turns).nonzero()[0]]
