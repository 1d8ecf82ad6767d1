"""Finding actors: by kind, and by where they are.

An actor that has nothing to do is at rest: it sits in an index that is built once, and no tick looks at
it unless something comes near. All others are loose. Whatever moves or changes an actor loosens it.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints
from engine.scenes.arcade.actors import Actors
from engine.scenes.arcade.cast import Cast
from engine.scenes.arcade.contacts import Index, overlaps
from engine.scenes.arcade.looks import CHOSEN
from engine.scenes.arcade.units import PIXEL, Rows

T = TypeVar("T")
_LARGEST_AT_REST = 96 * PIXEL  # one larger would widen every search
_WORTH_RESTING = 64


class Crowd:
    def __init__(self, actors: Actors, cast: Cast) -> None:
        self.actors, self.cast = actors, cast
        self._kept: dict[Hashable, Any] = {}
        self._kept_for = -1
        self._resting: Rows = np.zeros(0, np.intp)
        self._index = Index(np.zeros((4, 0), np.int32))

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something worked out from who is on the map, kept until that changes."""
        if self._kept_for != self.actors.version:
            self._kept, self._kept_for = {}, self.actors.version
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    @property
    def loose(self) -> Rows:
        return self.kept("loose", lambda: np.flatnonzero(self.actors.loose & self.actors.alive))

    def active(self, who: str = "anyone") -> Rows:
        """The loose and awake actors that match (see `Cast.matches`)."""

        def find() -> Rows:
            rows = self.loose
            return rows[self.cast.matches(who)[self.actors.type[rows]] & (self.actors.asleep[rows] == 0)]

        return self.kept(("active", who), find)

    def living(self, who: str) -> Rows:
        """All that match, wherever they are."""
        if who.startswith("player"):  # players are never at rest
            return self.active(who)
        return self.kept(
            who, lambda: np.flatnonzero(self.cast.matches(who).take(self.actors.type) & self.actors.alive)
        )

    def setting(self, part: str, name: str) -> Any:
        """A part's setting for each of `active("part:" + part)`."""
        return self.kept(
            (part, name), lambda: self.cast.setting(part, name)[self.actors.type[self.active(f"part:{part}")]]
        )

    def boxes(self, rows: Rows | int) -> Ints:
        """The left, top, right and bottom of hit boxes. The last two are just outside."""
        boxes: Ints = self.cast.box.take(self.actors.type[rows], axis=1)
        boxes[0::2] += self.actors.x[rows]
        boxes[1::2] += self.actors.y[rows]
        return boxes

    def middles(self, rows: Rows | int) -> tuple[Ints, Ints]:
        left, top, right, bottom = self.boxes(rows)
        return (left + right) >> 1, (top + bottom) >> 1

    def resting_near(self, boxes: Ints) -> tuple[Rows, Rows]:
        """Which of some boxes overlap the hit boxes of which actors at rest."""
        if not len(self._resting):
            return self._resting, self._resting
        which, found = self._index.overlaps(boxes)
        rows = self._resting[found]
        still = (self.actors.alive[rows] & ~self.actors.loose[rows]) != 0
        return which[still], rows[still]

    def near(self, boxes: Ints, types: NDArray[np.bool_]) -> tuple[Rows, Rows]:
        """The same for all actors of some types."""
        which, rows = self.resting_near(boxes)
        wanted, loose = types[self.actors.type[rows]], self.loose
        loose = loose[types[self.actors.type[loose]]]
        more, found = overlaps(boxes, self.boxes(loose))
        return np.concatenate([which[wanted], more]), np.concatenate([rows[wanted], loose[found]])

    def within(self, box: Ints | list[int], who: str = "anyone") -> Rows:
        """The actors that overlap one box, in order."""
        return np.sort(self.near(np.array(box, np.int32)[:, None], self.cast.matches(who))[1])

    def rest(self, busy_types: NDArray[np.bool_], touching: NDArray[np.int64]) -> None:
        """If enough have piled up, put idle actors to rest and drop removed ones. `touching` holds ids."""
        actors, cast, rows = self.actors, self.cast, self.loose
        large = (cast.box[2:] - cast.box[:2]).max(axis=0, initial=0) > _LARGEST_AT_REST
        types = actors.type[rows]
        moving = cast.moves[types] | (actors.shot[rows] != 0) | (actors.glide_speed[rows] != 0)
        busy = (busy_types | cast.looks.acts)[types] | moving | (actors.pose[rows] >= CHOSEN)
        idle = rows[(~busy | (actors.asleep[rows] != 0)) & ~(large | (cast.player != 0))[types]]
        idle = idle[~np.isin(actors.id[idle], touching)]
        if len(idle) + actors.count - int(actors.alive.sum()) >= _WORTH_RESTING + actors.count // 64:
            actors.loose[idle] = 0
            actors.compact()
            self._resting = np.flatnonzero(actors.loose == 0)
            self._index = Index(self.boxes(self._resting))

    def loosen_all(self) -> None:
        self.actors.loose[:] = 1
        self.actors.compact()
        self._resting = np.zeros(0, np.intp)
