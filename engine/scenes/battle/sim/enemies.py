"""An enemy on the field, and all that it does by itself."""

from typing import TYPE_CHECKING, Final

from engine.scenes.battle.sim.agenda import ENEMIES, NEVER, Actor
from engine.scenes.battle.sim.lanes import BUSY, CLIMBING, FLYING, FREE, HIDDEN, SORTS, UNDERGROUND, Lane
from engine.scenes.battle.sim.records import DEATH_CELL, Notice, Origin
from engine.scenes.battle.sim.roads import PIXEL
from engine.scenes.battle.sim.specs import Breed, Status, through
from engine.scenes.battle.sim.world import World

if TYPE_CHECKING:
    from engine.scenes.battle.sim.guards import Guard
    from engine.scenes.battle.sim.weapons import Weapon

MOST_ALIVE: Final = 20_000


class Affliction:
    __slots__ = ("burns", "until", "weapon")

    def __init__(self, until: int, burns: int, weapon: "Weapon") -> None:
        self.until = until
        self.burns = burns  # the tick of its next damage
        self.weapon = weapon


class Enemy(Actor):
    def __init__(self, world: World, number: int, breed: Breed, origin: Origin) -> None:
        """It is on the field only once it has a lane. Off it, it stays where it last was."""
        self.order, self.wake = ENEMIES | number, NEVER
        self.world = world
        self.id = number
        self.breed = breed
        self.route, self.key, self.wave, self.scale, self.generation = origin
        self.road = world.setup.roads[self.route]
        self.speed = 0  # steps a tick, towards the base
        self.lane: Lane | None = None
        self.health = self.full = world.setup.health_of(breed, self.scale, self.wave)
        self.statuses: dict[Status, Affliction] = {}
        self.shred = 0
        self.stunned = self.fleeing = self.underground = False
        self.holder: Guard | None = None
        self.patience = world.setup.patience
        self.struck = -1
        self.snaps = self.turns = self.strikes = (
            NEVER  # ticks: patience runs out, fleeing halts, the next blow
        )
        self.heals = world.tick + breed.heal_cooldown if breed.heals else NEVER
        self.digs = world.tick + breed.surfaces if breed.tunnels else NEVER

    @property
    def left(self) -> int:
        """In steps."""
        return self.key - self.speed * self.world.tick

    @property
    def x(self) -> int:
        return self.road.xs[self.left // PIXEL]

    @property
    def y(self) -> int:
        return self.road.ys[self.left // PIXEL]

    @property
    def origin(self) -> Origin:
        return Origin(self.route, self.left, self.wave, self.scale, self.generation)

    def show(self, kind: str, name: str, amount: int = 0) -> None:
        if self.world.record:
            self.world.show(kind, self.x, self.y, self.id, name, amount)

    def tell(self, kind: str, amount: int = 0, weapon: "Weapon | None" = None) -> None:
        name = self.breed.name
        for _, breed, _ in self.world.listeners.get(kind, ()):
            if breed in ("", name):
                tower, source = (weapon.tower, weapon.source) if weapon else (0, "")
                self.world.tell(
                    Notice(kind, self.x, self.y, amount, self.id, name, self.origin, tower, source)
                )
                return

    def settle(self, tick: int) -> None:
        """Go on at the speed, and in the lane, that its statuses and holder now call for."""
        world, breed = self.world, self.breed
        slow = shred = 0
        stunned = fleeing = False
        for status in self.statuses:
            if status.slow > slow:
                slow = status.slow
            if status.shred > shred:
                shred = status.shred
            if self.patience:
                stunned, fleeing = stunned or status.stun, fleeing or status.fear
        self.shred, self.stunned, self.fleeing = shred, stunned, fleeing
        if self.holder is not None and (fleeing or self.underground or not self.patience):
            self.holder.let_go(self)
        if stunned or fleeing or self.holder is not None:
            if self.snaps == NEVER:
                self.snaps = tick + self.patience
                world.agenda.wake(self, self.snaps)
        elif self.snaps != NEVER:
            self.patience, self.snaps = self.snaps - tick, NEVER
        left = self.key - self.speed * tick
        speed = 0 if stunned or self.holder is not None else breed.speed * (100 - slow)
        self.turns = NEVER
        if fleeing and speed:
            room = (self.road.top - left) // speed
            speed = -speed if room else 0
            if room:
                self.turns = tick + room
                world.agenda.wake(self, self.turns)
        if breed.flies:
            sort = FLYING
        elif fleeing or self.holder is not None or not self.patience:
            sort = BUSY
        else:
            sort = CLIMBING if breed.climbs else FREE
        track = self.route * SORTS + (UNDERGROUND if self.underground else sort + HIDDEN * breed.hides)
        was = self.lane
        if was is None or was.speed != speed or was.track != track:
            lanes = world.lanes
            lanes.leave(self)
            self.key, self.speed = left + speed * tick, speed
            lanes.join(self, track)
            if was is None or not 0 <= speed <= was.speed or (track != was.track and self.holder is None):
                lanes.announce(track, left, speed, tick)

    def halt(self, left: int) -> None:
        """Leave its lane, and stand at a place."""
        self.world.lanes.leave(self)
        self.key, self.speed = left, 0

    def afflict(self, status: Status, weapon: "Weapon", tick: int) -> None:
        until = tick + status.ticks
        if (had := self.statuses.get(status)) is not None:
            had.until, had.weapon = until, weapon
        elif status.name not in self.breed.immune:
            burns = tick + status.every if status.damage else NEVER
            self.statuses[status] = Affliction(until, burns, weapon)
            self.world.agenda.wake(self, burns if burns < until else until)
            self.settle(tick)

    def act(self, tick: int) -> None:
        changed = self.turns <= tick
        wake = NEVER
        for status, each in list(self.statuses.items()):
            if each.burns <= tick:
                each.burns = tick + status.every
                amount = through(status.damage, status.against[self.breed.armour], self.shred)
                self.show("burn", status.name, amount)
                self.lose(amount, each.weapon)
                if self.lane is None:
                    return
            if each.until <= tick:
                del self.statuses[status]
                changed = True
            else:
                wake = min(wake, each.until, each.burns)
        if self.snaps <= tick:
            self.patience, self.snaps, changed = 0, NEVER, True
        if self.digs <= tick:
            self.underground, changed = not self.underground, True
            self.digs = tick + (self.breed.tunnels if self.underground else self.breed.surfaces)
            self.statuses.clear()
            self.show("dive" if self.underground else "surface", self.breed.name)
        if changed:
            self.settle(tick)
        if self.heals <= tick:
            self._heal_others(tick)
        if self.strikes <= tick:
            self.strikes = tick + self.breed.cooldown
            if self.holder is not None and not self.stunned:
                self.struck = tick
                self.holder.suffer(self.breed, tick)
        self.world.agenda.wake(self, min(wake, self.snaps, self.turns, self.digs, self.heals, self.strikes))

    def _heal_others(self, tick: int) -> None:
        breed = self.breed
        self.heals = tick + breed.heal_cooldown
        if not (self.stunned or self.underground):
            for other in self.world.lanes.near(self.x, self.y, breed.heal_range, True, True, tick):
                if other is not self and other.health < other.full:
                    other.gain(breed.heals)

    def gain(self, health: int) -> None:
        if (health := min(health, self.full - self.health)) > 0:
            self.health += health
            self.show("heal", "", health)

    def lose(self, health: int, weapon: "Weapon") -> None:
        damage = self.world.damage
        damage[weapon.source] = damage.get(weapon.source, 0) + min(health, self.health)
        self.health -= health
        if self.health <= 0:
            self.die(weapon)

    def vanish(self) -> None:
        world = self.world
        self.halt(max(0, self.key - self.speed * world.tick))
        self.wake = NEVER
        if self.holder is not None:
            self.holder.let_go(self)
        del world.enemies[self.id]
        if not world.enemies:
            world.agenda.wake(world.referee)

    def die(self, weapon: "Weapon") -> None:
        world = self.world
        self.vanish()
        self.health = 0
        gold, world.change = divmod(world.change + self.breed.gold * world.setup.gold_share, 100)
        world.gold += gold
        x, y = self.road.xs[self.key // PIXEL], self.road.ys[self.key // PIXEL]
        tally, cell = world.tally(self.wave), (x // DEATH_CELL, y // DEATH_CELL)
        tally.kills += 1
        tally.bounty += gold
        tally.deaths[cell] = tally.deaths.get(cell, 0) + 1
        if world.record or world.listeners:
            self.show("death", self.breed.name, gold)
            self.tell("death", gold, weapon)
        for status, each in self.statuses.items():
            if each.weapon.attack.spread:
                for other in world.lanes.near(x, y, world.setup.combat["spread"], True, True, world.tick):
                    other.afflict(status, each.weapon, world.tick)

    def leak(self) -> None:
        world, breed = self.world, self.breed
        self.vanish()
        tally, lost = world.tally(self.wave), min(world.lives, breed.lives)
        world.lives -= lost
        tally.lives_lost += lost
        tally.leaks[breed.name] = tally.leaks.get(breed.name, 0) + 1
        if not world.lives:
            world.agenda.wake(world.referee)
        self.show("leak", breed.name, breed.lives)
        self.tell("leak", breed.lives)


def set_out(world: World, breed: Breed, origin: Origin) -> int:
    """The new enemy's id, or 0 if the battle cannot hold it."""
    if len(world.enemies) >= MOST_ALIVE:
        world.give_up(breed.name, origin.wave, f"would make more than {MOST_ALIVE:,} enemies at once")
        return 0
    enemy = Enemy(world, world.new_id(), breed, origin)
    world.enemies[enemy.id] = enemy
    enemy.settle(world.tick)
    if breed.heals or breed.tunnels:
        world.agenda.wake(enemy, min(enemy.heals, enemy.digs))
    if world.record or world.listeners:
        enemy.show("spawn", breed.name)
        enemy.tell("spawn")
    return enemy.id
