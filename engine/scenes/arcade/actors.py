"""The actors on a map, as a table with one column of integers for each thing that they remember."""

import numpy as np

from engine.core.data import GameError, Ints

MAX_ACTORS = 100_000


class Actors:
    """Each attribute is a view of one column. A row keeps its place until `sweep`."""

    id: Ints  # never used twice in a scene
    alive: Ints
    type: Ints  # a place in the scene's list of actor names
    placement: Ints  # the id of the map object it came from, or 0
    parent: Ints  # the id of the actor that spawned or shot it, or 0
    layer: Ints
    born: Ints  # in the scene's ticks, as are `posed` and `safe`
    x: Ints
    y: Ints
    last_x: Ints  # a tick ago
    last_y: Ints
    home_x: Ints
    home_y: Ints
    vx: Ints
    vy: Ints
    stopped_x: Ints  # the speed that a wall took away in the last tick
    stopped_y: Ints
    shot: Ints
    facing: Ints
    leftward: Ints  # whether it last faced left rather than right
    pose: Ints  # see `looks`
    posed: Ints  # when that pose began
    health: Ints
    safe: Ints  # until when it cannot be hurt
    path: Ints  # the id of the path that it follows, or 0
    way: Ints  # a part's own note: the point it heads for, or the way that it is going
    goal_x: Ints  # where a wanderer is going, or 0 and 0 if it has not chosen
    goal_y: Ints

    def __init__(self) -> None:
        self._table = np.zeros((len(_COLUMNS), 64), np.int32)
        self.count = 0
        self.next_id = 1
        self.version = 0  # changes whenever rows are added or swept
        self._resize(0)

    def _resize(self, count: int) -> None:
        if count > self._table.shape[1]:
            self._table = np.pad(self._table, ((0, 0), (0, count)))
        self.count = count
        self.version += 1
        vars(self).update(zip(_COLUMNS, self._table[:, :count], strict=True))

    def add(self, count: int) -> slice:
        """New rows, alive and otherwise zero."""
        if self.count + count > MAX_ACTORS:
            raise GameError(f"There are more than {MAX_ACTORS:,} actors on the map.")
        rows = slice(self.count, self.count + count)
        self._resize(rows.stop)
        self._table[:, rows] = 0
        self.alive[rows] = 1
        self.id[rows] = np.arange(self.next_id, self.next_id + count)
        self.next_id += count
        return rows

    def put(self, row: int, x: int, y: int) -> None:
        """Move at once, with no motion drawn in between."""
        self.x[row] = self.last_x[row] = x
        self.y[row] = self.last_y[row] = y
        self.goal_x[row] = self.goal_y[row] = 0

    def sweep(self) -> list[int]:
        """Drop the rows of removed actors, and give their ids."""
        if self.alive.all():
            return []
        gone: list[int] = self.id[self.alive == 0].tolist()
        kept = self.table().compress(self.alive, axis=1)
        self._table[:, : kept.shape[1]] = kept
        self._resize(kept.shape[1])
        return gone

    def table(self) -> Ints:
        return self._table[:, : self.count]


_COLUMNS = tuple(Actors.__annotations__)
