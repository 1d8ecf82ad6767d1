"""Soldiers, barriers and heroes: all that holds an enemy, and that an enemy can strike."""

from typing import Final

from engine.core.data import TICKS_PER_SECOND
from engine.scenes.battle.sim.agenda import GUARDS, NEVER
from engine.scenes.battle.sim.enemies import Enemy
from engine.scenes.battle.sim.lanes import BUSY, GROUND, HOLDABLE, Sight, Watcher, sight_of
from engine.scenes.battle.sim.roads import PIXEL
from engine.scenes.battle.sim.specs import Body, Breed, through
from engine.scenes.battle.sim.weapons import Weapon
from engine.scenes.battle.sim.world import World

STRIDE: Final = 18
"""The ticks that a guard is drawn taking to get to its place."""
_FACING: Final = 12  # px from its foe
_RANKS: Final = (
    *((0, -12), (-13, 8), (13, 8), (-22, -10), (22, -10), (0, 20)),
    *((0, -28), (-30, 8), (30, 8), (-16, 26), (16, 26), (0, 0)),
)


class Guard:
    def __init__(self, world: World, number: int, owner: Watcher, source: str, body: Body, mend: int) -> None:
        self.world = world
        self.id = number
        self.owner = owner
        self.source = source
        self.body = body
        self._mend = mend
        self.kept = body.health  # as of `since`
        self.since = world.tick
        self.struck = -1
        self.foes: list[Enemy] = []
        self.x = self.y = self.from_x = self.from_y = self.moved = self.face_x = self.face_y = 0

    @property
    def health(self) -> int:
        if self.foes or not self.kept:
            return self.kept
        mended = self.body.health * self._mend * (self.world.tick - self.since) // (100 * TICKS_PER_SECOND)
        return min(self.body.health, self.kept + mended)

    @property
    def returns(self) -> int:
        """The tick when it does, or did."""
        return 0 if self.kept else self.since + self.body.respawn

    def _keep(self, health: int) -> None:
        self.kept, self.since = health, self.world.tick

    def appear(self, x: int, y: int) -> None:
        self.x = self.from_x = x
        self.y = self.from_y = y

    def go(self, x: int, y: int, tick: int) -> None:
        if x != self.x or y != self.y:
            done = min(STRIDE, tick - self.moved)
            self.from_x += (self.x - self.from_x) * done // STRIDE
            self.from_y += (self.y - self.from_y) * done // STRIDE
            self.x, self.y, self.moved = x, y, tick

    def hold(self, enemy: Enemy, tick: int) -> None:
        self._keep(self.health)
        self.foes.append(enemy)
        enemy.holder = self
        if enemy.breed.damage:
            enemy.strikes = tick + enemy.breed.cooldown
            self.world.agenda.wake(enemy, enemy.strikes)
        enemy.settle(tick)

    def let_go(self, enemy: Enemy) -> None:
        self.foes.remove(enemy)
        enemy.holder, enemy.strikes = None, NEVER
        self.since = self.world.tick
        self.world.agenda.wake(self.owner)

    def let_all_go(self) -> None:
        for enemy in self.foes[:]:
            self.let_go(enemy)
            enemy.settle(self.world.tick)

    def suffer(self, breed: Breed, tick: int) -> None:
        amount = through(breed.damage, breed.against[self.body.armour])
        self._keep(max(0, self.kept - amount))
        self.world.show("wound", self.x, self.y, self.id, breed.name, amount)
        if not self.kept:
            self.world.show("fall", self.x, self.y, self.id, self.source)
            self.let_all_go()

    def gain(self, health: int) -> None:
        if self.kept and (health := min(health, self.body.health - self.health)) > 0:
            self._keep(self.health + health)
            self.world.show("heal", self.x, self.y, self.id, "", health)

    def revive(self, x: int, y: int) -> None:
        self._keep(self.body.health)
        self.appear(x, y)
        self.world.show("return", x, y, self.id, self.source)


class Squad(Watcher):
    """Guards that share a post."""

    def __init__(self, world: World, number: int, weapon: Weapon, door: tuple[int, int]) -> None:
        super().__init__(GUARDS | number)
        self.world = world
        self.weapon = weapon
        self.cooldown = weapon.attack.cooldown
        self.door = self.post = door
        self.guards: list[Guard] = []
        self._holdable: Sight = []
        self._busy: Sight = []
        self._ground: Sight = []

    def enlist(self, number: int, body: Body) -> None:
        guard = Guard(self.world, number, self, self.weapon.source, body, self.world.setup.combat["mend"])
        guard.appear(*self.door)
        self.guards.append(guard)

    def station(self, x: int, y: int) -> None:
        self.post = x, y
        cover = self.world.setup.cover(x, y, self.world.setup.combat["guard"])
        self._holdable, self._busy = sight_of(cover, HOLDABLE), sight_of(cover, (BUSY,))
        self.sight = self._ground = sight_of(cover, GROUND)
        self.world.agenda.wake(self)

    def act(self, tick: int) -> None:
        lanes = self.world.lanes
        lanes.waiting.add(self)
        self.sight = self._ground
        wake = NEVER
        none_to_hold = none_to_strike = False
        for rank, guard in enumerate(self.guards):
            if not guard.kept:
                if guard.returns > tick:
                    wake = min(wake, guard.returns)
                    continue
                guard.revive(*self.door)
            if not guard.foes and not none_to_hold:
                if (enemy := lanes.first(self._holdable, tick)) is not None:
                    guard.hold(enemy, tick)
                    self._face(guard, enemy, 0, tick)
                else:
                    none_to_hold, wake = True, min(wake, tick + lanes.soon)
            if guard.struck >= 0 and guard.struck + self.cooldown > tick:
                wake = min(wake, guard.struck + self.cooldown)
                continue
            target = guard.foes[0] if guard.foes else None
            if target is None and not none_to_strike:
                if (target := lanes.first(self._busy, tick)) is not None:
                    self._face(guard, target, rank + 1, tick)
                else:
                    none_to_strike, wake = True, min(wake, tick + lanes.soon)
            if target is not None:
                guard.struck, wake = tick, min(wake, tick + self.cooldown)
                self.weapon.aim(target, tick)
            else:
                dx, dy = _RANKS[rank] if len(self.guards) > 1 else (0, 0)
                guard.go(self.post[0] + dx, self.post[1] + dy, tick)
        if not none_to_hold:
            lanes.waiting.discard(self)
        elif not none_to_strike:
            self.sight = self._holdable
        self.world.agenda.wake(self, wake)

    def _face(self, guard: Guard, enemy: Enemy, rank: int, tick: int) -> None:
        """Its holder stands in an enemy's way, and helpers round it."""
        road, pixel = enemy.road, (enemy.key - enemy.speed * tick) // PIXEL
        guard.face_x, guard.face_y = x, y = road.xs[pixel], road.ys[pixel]
        if rank:
            dx, dy = _RANKS[(rank - 1) % 5]
            guard.go(x + dx, y + dy, tick)
        else:
            guard.go(road.xs[max(0, pixel - _FACING)], road.ys[max(0, pixel - _FACING)], tick)
