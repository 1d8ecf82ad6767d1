"""Rules that are set off by where actors are: touches, attacks, areas and using."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Ints
from engine.rules.script import NOBODY
from engine.scenes.arcade.contacts import overlaps
from engine.scenes.arcade.rulebook import Rulebook
from engine.scenes.arcade.units import PIXEL, STEP_X, STEP_Y, Rows
from engine.scenes.arcade.world import World

Pairs = NDArray[np.int64]
"""Two ids in each number, in order."""
_GROW = np.array([[-1], [-1], [1], [1]], np.int32)
_NO_ROWS = np.zeros(0, np.intp)


class Meetings:
    """It remembers who has met, so that a meeting sets a rule off once."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.touching: Pairs = np.zeros(0, np.int64)
        self.hitting: Pairs = np.zeros(0, np.int64)
        self.inside: set[tuple[str, int]] = set()  # an area's name and an actor's id

    def _pairs(self, first: Rows, second: Rows) -> tuple[Pairs, Rows, Rows]:
        """In order, without repeats. Nobody meets themselves, and a shot never hits whoever fired it."""
        actors = self.world.actors
        apart = (first != second) & (actors.parent[first] * actors.shot[first] != actors.id[second])
        first, second = first[apart], second[apart]
        pairs, where = np.unique(
            (actors.id[first].astype(np.int64) << 32) + actors.id[second], return_index=True
        )
        return pairs, first[where], second[where]

    def _reach(self, rows: Rows) -> Ints:
        """Hit boxes as they touch: a solid's a hair larger, and a shot's over all the way that it has just come."""
        actors, boxes = self.world.actors, self.world.crowd.boxes(rows)
        boxes += _GROW * (self.world.cast.solid[actors.type[rows]] != 0)
        if len(shots := np.flatnonzero(actors.shot[rows])):
            rows = rows[shots]
            back = np.array([actors.last_x[rows] - actors.x[rows], actors.last_y[rows] - actors.y[rows]])
            boxes[:2, shots] += np.minimum(back, 0)
            boxes[2:, shots] += np.maximum(back, 0)
        return boxes

    def _touches(self, book: Rulebook) -> tuple[Pairs, Rows, Rows]:
        crowd, types, wants = self.world.crowd, self.world.actors.type, book.pairs_with("touch")

        def involved() -> tuple[Rows, Rows, Rows]:
            loose = crowd.loose
            asking, asked = (np.asarray(wants.any(axis=axis))[types[loose]] for axis in (1, 0))
            return (
                loose[asking | asked],
                np.flatnonzero(asking[asking | asked]),
                np.flatnonzero(asked[asking | asked]),
            )

        rows, asking, asked = crowd.kept("touchers", involved)
        if not len(rows):
            return self._pairs(_NO_ROWS, _NO_ROWS)
        boxes = self._reach(rows)
        first, second = overlaps(boxes[:, asking], boxes[:, asked])
        near, resting = crowd.resting_near(boxes + _GROW)
        theirs, ours = self._reach(resting), boxes[:, near]
        meet = ((ours[:2] < theirs[2:]) & (theirs[:2] < ours[2:])).all(axis=0)
        near, resting = rows[near[meet]], resting[meet]
        first = np.concatenate([rows[asking[first]], near, resting])
        second = np.concatenate([rows[asked[second]], resting, near])
        wanted = wants[types[first], types[second]]
        return self._pairs(first[wanted], second[wanted])

    def touch(self, book: Rulebook) -> None:
        if not book.waiting("touch"):
            return
        before, (self.touching, first, second) = self.touching, self._touches(book)
        if len(first):
            types, old = self.world.actors.type, np.isin(self.touching, before, assume_unique=True)
            due = ~old | book.pairs_with("touch", repeating=True)[types[first], types[second]]
            # The other may be gone already: a coin picked up in this tick still counts as touched.
            for me, other, goes_on in zip(
                first[due].tolist(), second[due].tolist(), old[due].tolist(), strict=True
            ):
                book.fire_about("touch", me, other, goes_on)

    def hit(self, book: Rulebook, rows: Rows, attacks: Ints) -> None:
        """`attacks` are the attack boxes of `rows`, from their positions."""
        actors, before = self.world.actors, self.hitting
        armed = (attacks[2] > attacks[0]) & book.types_with("hit")[actors.type[rows]]
        rows = rows[armed]
        which, others = _NO_ROWS, _NO_ROWS
        if len(rows):
            boxes = attacks[:, armed] + np.array([actors.x[rows], actors.y[rows]] * 2)
            which, others = self.world.crowd.near(boxes, np.asarray(book.pairs_with("hit").any(axis=0)))
        pairs, first, second = self._pairs(rows[which], others)
        # One swing hits each actor once, however many frames it has.
        self.hitting = np.union1d(pairs, before[np.isin(before >> 32, actors.id[rows])])
        new = ~np.isin(pairs, before)
        for me, other in zip(first[new].tolist(), second[new].tolist(), strict=True):
            book.fire_about("hit", me, other)

    def _in_areas(self, book: Rulebook) -> dict[tuple[str, int], int]:
        """The row of each actor in an area that some rule watches, by the area's name and the actor's id."""
        world, watched = self.world, {rule.when["area"] for _, rule in book.each("enter")}
        if not watched or not (areas := [area for area in world.objects["area"] if area["name"] in watched]):
            return {}
        rects = (
            np.array([[a["x"], a["y"], a["x"] + a["width"], a["y"] + a["height"]] for a in areas], np.int32)
            * PIXEL
        )
        which, rows = world.crowd.near(rects.T, world.cast.matches("anyone"))
        (x, y), (left, top, right, bottom) = world.crowd.middles(rows), rects[which].T
        within = (left <= x) & (x < right) & (top <= y) & (y < bottom)
        found = sorted(zip(rows[within].tolist(), which[within].tolist(), strict=True))
        return {(areas[number]["name"], world.id_of(row)): row for row, number in found}

    def enter(self, book: Rulebook) -> None:
        world, now = self.world, self._in_areas(book)
        entered = [(area, row) for (area, actor), row in now.items() if (area, actor) not in self.inside]
        self.inside = set(now)
        for area, row in entered:
            number = int(world.actors.type[row])
            for owner, rule in (each for each in book.each("enter") if each[1].when["area"] == area):
                if rule.when["who"] == "self":
                    if owner == number:
                        book.fire(rule, owner, row, row)
                elif world.cast.matches(rule.when["who"])[number]:
                    for me in book.owners(owner).tolist():
                        book.fire(rule, owner, me, row)

    def use(self, book: Rulebook) -> None:
        """Of those in reach ahead of a player who presses their action, the nearest answers."""
        world, rules = self.world, book.waiting("use")
        for player in world.crowd.living("player").tolist() if rules else ():
            number, facing, found = world.type_of(player)["player"], world.actors.facing[player], []
            for owner, rule in book.each("use"):
                if owner >= 0 and world.game.is_down(rule.when["action"], "press", number):
                    box = world.crowd.boxes(player)
                    ahead = np.array([STEP_X[facing], STEP_Y[facing]]) * (rule.when["reach"] * PIXEL + 1)
                    box += np.concatenate([np.minimum(ahead, 0), np.maximum(ahead, 0)])
                    rows = world.crowd.within(box)
                    found += [
                        (row, rule)
                        for row in rows[world.actors.type[rows] == owner].tolist()
                        if row != player
                    ]
            middle = np.array(world.crowd.middles(player), np.int64)
            far = {row: int(np.abs(world.crowd.middles(row) - middle).sum()) for row, _ in found}
            nearest = min(far, key=lambda row: (far[row], row), default=NOBODY)
            owner = int(world.actors.type[nearest]) if found else 0
            for row, rule in found:
                if row == nearest:
                    book.fire(rule, owner, row, player)

    def arrive(self, book: Rulebook) -> None:
        """Arriving in an area is not entering it, nor is arriving on a door touching it."""
        self.inside = set(self._in_areas(book))
        if self.world.arrival.get("entrance") or self.world.arrival.get("at"):
            pairs, first, second = self._touches(book)
            players = self.world.cast.player[self.world.actors.type] != 0
            self.touching = pairs[players[first] | players[second]]

    def ids_in_touch(self) -> Pairs:
        return np.concatenate([self.touching >> 32, self.touching & 0xFFFFFFFF])
