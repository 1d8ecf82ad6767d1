"""Hitting enemies: at once, over an area, or with a shot that takes time."""

from math import isqrt
from operator import attrgetter
from typing import Final

from engine.core.data import TICKS_PER_SECOND
from engine.scenes.battle.sim.agenda import SHOTS, Actor
from engine.scenes.battle.sim.enemies import Enemy
from engine.scenes.battle.sim.roads import PIXEL
from engine.scenes.battle.sim.specs import Attack, through
from engine.scenes.battle.sim.world import World

BY_ID: Final = attrgetter("id")


class Weapon:
    """An attack in someone's hands, with any aura's help."""

    def __init__(self, world: World, attack: Attack, tower: int = 0, damage: int | None = None) -> None:
        self.world = world
        self.attack = attack
        self.source = attack.source
        self.tower = tower
        self.damage = attack.damage if damage is None else damage
        self._dealt = [through(self.damage, percent) for percent in attack.against]

    def hit(self, victims: list[Enemy], tick: int) -> None:
        world, attack = self.world, self.attack
        dealt, ambush, inflicts = self._dealt, attack.ambush, attack.inflicts
        watched = world.record or "hit" in world.listeners
        if len(victims) > 1:
            victims.sort(key=BY_ID)
        total = 0
        for enemy in victims:
            amount = self._special(enemy) if ambush or enemy.shred else dealt[enemy.breed.armour]
            total += amount
            enemy.health = health = enemy.health - amount
            if watched:
                enemy.show("hit", self.source, amount)
                enemy.tell("hit", amount, self)
            if inflicts and (health > 0 or attack.spread):
                for status, chance in inflicts:
                    if chance == 100 or world.roll(100) < chance:
                        enemy.afflict(status, self, tick)
            if health <= 0:
                total += health
                enemy.die(self)
        world.damage[self.source] = world.damage.get(self.source, 0) + total

    def _special(self, enemy: Enemy) -> int:
        damage = self.damage
        if self.attack.ambush and enemy.health == enemy.full:
            damage = through(damage, self.world.setup.combat["ambush"])
        return through(damage, self.attack.against[enemy.breed.armour], enemy.shred)

    def aim(self, target: Enemy, tick: int, dodgeable: bool = True) -> None:
        """A splash falls even where its target has died, dived or dodged."""
        world, attack = self.world, self.attack
        there = target.lane is not None and not target.underground
        if there and target.breed.dodge and dodgeable and world.roll(100) < target.breed.dodge:
            target.show("dodge", target.breed.name)
            there = False
        if attack.radius:
            pixel = (target.key - target.speed * tick) // PIXEL
            x, y = target.road.xs[pixel], target.road.ys[pixel]
            if world.record:
                world.show("blast", x, y, self.tower, self.source, attack.radius)
            victims = world.lanes.near(x, y, attack.radius, attack.ground, attack.air, tick)
            if not there and target in victims:
                victims.remove(target)
            self.hit(victims, tick)
        elif there:
            self.hit([target], tick)


Shot = tuple[Weapon, Enemy, int, int, int]
"""With the tick when it was fired, and from where."""


class Sky(Actor):
    """The shots in flight."""

    def __init__(self, world: World) -> None:
        super().__init__(SHOTS)
        self._world = world
        self.shots: dict[int, list[Shot]] = {}  # by the tick of their arrival, in the order fired

    def add(self, shot: Shot, arrival: int) -> None:
        if arrival in self.shots:
            self.shots[arrival].append(shot)
        else:
            self.shots[arrival] = [shot]
            if arrival < self.wake:
                self._world.agenda.wake(self, arrival)

    def act(self, tick: int) -> None:
        shots = self.shots
        for shot in shots.pop(tick, ()):
            shot[0].aim(shot[1], tick)
        if shots:
            self._world.agenda.wake(self, min(shots))


def flight(dx: int, dy: int, speed: int) -> int:
    """In whole ticks, rounded up, and never none."""
    return (isqrt(dx * dx + dy * dy) * TICKS_PER_SECOND + speed - 1) // speed or 1
