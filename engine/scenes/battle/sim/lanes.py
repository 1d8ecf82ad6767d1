"""Finding enemies without moving them.

An enemy's way left is `key - speed * tick`. Enemies of one road, sort and speed never overtake each other, so a
lane of them stays sorted by key, and who is in a stretch, or when the next one gets there, is a bisection.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from engine.scenes.battle.sim.agenda import NEVER, Actor, Agenda
from engine.scenes.battle.sim.roads import PIXEL, Spans
from engine.scenes.battle.sim.specs import Setup

if TYPE_CHECKING:
    from engine.scenes.battle.sim.enemies import Enemy

FREE: Final = 0
CLIMBING: Final = 1  # free, but not for a barrier
BUSY: Final = 2  # on the ground but not to be held: held already, fleeing or out of patience
FLYING: Final = 3
HIDDEN: Final = 4  # added to any of those
UNDERGROUND: Final = 8
SORTS: Final = 9
HOLDABLE: Final = (FREE, CLIMBING)
GROUND: Final = (FREE, CLIMBING, BUSY)

Sight = list[Spans]
"""The stretches that something reaches, by track: a road's number times SORTS, plus a sort."""


def sorts_of(ground: bool, air: bool) -> tuple[int, ...]:
    return (GROUND if ground else ()) + ((FLYING,) if air else ())


def sight_of(cover: Sequence[Spans], sorts: tuple[int, ...], hidden: Sequence[Spans] | None = None) -> Sight:
    """Hidden enemies are reached like any others, unless they have stretches of their own."""
    sight: Sight = [()] * (len(cover) * SORTS)
    for route, spans in enumerate(cover):
        for sort in sorts:
            sight[route * SORTS + sort] = spans
            sight[route * SORTS + sort + HIDDEN] = spans if hidden is None else hidden[route]
    return sight


class Watcher(Actor):
    """While it is in `Lanes.waiting`, an enemy that may now come into its sight sooner wakes it in time."""

    def __init__(self, order: int) -> None:
        super().__init__(order)
        self.sight: Sight = []


class Lane:
    def __init__(self, track: int, speed: int) -> None:
        self.track = track
        self.speed = speed
        self.keys: list[int] = []
        self.members: list[Enemy] = []  # by key, then id


class Lanes:
    def __init__(self, setup: Setup, agenda: Agenda) -> None:
        self._setup = setup
        self._agenda = agenda
        self._all: dict[tuple[int, int], Lane] = {}
        self.used: list[Lane] = []
        self.waiting: set[Watcher] = set()
        self.soon = NEVER
        """After `first` finds nobody: how many ticks it will be until somebody may come."""

    def join(self, enemy: "Enemy", track: int) -> None:
        lane = self._all.get((track, enemy.speed))
        if lane is None:
            lane = self._all[track, enemy.speed] = Lane(track, enemy.speed)
        keys, members, key = lane.keys, lane.members, enemy.key
        if not keys:
            self.used.append(lane)
        index = bisect_right(keys, key)
        while index and keys[index - 1] == key and members[index - 1].id > enemy.id:
            index -= 1
        keys.insert(index, key)
        members.insert(index, enemy)
        enemy.lane = lane

    def leave(self, enemy: "Enemy") -> None:
        if (lane := enemy.lane) is not None:
            index = lane.members.index(enemy, bisect_left(lane.keys, enemy.key))
            del lane.keys[index], lane.members[index]
            if not lane.keys:
                self.used.remove(lane)
            enemy.lane = None

    def announce(self, track: int, left: int, speed: int, tick: int) -> None:
        """An enemy is new, faster, turned round, or of another sort."""
        for watcher in self.waiting:
            for low, high in watcher.sight[track]:
                if left >= high:
                    if speed <= 0:
                        continue
                    due = tick + (left - high) // speed + 1
                elif left >= low:
                    due = tick
                elif speed < 0:
                    due = tick + (left - low) // speed
                else:
                    break
                if due < watcher.wake:
                    self._agenda.wake(watcher, due)

    def first(self, sight: Sight, tick: int) -> "Enemy | None":
        """The enemy in sight with the least way left."""
        found: Enemy | None = None
        least = soon = NEVER
        for lane in self.used:
            keys, speed = lane.keys, lane.speed
            gone = speed * tick
            for low, high in sight[lane.track]:
                if low > least:
                    break
                start = low + gone
                if speed < 0 and keys[0] < start:
                    soon = min(soon, (keys[bisect_left(keys, start) - 1] - start) // speed)
                if keys[-1] < start:
                    break
                index = 0 if keys[0] >= start else bisect_left(keys, start)
                left = keys[index] - gone
                if left < high:
                    if found is None or left < least or (left == least and lane.members[index].id < found.id):
                        found, least = lane.members[index], left
                    break
                if found is None and speed > 0 and (left - high) // speed < soon:
                    soon = (left - high) // speed + 1
        self.soon = soon
        return found

    def within(self, sight: Sight, tick: int) -> "list[Enemy]":
        """In no particular order."""
        found: list[Enemy] = []
        for lane in self.used:
            for low, high in sight[lane.track]:
                keys, gone = lane.keys, lane.speed * tick
                if keys[-1] >= low + gone and keys[0] < high + gone:
                    found += lane.members[bisect_left(keys, low + gone) : bisect_left(keys, high + gone)]
        return found

    def near(self, x: int, y: int, radius: int, ground: bool, air: bool, tick: int) -> "list[Enemy]":
        """Those in a circle, hidden or not, in no particular order."""
        setup = self._setup
        cell = x >> 4, y >> 4, radius, ground, air
        sight = setup.vicinities.get(cell)
        if sight is None:
            rough = [road.around(x & -16 | 8, y & -16 | 8, radius + 12) for road in setup.roads]
            sight = setup.vicinities[cell] = sight_of(rough, sorts_of(ground, air))
        found: list[Enemy] = []
        square = radius * radius
        for enemy in self.within(sight, tick):
            pixel = (enemy.key - enemy.speed * tick) // PIXEL
            dx, dy = enemy.road.xs[pixel] - x, enemy.road.ys[pixel] - y
            if dx * dx + dy * dy <= square:
                found.append(enemy)
        return found
