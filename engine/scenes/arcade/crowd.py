"""Finding actors: by kind, and by where they are.

An actor that has nothing to do is at rest: it sits in an index that is built once, and no tick looks at
it unless something comes near. All others are loose. Whatever moves or changes an actor loosens it.
"""

from bisect import insort
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints
from engine.scenes.arcade.actors import Actors
from engine.scenes.arcade.cast import Cast
from engine.scenes.arcade.contacts import Index, overlaps
from engine.scenes.arcade.looks import WALK
from engine.scenes.arcade.units import NO_ROWS, PIXEL, Rows

T = TypeVar("T")
_LARGEST_AT_REST = 96 * PIXEL  # one larger would widen every search
WORTH_RESTING = 64


class Crowd:
    def __init__(self, actors: Actors, cast: Cast) -> None:
        self.actors, self.cast = actors, cast
        self._kept: dict[Hashable, Any] = {}
        self._kept_for = -1
        self._index_resting()

    def _index_resting(self) -> None:
        self._settled = self.actors.count  # all rows from here on are loose
        self._roused = np.flatnonzero(self.actors.loose).tolist()  # and so are these, before it
        self._resting: Rows = np.flatnonzero(self.actors.loose == 0)
        self._resting_as: dict[str | int, Rows] = {}
        self._indexes: dict[str, tuple[Rows, Index]] = {}

    def loosen(self, row: int) -> None:
        if not self.actors.loose[row]:
            self.actors.loose[row] = 1
            self.actors.version += 1
            insort(self._roused, row)

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something worked out from who is on the map, kept until that changes."""
        if self._kept_for != self.actors.version:
            self._kept, self._kept_for = {}, self.actors.version
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    @property
    def loose(self) -> Rows:
        def find() -> Rows:
            rows = np.concatenate(
                [np.array(self._roused, np.intp), np.arange(self._settled, self.actors.count)]
            )
            return rows[self.actors.alive.take(rows) != 0]

        return self.kept("loose", find)

    def active(self, who: str = "anyone") -> Rows:
        """The loose and awake actors that match (see `Cast.matches`)."""

        def find() -> Rows:
            if who == "anyone":
                return self.loose[self.actors.asleep.take(self.loose) == 0]
            if not (types := self.cast.matches(who)).any():
                return NO_ROWS
            return self.active()[types.take(self.actors.type.take(self.active()))]

        return self.kept(("active", who), find)

    def living(self, who: str | int) -> Rows:
        """All that match, or are of a type, wherever they are."""
        if isinstance(who, str) and who.startswith("player"):  # players are never at rest
            return self.active(who)
        actors = self.actors

        def among(rows: Rows) -> Rows:
            types = actors.type.take(rows)
            return rows[types == who if isinstance(who, int) else self.cast.matches(who).take(types)]

        def find() -> Rows:
            if who not in self._resting_as:
                self._resting_as[who] = among(self._resting)
            if not len(resting := self._resting_as[who]):
                return among(self.loose)
            return np.sort(
                np.concatenate([resting[self._still_at_rest(resting)], among(self.loose)]), kind="stable"
            )

        return self.kept(who, find)

    def _still_at_rest(self, rows: Rows) -> NDArray[np.bool_]:
        return self.actors.alive.take(rows) > self.actors.loose.take(rows)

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
        types, middle = self.actors.type[rows], self.cast.middle
        return self.actors.x[rows] + middle[0][types], self.actors.y[rows] + middle[1][types]

    def box(self, row: int) -> tuple[int, int, int, int]:
        """One hit box. Plain integers are several times faster than arrays for that."""
        left, top, right, bottom = self.cast.boxes[self.actors.type.item(row)]
        x, y = self.actors.x.item(row), self.actors.y.item(row)
        return x + left, y + top, x + right, y + bottom

    def middle(self, row: int) -> tuple[int, int]:
        left, top, right, bottom = self.box(row)
        return (left + right) >> 1, (top + bottom) >> 1

    def resting_near(self, boxes: Ints, who: str = "anyone") -> tuple[Rows, Rows]:
        """Which of some boxes overlap the hit boxes of which actors at rest."""
        if who not in self._indexes:
            rows = self._resting[self.cast.matches(who).take(self.actors.type.take(self._resting))]
            self._indexes[who] = rows, Index(self.boxes(rows))
        rows, index = self._indexes[who]
        if not len(rows):
            return rows, rows
        which, found = index.overlaps(boxes)
        still = self._still_at_rest(rows := rows[found])
        return which[still], rows[still]

    def loose_as(self, who: str) -> Rows:
        return self.kept(
            ("loose", who), lambda: self.loose[self.cast.matches(who).take(self.actors.type.take(self.loose))]
        )

    def near(self, boxes: Ints, who: str = "anyone") -> tuple[Rows, Rows]:
        """The same for all actors."""
        which, rows = self.resting_near(boxes, who)
        if not len(loose := self.loose_as(who)):
            return which, rows
        more, found = overlaps(boxes, self.boxes(loose))
        if not len(rows):
            return more, loose[found]
        return np.concatenate([which, more]), np.concatenate([rows, loose[found]])

    def within(self, box: Ints | list[int], who: str = "anyone") -> list[int]:
        """The actors that overlap one box, in order."""
        return sorted(self.near(np.array(box, np.int32)[:, None], who)[1].tolist())

    def rest(self, busy_types: NDArray[np.bool_], in_touch: Callable[[], Rows]) -> None:
        """If enough have piled up, put idle actors to rest and drop removed ones."""
        actors, cast, rows = self.actors, self.cast, self.loose
        large = (cast.box[2:] - cast.box[:2]).max(axis=0, initial=0) > _LARGEST_AT_REST
        types = actors.type[rows]
        stirred = (actors.x[rows] ^ actors.last_x[rows]) | (actors.y[rows] ^ actors.last_y[rows])
        for column in (actors.shot, actors.glide_speed, actors.stopped_x, actors.stopped_y):
            stirred |= column[rows]
        busy = (
            (busy_types | cast.looks.acts | cast.moves | cast.matches("sleeper"))[types]
            | (stirred != 0)
            | (actors.pose[rows] >= WALK)
        )
        idle = rows[(~busy | (actors.asleep[rows] != 0)) & ~(large | (cast.player != 0))[types]]
        worth = WORTH_RESTING + self._settled // 64
        if len(idle) >= worth:
            idle = np.setdiff1d(idle, in_touch())
        if len(idle) + self._settled - np.count_nonzero(actors.alive[: self._settled]) >= worth:
            actors.loose[idle] = 0
            actors.compact()
            self._index_resting()
        elif not actors.alive[self._settled :].all():
            actors.compact(self._settled)

    def loosen_all(self) -> None:
        self.actors.loose[:] = 1
        self.actors.compact()
        self._index_resting()
