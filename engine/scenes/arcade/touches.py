"""Finding the actors that touch, at any speed, and firing their rules."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints
from engine.rules.runner import Rule
from engine.scenes.arcade.actors import Actors
from engine.scenes.arcade.contacts import GROW, first_meeting, overlaps
from engine.scenes.arcade.rulebook import Rulebook
from engine.scenes.arcade.units import NO_ROWS, Rows
from engine.scenes.arcade.world import World


def strangers(actors: Actors, first: Rows, second: Rows) -> NDArray[np.bool_]:
    """Nobody meets themselves, and a shot never meets whoever fired it."""
    fired_by = [actors.parent.take(rows) * actors.shot.take(rows) for rows in (first, second)]
    return (
        (first != second) & (fired_by[0] != actors.id.take(second)) & (fired_by[1] != actors.id.take(first))
    )


def _any_rule(rule: Rule) -> bool:
    return True


def _repeats(rule: Rule) -> bool:
    return rule.when["repeat"]


def _is_door(rule: Rule) -> bool:
    return rule.may_do("go", "teleport")


class _Touchers:
    """The loose actors that have a touch rule or are named by one, and what does not change about them."""

    def __init__(self, world: World, wants: NDArray[np.bool_]) -> None:
        types = world.actors.type.take(loose := world.crowd.loose)
        asking, asked = (np.asarray(wants.any(axis=axis)).take(types) for axis in (1, 0))
        self.rows, types = loose[either := asking | asked], types[either]
        self.asking, self.asked = asking[either].nonzero()[0], asked[either].nonzero()[0]
        self.box = _reach(world, types)
        self.size = self.box[2:] - self.box[:2]


def _reach(world: World, types: Ints) -> Ints:
    """Hit boxes as they touch: a solid's is a hair larger."""
    return world.cast.box.take(types, axis=1) + GROW * (world.cast.solid.take(types) != 0)


def _places(actors: Actors, rows: Rows) -> tuple[Ints, Ints]:
    """Positions, twice over so as to add to boxes, and the ways by which they were reached."""
    x, y = actors.x.take(rows), actors.y.take(rows)
    return np.array([x, y, x, y]), np.array([x - actors.last_x.take(rows), y - actors.last_y.take(rows)])


class Touches:
    def __init__(self, world: World) -> None:
        self.world = world
        self.pairs: set[int] = set()  # two ids in each number

    def _find(self, book: Rulebook) -> tuple[Rows, Rows]:
        """Who touches whom, of those that have a rule for it, in the order in which they are to answer."""
        world, actors, wants = self.world, self.world.actors, book.touch_table(_any_rule)
        some = world.crowd.kept("touchers", lambda: _Touchers(world, wants))
        if not len(rows := some.rows):
            return NO_ROWS, NO_ROWS
        at, way = _places(actors, rows)
        boxes = some.box + at
        if any_fast := (np.abs(way) >= some.size).any():  # such a one could jump right over another
            boxes[:2] -= np.maximum(way, 0)
            boxes[2:] -= np.minimum(way, 0)
        first, second = overlaps(boxes.take(some.asking, axis=1), boxes.take(some.asked, axis=1))
        first, second = rows[some.asking[first]], rows[some.asked[second]]
        near, resting = world.crowd.resting_near(boxes + GROW)
        if len(near := rows[near]):
            first, second = np.concatenate([first, near, resting]), np.concatenate([second, resting, near])
        wanted = wants[actors.type.take(first), actors.type.take(second)] & (first != second)
        if not len(first := first[wanted]):
            return NO_ROWS, NO_ROWS
        second = second[wanted]
        meet, when = strangers(actors, first, second), np.zeros(len(first))
        if any_fast or len(near):
            meet &= (when := self._when(first, second)) < 1
        order = np.lexsort((second[meet], when[meet], first[meet]))
        return first[meet][order], second[meet][order]

    def _when(self, first: Rows, second: Rows) -> NDArray[np.float64]:
        """How far into the tick each two met: 0 for slow ones that overlap now, and 1 or more for never."""
        actors = self.world.actors
        (a, a_way), (b, b_way) = _places(actors, first), _places(actors, second)
        a += _reach(self.world, actors.type.take(first))
        b += _reach(self.world, actors.type.take(second))
        fast = ((np.abs(a_way) >= a[2:] - a[:2]) | (np.abs(b_way) >= b[2:] - b[:2])).any(axis=0)
        when = np.where(((a[:2] < b[2:]) & (b[:2] < a[2:])).all(axis=0), 0.0, 1.0)
        return np.where(fast, first_meeting(a, b, a_way - b_way), when) if fast.any() else when

    def fire(self, book: Rulebook) -> None:
        world, actors = self.world, self.world.actors
        before, arrived, self.pairs, world.arrived = self.pairs, world.arrived, set(), set()
        first, second = self._find(book) if book.waiting("touch") else (NO_ROWS, NO_ROWS)
        if not len(first):
            return
        kinds, ids = (actors.type[first], actors.type[second]), (actors.id[first], actors.id[second])
        pairs = ((ids[0].astype(np.int64) << 32) + ids[1]).tolist()
        self.pairs, old = set(pairs), np.array([pair in before for pair in pairs])
        if arrived:  # arriving on a door is not touching it
            doors = book.touch_table(_is_door)
            old |= (doors | doors.T)[kinds] & np.isin(ids, list(arrived)).any(axis=0)
        due = ~old | book.touch_table(_repeats)[kinds]
        # The other may be gone already: a coin picked up in this tick still counts as touched.
        for me, other, goes_on in zip(
            first[due].tolist(), second[due].tolist(), old[due].tolist(), strict=True
        ):
            book.fire_about("touch", me, other, goes_on)

    def involved(self, book: Rulebook) -> Rows:
        """Those that touch now, even if rules have only just put them so."""
        return np.concatenate(self._find(book))
