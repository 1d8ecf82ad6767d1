"""The course of a battle: its waves, its base, its alarms and its end."""

from bisect import bisect_right, insort
from typing import Final

from engine.core.data import TICKS_PER_SECOND
from engine.scenes.battle.sim.agenda import ALARMS, BASE, NEVER, REFEREE, WAVES, Actor
from engine.scenes.battle.sim.enemies import set_out
from engine.scenes.battle.sim.lanes import SORTS, Watcher
from engine.scenes.battle.sim.records import Notice, Origin
from engine.scenes.battle.sim.specs import Start
from engine.scenes.battle.sim.weapons import BY_ID
from engine.scenes.battle.sim.world import World

OVERTIME: Final = 3600 * TICKS_PER_SECOND
"""How long a battle may go on after the last enemy of its last wave sets out."""


class Director(Actor):
    """A wave begins only once every enemy of the one before has set out."""

    def __init__(self, world: World, wave: int, began: int = -1, called: bool = False) -> None:
        """`wave` is the latest, and `began` its first tick, or -1 during the countdown."""
        super().__init__(WAVES)
        self._world = world
        self.wave = min(wave, len(world.setup.waves))
        self.began = began if self.wave else -1
        self.called = called
        self._starts: tuple[Start, ...] = world.setup.waves[self.wave - 1].starts if self.began >= 0 else ()
        self._started = bisect_right(self._starts, world.tick - began, key=lambda each: each.at)
        world.agenda.wake(self)

    @property
    def all_out(self) -> bool:
        return self._started == len(self._starts)

    @property
    def last_start(self) -> int:
        return self.began + (self._starts[-1].at if self._starts else 0)

    @property
    def next_wave(self) -> int:
        """Its tick, unless it is called."""
        setup = self._world.setup
        if self.wave == len(setup.waves):
            return NEVER
        return setup.countdown if self.began < 0 else self.last_start + setup.waves[self.wave - 1].pause

    def act(self, tick: int) -> None:
        world = self._world
        if self.all_out and self.next_wave != NEVER and (self.called or self.next_wave <= tick):
            self._starts, self._started = world.setup.waves[self.wave].starts, 0
            self.wave, self.began, self.called = self.wave + 1, tick, False
            world.tally(self.wave)
            world.show("wave", amount=self.wave)
            world.tell(Notice("wave", amount=self.wave))
        starts = self._starts
        while self._started < len(starts):
            at, breed, route, scale = starts[self._started]
            if self.began + at > tick:
                world.agenda.wake(self, self.began + at)
                return
            self._started += 1
            set_out(world, breed, Origin(route, world.setup.roads[route].top, self.wave, scale, 0))
        world.agenda.wake(self, self.next_wave)
        world.agenda.wake(world.referee)


class Base(Watcher):
    def __init__(self, world: World) -> None:
        super().__init__(BASE)
        self._world = world
        self.sight = [((-NEVER, 1),)] * (SORTS * len(world.setup.roads))
        world.lanes.waiting.add(self)

    def act(self, tick: int) -> None:
        lanes = self._world.lanes
        if lanes.first(self.sight, tick) is not None:
            for enemy in sorted(lanes.within(self.sight, tick), key=BY_ID):
                enemy.leak()
            lanes.first(self.sight, tick)
        self._world.agenda.wake(self, tick + lanes.soon)


class Alarms(Actor):
    def __init__(self, world: World) -> None:
        super().__init__(ALARMS)
        self._world = world
        self.set: list[tuple[int, int]] = []  # ticks and tokens, in order

    def add(self, tick: int, token: int) -> None:
        insort(self.set, (tick, token))
        self._world.agenda.wake(self, tick)

    def act(self, tick: int) -> None:
        while self.set and self.set[0][0] <= tick:
            self._world.tell(Notice("alarm", amount=self.set.pop(0)[1]))
        if self.set:
            self._world.agenda.wake(self, self.set[0][0])


class Referee(Actor):
    """A battle ends only at the end of a tick, and a defeat outweighs a victory."""

    def __init__(self, world: World, director: Director) -> None:
        super().__init__(REFEREE)
        self._world = world
        self._director = director
        world.agenda.wake(self)

    def act(self, tick: int) -> None:
        world, director = self._world, self._director
        if world.lives <= 0:
            world.decide("lost")
        elif director.all_out and director.next_wave == NEVER:
            if not world.enemies:
                world.decide("won")
            elif tick >= director.last_start + OVERTIME:
                oldest = next(iter(world.enemies.values()))
                world.give_up(oldest.breed.name, oldest.wave, "is still about an hour after the last wave")
            else:
                world.agenda.wake(self, director.last_start + OVERTIME)
        self.announce()

    def announce(self) -> None:
        world = self._world
        if world.verdict and not world.result:
            world.result = world.verdict
            world.show("end", name=world.result)
            world.tell(Notice(world.result))
