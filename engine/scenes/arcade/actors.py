"""The actors on a map, as a table with one column of integers for each thing that they remember."""

import numpy as np

from engine.core.data import Ints

MAX_ACTORS = 100_000


class Actors:
    """Each attribute is a view of one column. A row keeps its place, even once removed, until `compact`."""

    id: Ints  # rising, and never used twice in a scene
    alive: Ints
    loose: Ints  # see `crowd`
    asleep: Ints
    type: Ints  # a place in the cast, which has a type for each state of each actor
    placement: Ints  # the id of the map object it came from, or 0
    parent: Ints  # the id of the actor that spawned or shot it, or 0
    layer: Ints
    born: Ints  # in the scene's ticks, as are `entered`, `posed`, `safe`, `stood` and `pressed`
    entered: Ints  # when it came into its state
    visit: Ints  # how many times it has come into one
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
    blocker: Ints  # the id of the solid actor that did, or 0
    ground: Ints  # the id of the solid actor that it stands on, or 0
    glide_x: Ints  # how far it has yet to be moved or pushed, whatever its parts want
    glide_y: Ints
    glide_speed: Ints
    knocked: Ints  # the glide is not of its own will
    mobile: Ints  # it moves though no part moves it: it was shot, or has glided
    shot: Ints
    sloped: Ints  # it stands on a slope
    sink: Ints  # how far the slope under its middle is below its feet, for drawing
    last_sink: Ints
    climbing: Ints
    dropping: Ints  # it passes through what is solid from above
    rooted: Ints  # it stands still for an animation
    single: Ints  # its chosen animation plays once, even if it is one that loops
    stood: Ints  # when it was last on the ground, plus one, or 0 once it has jumped
    pressed: Ints  # when jump was last pressed, plus one, or 0 once that is spent
    jumping: Ints
    pushing: Ints  # for how many ticks
    facing: Ints
    leftward: Ints  # whether it last faced left rather than right
    pose: Ints  # see `looks`
    posed: Ints  # when that pose began
    step: Ints  # the frame whose effects ran last, plus one
    health: Ints
    safe: Ints  # until when it cannot be hurt
    path: Ints  # the id of the path that it follows, or 0
    launched: Ints  # a Fly part has given it its speed, or is not to
    way: Ints  # a part's own note: the point it heads for, the way that it is going, or its jumps in the air
    goal_x: Ints  # where a wanderer is going, or 0 and 0 if it has not chosen
    goal_y: Ints

    def __init__(self) -> None:
        self._table = np.zeros((len(_COLUMNS), 64), np.int32)
        self.count = 0
        self.next_id = 1
        self.version = 0  # changes whenever who is there, awake, loose or of which type does
        self._resize(0)

    def __getstate__(self) -> tuple[Ints, int, int]:
        return self.table().copy(), self.next_id, self.version

    def __setstate__(self, state: tuple[Ints, int, int]) -> None:
        """The columns must be views again."""
        self._table, self.next_id, version = state
        self.version = version - 1
        self._resize(self._table.shape[1])

    def _resize(self, count: int) -> None:
        if count > self._table.shape[1]:
            self._table = np.pad(self._table, ((0, 0), (0, count)))
        self.count = count
        self.version += 1
        vars(self).update(zip(_COLUMNS, self._table[:, :count], strict=True))

    def add(self, count: int) -> slice:
        """New rows, alive and otherwise zero."""
        if self.count + count > MAX_ACTORS and np.count_nonzero(self.alive) + count > MAX_ACTORS:
            raise ValueError(f"there would be more than {MAX_ACTORS:,} actors on the map.")
        rows = slice(self.count, self.count + count)
        self._resize(rows.stop)
        self._table[:, rows] = 0
        self.alive[rows] = self.loose[rows] = self.visit[rows] = 1
        self.id[rows] = np.arange(self.next_id, self.next_id + count)
        self.next_id += count
        return rows

    def compact(self, start: int = 0) -> None:
        """Drop the rows of removed actors, from one row on."""
        kept = self.table()[:, start:].compress(self.alive[start:], axis=1)
        self._table[:, start : start + kept.shape[1]] = kept
        self._resize(start + kept.shape[1])

    def mobilise(self, row: int) -> None:
        if not self.mobile[row]:
            self.mobile[row] = 1
            self.version += 1

    def table(self) -> Ints:
        return self._table[:, : self.count]


_COLUMNS = tuple(Actors.__annotations__)
