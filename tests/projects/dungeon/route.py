"""A player who finishes the dungeon by looking at it and pressing buttons."""

from itertools import islice

import numpy as np

from engine.core.game import Game
from engine.core.input import Input
from engine.core.replay import Replay, Start
from engine.scenes.arcade.units import FACINGS, PIXEL
from tests.projects.bots import STEPS, cells, routes

PATIENCE = 5 * 60 * 60  # ticks
REACH = 11  # pixels between hit boxes that the sword spans


class Knight:
    """Each deed is a generator of the buttons to hold, tick by tick."""

    def __init__(self, game):
        self.game = game

    @property
    def world(self):
        return self.game.scene.world

    def boxes(self, who):
        return self.world.crowd.boxes(self.world.crowd.living(who)).T / PIXEL

    def places(self, who):
        boxes = self.boxes(who)
        return (boxes[:, :2] + boxes[:, 2:]) / 2

    def nearest(self, who):
        return int(np.abs(self.places(who) - self.places("player")).sum(axis=1).argmin())

    def tap(self, *buttons):
        """Slowly enough to be watched."""
        for button in buttons:
            yield {button}
            yield from [set()] * 20

    def step_to(self, cell):
        """The buttons for one tick of the way to the middle of a cell."""
        world, (here,) = self.world, cells(self.world, "player")
        taken = set(cells(world, "part:solid"))

        def free(there, steps):
            return there not in taken and 0 < there[0] < world.level["width"] - 1

        route = routes(world, [cell], free).get(here, ())
        way = np.array(STEPS[route[-1]] if route else (0, 0))
        dx, dy = (np.array(here) - way + 0.5) * 16 - self.places("player")[0]
        return {name for name, (x, y) in STEPS.items() if dx * x + dy * y > 1.5}

    def strike(self):
        """The buttons that face and hit a monster in reach, if there is one."""
        (hero,) = self.boxes("player")
        facing = FACINGS[self.world.actors.facing[self.world.crowd.living("player")[0]]]
        for monster in self.boxes("tag:monster"):
            gaps = np.maximum(monster[:2] - hero[2:], hero[:2] - monster[2:])
            if gaps.max() < REACH:
                axis = gaps.argmax()
                way = (("left", "right"), ("up", "down"))[axis][int(monster[axis] > hero[axis])]
                return {way} if way != facing else {"attack"} - self.world.game.input.held
        return None

    def walk(self, *cell):
        while held := self.step_to(cell):
            blow = self.strike()
            yield held if blow is None else blow

    def hunt(self, who):
        """Go after every one of them, until none is left."""
        while len(self.boxes(who)) and not self.world.game.screens:
            blow = self.strike()
            yield self.step_to(cells(self.world, who)[self.nearest(who)]) if blow is None else blow
            if self.game.variables["hearts"] <= 2 and "potion" in self.world.game.inventory:
                yield from self.tap("bag", "right", "confirm", "back")

    def use(self, x, y, way):
        yield from self.walk(x, y)
        yield from [{way}] * 8
        yield from self.tap("action")

    def open_chest(self, x, y, way):
        yield from self.use(x, y, way)
        yield from self.tap("confirm")

    def leave(self, x, y, way):
        yield from self.walk(x, y)
        room = self.game.scene.name
        while self.game.scene.name == room:
            yield {way}
        yield from [{way}] * 16

    def push(self, x, y, way, to):
        yield from self.walk(x, y)
        while cells(self.world, "actor:block") != [to]:
            yield {way}
        yield from [set()] * 20

    def quest(self):
        yield from [set()] * 20
        yield from self.tap("confirm")
        yield from self.open_chest(3, 4, "up")
        yield from self.leave(18, 6, "right")

        yield from self.hunt("actor:slime")
        yield from self.hunt("actor:coin")
        yield from self.push(6, 6, "right", to=(10, 6))
        yield from self.push(10, 7, "up", to=(10, 4))
        yield from self.open_chest(16, 3, "up")
        yield from self.open_chest(16, 9, "right")
        yield from self.open_chest(2, 3, "up")
        yield from self.leave(1, 6, "left")

        yield from self.use(3, 4, "up")  # it is empty now
        yield from self.use(15, 3, "up")
        yield from self.tap("confirm", "down", "confirm", "back")
        yield from self.use(13, 3, "up")
        yield from self.use(9, 2, "up")
        yield from self.leave(9, 3, "up")

        yield from self.hunt("actor:slime king")
        yield from self.hunt("actor:crown")
        yield from [set()] * 30


def record(pack):
    replay = Replay(Start())
    game = Game(pack, replay.start)
    for held in islice(Knight(game).quest(), PATIENCE):
        replay.add(pressed := Input(frozenset(held)))
        game.tick(pressed)
    if [each["name"] for each in game.context.screens] != ["the end"]:
        raise SystemExit(f"The knight is stuck in “{game.scene.name}”.")
    return replay
