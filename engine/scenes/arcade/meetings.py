"""Rules that are set off by where actors are, other than by a touch: attacks, areas and using."""

import numpy as np

from engine.core.data import Ints
from engine.rules.script import NOBODY
from engine.scenes.arcade.contacts import GROW, first_meeting
from engine.scenes.arcade.rulebook import Rulebook
from engine.scenes.arcade.touches import strangers
from engine.scenes.arcade.units import PIXEL, STEP_X, STEP_Y, Rows
from engine.scenes.arcade.world import World


class Meetings:
    """It remembers who has met, so that a meeting sets a rule off once."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.hitting: set[tuple[int, int]] = set()  # the ids of an attacker and of whom its swing has hit
        self.inside: set[tuple[str, int]] = set()  # an area's name and an actor's id

    def hit(self, book: Rulebook, rows: Rows, attacks: Ints, fresh: Rows) -> None:
        """`attacks` are the attack boxes of `rows`, from their positions. The `fresh` have begun an animation.

        One swing hits each actor once, however many frames it has.
        """
        world, actors = self.world, self.world.actors
        armed = (attacks[2] > attacks[0]) & book.types_with("hit")[actors.type[rows]]
        rows = rows[armed]
        swinging = set(actors.id[rows].tolist()) - set(actors.id[fresh].tolist())
        self.hitting = {pair for pair in self.hitting if pair[0] in swinging}
        if not len(rows):
            return
        which, others = world.crowd.near(attacks[:, armed] + np.array([actors.x[rows], actors.y[rows]] * 2))
        apart = strangers(actors, rows[which], others)
        for me, other in sorted(zip(rows[which][apart].tolist(), others[apart].tolist(), strict=True)):
            if (pair := (world.id_of(me), world.id_of(other))) not in self.hitting:
                self.hitting.add(pair)
                book.fire_about("hit", me, other)

    def _watched(self, book: Rulebook) -> list[tuple[str, list[str], Ints]]:
        """For each kind of actor that rules watch, the names and boxes of the areas that it is watched for."""
        world, wanted = self.world, dict[str, set[str]]()
        for owner, rule in book.each("enter"):
            own = rule.when["who"] == "self"
            if owner >= 0 or not own:
                who = f"actor:{world.cast.roles[owner].actor}" if own else rule.when["who"]
                wanted.setdefault(who, set()).add(rule.when["area"])
        watched = []
        for who, names in wanted.items():
            if areas := [area for area in world.objects["area"] if area["name"] in names]:
                boxes = [[a["x"], a["y"], a["x"] + a["width"], a["y"] + a["height"]] for a in areas]
                watched.append((who, [area["name"] for area in areas], np.array(boxes, np.int32).T * PIXEL))
        return watched

    def _in_areas(self, book: Rulebook) -> list[tuple[int, str]]:
        """Who has their middle in which watched area, or has just taken it right across one."""
        world, actors, crowd = self.world, self.world.actors, self.world.crowd
        found: set[tuple[int, str]] = set()
        for who, names, boxes in world.kept(("areas", len(world.cast.roles)), lambda: self._watched(book)):
            loose = crowd.loose_as(who)
            way = np.array([actors.x[loose] - actors.last_x[loose], actors.y[loose] - actors.last_y[loose]])
            which, rows = crowd.near(boxes + np.abs(way).max(initial=0) * GROW, who)
            if not len(rows):
                continue
            middle, area = np.array(crowd.middles(rows)), boxes[:, which]
            way = np.array([actors.x[rows] - actors.last_x[rows], actors.y[rows] - actors.last_y[rows]])
            passed = first_meeting(np.concatenate([middle, middle + 1]), area, way)
            within = ((area[:2] <= middle) & (middle < area[2:])).all(axis=0) | ((passed >= 0) & (passed < 1))
            found.update(zip(rows[within].tolist(), (names[n] for n in which[within].tolist()), strict=True))
        return sorted(found)

    def arrive(self, book: Rulebook) -> None:
        """Arriving in an area is not entering it."""
        self.inside = {(area, self.world.id_of(row)) for row, area in self._in_areas(book)}

    def enter(self, book: Rulebook) -> None:
        world, before = self.world, self.inside
        now = {(area, world.id_of(row)): row for row, area in self._in_areas(book)}
        self.inside = set(now)
        for area, row in ((pair[0], row) for pair, row in now.items() if pair not in before):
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
                        (row, owner, rule)
                        for row in rows
                        if world.actors.type[row] == owner and row != player
                    ]
            x, y = world.crowd.middle(player)
            middles = {row: world.crowd.middle(row) for row, _, _ in found}
            far = {row: abs(its[0] - x) + abs(its[1] - y) for row, its in middles.items()}
            nearest = min(far, key=lambda row: (far[row], row), default=NOBODY)
            for row, owner, rule in found:
                if row == nearest:
                    book.fire(rule, owner, row, player)
